import type {
  AccessChange,
  CrawlerAccess,
  Directive,
  Finding,
  Options,
  Plan,
  Preset,
  Severity,
  Source,
  Verdict,
} from "robotscope";
import type { Comparison, EditProposal, FixSelection } from "./edits.ts";
import type { FindingGroup, FindingLimits } from "./findings.ts";
import type { RowsRequest, RowWindow } from "./rows.ts";
import type { TruncatedList } from "./truncated-list.ts";

export interface FileSummary {
  isEmpty: boolean;
  unreadable: string | null;
  ruleCount: number;
  /** Counts each cause once, whatever its number of `occurrences`. */
  severityCounts: [Severity, number][];
  /** The most severe finding above `info`, or null. */
  mostSevereFinding: Finding | null;
  /** The finding that says why crawlers ignore the whole file, or null. */
  ignoredFileFinding: Finding | null;
  /** One finding for each line that the editor underlines, at most 2,000. */
  underlinedFindings: Finding[];
  groups: TruncatedList<{ names: TruncatedList<string>; allowCount: number; disallowCount: number }>;
  sitemaps: TruncatedList<string>;
  crawlDelays: TruncatedList<[string, number]>;
}

export type DownloadRequest =
  "directives" | "findings" | "crawlers" | "sitemaps" | "record" | "report" | { changesFrom: Source; status: number };

/** Requests about one robots.txt. Queries and proposals use the file and options of the last `loadFile` call. */
export interface FileSession {
  /** Returns the bytes of `file`. Throws if they exceed a parser limit. */
  readFile(file: Blob): Promise<Uint8Array>;
  loadFile(source: Source, options: Options): FileSummary;
  checkUrl(url: string, agent: string): (Verdict & { crawlDelay: number | null }) | undefined;
  /** Returns a warning if `agent` is neither a known crawler nor a name in the file. */
  describeUnknownAgent(agent: string): string | null;
  getDirectiveRows(request: RowsRequest<Directive>): RowWindow<Directive>;
  getFindingGroups(limits: FindingLimits): { groups: FindingGroup[]; safeFixCount: number };
  getCrawlerAccess(): { summary: string; crawlers: TruncatedList<CrawlerAccess> };
  getCrawlerNames(): string[];
  compareWithLive(live: Source, liveStatus: number): Comparison;
  /** Throws if `source` differs from the text that the findings were computed from. */
  proposeFix(source: Source, selection: FixSelection): EditProposal;
  proposeAccess(source: Source, change: AccessChange): EditProposal;
  proposePlan(source: Source, plan: Plan): EditProposal;
  getPresets(): Preset[];
  generateFile(plan: Plan): string;
  /** Takes `source` as a parameter, because the loaded file may be stale immediately after a paste. */
  createDownload(request: DownloadRequest, source: Source, options: Options): Blob;
}
