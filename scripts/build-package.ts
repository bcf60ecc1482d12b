/** Builds the npm package into dist/. */

import { copyFileSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { build as buildWithVite } from "vite";
import { generateNotices } from "./notices.ts";
import { runCommand } from "./process.ts";
import { buildWasm, embedWasmPlugin } from "./wasm.ts";

const BUILD_VARIANTS: Record<string, BuildOptions> = {
  esm: { format: "esm", plugins: [embedWasmPlugin] },
  cjs: { format: "cjs", plugins: [embedWasmPlugin], platform: "node", logOverride: { "empty-import-meta": "silent" } },
  // workerd forbids compiling wasm at run time, so this variant imports the .wasm files.
  workerd: { format: "esm", loader: { ".wasm": "copy" }, assetNames: "[name]" },
};

const ENTRY_POINTS = ["index", "base", "robots-parser"];

async function buildScripts(variant: string, options: BuildOptions): Promise<void> {
  const commonOptions: BuildOptions = { ...options, outdir: `dist/${variant}`, target: "es2022", logLevel: "warning" };
  // Each entry point is a self-contained bundle, so that a page can load it without a bundler.
  await build({ ...commonOptions, entryPoints: ["web/src/index.ts", "web/src/base.ts"], bundle: true });
  // `require` returns the default export, as it does for the robots-parser package.
  const footer = { js: variant === "cjs" ? "module.exports = module.exports.default;" : "" };
  await build({ ...commonOptions, entryPoints: ["web/src/robots-parser.ts"], footer });
}

function buildTypes(): void {
  runCommand(process.execPath, ["node_modules/typescript/bin/tsc", "--project", "web"]);
  // Only the declarations that an entry point imports are published. The set grows during the iteration.
  const publicPaths = new Set(ENTRY_POINTS.map((name) => `${name}.d.ts`));
  for (const path of publicPaths) {
    for (const variant of ["esm", "cjs"]) cpSync(`web/generated/types/${path}`, `dist/${variant}/${path}`);
    for (const [, specifier] of readFileSync(`web/generated/types/${path}`, "utf8").matchAll(/"(\.[^"]*)\.js"/g))
      publicPaths.add(posix.join(posix.dirname(path), `${specifier}.d.ts`));
  }
  const commonJsDeclarations = readFileSync("dist/cjs/robots-parser.d.ts", "utf8")
    .replace("export default", "declare")
    .replace("export interface", "interface");
  writeFileSync("dist/cjs/robots-parser.d.ts", `${commonJsDeclarations}export = robotsParser;\n`);
}

buildWasm();
rmSync("dist", { recursive: true, force: true });
await Promise.all(Object.entries(BUILD_VARIANTS).map(([variant, options]) => buildScripts(variant, options)));
buildTypes();
writeFileSync("dist/NOTICES.txt", await generateNotices());
await buildWithVite({ root: "www", mode: "element", logLevel: "warn" });
copyFileSync("www/element.d.ts", "dist/element/index.d.ts");
for (const directory of ["cjs", "element"]) writeFileSync(`dist/${directory}/package.json`, '{ "type": "commonjs" }\n');
