/** Computes line diffs for edit previews. */

import { diffArrays } from "diff";
import type { Fix, Source } from "robotscope";
import { decodeForDisplay, mapInvalidSequences } from "../encoding/byte-escapes.ts";
import type { EditedLine } from "../protocol/edits.ts";
import { type TruncatedList, truncateList } from "../protocol/truncated-list.ts";

const MAX_PREVIEW_LINE_LENGTH = 300;

/** Covers the 500 KiB that crawlers read, and bounds the cost of mapping a binary file. */
const MAX_MAPPED_BYTES = 1 << 20;

/** Above this edit distance, in lines, `diffLines` stops searching and reports every line as replaced. */
const MAX_EDIT_LENGTH = 2000;

/** Decodes `source` as the editor shows it, with each invalid byte as `%NN`. */
export function decodeSource(source: Source): string {
  return typeof source === "string" ? source : decodeForDisplay(source);
}

/** Returns the display text between two offsets of a `Fix`, which count one U+FFFD for each invalid sequence. */
export type SourceSlicer = (start: number, end: number) => string;

export function createSourceSlicer(source: Source): SourceSlicer {
  if (typeof source === "string") return (start, end) => source.slice(start, end);
  const text = new TextDecoder("utf-8", { ignoreBOM: true }).decode(source);
  let sequences: Map<number, string> | undefined;
  function getInvalidSequence(offset: number): string | undefined {
    sequences ??= mapInvalidSequences((source as Uint8Array).subarray(0, MAX_MAPPED_BYTES));
    return sequences.get(offset);
  }
  return (start, end) =>
    text.slice(start, end).replace(/\ufffd/g, (character, offset) => getInvalidSequence(start + offset) ?? character);
}

export function diffLines(before: string, after: string, maxCount?: number): TruncatedList<EditedLine> {
  const splitIntoLines = (text: string): string[] =>
    text === "" ? [] : text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
  const changes = diffArrays(splitIntoLines(before), splitIntoLines(after), { maxEditLength: MAX_EDIT_LENGTH }) ?? [
    { added: false, removed: true, value: splitIntoLines(before) },
    { added: true, removed: false, value: splitIntoLines(after) },
  ];
  const changed = changes.filter(({ added, removed }) => added || removed);
  const previewLines = changed.flatMap(({ added, value }) =>
    value.map((line) => ({ isAdded: added, text: line.slice(0, MAX_PREVIEW_LINE_LENGTH) })),
  );
  return truncateList(previewLines, maxCount);
}

/** Diffs only the lines that overlap the fix's range. */
export function previewFix(sliceSource: SourceSlicer, { start, end, text: inserted }: Fix): TruncatedList<EditedLine> {
  const precedingText = sliceSource(Math.max(0, start - MAX_PREVIEW_LINE_LENGTH), start);
  const before = precedingText.split(/[\r\n]/).at(-1);
  const [after] = sliceSource(end, end + MAX_PREVIEW_LINE_LENGTH).split(/[\r\n]/);
  return diffLines(`${before}${sliceSource(start, end)}${after}`, `${before}${inserted}${after}`, 4);
}
