/** Converts a URL test's arguments and results to and from the integers of `crates/wasm/src/analysis/url_tests.rs`. */

import { type ExpectationFailure, URL_OUTCOMES, type UrlOutcome } from "../types/generated.js";
import { createArgumentError, validateChoice, validateString } from "./arguments.js";
import type { RowExpectation } from "./lists.js";

/** The wire code of an expected verdict is its index plus 1. */
const EXPECTED_VERDICTS = ["blocked", "allowed", null];

interface PackedExpectations {
  /** Empty, or one word for each URL. */
  words: Uint32Array;
  agentNames: string[];
  rowsByUrlIndex: RowExpectation[];
}

export function packExpectations(expectations: readonly RowExpectation[], urlCount: number): PackedExpectations {
  const words = new Uint32Array(expectations.length > 0 ? urlCount : 0);
  const rowsByUrlIndex = new Array<RowExpectation>(words.length);
  const agentNumbers = new Map<string, number>();
  for (const expectation of expectations) {
    const index = expectation?.index;
    if (typeof index !== "number" || words[index] !== 0)
      throw createArgumentError("each expectation's index", "the index of a different URL", index);
    const { agent = null, expected = null } = expectation;
    let agentNumber = agent === null ? 0 : agentNumbers.get(agent);
    if (agentNumber === undefined) {
      agentNumber = agentNumbers.size + 1;
      agentNumbers.set(validateString("each expectation's agent", agent), agentNumber);
    }
    words[index] = (agentNumber << 2) | (validateChoice("each expected verdict", EXPECTED_VERDICTS, expected) + 1);
    rowsByUrlIndex[index] = expectation;
  }
  return { words, agentNames: [...agentNumbers.keys()], rowsByUrlIndex };
}

interface ResultReceiver {
  /** For each URL, bit `n` is set if it matches `URL_FILTERS[n]`. */
  filterMasks: Uint8Array;
  agents: { verdicts: Uint8Array; lines: Uint32Array; beforeVerdicts: Uint8Array | null }[];
  receiveResults(startIndex: number, words: Uint32Array): void;
}

export function createResultReceiver(urlCount: number, agentCount: number, hasBefore: boolean): ResultReceiver {
  const filterMasks = new Uint8Array(urlCount);
  const agents = Array.from({ length: agentCount }, () => ({
    verdicts: new Uint8Array(urlCount),
    lines: new Uint32Array(urlCount),
    beforeVerdicts: hasBefore ? new Uint8Array(urlCount) : null,
  }));
  const stride = agentCount + 1;
  function receiveResults(startIndex: number, words: Uint32Array): void {
    for (let offset = 0, index = startIndex; offset < words.length; offset += stride, index++) {
      filterMasks[index] = words[offset] as number;
    }
    agents.forEach(({ verdicts, lines, beforeVerdicts }, agentIndex) => {
      for (let offset = agentIndex + 1, index = startIndex; offset < words.length; offset += stride, index++) {
        const word = words[offset] as number;
        verdicts[index] = word & 3;
        lines[index] = word >>> 4;
        if (beforeVerdicts !== null) beforeVerdicts[index] = (word >> 2) & 3;
      }
    });
  }
  return { filterMasks, agents, receiveResults };
}

export function unpackFailures(
  words: Uint32Array,
  urls: readonly string[],
  agentNames: string[],
  rowsByUrlIndex: RowExpectation[],
): ExpectationFailure[] {
  const failures: ExpectationFailure[] = [];
  for (let offset = 0; offset < words.length; offset += 4) {
    const urlIndex = words[offset] as number;
    const result = words[offset + 3] as number;
    const { row, part } = rowsByUrlIndex[urlIndex] as RowExpectation;
    failures.push({
      row,
      part,
      url: urls[urlIndex] as string,
      agent: agentNames[words[offset + 1] as number] as string,
      expected: URL_OUTCOMES[words[offset + 2] as number] as UrlOutcome,
      verdict: URL_OUTCOMES[result & 3] as UrlOutcome,
      line: result >>> 4,
    });
  }
  return failures;
}
