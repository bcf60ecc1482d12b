import { readFileSync } from "node:fs";
import { type BuildEnvironmentOptions, defineConfig } from "vite";
import { createSingleFilePlugin } from "./single-file.ts";

const NOTICES_URL = new URL("../dist/NOTICES.txt", import.meta.url);

/** The custom element, as a script with no imports or exports, which a tag, `import` and `require` can all load. */
const elementBuildOptions: BuildEnvironmentOptions = {
  lib: { entry: "src/element.tsx", formats: ["iife"], name: "robotscopeElement", fileName: () => "index.js" },
  outDir: "../dist/element",
  emptyOutDir: true,
};

export default defineConfig(({ mode }) => ({
  plugins: mode === "element" ? [] : [createSingleFilePlugin(readFileSync(NOTICES_URL, "utf8"))],
  // Vite does not substitute this in library mode, but the element must also run from a script tag.
  define: { "process.env.NODE_ENV": '"production"' },
  build: {
    ...(mode === "element" && elementBuildOptions),
    // The first versions that support light-dark(). With a lower target, colours would follow the system's
    // `color-scheme` instead of the host page's.
    cssTarget: ["chrome123", "firefox120", "safari17.5"],
    modulePreload: false,
    chunkSizeWarningLimit: Number.POSITIVE_INFINITY,
    reportCompressedSize: false,
  },
  // Only a classic worker from a blob inherits the page's policy and also starts from file://.
  worker: { format: "iife" },
  preview: { host: "127.0.0.1" },
}));
