/** Joins URLs into batches, because each call into wasm costs more than checking a URL. */

import type { InputBuffers } from "../engine/input-buffers.js";
import { createArgumentError } from "./arguments.js";

/** In UTF-16 code units. A batch fits in the CPU cache, and is far below the long buffer's capacity. */
const MAX_BATCH_LENGTH = 1 << 15;

/** Returns the exclusive end index of the batch at `startIndex`. A URL above the limit is a batch of one. */
export function findBatchEnd(urls: readonly unknown[], startIndex: number, maxEndIndex: number): number {
  let batchLength = 0;
  for (let index = startIndex; index < maxEndIndex; index++) {
    const url = urls[index];
    if (typeof url !== "string") throw createArgumentError(`the URL at index ${index}`, "a string", url);
    batchLength += url.length + 1;
    if (batchLength > MAX_BATCH_LENGTH) return Math.max(index, startIndex + 1);
  }
  return maxEndIndex;
}

/** Writes batches on request from wasm's `visit_url_batches`. */
export interface UrlBatchWriter {
  urlCount: number;
  /** The length of the last batch. */
  byteCount: number;
  /** Writes at most `maxCount` NUL-separated URLs to the long buffer, and returns their count. */
  writeBatch(startIndex: number, maxCount: number): number;
}

export function createUrlBatchWriter(urls: readonly string[], buffers: InputBuffers): UrlBatchWriter {
  return {
    urlCount: urls.length,
    byteCount: 0,
    writeBatch(startIndex, maxCount) {
      const endIndex = findBatchEnd(urls, startIndex, startIndex + maxCount);
      this.byteCount = buffers.writeLong(urls.slice(startIndex, endIndex).join("\0"));
      return endIndex - startIndex;
    },
  };
}
