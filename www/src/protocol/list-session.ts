import type { ExpectationCounts, ExpectationFailure, Options, RuleHits, Source, UrlFilter, UrlList } from "robotscope";
import type { RowsRequest, RowWindow } from "./rows.ts";

export type ListInfo = Omit<UrlList, "urls" | "expectations">;

export interface UrlTestRequest {
  source: Source;
  options: Options;
  /** The file to compare with. */
  live: { source: Source; status: number } | null;
  agents: string[];
}

export interface UrlTestSummary {
  agents: { name: string; allowedCount: number; blockedCount: number; flipCount: number }[];
  /** One warning for each unknown name in the list's crawler column. */
  agentWarnings: string[];
  otherOriginCount: number;
  unusedRuleCount: number;
  /** `null` unless the list has a column of crawlers or of expected verdicts. */
  expectations: ExpectationCounts | null;
}

/**
 * Keys: `url` and, for crawler index `n`, `verdict<n>`, `line<n>` and, if the live file's verdict differs,
 * `liveVerdict<n>`.
 */
export type UrlRow = Record<string, string | number>;

/** Requests about one URL list. Rows and exports are the results of the last `testUrls` call. */
export interface ListSession {
  /** `onProgress` receives a fraction from 0 to 1. */
  readList(list: Blob, column: string | undefined, onProgress: (progress: number) => void): Promise<ListInfo>;
  testUrls(request: UrlTestRequest): UrlTestSummary;
  getFailureRows(request: RowsRequest<ExpectationFailure>): RowWindow<ExpectationFailure>;
  getUrlRows(urlFilter: UrlFilter, request: RowsRequest<UrlRow>): RowWindow<UrlRow>;
  getRuleRows(unusedOnly: boolean, request: RowsRequest<RuleHits>): RowWindow<RuleHits>;
  exportFailuresCsv(): Blob;
  exportUrlsCsv(urlFilter: UrlFilter): Blob;
  exportRulesCsv(): Blob;
}
