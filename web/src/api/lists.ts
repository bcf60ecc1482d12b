import * as bindings from "../../generated/lists.js";
import { initializeListsEngine } from "../engine/lists.js";
import type { Source } from "../types/options.js";
import { createArgumentError, validateOptions, validateSource } from "./arguments.js";
import { encodeSource } from "./source.js";

export interface ListOptions {
  /** One of `UrlList.columns`, a header in any case, or a position from 1. */
  column?: string | number;
  /** Called periodically with the fraction of the source that has been read, from 0 to 1. */
  onProgress?(fraction: number): void;
}

/** What a row's `agent` (or `crawler`) and `expect` (or `expected`) cells say. An empty cell is `null`. */
export interface RowExpectation {
  /** The index of the row's URL in `urls`. */
  index: number;
  row: number;
  /** The file or sheet of the row, if several were read. */
  part: string | null;
  agent: string | null;
  expected: "allowed" | "blocked" | null;
}

export interface UrlList {
  /** A logged path that would read as a host and path, such as `//a.php/b`, has the prefix `/.`. */
  urls: string[];
  /** The format, after decompression. A `sitemap-index` has no `urls`, only `sitemaps`. */
  format:
    | "plain"
    | "csv"
    | "tsv"
    | "xlsx"
    | "sitemap"
    | "sitemap-index"
    | "access-log"
    | "w3c-log"
    | "load-balancer-log"
    | "proxy-manager-log"
    | "json-log";
  /** The column that was read. In a workbook or archive it is `Sheet!Column`, with `*` for several `parts`. */
  column: string | null;
  /** Every column that contains URLs, best first. */
  columns: string[];
  count: number;
  /** The most frequent origin of the URLs, which is the site if no site URL is given. */
  origin: string | null;
  /** The number of rows without a URL. Empty rows, comments, titles and the header do not count. */
  skipped: number;
  /** The first twenty of them. */
  skippedRows: { row: number; text: string }[];
  /** How many of the skipped rows are logged requests without a path, such as `OPTIONS *`. Absent if none. */
  pathlessRequestCount?: number;
  /** The children of a sitemap index. In an archive, only those that it has no file for. */
  sitemaps: string[];
  /** The files or sheets that were read. Absent unless there were several. */
  parts?: string[];
  /** The files or sheets that have URLs in another layout, or an unsupported format. Absent if none. */
  unreadParts?: string[];
  /** One for each row of a table with a column of crawlers or of expected verdicts. Absent if none. */
  expectations?: RowExpectation[];
}

/** The URLs of a plain list, CSV, TSV, .xlsx, .zip, sitemap or access log, gzipped or not. */
export function readUrls(source: Source, options?: ListOptions): UrlList {
  const { column, ...callbacks } = validateOptions(options, ["column", "onProgress"]);
  const onProgress = callbacks.onProgress ?? (() => {});
  if (column !== undefined && typeof column !== "string" && typeof column !== "number") {
    throw createArgumentError("the column", "a name or a position from 1", column);
  }
  if (typeof onProgress !== "function") throw createArgumentError("the onProgress option", "a function", onProgress);
  const bytes = encodeSource(validateSource(source));
  const urls: string[] = [];
  const expectations: RowExpectation[] = [];
  function receiveBatch(batch: string, batchExpectations: RowExpectation[], readBytes: number): void {
    for (const expectation of batchExpectations) expectations.push(expectation);
    for (const url of batch.split("\n")) if (url !== "") urls.push(url);
    onProgress(readBytes / (bytes.length || 1));
  }
  initializeListsEngine();
  const report = bindings.read_urls(bytes, column?.toString(), { receiveBatch });
  return { urls, ...report, ...(expectations.length > 0 && { expectations }) };
}

/** The size of the largest list that `readUrls` accepts. */
export function maxListBytes(): number {
  initializeListsEngine();
  return bindings.get_max_list_bytes();
}
