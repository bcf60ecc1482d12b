import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";
import { repository } from "./data.js";

/** Returns a minified browser bundle of `code`. Its imports resolve from the repository root. */
export function bundle(code) {
  const options = {
    stdin: { contents: code, resolveDir: repository },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
  };
  return buildSync(options).outputFiles[0].text;
}

/** Returns the gzipped size, in bytes, of a bundle of `exportNames`, a comma-separated list of package exports. */
export function bundleBytes(exportNames) {
  return gzipSync(bundle(`export { ${exportNames} } from "robotscope";`)).length;
}
