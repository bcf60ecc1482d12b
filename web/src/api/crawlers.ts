import * as bindings from "../../generated/analysis.js";
import { withFiles } from "../engine/analysis.js";
import type { CrawlerAccess } from "../types/generated.js";
import type { Options, Source } from "../types/options.js";
import { validateFile, validateString } from "./arguments.js";

/** The access of each known crawler, then of each other name in the file, then of `*`. */
export function crawlerAccess(source: Source, options?: Options): CrawlerAccess[] {
  return withFiles([validateFile(source, options)], bindings.get_crawler_access);
}

/** One sentence that says whether the site is opted out of AI training, and whether search crawlers may fetch it. */
export function crawlerSummary(source: Source, options?: Options): string {
  return withFiles([validateFile(source, options)], bindings.get_crawler_summary);
}

/** `crawlerAccess` as CSV, without a byte-order mark. */
export function exportCrawlersCsv(source: Source, options?: Options): string {
  return withFiles([validateFile(source, options)], bindings.export_crawlers_csv);
}

/** A warning with the nearest known name, if `agent` is neither a known crawler nor a name in the file. */
export function describeUnknownAgent(source: Source, agent: string, options?: Options): string | null {
  const name = validateString("the agent", agent);
  return withFiles([validateFile(source, options)], (slot) => bindings.describe_unknown_agent(slot, name)) ?? null;
}
