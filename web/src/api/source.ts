import type { Source } from "../types/options.js";

/** Returns `bytes` as a string if `source` is one. */
export function convertToSourceType(source: Source, bytes: Uint8Array): Source {
  return typeof source === "string" ? new TextDecoder("utf-8", { ignoreBOM: true }).decode(bytes) : bytes;
}

export function encodeSource(source: Source): Uint8Array {
  return typeof source === "string" ? new TextEncoder().encode(source) : source;
}
