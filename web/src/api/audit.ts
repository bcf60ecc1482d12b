import * as bindings from "../../generated/analysis.js";
import { withFiles } from "../engine/analysis.js";
import type { Check, Finding } from "../types/generated.js";
import type { FindingsCsvOptions, FixAllOptions, FixOptions, Options, Source } from "../types/options.js";
import { validateArray, validateBoolean, validateFile, validateOptions, validateString } from "./arguments.js";
import { convertToSourceType } from "./source.js";

/** The findings of a file, in line order. */
export function audit(source: Source, options?: Options): Finding[] {
  return withFiles([validateFile(source, options)], bindings.audit_file);
}

/**
 * Applies the safe fixes of `findings`, and the other kinds that `options` selects. All other
 * bytes are preserved. Throws if the findings come from another text.
 */
export function applyFixes(source: string, findings: readonly Finding[], options?: FixOptions): string;
export function applyFixes(source: Uint8Array, findings: readonly Finding[], options?: FixOptions): Uint8Array;
export function applyFixes(source: Source, findings: readonly Finding[], options?: FixOptions): Source;
export function applyFixes(source: Source, findings: readonly Finding[], options?: FixOptions): Source {
  const { intent = false, manual = false } = validateOptions(options, ["intent", "manual"]);
  const kinds = [validateBoolean("the intent option", intent), validateBoolean("the manual option", manual)] as const;
  validateArray("the findings", "an array of those that audit returns", findings);
  const fixed = withFiles([validateFile(source, undefined)], (slot) => bindings.apply_fixes(slot, findings, ...kinds));
  return convertToSourceType(source, fixed);
}

/** Audits and applies fixes until none is left: the safe fixes and, with `intent`, the intent fixes. */
export function fixAll(source: string, options?: FixAllOptions): string;
export function fixAll(source: Uint8Array, options?: FixAllOptions): Uint8Array;
export function fixAll(source: Source, options?: FixAllOptions): Source;
export function fixAll(source: Source, options?: FixAllOptions): Source {
  const {
    intent = false,
    ignore = [],
    ...fileOptions
  } = validateOptions(options, ["url", "status", "dialect", "intent", "ignore"]);
  validateBoolean("the intent option", intent);
  validateArray("the ignore option", "an array of codes", ignore);
  const codes = ignore.map((code) => validateString("each code", code));
  const fixed = withFiles([validateFile(source, fileOptions)], (slot) => bindings.fix_all(slot, intent, codes));
  return convertToSourceType(source, fixed);
}

/** Every check of the audit, with why it matters and an example. */
export function checks(): Check[] {
  return withFiles([], bindings.list_checks);
}

/** `audit` as CSV, without a byte-order mark. */
export function exportFindingsCsv(source: Source, options?: FindingsCsvOptions): string {
  const { name = "robots.txt", ...fileOptions } = validateOptions(options, ["url", "status", "dialect", "name"]);
  validateString("the name option", name);
  return withFiles([validateFile(source, fileOptions)], (slot) => bindings.export_findings_csv(slot, name));
}
