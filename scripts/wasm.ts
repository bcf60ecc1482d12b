/** Builds the bindings crate into web/generated/. */

import { readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import type { Plugin } from "esbuild";
import { runCommand } from "./process.ts";
import { installWasmToolchain } from "./toolchain.ts";

/** The Cargo features of the bindings crate. Each is built into a separate wasm module. */
const WASM_MODULES = ["base", "analysis", "lists"];

/** Panic messages contain source paths. `--remap-path-prefix` removes the user's home directory from them. */
function getCompilerFlags(): string[] {
  const cargoHome = process.env.CARGO_HOME ?? join(homedir(), ".cargo");
  return ["-Ctarget-feature=+simd128", `--remap-path-prefix=${cargoHome}=`];
}

export function buildWasm(): void {
  const toolchain = installWasmToolchain();
  const env = {
    ...toolchain.env,
    // The hot paths are inlined explicitly, so optimising for size does not slow them.
    CARGO_PROFILE_RELEASE_OPT_LEVEL: "s",
    CARGO_ENCODED_RUSTFLAGS: getCompilerFlags().join("\x1f"),
  };
  const commonArgs = ["--release", "--target", "web", "--mode", "no-install", "--no-pack"];
  for (const module of WASM_MODULES) {
    const outputArgs = ["--out-dir", resolve("web/generated"), "--out-name", module];
    const cargoArgs = ["--locked", "--no-default-features", "--features", module, ...toolchain.cargoFlags];
    runCommand("wasm-pack", ["--quiet", "build", "crates/wasm", ...commonArgs, ...outputArgs, "--", ...cargoArgs], env);
  }
}

/** Embeds a .wasm file as hex. Base64 is a sixth larger gzipped, and inflating in JavaScript triples first-call time. */
export const embedWasmPlugin: Plugin = {
  name: "embed-wasm",
  setup(build) {
    build.onLoad({ filter: /\.wasm$/ }, ({ path }) => ({
      contents: readFileSync(path, "hex"),
      loader: "text",
    }));
  },
};
