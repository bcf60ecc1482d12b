const MAX_FILE_COUNT = 1024;
const MAX_TOTAL_BYTES = 8 << 20;

/** A parsed file in a wasm slot. `isLoaded` becomes false when it is evicted. */
export interface CacheEntry {
  readonly slot: number;
  readonly byteCount: number;
  isLoaded: boolean;
}

/**
 * A FIFO cache that bounds the parsed files in wasm memory. Finalizers do not run inside a synchronous loop and
 * `free()` is optional, so the oldest file is evicted instead. Its owner parses it again on next use.
 */
export class FileCache {
  readonly #unload: (slot: number) => void;
  /** A ring buffer, from `#oldestIndex` (inclusive) to `#nextIndex` (exclusive). */
  readonly #entries: CacheEntry[] = [];
  #oldestIndex = 0;
  #nextIndex = 0;
  #totalBytes = 0;

  constructor(unload: (slot: number) => void) {
    this.#unload = unload;
  }

  /** Evicts files until `byteCount` fits, then calls `load` with a free slot. */
  insert(byteCount: number, load: (slot: number) => void): CacheEntry {
    while (
      this.#oldestIndex < this.#nextIndex &&
      (this.#nextIndex - this.#oldestIndex === MAX_FILE_COUNT || this.#totalBytes + byteCount > MAX_TOTAL_BYTES)
    ) {
      this.evict(this.#entries[this.#oldestIndex++ % MAX_FILE_COUNT]);
    }
    const entry = { slot: this.#nextIndex % MAX_FILE_COUNT, byteCount, isLoaded: true };
    load(entry.slot);
    this.#entries[entry.slot] = entry;
    this.#nextIndex++;
    this.#totalBytes += byteCount;
    return entry;
  }

  evict(entry: CacheEntry | undefined): void {
    if (!entry?.isLoaded) return;
    entry.isLoaded = false;
    this.#totalBytes -= entry.byteCount;
    this.#unload(entry.slot);
    // Reuse the newest slot, so that one-shot calls do not evict files that are in use.
    if (this.#oldestIndex < this.#nextIndex && entry.slot === (this.#nextIndex - 1) % MAX_FILE_COUNT) this.#nextIndex--;
  }
}
