import type { Source } from "../types/options.js";

interface BufferExports {
  memory: WebAssembly.Memory;
  get_short_buffer(): number;
  get_short_capacity(): number;
  get_long_buffer(): number;
  reserve_long_buffer(requestedBytes: number): number;
}

/** The maximum number of UTF-8 bytes for one UTF-16 code unit. */
const MAX_BYTES_PER_UNIT = 3;

/** In a browser, calling the encoder takes as long as copying 200 characters in a loop. In Node it is always faster. */
const IS_ENCODER_SLOW = /* @__PURE__ */ (() => !("process" in globalThis))();

/** Returns false if `text` is not ASCII; `target` is then invalid. */
function copyAscii(text: string, target: Uint8Array): boolean {
  let combinedBits = 0;
  for (let index = 0; index < text.length; index++) {
    const unit = text.charCodeAt(index);
    combinedBits |= unit;
    target[index] = unit;
  }
  return combinedBits < 0x80;
}

/**
 * Writes arguments into a module's buffers, and returns the number of bytes written. Text above a limit
 * is truncated just beyond that limit, so core rejects it.
 */
export class InputBuffers {
  readonly #wasm: BufferExports;
  readonly #encoder = new TextEncoder();
  // Growing the memory detaches these views, and their length becomes 0.
  #short = new Uint8Array();
  #long = new Uint8Array();

  constructor(wasm: BufferExports) {
    this.#wasm = wasm;
  }

  writeShort(text: string): number {
    if (this.#short.length === 0)
      this.#short = this.#createView(this.#wasm.get_short_capacity(), this.#wasm.get_short_buffer());
    if (IS_ENCODER_SLOW && text.length < 200 && copyAscii(text, this.#short)) return text.length;
    return this.#encoder.encodeInto(text, this.#short).written;
  }

  writeLong(source: Source): number {
    this.#reserveLong(source.length);
    if (typeof source !== "string") {
      this.#long.set(source.length > this.#long.length ? source.subarray(0, this.#long.length) : source);
      return Math.min(source.length, this.#long.length);
    }
    const { read, written } = this.#encoder.encodeInto(source, this.#long);
    if (read === source.length) return written;
    this.#reserveLong(written + (source.length - read) * MAX_BYTES_PER_UNIT);
    return this.#encoder.encodeInto(source, this.#long).written;
  }

  /** Writes `url` to the short buffer. Returns -1 if it is `null`. */
  writeFileUrl(url: string | null): number {
    return url === null ? -1 : this.writeShort(url);
  }

  #reserveLong(byteCount: number): void {
    if (this.#long.length > byteCount) return;
    this.#long = this.#createView(
      this.#wasm.reserve_long_buffer(Math.min(byteCount + 1, 2 ** 31)),
      this.#wasm.get_long_buffer(),
    );
  }

  #createView(length: number, pointer: number): Uint8Array<ArrayBuffer> {
    return new Uint8Array(this.#wasm.memory.buffer, pointer >>> 0, length);
  }
}
