// Generated from crates/core by `npm run types`. Do not edit.

/** The values of the `dialect` option. */
export const DIALECTS = ["auto", "google", "bing", "yandex", "rfc9309"] as const;

/** The values of the `dialect` option. */
export type Dialect = "auto" | "google" | "bing" | "yandex" | "rfc9309";

export const DEFAULT_DIALECT: Dialect = "auto";

/** The names of the codes in `Verdicts.verdicts`. */
export const URL_OUTCOMES = ["blocked", "allowed", "other-origin", "not-a-url"] as const;

/** The names of the codes in `Verdicts.verdicts`. */
export type UrlOutcome = "blocked" | "allowed" | "other-origin" | "not-a-url";

/** The filters of a URL test. */
export const URL_FILTERS = ["all", "blocked", "allowed", "other-origin", "flips"] as const;

/** The filters of a URL test. */
export type UrlFilter = "all" | "blocked" | "allowed" | "other-origin" | "flips";

/** The names of the presets. */
export type PresetName = "allow-all" | "staging" | "no-ai-training" | "wordpress" | "shop" | "nextjs";

/** The `code` of an error that this package throws. */
export type ErrorCode = "too-many-bytes" | "too-many-lines" | "too-many-urls" | "not-a-url" | "other-origin" | "invalid-agent" | "invalid-file-url" | "invalid-status" | "invalid-value" | "misleading-value" | "not-editable" | "mixed-dialects" | "foreign-findings" | "unknown-dialect" | "invalid-argument" | "unreadable-list";

/**
 * How much of a site a crawler may fetch. `/robots.txt` itself does not count.
 */
export type Access = "all" | "some" | "none";

/**
 * The URLs that one line decided before, and that another decides the opposite way after.
 */
export interface Change {
  /**
   * The crawlers affected. `*` stands for all that neither the catalogue nor a file names.
   */
  agents: Array<string>;
  /**
   * One of the URLs.
   */
  example: string;
  /**
   * The first crawler's verdict on it in the old file.
   */
  before: Verdict;
  /**
   * And in the new.
   */
  after: Verdict;
}

/**
 * The metadata of one check of the audit.
 */
export interface Check {
  /**
   * The code of its findings, such as `missing-colon`.
   */
  code: string;
  /**
   * A headline that a site's owner would understand.
   */
  title: string;
  /**
   * Its section in the findings reference.
   */
  section: string;
  /**
   * The default severity of its findings.
   */
  severity: Severity;
  /**
   * Why it matters.
   */
  reason: string;
  /**
   * An input that triggers it.
   */
  example: string;
  /**
   * The same input without the fault.
   */
  correctedExample: string;
}

/**
 * An operator's statement on whether its crawler does something.
 */
export type Claim = "yes" | "partly" | "no" | "unknown";

/**
 * How many of a site's pages a crawler can fetch.
 */
export type Coverage = "most-pages" | "few-pages" | "listed-paths" | "home-page" | "no-pages";

/**
 * What a file means to one crawler.
 */
export interface CrawlerAccess {
  /**
   * Its name; `*` stands for every crawler that is not listed.
   */
  token: string;
  /**
   * Who runs it, if the catalogue knows.
   */
  operator: string | null;
  /**
   * What it is for.
   */
  purpose: Purpose;
  /**
   * The purpose that it is listed and blocked under: `purpose`, except that `control-only` counts as `ai-training`.
   */
  category: Exclude<Purpose, "control-only">;
  /**
   * What the rules let it fetch.
   */
  access: Access;
  /**
   * How many of a typical site's pages that is.
   */
  coverage: Coverage;
  /**
   * False if the step limit left `access` unproved. It is then `some`.
   */
  proved: boolean;
  /**
   * Whose reading was applied.
   */
  dialect: Exclude<Dialect, "auto">;
  /**
   * `agent` is a fallback that its operator has not confirmed.
   */
  unverifiedFallback: boolean;
  /**
   * The name whose groups apply, in lower case.
   */
  agent: string | null;
  /**
   * The first User-agent line with that name.
   */
  agentLine: number | null;
  /**
   * The rules that decide some URL: the first 20, and one of each kind.
   */
  lines: Array<number>;
  /**
   * The seconds that it is asked to wait.
   */
  crawlDelay: number | null;
  /**
   * Whether its operator says that it obeys Crawl-delay.
   */
  obeysCrawlDelay: Claim;
  /**
   * Whether its operator says that it obeys robots.txt.
   */
  obeysRobots: Claim;
  /**
   * Those claims were read in the operator's own documentation.
   */
  verified: boolean;
  /**
   * Where they come from.
   */
  source: string | null;
  /**
   * The first 20 preferences in its groups.
   */
  preferences: Array<Preference>;
}

/**
 * A Crawl-delay that differs.
 */
export interface DelayChange {
  /**
   * The name, in lower case.
   */
  agent: string;
  /**
   * Its seconds in the old file.
   */
  before: number | null;
  /**
   * And in the new.
   */
  after: number | null;
}

/**
 * What changes between two files.
 */
