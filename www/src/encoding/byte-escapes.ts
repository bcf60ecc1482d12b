/**
 * Lossless UTF-8, as Python's `surrogateescape`: an invalid byte 0xNN is the lone surrogate U+DCNN,
 * which valid UTF-8 never decodes to. The byte then follows its character through any edit.
 */

/// <reference lib="es2024.string" />

/** With the `u` flag, half of a surrogate pair does not match. */
export const BYTE_ESCAPE = /[\udc80-\udcff]/u;

const ESCAPE_BASE = 0xdc00;
const REPLACEMENT_BYTES = [0xef, 0xbf, 0xbd];
const ESCAPED_REPLACEMENT = "\udcef\udcbf\udcbd";

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

export function decodeWithEscapes(bytes: Uint8Array): string {
  let text = "";
  let offset = 0;
  // Between two valid runs, every byte is invalid. A valid sequence cannot occur among those bytes.
  for (const [run] of decoder.decode(bytes).matchAll(/[^\ufffd]+/g)) {
    const runBytes = encoder.encode(run);
    const start = findBytes(bytes, runBytes, offset);
    text += escapeBytes(bytes.subarray(offset, start)) + run;
    offset = start + runBytes.length;
  }
  return (text + escapeBytes(bytes.subarray(offset))).replaceAll(ESCAPED_REPLACEMENT, "\ufffd");
}

export function encodeWithEscapes(text: string): Uint8Array {
  // The encoder writes U+FFFD for each escape. One pass replaces those three bytes with the original one.
  const bytes = encoder.encode(text);
  let readOffset = 0;
  let length = 0;
  for (const [character] of text.matchAll(/[\ufffd\udc80-\udcff]/gu)) {
    const start = findBytes(bytes, REPLACEMENT_BYTES, readOffset);
    const isEscape = character !== "\ufffd";
    if (isEscape) bytes[start] = character.charCodeAt(0) - ESCAPE_BASE;
    const end = start + (isEscape ? 1 : REPLACEMENT_BYTES.length);
    bytes.copyWithin(length, readOffset, end);
    length += end - readOffset;
    readOffset = start + REPLACEMENT_BYTES.length;
  }
  bytes.copyWithin(length, readOffset);
  return bytes.subarray(0, length + bytes.length - readOffset);
}

/** Writes each escape as `%NN`, the form in which crawlers compare that byte. */
export function percentEncodeEscapes(text: string): string {
  return text.replace(
    new RegExp(BYTE_ESCAPE, "gu"),
    (character) => `%${(character.charCodeAt(0) - ESCAPE_BASE).toString(16).toUpperCase()}`,
  );
}

/** Converts a column of the core, which counts one U+FFFD for each invalid sequence, to an offset in `line`. */
export function convertColumnToOffset(line: string, column: number): number {
  if (line.isWellFormed()) return Math.min(column, line.length);
  let [low, high] = [0, line.length];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    const prefix = encodeWithEscapes(line.slice(0, middle));
    if (decoder.decode(prefix).length <= column) low = middle;
    else high = middle - 1;
  }
  return low;
}

function escapeBytes(bytes: Uint8Array): string {
  return bytes.reduce((text, byte) => text + String.fromCharCode(ESCAPE_BASE + byte), "");
}

function findBytes(bytes: Uint8Array, sequence: Uint8Array | number[], fromOffset: number): number {
  for (let start = fromOffset; start < bytes.length; start++) {
    let matchedCount = 0;
    while (matchedCount < sequence.length && bytes[start + matchedCount] === sequence[matchedCount]) matchedCount++;
    if (matchedCount === sequence.length) return start;
  }
  throw new Error(`a sequence of ${sequence.length} bytes does not occur after offset ${fromOffset}`);
}

/** Decodes `bytes` for display, with each invalid byte as `%NN`. */
export function decodeForDisplay(bytes: Uint8Array): string {
  return percentEncodeEscapes(decodeWithEscapes(bytes));
}

/** Maps the offset of each U+FFFD that `TextDecoder` substitutes in `bytes` to the replaced bytes, as `%NN`. */
export function mapInvalidSequences(bytes: Uint8Array): Map<number, string> {
  const sequences = new Map<number, string>();
  // One U+FFFD replaces up to three bytes, so offsets in the escaped text are ahead by this much.
  let excessLength = 0;
  for (const { 0: run, index } of decodeWithEscapes(bytes).matchAll(/[\udc80-\udcff]+/gu)) {
    const runBytes = Uint8Array.from(run, (character) => character.charCodeAt(0) - ESCAPE_BASE);
    for (let start = 0, end = 1; start < run.length; start = end++) {
      while (end < run.length && decoder.decode(runBytes.subarray(start, end + 1)).length === 1) end++;
      sequences.set(index + start - excessLength, percentEncodeEscapes(run.slice(start, end)));
      excessLength += end - start - 1;
    }
  }
  return sequences;
}
