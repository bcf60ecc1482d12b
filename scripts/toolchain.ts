/** Finds or installs a Rust compiler with the wasm32 target, wasm-pack and wasm-bindgen. */

import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { captureOutput, exitWithError, runCommand } from "./process.ts";

export const WASM_TARGET = "wasm32-unknown-unknown";

/** conda-forge's compiler and wasm32 library must have the same version. */
const CONDA_RUST_VERSION = "1.96.0";

const WASM_PACK_VERSION = "0.15.2";

/** conda-forge's latest version. Installing it avoids compiling wasm-pack. */
const CONDA_WASM_PACK_VERSION = "0.14.0";

/** Outside the repository, so that all clones share the installed tools. */
const CACHE_DIRECTORY = join(process.env.XDG_CACHE_HOME || join(homedir(), ".cache"), "robotscope");
const CONDA_PREFIX = join(CACHE_DIRECTORY, `rust-${CONDA_RUST_VERSION}`);
const CARGO_INSTALL_ROOT = join(CACHE_DIRECTORY, "tools");

export interface Toolchain {
  /** The environment variables for `wasm-pack`, with the tools on `PATH`. */
  env: NodeJS.ProcessEnv;
  cargoFlags: string[];
}

export function installWasmToolchain(): Toolchain {
  const compiler = installCompiler();
  const env = prependToPath(compiler.env, join(CARGO_INSTALL_ROOT, "bin"));
  const installCrate = (...args: string[]): void =>
    runCommand("cargo", ["install", "--locked", "--root", CARGO_INSTALL_ROOT, ...args], env);
  if (captureOutput("wasm-pack", ["--version"], env) === null)
    installCrate("wasm-pack", "--version", WASM_PACK_VERSION);
  const version = readLockedVersion("wasm-bindgen");
  if (captureOutput("wasm-bindgen", ["--version"], env)?.split(" ")[1] !== version) {
    console.error("Compiling wasm-bindgen. This takes a few minutes; the result is cached.");
    installCrate("wasm-bindgen-cli", "--version", version, "--bin", "wasm-bindgen");
  }
  return { ...compiler, env };
}

function installCompiler(): Toolchain {
  const systemToolchain = { env: process.env, cargoFlags: [] };
  // conda-forge's compiler is older than the workspace's `rust-version`.
  const condaToolchain = {
    env: prependToPath(process.env, join(CONDA_PREFIX, "bin")),
    cargoFlags: ["--ignore-rust-version"],
  };
  const installedToolchain = [systemToolchain, condaToolchain].find(({ env }) => hasWasmTarget(env));
  if (installedToolchain) return installedToolchain;
  if (captureOutput("micromamba", ["--version"]) === null) {
    if (captureOutput("rustup", ["--version"]) === null) {
      exitWithError(
        `robotscope needs Rust with the ${WASM_TARGET} target. Install rustup (https://rustup.rs) and try again.`,
      );
    }
    runCommand("rustup", ["target", "add", WASM_TARGET]);
    return systemToolchain;
  }
  const packages = [
    `rust=${CONDA_RUST_VERSION}`,
    `rust-std-${WASM_TARGET}=${CONDA_RUST_VERSION}`,
    `wasm-pack=${CONDA_WASM_PACK_VERSION}`,
    "binaryen",
  ];
  runCommand("micromamba", [
    "create",
    "--yes",
    "--quiet",
    "--prefix",
    CONDA_PREFIX,
    "--channel",
    "conda-forge",
    ...packages,
  ]);
  return condaToolchain;
}

function hasWasmTarget(env: NodeJS.ProcessEnv): boolean {
  const libraryDirectory = captureOutput("rustc", ["--print", "target-libdir", "--target", WASM_TARGET], env);
  return libraryDirectory !== null && existsSync(libraryDirectory);
}

function prependToPath(env: NodeJS.ProcessEnv, directory: string): NodeJS.ProcessEnv {
  // On Windows the variable is named `Path`.
  const variableName = Object.keys(env).find((key) => key.toUpperCase() === "PATH") ?? "PATH";
  return { ...env, [variableName]: `${directory}${delimiter}${env[variableName]}` };
}

function readLockedVersion(crate: string): string {
  const version = readFileSync("Cargo.lock", "utf8").match(new RegExp(`name = "${crate}"\\s+version = "(.+)"`))?.[1];
  return version ?? exitWithError(`Cargo.lock does not list ${crate}.`);
}
