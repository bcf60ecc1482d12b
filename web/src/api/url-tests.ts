import * as bindings from "../../generated/analysis.js";
import { initializeAnalysisEngine, withFiles } from "../engine/analysis.js";
import {
  type ExpectationCounts,
  type ExpectationFailure,
  type RuleHits,
  URL_FILTERS,
  type UrlFilter,
  type VerdictCounts,
} from "../types/generated.js";
import type { Options, Source } from "../types/options.js";
import type { Verdicts } from "../types/robots.js";
import { validateArray, validateChoice, validateFile, validateOptions, validateString } from "./arguments.js";
import type { RowExpectation } from "./lists.js";
import { createUrlBatchWriter } from "./url-batches.js";
import { createResultReceiver, packExpectations, unpackFailures } from "./url-test-encoding.js";

export interface UrlTestOptions extends Options {
  /** Crawlers' names or User-Agent headers. The default is Googlebot. */
  agents?: readonly string[];
  /** An earlier version of the file, to count the verdicts that flip. */
  before?: Source;
  beforeStatus?: number;
  /** `UrlList.expectations`. A row without a crawler uses `agents`, and one without a verdict must be allowed. */
  expectations?: readonly RowExpectation[];
}

/** One crawler's results. */
export interface AgentVerdicts extends Verdicts, VerdictCounts {
  name: string;
  /** The verdicts of `options.before`, if it was given. */
  beforeVerdicts: Uint8Array | null;
}

export interface UrlTest {
  agents: AgentVerdicts[];
  /** The number of URLs on another origin than `options.url`. */
  otherOriginCount: number;
  /** Every effective rule, in file order. */
  rules: RuleHits[];
  /** `null` without `options.expectations`. */
  expectations: ExpectationCounts | null;
  /** In URL order. */
  failures: ExpectationFailure[];
  /** The indices of the URLs that match `filter` for at least one crawler. */
  findUrlIndices(filter: UrlFilter): number[];
  /** The URLs that match `filter`, with their verdicts. This reads `source` and `urls` again, so do not mutate them. */
  createUrlsCsvBlob(filter: UrlFilter): Blob;
  createRulesCsvBlob(): Blob;
  createFailuresCsvBlob(): Blob;
}

const OPTION_NAMES = ["url", "status", "dialect", "agents", "before", "beforeStatus", "expectations"];

/** Checks `urls` for several crawlers, and counts verdicts, flips, rule hits and failed expectations. */
export function testUrls(source: Source, urls: readonly string[], options?: UrlTestOptions): UrlTest {
  const {
    agents = ["Googlebot"],
    before,
    beforeStatus,
    expectations = [],
    ...fileOptions
  } = validateOptions(options, OPTION_NAMES);
  const files = [validateFile(source, fileOptions)];
  const hasBefore = before !== undefined;
  if (hasBefore) files.push(validateFile(before, { ...fileOptions, status: beforeStatus }));
  const names = validateArray("the agents", "an array of names", agents).map((name) =>
    validateString("each agent", name),
  );
  const urlCount = validateArray("the URLs", "an array of strings", urls).length;
  const urlWriter = createUrlBatchWriter(urls, initializeAnalysisEngine());
  bindings.validate_url_count(urlCount);
  const packed = packExpectations(validateArray("the expectations", "an array", expectations), urlCount);
  const receiver = createResultReceiver(urlCount, names.length, hasBefore);

  const [agentCounts, otherOriginCount, rules, expectationCounts, failureWords] = withFiles(files, () =>
    bindings.test_urls(hasBefore, names, urlWriter, packed.agentNames, packed.words, receiver),
  );
  const failures = unpackFailures(failureWords, urls, [...names, ...packed.agentNames], packed.rowsByUrlIndex);
  const getFilterIndex = (filter: UrlFilter): number => validateChoice("the filter", URL_FILTERS, filter);
  return {
    agents: names.map((name, index) => ({ name, ...agentCounts[index], ...receiver.agents[index] })),
    otherOriginCount,
    rules,
    expectations: expectations.length > 0 ? expectationCounts : null,
    failures,
    findUrlIndices: (filter) => findIndicesWithBit(receiver.filterMasks, getFilterIndex(filter)),
    createUrlsCsvBlob: (filter) =>
      withFiles(files, () => bindings.export_urls_csv(hasBefore, names, urlWriter, getFilterIndex(filter))),
    createRulesCsvBlob: () => bindings.export_rules_csv(rules),
    createFailuresCsvBlob: () => bindings.export_failures_csv(failures),
  };
}

function findIndicesWithBit(masks: Uint8Array, bitIndex: number): number[] {
  const indices: number[] = [];
  for (let index = 0; index < masks.length; index++) {
    if (((masks[index] as number) >> bitIndex) & 1) indices.push(index);
  }
  return indices;
}
