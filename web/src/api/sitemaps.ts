import { export_sitemaps_csv } from "../../generated/analysis.js";
import { withFiles } from "../engine/analysis.js";
import type { Options, Source } from "../types/options.js";
import { validateFile } from "./arguments.js";

/** The file's sitemap URLs as CSV, without a byte-order mark. */
export function exportSitemapsCsv(source: Source, options?: Options): string {
  return withFiles([validateFile(source, options)], export_sitemaps_csv);
}
