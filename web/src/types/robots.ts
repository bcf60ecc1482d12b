/// <reference lib="esnext.disposable" preserve="true" />

import type { Directive, RobotsRecord, Verdict } from "./generated.js";

export interface Verdicts {
  /** For each URL: 0 blocked, 1 allowed, 2 on another origin, 3 not a URL. `URL_OUTCOMES` has the names. */
  verdicts: Uint8Array;
  /** For each URL: the deciding line, or 0 if no rule decided. */
  lines: Uint32Array;
}

/**
 * A parsed robots.txt.
 *
 * A `url` is absolute, a path, or a host and path. An `agent` is a crawler's name in any case, a
 * whole User-Agent header, or `*`.
 */
export interface Robots extends Readonly<RobotsRecord> {
  /** Why the file cannot be parsed as a robots.txt (UTF-16, an HTML page, gzip) or is below the root, or `null`. Show it beside every verdict. */
  readonly unreadable: string | null;
  /** The rows of the CSV. */
  readonly directives: Directive[];
  /** Throws if `url` is not a URL or is on another origin. */
  isAllowed(url: string, agent: string): boolean;
  /** The verdict, with its reason and rules. Throws if `url` is not a URL. */
  check(url: string, agent: string): Verdict;
  /** The fastest way to check many URLs. */
  checkAll(urls: readonly string[], agent: string): Verdicts;
  /** The seconds that `agent` is asked to wait between requests. */
  crawlDelay(agent: string): number | null;
  /** The directive table as CSV, without a byte-order mark. */
  exportCsv(): string;
  /** The directive table as a CSV file that Excel opens, ready to download. */
  csvBlob(): Blob;
  toJSON(): RobotsRecord;
  /** Releases wasm memory early. This is optional, and the object still works afterwards. */
  free(): void;
  [Symbol.dispose](): void;
}
