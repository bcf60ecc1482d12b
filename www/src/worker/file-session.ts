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
import * as robotscope from "robotscope";
import type { Comparison, EditProposal, FixSelection } from "../protocol/edits.ts";
import type { DownloadRequest, FileSession, FileSummary } from "../protocol/file-session.ts";
import type { FindingGroup, FindingLimits } from "../protocol/findings.ts";
import type { RowsRequest, RowWindow } from "../protocol/rows.ts";
import { type TruncatedList, truncateList } from "../protocol/truncated-list.ts";
import { createDownload } from "./downloads.ts";
import { decodeSource, diffLines } from "./edit-preview.ts";
import {
  countFixes,
  flattenOccurrences,
  groupFindings,
  omitOccurrences,
  SEVERITIES,
  sortBySeverity,
} from "./finding-groups.ts";
import { RowStore } from "./row-store.ts";

const MAX_UNDERLINED_FINDINGS = 2000;
const MAX_LISTED_CRAWLERS = 400;

/** The codes of findings which report that crawlers apply none of the file's rules. */
const IGNORED_FILE_CODES = ["file-not-served", "access-denied-status", "too-many-redirects", "not-at-root"];

/** Stores the most recently loaded file and its findings. */
export class WorkerFileSession implements FileSession {
  #source: Source = "";
  #options: Options = {};
  #robots: robotscope.Robots | undefined;
  #findings: Finding[] = [];
  #directives: RowStore<Directive> | undefined;

  async readFile(file: Blob): Promise<Uint8Array> {
    const bytes = new Uint8Array(await file.slice(0, robotscope.maxFileBytes() + 1).arrayBuffer());
    robotscope.parse(bytes).free();
    return bytes;
  }

  loadFile(source: Source, options: Options): FileSummary {
    const robots = robotscope.parse(source, options);
    this.#robots?.free();
    [this.#source, this.#options, this.#robots, this.#directives] = [source, options, robots, undefined];
    this.#findings = source.length === 0 && (options.status ?? 200) === 200 ? [] : robotscope.audit(source, options);
    const groups = robots.groups.map(({ userAgents, allow, disallow }) => ({
      names: truncateList(userAgents),
      allowCount: allow.length,
      disallowCount: disallow.length,
    }));
    const severityCounts = SEVERITIES.map((severity): [Severity, number] => [
      severity,
      this.#findings.filter((finding) => finding.severity === severity).length,
    ]);
    const sortedFindings = sortBySeverity(this.#findings);
    const mostSevereFinding = sortedFindings.find(({ severity }) => severity !== "info");
    return {
      isEmpty: source.length === 0,
      unreadable: robots.unreadable,
      ruleCount: groups.reduce((sum, group) => sum + group.allowCount + group.disallowCount, 0),
      severityCounts: severityCounts.filter(([, count]) => count > 0),
      mostSevereFinding: mostSevereFinding ? omitOccurrences(mostSevereFinding) : null,
      ignoredFileFinding: sortedFindings.find(({ code }) => IGNORED_FILE_CODES.includes(code)) ?? null,
      underlinedFindings: flattenOccurrences(sortedFindings).slice(0, MAX_UNDERLINED_FINDINGS),
      groups: truncateList(groups),
      sitemaps: truncateList(robots.sitemapUrls),
      crawlDelays: truncateList(Object.entries(robots.crawlDelays)),
    };
  }

  checkUrl(url: string, agent: string): (Verdict & { crawlDelay: number | null }) | undefined {
    return this.#robots && { ...this.#robots.check(url, agent), crawlDelay: this.#robots.crawlDelay(agent) };
  }

  describeUnknownAgent(agent: string): string | null {
    return robotscope.describeUnknownAgent(this.#source, agent, this.#options);
  }

  getDirectiveRows(request: RowsRequest<Directive>): RowWindow<Directive> {
    this.#directives ??= RowStore.fromRows(this.#robots?.directives ?? []);
    return this.#directives.getWindow(request);
  }

  getFindingGroups(limits: FindingLimits): { groups: FindingGroup[]; safeFixCount: number } {
    return {
      groups: groupFindings(this.#findings, this.#source, limits),
      safeFixCount: countFixes(this.#findings, ({ safe }) => safe),
    };
  }

  getCrawlerAccess(): { summary: string; crawlers: TruncatedList<CrawlerAccess> } {
    const [source, options] = [this.#source, this.#options];
    return {
      summary: robotscope.crawlerSummary(source, options),
      crawlers: truncateList(robotscope.crawlerAccess(source, options), MAX_LISTED_CRAWLERS),
    };
  }

  getCrawlerNames(): string[] {
    return robotscope.crawlerAccess("").map(({ token }) => token);
  }

  compareWithLive(live: Source, liveStatus: number): Comparison {
    return this.#compareSources(live, liveStatus, this.#source, this.#options.status);
  }

  proposeFix(source: Source, selection: FixSelection): EditProposal {
    if (selection === "safe") return this.#createProposal(source, robotscope.fixAll(source, this.#options), true);
    if ("line" in selection) {
      const fixedSource = robotscope.applyFixes(source, [omitOccurrences(selection)], { intent: true, manual: true });
      return this.#createProposal(source, fixedSource, selection.fix?.safe);
    }
    const findings = this.#findings.filter(
      ({ code, severity }) => code === selection.code && severity === selection.severity,
    );
    const hasOnlySafeFixes = countFixes(findings, ({ kind }) => kind === "intent") === 0;
    return this.#createProposal(source, robotscope.applyFixes(source, findings, { intent: true }), hasOnlySafeFixes);
  }

  proposeAccess(source: Source, change: AccessChange): EditProposal {
    return this.#createProposal(source, robotscope.setAccess(source, { ...change, dialect: this.#options.dialect }));
  }

  proposePlan(source: Source, plan: Plan): EditProposal {
    return this.#createProposal(source, robotscope.generate(plan));
  }

  getPresets(): Preset[] {
    return robotscope.presets();
  }

  generateFile(plan: Plan): string {
    return robotscope.generate(plan);
  }

  createDownload(request: DownloadRequest, source: Source, options: Options): Blob {
    return createDownload(request, source, options);
  }

  #createProposal(before: Source, source: Source, hasOnlySafeFixes = false): EditProposal {
    return {
      source,
      hasOnlySafeFixes,
      lines: diffLines(decodeSource(before), decodeSource(source)),
      comparison: this.#compareSources(before, 200, source, 200),
    };
  }

  #compareSources(before: Source, beforeStatus: number, after: Source, afterStatus: number | undefined): Comparison {
    const { changes, ...diffResult } = robotscope.diff(before, after, {
      dialect: this.#options.dialect,
      beforeStatus,
      afterStatus,
    });
    return {
      ...diffResult,
      changes: truncateList(changes),
      unreadable: robotscope.parse(before, { status: beforeStatus }).unreadable,
    };
  }
}
