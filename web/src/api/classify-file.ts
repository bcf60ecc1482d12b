import { classify_sample, get_sample_bytes } from "../../generated/analysis.js";
import { classify_file } from "../../generated/lists.js";
import { initializeAnalysisEngine } from "../engine/analysis.js";
import { initializeListsEngine } from "../engine/lists.js";
import type { FileKind } from "../types/generated.js";
import type { Source } from "../types/options.js";
import { validateSource } from "./arguments.js";
import { encodeSource } from "./source.js";

/**
 * Whether `source` is a robots.txt or a URL list, or `null` if it is neither, as for an HTML page.
 * The first `maxFileBytes() + 1` bytes of a larger file give the same result as all of it.
 */
export function classifyFile(source: Source): FileKind | null {
  const bytes = encodeSource(validateSource(source));
  initializeAnalysisEngine();
  initializeListsEngine();
  return classify_file(classify_sample(bytes.subarray(0, get_sample_bytes())), bytes);
}
