/** The wasm module for `parse`. It is instantiated on first use, so importing the package has no side effect. */

import * as bindings from "../../generated/base.js";
import wasm from "../../generated/base_bg.wasm";
import { compileWasm } from "./compile.js";
import { FileCache } from "./file-cache.js";
import { InputBuffers } from "./input-buffers.js";

export interface BaseEngine {
  /** The raw exports, for the calls that pass only integers and cannot throw. */
  raw: bindings.InitOutput;
  buffers: InputBuffers;
  cache: FileCache;
}

let engine: BaseEngine | undefined;

export function getBaseEngine(): BaseEngine {
  if (engine === undefined) {
    const raw = bindings.initSync({ module: compileWasm(wasm) });
    engine = { raw, buffers: new InputBuffers(raw), cache: new FileCache(raw.unload_file) };
  }
  return engine;
}