export interface Diff {
  /**
   * `true` is a proof that no crawler gets another verdict on any URL. `null` is undecided.
   */
  equivalent: boolean | null;
  /**
   * False if a limit truncated `changes` or `directives`.
   */
  complete: boolean;
  /**
   * Newly blocked search crawlers come first, then other new blocks, then what is newly allowed.
   */
  changes: Array<Change>;
  /**
   * The Sitemap lines that were added or removed.
   */
  sitemaps: SitemapChanges;
  /**
   * The crawlers named in either file whose Crawl-delay differs.
   */
  crawlDelays: Array<DelayChange>;
  /**
   * The `Clean-param`, `Content-Signal`, `Content-Usage` and `License` lines that were added or removed.
   */
  directives: Array<DirectiveChange>;
}

/**
 * One row of the directive table.
 */
export interface Directive {
  /**
   * The names of its group, joined with `, `. Empty outside a group, and for a Sitemap.
   */
  group: string;
  /**
   * The usual spelling of a known directive, the file's for an unknown one, or `Invalid`.
   */
  type: string;
  /**
   * The value as written; for an invalid line, all of its text.
   */
  pattern: string;
  /**
   * The length that decides precedence, if the line is an effective rule.
   */
  length: number | null;
  /**
   * Its validation status.
   */
  status: DirectiveStatus;
  /**
   * Counted from 1.
   */
  line: number;
  /**
   * Why it has its status.
   */
  note: string;
}

/**
 * A directive that applies in only one of two files.
 */
export interface DirectiveChange {
  /**
   * Such as `Content-Signal`.
   */
  directive: string;
  /**
   * As the file has it.
   */
  value: string;
  /**
   * True if it applies only in the new file, and false if only in the old.
   */
  added: boolean;
  /**
   * The names in either file that it concerns, in lower case. Empty for a directive about the whole file.
   */
  agents: Array<string>;
}

/**
 * The validation status of a line.
 */
export type DirectiveStatus = "valid" | "warning" | "error" | "ignored";

/**
 * Row counts from checking the expected verdicts of a list.
 */
export interface ExpectationCounts {
  /**
   * The rows that were compared with their expected verdict.
   */
  checkedCount: number;
  /**
   * The checked rows for which at least one crawler gets another verdict.
   */
  failedCount: number;
  /**
   * The checked rows that have no expected verdict of their own.
   */
  defaultedCount: number;
  /**
   * The rows that were not checked, because they are on another origin.
   */
  otherOriginCount: number;
  /**
   * The rows on another origin that have an expected verdict of their own. A list with any must not pass.
   */
  unverifiedCount: number;
}

/**
 * A row's verdict for one crawler, where it is not the expected one.
 */
export interface ExpectationFailure {
  /**
   * The row number in the list.
   */
  row: number;
  /**
   * The file or sheet of the row, if several were read.
   */
  part: string | null;
  /**
   * The row's URL.
   */
  url: string;
  /**
   * The row's crawler, or else one of the default crawlers.
   */
  agent: string;
  /**
   * The expected verdict.
   */
  expected: UrlOutcome;
  /**
   * The actual verdict.
   */
  verdict: UrlOutcome;
  /**
   * The deciding line, or 0 if no rule decided.
   */
  line: number;
}

/**
 * The reader that accepts a file.
 */
export type FileKind = "robots-txt" | "url-list";

/**
 * One result of the audit, with positions in UTF-16 code units.
 */
export interface Finding {
  /**
   * Stable, such as `missing-colon`.
   */
  code: string;
  /**
   * With `critical` and `error`, crawlers do something that the author almost surely did not intend.
   */
  severity: Severity;
  /**
   * Counted from 1. A finding about the whole file is on line 1, with both columns 0.
   */
  line: number;
  /**
   * Counted from 0 at the start of the line, after any byte-order mark.
   */
  column: number;
  /**
   * Exclusive.
   */
  endColumn: number;
  /**
   * What a crawler will do, and why.
   */
  message: string;
  /**
   * The other line involved.
   */
  relatedLine?: number;
  /**
   * A URL that shows the problem, confirmed by the matcher.
   */
  example?: string;
  /**
   * The edit that resolves it.
   */
  fix?: Fix;
  /**
   * The same fault on later lines, each with its own message and fix.
   */
  occurrences?: Array<Finding>;
  /**
   * Identifies the text that was audited.
   */
  fingerprint: number;
}

/**
 * One edit: replace the UTF-16 code units of the source from `start` to `end` with `text`.
 */
export interface Fix {
  /**
   * Which option applies it.
   */
  kind: FixKind;
  /**
   * Whether it is applied by default.
   */
  safe: boolean;
  /**
   * An imperative description.
   */
  title: string;
  /**
   * The offset of the first replaced code unit.
   */
  start: number;
  /**
   * Exclusive.
   */
  end: number;
  /**
   * The replacement.
   */
  text: string;
}

/**
 * What a fix may change, and so who has to approve it.
 */
export type FixKind = "safe" | "intent" | "manual";

/**
 * One group as the file has it, before groups that name the same crawler are merged.
 */
