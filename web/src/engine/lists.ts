/** The wasm module with the list readers. It is instantiated on first use. */

import * as bindings from "../../generated/lists.js";
import wasm from "../../generated/lists_bg.wasm";
import { compileWasm } from "./compile.js";

let isInitialized = false;

export function initializeListsEngine(): void {
  if (!isInitialized) bindings.initSync({ module: compileWasm(wasm) });
  isInitialized = true;
}
