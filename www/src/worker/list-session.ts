import {
  describeUnknownAgent,
  type ExpectationFailure,
  maxListBytes,
  type RowExpectation,
  type RuleHits,
  readUrls,
  testUrls,
  type UrlFilter,
  type UrlTest,
} from "robotscope";
import type { ListInfo, ListSession, UrlRow, UrlTestRequest, UrlTestSummary } from "../protocol/list-session.ts";
import type { RowsRequest, RowWindow } from "../protocol/rows.ts";
import { RowStore } from "./row-store.ts";

/** Indexed by the codes in `Verdicts.verdicts`. */
const VERDICT_LABELS = ["blocked", "allowed", "other host", "not a URL"];

/** Bounds the number of `describeUnknownAgent` calls for one list. */
const MAX_CHECKED_AGENTS = 100;

/** Stores one URL list and the results of the last `testUrls` call. */
export class WorkerListSession implements ListSession {
  #urls: string[] = [];
  #expectations: RowExpectation[] = [];
  #results: UrlTest | undefined;
  #failureTable: RowStore<ExpectationFailure> | undefined;
  #urlTable: { urlFilter: UrlFilter; store: RowStore<UrlRow> } | undefined;

  async readList(list: Blob, column: string | undefined, onProgress: (progress: number) => void): Promise<ListInfo> {
    const bytes = new Uint8Array(await list.slice(0, maxListBytes() + 1).arrayBuffer());
    let reportedProgress = 0;
    const {
      urls,
      expectations = [],
      ...info
    } = readUrls(bytes, {
      column,
      onProgress(progress) {
        if (progress < reportedProgress + 0.02) return;
        reportedProgress = progress;
        onProgress(progress);
      },
    });
    [this.#urls, this.#expectations] = [urls, expectations];
    this.#setResults(undefined);
    return info;
  }

  testUrls({ source, options, live, agents }: UrlTestRequest): UrlTestSummary {
    const results = testUrls(source, this.#urls, {
      ...options,
      agents,
      before: live?.source,
      beforeStatus: live?.status,
      expectations: this.#expectations,
    });
    this.#setResults(results);
    const listAgents = [...new Set(this.#expectations.flatMap(({ agent }) => agent ?? []))].slice(
      0,
      MAX_CHECKED_AGENTS,
    );
    return {
      agents: results.agents.map(({ name, allowedCount, blockedCount, flipCount }) => ({
        name,
        allowedCount,
        blockedCount,
        flipCount,
      })),
      agentWarnings: listAgents.flatMap((agent) => describeUnknownAgent(source, agent, options) ?? []),
      otherOriginCount: results.otherOriginCount,
      unusedRuleCount: results.rules.filter(isUnusedRule).length,
      expectations: results.expectations,
    };
  }

  getFailureRows(request: RowsRequest<ExpectationFailure>): RowWindow<ExpectationFailure> {
    this.#failureTable ??= RowStore.fromRows(this.#results?.failures ?? []);
    return this.#failureTable.getWindow(request);
  }

  getUrlRows(urlFilter: UrlFilter, request: RowsRequest<UrlRow>): RowWindow<UrlRow> {
    if (this.#urlTable?.urlFilter !== urlFilter) {
      const urlIndices = this.#results?.findUrlIndices(urlFilter) ?? [];
      this.#urlTable = { urlFilter, store: new RowStore(urlIndices, (urlIndex) => this.#createUrlRow(urlIndex)) };
    }
    return this.#urlTable.store.getWindow(request);
  }

  getRuleRows(unusedOnly: boolean, request: RowsRequest<RuleHits>): RowWindow<RuleHits> {
    const rules = this.#results?.rules ?? [];
    return RowStore.fromRows(unusedOnly ? rules.filter(isUnusedRule) : rules).getWindow(request);
  }

  exportFailuresCsv(): Blob {
    return this.#getResults().createFailuresCsvBlob();
  }

  exportUrlsCsv(urlFilter: UrlFilter): Blob {
    return this.#getResults().createUrlsCsvBlob(urlFilter);
  }

  exportRulesCsv(): Blob {
    return this.#getResults().createRulesCsvBlob();
  }

  #getResults(): UrlTest {
    if (this.#results === undefined) throw new Error("the list has not been tested yet");
    return this.#results;
  }

  #setResults(results: UrlTest | undefined): void {
    [this.#results, this.#failureTable, this.#urlTable] = [results, undefined, undefined];
  }

  #createUrlRow(urlIndex: number): UrlRow {
    const row: UrlRow = { url: this.#urls[urlIndex] ?? "" };
    this.#results?.agents.forEach(({ verdicts, lines, beforeVerdicts }, agentIndex) => {
      const label = getVerdictLabel(verdicts, urlIndex);
      const liveLabel = getVerdictLabel(beforeVerdicts ?? verdicts, urlIndex);
      row[`verdict${agentIndex}`] = label;
      row[`line${agentIndex}`] = lines[urlIndex] ?? 0;
      if (liveLabel !== label) row[`liveVerdict${agentIndex}`] = liveLabel;
    });
    return row;
  }
}

function getVerdictLabel(verdicts: Uint8Array, urlIndex: number): string {
  return VERDICT_LABELS[verdicts[urlIndex] as number] as string;
}

function isUnusedRule({ hitCount }: RuleHits): boolean {
  return hitCount === 0;
}
