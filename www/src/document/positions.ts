/** Converts the core's line numbers and columns, which describe the bytes, to positions in a document's text. */

import type { Line } from "@codemirror/state";
import { convertColumnToOffset } from "../encoding/byte-escapes.ts";
import type { EditorDocument } from "./document.ts";
import { getLineEnding } from "./line-endings.ts";

/** A byte-order mark, or the start of one, that is part of the text. */
const LEADING_BOM = /^(\ufeff|\udcef\udcbb?)/;

export function findLine({ text, lineEndings, metadata }: EditorDocument, lineNumber: number): Line {
  if (metadata.utf16Bytes === undefined) return text.line(Math.min(lineNumber, text.lines));
  // In UTF-16 a NUL separates CR from LF, so the core counts two line breaks.
  let line = text.line(1);
  let remainingCount = lineNumber;
  while (line.number < text.lines) {
    remainingCount -= getLineEnding(lineEndings, line.to).length;
    if (remainingCount <= 0) break;
    line = text.line(line.number + 1);
  }
  return line;
}

export function findOffset(document: EditorDocument, lineNumber: number, column: number): number {
  const { from, text } = findLine(document, lineNumber);
  // Columns start after the file's byte-order mark.
  const bomLength = from === 0 && !document.metadata.hasBom ? (LEADING_BOM.exec(text)?.[0].length ?? 0) : 0;
  return from + bomLength + convertColumnToOffset(text.slice(bomLength), column);
}
