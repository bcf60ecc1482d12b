/** A wasm module as the build supplies it: in hex, or already compiled for a runtime that cannot compile wasm. */
export type EmbeddedWasm = string | WebAssembly.Module;

export function compileWasm(wasm: EmbeddedWasm): WebAssembly.Module {
  if (typeof wasm !== "string") return wasm;
  const bytes = new Uint8Array(wasm.length / 2);
  for (let index = 0; index < bytes.length; index++)
    bytes[index] = (decodeHexDigit(wasm.charCodeAt(2 * index)) << 4) | decodeHexDigit(wasm.charCodeAt(2 * index + 1));
  return new WebAssembly.Module(bytes);
}

function decodeHexDigit(charCode: number): number {
  return (charCode & 15) + (charCode >> 6) * 9;
}
