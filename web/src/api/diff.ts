import * as bindings from "../../generated/analysis.js";
import { withFiles } from "../engine/analysis.js";
import type { FileInput } from "../engine/file-input.js";
import type { Diff } from "../types/generated.js";
import type { DiffOptions, Source } from "../types/options.js";
import { validateFile, validateOptions } from "./arguments.js";

/** Proves that two files give every crawler the same verdict on every URL, or lists how they differ. */
export function diff(before: Source, after: Source, options?: DiffOptions): Diff {
  return withFiles(validateFilePair(before, after, options), bindings.diff_files);
}

/** The `changes` of `diff` as CSV, without a byte-order mark. */
export function exportDiffCsv(before: Source, after: Source, options?: DiffOptions): string {
  return withFiles(validateFilePair(before, after, options), bindings.export_diff_csv);
}

function validateFilePair(before: Source, after: Source, options: DiffOptions | undefined): FileInput[] {
  const { dialect, beforeStatus, afterStatus } = validateOptions(options, ["dialect", "beforeStatus", "afterStatus"]);
  return [
    validateFile(before, { dialect, status: beforeStatus }),
    validateFile(after, { dialect, status: afterStatus }),
  ];
}
