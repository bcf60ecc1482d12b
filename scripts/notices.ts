/** Collects the licence texts of the bundled libraries, which every distributed copy must include. */

import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { captureOutput, exitWithError } from "./process.ts";
import { WASM_TARGET } from "./toolchain.ts";

interface Library {
  name: string;
  version: string;
  license: string;
  directory: string;
}

export async function generateNotices(): Promise<string> {
  const librariesByLicenceText = new Map<string, string[]>();
  for (const library of [...listLinkedCrates(), ...(await listBundledPackages())]) {
    for (const text of readLicenceTexts(library)) {
      librariesByLicenceText.set(text, [
        ...(librariesByLicenceText.get(text) ?? []),
        `${library.name} ${library.version}`,
      ]);
    }
  }
  const sections = [...librariesByLicenceText].map(
    ([text, libraryNames]) => `== ${libraryNames.join(", ")} ==\n\n${text}\n`,
  );
  return ["robotscope is built with these libraries, under these licences.\n", ...sections].join("\n");
}

function listLinkedCrates(): Library[] {
  const runCargo = (command: string): string =>
    captureOutput("cargo", [...command.split(" "), "--locked"]) ?? exitWithError(`cargo ${command} failed.`);
  const dependencyTree = runCargo(
    `tree -p robotscope-wasm --target ${WASM_TARGET} --edges normal,no-proc-macro --prefix none`,
  );
  const linkedCrates = new Set(dependencyTree.match(/^\S+ \S+/gm));
  const allCrates: (Library & { source: string | null; manifest_path: string })[] = JSON.parse(
    runCargo(`metadata --format-version 1 --filter-platform ${WASM_TARGET}`),
  ).packages;
  return allCrates
    .filter(({ name, version, source }) => source !== null && linkedCrates.has(`${name} v${version}`))
    .map((crate) => ({ ...crate, directory: dirname(crate.manifest_path) }));
}

/** Uses esbuild's metafile, because Vite's licence list omits a worker's imports. */
async function listBundledPackages(): Promise<Library[]> {
  const { metafile } = await build({
    entryPoints: ["www/src/element.tsx", "www/src/worker/worker.ts"],
    external: ["robotscope", "*inline"],
    bundle: true,
    metafile: true,
    write: false,
    outdir: "dist",
  });
  const directories = Object.keys(metafile.inputs).flatMap(
    (path) => path.match(/.*node_modules\/(?:@[^/]+\/)?[^/]+/) ?? [],
  );
  return [...new Set(directories)].map((directory) => ({
    ...JSON.parse(readFileSync(join(directory, "package.json"), "utf8")),
    directory,
  }));
}

function readLicenceTexts({ directory, license }: Library): string[] {
  const licenceFiles = readdirSync(directory).filter((name) => /^(licen[cs]e|notice)/i.test(name));
  // For a library under MIT or Apache-2.0, include only the shorter MIT text.
  const requiredFiles = licenceFiles.some((name) => /mit/i.test(name))
    ? licenceFiles.filter((name) => !/apache/i.test(name))
    : licenceFiles;
  return requiredFiles.length > 0
    ? requiredFiles.map((name) => readFileSync(join(directory, name), "utf8").trim())
    : [license];
}