export interface Group {
  /**
   * The values of its User-agent lines.
   */
  userAgents: Array<string>;
  /**
   * Its Allow patterns. An empty one is no rule, and is left out.
   */
  allow: Array<string>;
  /**
   * Its Disallow patterns, likewise.
   */
  disallow: Array<string>;
}

/**
 * One `key=value` of a `Content-Signal` or `Content-Usage` line, or the group of `__usage_ai-training`.
 */
export interface Preference {
  /**
   * Counted from 1.
   */
  line: number;
  /**
   * The key of that line.
   */
  directive: "Content-Signal" | "Content-Usage" | "User-agent";
  /**
   * The path that it is limited to.
   */
  path: string | null;
  /**
   * Such as `ai-train`.
   */
  key: string;
  /**
   * Such as `no`.
   */
  value: string;
}

/**
 * A template for a new file.
 */
export interface Preset {
  /**
   * Its identifier.
   */
  name: PresetName;
  /**
   * Its display name.
   */
  title: string;
  /**
   * Its groups and sitemaps.
   */
  plan: ResolvedPlan;
}

/**
 * What a crawler fetches pages for.
 */
export type Purpose = "search" | "ai-training" | "ai-search" | "ai-user" | "control-only" | "ads" | "seo" | "social-preview" | "archive" | "other";

/**
 * What decided a verdict.
 */
export type Reason = "rule" | "no-rule" | "no-group" | "robots-txt" | "status" | "other-origin";

/**
 * One group to write.
 */
export interface ResolvedGroup {
  /**
   * Crawlers' names, or `*`. There must be at least one.
   */
  userAgents: Array<string>;
  /**
   * Patterns that start with `/` or `*`.
   */
  allow: Array<string>;
  /**
   * Likewise.
   */
  disallow: Array<string>;
  /**
   * Seconds.
   */
  crawlDelay: number | null;
}

/**
 * The groups and sitemaps of a file to write.
 */
export interface ResolvedPlan {
  /**
   * In the order to write them.
   */
  groups: Array<ResolvedGroup>;
  /**
   * Absolute URLs.
   */
  sitemaps: Array<string>;
}

/**
 * The JSON record of a parsed file.
 */
export interface RobotsRecord {
  /**
   * The file's URL.
   */
  url: string | null;
  /**
   * The HTTP status of the last response.
   */
  statusCode: number;
  /**
   * Every error, and every line that crawlers cannot parse, as `line 7: …`.
   */
  parseErrors: Array<string>;
  /**
   * The groups, in file order.
   */
  groups: Array<Group>;
  /**
   * The values of the Sitemap lines.
   */
  sitemapUrls: Array<string>;
  /**
   * Seconds, by lower-case crawler name.
   */
  crawlDelays: Record<string, number>;
}

/**
 * An `Allow` or `Disallow` line.
 */
export interface Rule {
  /**
   * Counted from 1.
   */
  line: number;
  /**
   * Which of the two it is.
   */
  directive: RuleKind;
  /**
   * As the file has it.
   */
  pattern: string;
}

/**
 * An effective rule, and how many of the tested URLs it decides.
 */
export interface RuleHits {
  /**
   * Counted from 1.
   */
  line: number;
  /**
   * The names of its group, joined with `, `.
   */
  group: string;
  /**
   * Such as `Disallow: /cart`.
   */
  rule: string;
  /**
   * The number of URLs that it decides for at least one crawler.
   */
  hitCount: number;
}

/**
 * Whether a rule allows or blocks.
 */
export type RuleKind = "allow" | "disallow";

/**
 * How much a finding matters.
 */
export type Severity = "info" | "warning" | "error" | "critical";

/**
 * Sitemaps that only one file names.
 */
export interface SitemapChanges {
  /**
   * Only in the new file.
   */
  added: Array<string>;
  /**
   * Only in the old.
   */
  removed: Array<string>;
}

/**
 * Whether a crawler may fetch a URL, and why.
 */
export interface Verdict {
  /**
   * `null` if the URL is on another origin.
   */
  allowed: boolean | null;
  /**
   * What decided.
   */
  reason: Reason;
  /**
   * The path and query that were compared, percent-encoded.
   */
  path: string;
  /**
   * Whose reading was applied. It is never `Dialect::Auto`.
   */
  dialect: Exclude<Dialect, "auto">;
  /**
   * `agent` is a fallback that the crawler's operator has not confirmed, as `msnbot` is for bingbot.
   */
  unverifiedFallback?: boolean;
  /**
   * The name whose groups applied, in lower case.
   */
  agent: string | null;
  /**
   * The rule that won.
   */
  rule: Rule | null;
  /**
   * The rules that matched and lost, best first.
   */
  outranked: Array<Rule>;
}

/**
 * One crawler's URL counts.
 */
export interface VerdictCounts {
  /**
   * The URLs that it may fetch.
   */
  allowedCount: number;
  /**
   * The URLs that it cannot fetch.
   */
  blockedCount: number;
  /**
   * The URLs for which the earlier file gives another verdict.
   */
  flipCount: number;
}
