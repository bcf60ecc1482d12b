/** The editor's representation of a file, from which the exact bytes can be re-encoded. */

import { Text } from "@codemirror/state";
import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import type { Source } from "robotscope";
import { decodeWithEscapes, encodeWithEscapes, percentEncodeEscapes } from "../encoding/byte-escapes.ts";
import { type LineEndings, listLineEndings, splitLines } from "./line-endings.ts";

const BOM = "\ufeff";
const LF = 0x0a;

/** An edit replaces few leaves of the text's tree, so a keystroke encodes only those. */
const leafCache = new WeakMap<Text, Uint8Array>();

export interface FileMetadata {
  fileName?: string;
  /** The file starts with a UTF-8 byte-order mark, which is not part of `text`. */
  hasBom: boolean;
  /** The bytes of a UTF-16 file, until an edit converts it. */
  utf16Bytes?: Uint8Array;
  /** An edit converted the file from UTF-16 to UTF-8. */
  isConverted?: boolean;
  /** An edit was made after the file was loaded. */
  isModified?: boolean;
}

export interface EditorDocument {
  /** Bytes that are not UTF-8 appear as escapes. */
  text: Text;
  lineEndings: LineEndings;
  metadata: FileMetadata;
}

export function decodeDocument(
  source: Source,
  { fileName, isConverted, isModified }: Omit<FileMetadata, "hasBom" | "utf16Bytes"> = {},
): EditorDocument {
  const { content, utf16Bytes } = decodeContent(source);
  const hasBom = content.startsWith(BOM);
  const { lines, lineEndings } = splitLines(hasBom ? content.slice(BOM.length) : content);
  return { text: Text.of(lines), lineEndings, metadata: { fileName, hasBom, utf16Bytes, isConverted, isModified } };
}

/** Returns the bytes that are analysed and saved. */
export function encodeDocument({ text, lineEndings, metadata }: EditorDocument): Uint8Array {
  if (metadata.utf16Bytes) return metadata.utf16Bytes;
  const bom = encodeWithEscapes(metadata.hasBom ? BOM : "");
  const leaves = encodeLeaves(text);
  const endings = listLineEndings(text, lineEndings);
  // Each leaf has one LF for each of its lines, which becomes at most two bytes.
  const bytes = new Uint8Array(leaves.reduce((sum, leaf) => sum + leaf.length, bom.length + text.lines));
  bytes.set(bom);
  let [length, lineIndex] = [bom.length, 0];
  for (const leaf of leaves) {
    for (let offset = 0; offset < leaf.length; offset++) {
      if (leaf[offset] !== LF) {
        bytes[length++] = leaf[offset] as number;
        continue;
      }
      const ending = endings[lineIndex++] as string;
      for (let index = 0; index < ending.length; index++) bytes[length++] = ending.charCodeAt(index);
    }
  }
  return bytes.subarray(0, length);
}

/** The document as a well-formed string. */
export function formatDocument({ text, lineEndings, metadata }: EditorDocument): string {
  const endings = listLineEndings(text, lineEndings);
  const lines = text.toJSON().map((line, index) => line + endings[index]);
  return (metadata.hasBom ? BOM : "") + percentEncodeEscapes(lines.join(""));
}

function encodeLeaves(text: Text): Uint8Array[] {
  if (text.children) return text.children.flatMap(encodeLeaves);
  const bytes = leafCache.get(text) ?? encodeWithEscapes(`${text}\n`);
  leafCache.set(text, bytes);
  return [bytes];
}

function decodeContent(source: Source): { content: string; utf16Bytes?: Uint8Array } {
  if (typeof source === "string") return { content: source.toWellFormed() };
  const encoding = getBOMEncoding(source) ?? "utf-8";
  if (encoding === "utf-8") return { content: decodeWithEscapes(source) };
  return { content: new TextDecoder(encoding).decode(source), utf16Bytes: source };
}
