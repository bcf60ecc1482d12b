/** The wasm module with the audit, the diff, the generator and URL tests. It stores no file between calls. */

import * as bindings from "../../generated/analysis.js";
import wasm from "../../generated/analysis_bg.wasm";
import { compileWasm } from "./compile.js";
import type { FileInput } from "./file-input.js";
import { InputBuffers } from "./input-buffers.js";

let cachedBuffers: InputBuffers | undefined;

/** Instantiates the module on first use, and returns its buffers. */
export function initializeAnalysisEngine(): InputBuffers {
  cachedBuffers ??= new InputBuffers(bindings.initSync({ module: compileWasm(wasm) }));
  return cachedBuffers;
}

/** Parses `files` into consecutive slots from 0, and calls `callback` with the slot indices. */
export function withFiles<T>(files: FileInput[], callback: (...slots: number[]) => T): T {
  const buffers = initializeAnalysisEngine();
  const slots: number[] = [];
  try {
    for (const { source, url, status, dialectIndex } of files) {
      bindings.load_file(slots.length, buffers.writeLong(source), buffers.writeFileUrl(url), status, dialectIndex);
      slots.push(slots.length);
    }
    return callback(...slots);
  } finally {
    for (const slot of slots) bindings.unload_file(slot);
  }
}
