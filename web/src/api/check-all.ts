import { validate_url_count } from "../../generated/base.js";
import type { BaseEngine } from "../engine/base.js";
import type { Verdicts } from "../types/robots.js";
import { validateArray } from "./arguments.js";
import { findBatchEnd } from "./url-batches.js";

export function checkAll(
  { raw, buffers }: BaseEngine,
  slot: number,
  agentId: number,
  urls: readonly string[],
): Verdicts {
  validate_url_count(validateArray("the URLs", "an array of strings", urls).length);
  const verdicts = new Uint8Array(urls.length);
  const lines = new Uint32Array(urls.length);
  for (let start = 0, end = 0; start < urls.length; start = end) {
    end = findBatchEnd(urls, start, urls.length);
    const batch = urls.slice(start, end);
    const pointer = raw.decide_batch(slot, agentId, buffers.writeLong(batch.join("\0")), batch.length) >>> 0;
    const decisions =
      pointer === 0
        ? Uint32Array.from(batch, (url) => raw.decide_url(slot, agentId, buffers.writeShort(url)))
        : new Uint32Array(raw.memory.buffer, pointer, batch.length);
    for (let index = 0; index < decisions.length; index++) {
      const decision = decisions[index] as number;
      verdicts[start + index] = decision & 3;
      lines[start + index] = decision >>> 2;
    }
  }
  return { verdicts, lines };
}
