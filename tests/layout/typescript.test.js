/** Enforces the import direction between TypeScript layers, and the absence of import cycles between files. */

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { describe, test } from "node:test";
import { parseSync, Visitor } from "vite";

const REPOSITORY_ROOT = join(import.meta.dirname, "../..");

/**
 * For each source root: each layer, and the other layers that it may import.
 *
 * A layer is a directory (`ui/`) or one file (`main.tsx`), and the first match applies. `features/*` makes each
 * subdirectory a separate layer, so one feature cannot import another. A file in no layer is a violation.
 */
const LAYERS = {
  "web/src": {
    "index.ts": ["base.ts", "api/"],
    "base.ts": ["api/parse.ts", "types/"],
    "robots-parser.ts": ["base.ts"],
    // `../generated/` is wasm-bindgen's output.
    "api/": ["engine/", "types/", "../generated/"],
    "engine/": ["types/", "../generated/"],
    "types/": [],
  },
  "www/src": {
    "main.tsx": ["app/"],
    "element.tsx": ["app/", "document/", "styles/", "../element.d.ts"],
    // The only main-thread file that references the worker's code. Vite inlines it as a separate bundle.
    "app/start-worker.ts": ["protocol/", "worker/worker.ts"],
    "app/": ["features/", "components/", "state/", "protocol/", "editor/", "document/", "ui/", "format/", "styles/"],
    "features/*": ["components/", "state/", "protocol/", "editor/", "ui/", "format/"],
    "components/": ["state/", "protocol/", "editor/", "ui/", "format/"],
    "state/": ["protocol/", "document/", "format/"],
    "worker/": ["protocol/", "encoding/", "format/", "styles/"],
    "protocol/": [],
    "editor/": ["document/", "encoding/"],
    "document/": ["encoding/"],
    "encoding/": [],
    "ui/": ["format/"],
    "format/": [],
  },
};

/** Returns the specifier of every static import, re-export, dynamic import and import type in `source`. */
function listSpecifiers(path, source) {
  const { program, errors } = parseSync(path, source);
  assert.deepEqual(errors, [], `${path} has syntax errors`);
  const specifiers = [];
  function addSpecifier(node) {
    if (typeof node.source?.value === "string") specifiers.push(node.source.value);
  }
  new Visitor({
    ImportDeclaration: addSpecifier,
    ExportNamedDeclaration: addSpecifier,
    ExportAllDeclaration: addSpecifier,
    ImportExpression: addSpecifier,
    TSImportType: addSpecifier,
  }).visit(program);
  return specifiers;
}

/** Maps each path in `sources` (path → text) to the paths of its relative imports. */
function buildImportGraph(sources) {
  const graph = new Map();
  for (const [path, source] of Object.entries(sources)) {
    const relativeSpecifiers = listSpecifiers(path, source).filter((specifier) => specifier.startsWith("."));
    const importedPaths = relativeSpecifiers.map((specifier) => resolveImport(path, specifier, sources));
    graph.set(path, importedPaths);
  }
  return graph;
}

/** Removes a Vite query, and resolves a specifier that has no extension, or `.js`, as TypeScript does. */
function resolveImport(importerPath, specifier, sources) {
  const path = posix.join(posix.dirname(importerPath), specifier.replace(/\?.*/, ""));
  const stem = path.replace(/\.js$/, "");
  const candidates = [".ts", ".tsx", "/index.ts", "/index.tsx"].map((suffix) => stem + suffix);
  return candidates.find((candidate) => candidate in sources) ?? path;
}

function readSources(root) {
  const directory = join(REPOSITORY_ROOT, root);
  const paths = globSync("**/*.{ts,tsx}", { cwd: directory });
  assert.ok(paths.length > 0, `${root} contains no TypeScript files`);
  return Object.fromEntries(
    paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(directory, path), "utf8")]),
  );
}

function isInLayer(path, layer) {
  return layer.endsWith("/") ? path.startsWith(layer) : path === layer;
}

/** Returns the layers that `path` may import, including its own, or `undefined` if it is in no layer. */
function getAllowedLayers(path, layers) {
  for (const [pattern, dependencies] of Object.entries(layers)) {
    const wildcardSegment = path.split("/")[pattern.split("/").length - 1];
    const layer = pattern.replace(/\*$/, `${wildcardSegment}/`);
    if (isInLayer(path, layer)) return [layer, ...dependencies];
  }
}

function findLayerViolations(graph, layers) {
  const violations = [];
  for (const [path, importedPaths] of graph) {
    const allowedLayers = getAllowedLayers(path, layers);
    if (allowedLayers === undefined) {
      violations.push(`${path} is in no layer`);
      continue;
    }
    for (const importedPath of importedPaths) {
      const isAllowed = allowedLayers.some((layer) => isInLayer(importedPath, layer));
      if (!isAllowed) violations.push(`${path} must not import ${importedPath}`);
    }
  }
  return violations;
}

/** Returns one cycle for each back edge of a depth-first search. */
function findCycles(graph) {
  const cycles = [];
  const visitedPaths = new Set();
  function visitFile(path, stack) {
    if (stack.includes(path)) cycles.push([...stack.slice(stack.indexOf(path)), path].join(" -> "));
    if (visitedPaths.has(path)) return;
    visitedPaths.add(path);
    for (const importedPath of graph.get(path) ?? []) visitFile(importedPath, [...stack, path]);
  }
  for (const path of graph.keys()) visitFile(path, []);
  return cycles;
}

for (const [root, layers] of Object.entries(LAYERS)) {
  describe(root, () => {
    const graph = buildImportGraph(readSources(root));
    test("each file imports only the layers allowed for it", () =>
      assert.deepEqual(findLayerViolations(graph, layers), []));
    test("there are no import cycles between files", () => assert.deepEqual(findCycles(graph), []));
  });
}

describe("violation detection", () => {
  const checkSources = (sources) => findLayerViolations(buildImportGraph(sources), LAYERS["www/src"]);

  for (const statement of [
    'import { a } from "../state/a.ts";',
    'import type { A } from "../state/a.ts";',
    'import "../state/a.ts";',
    'import a from "../state/a.ts?inline";',
    'import { a } from "../state/a";',
    'export type { A } from "../state/a.ts";',
    'export * from "../state/a.ts";',
    'const a = await import("../state/a.ts");',
    'type A = import("../state/a.ts").A;',
  ]) {
    test(`reports ${statement} in ui/`, () => {
      const violations = checkSources({ "ui/b.ts": statement, "state/a.ts": "" });
      assert.deepEqual(violations, ["ui/b.ts must not import state/a.ts"]);
    });
  }

  test("reports an import between features, an import of the worker, and a file in no layer", () => {
    const violations = checkSources({
      "features/a/view.tsx": 'import "./form.ts"; import "../b/view.tsx";',
      "app/page.tsx": 'import "../worker/worker.ts";',
      "features/shared.ts": "",
    });
    assert.deepEqual(violations, [
      "features/a/view.tsx must not import features/b/view.tsx",
      "app/page.tsx must not import worker/worker.ts",
      "features/shared.ts is in no layer",
    ]);
  });

  test("reports a cycle that a type import closes, but not a shared dependency", () => {
    const sources = { "a.ts": 'import "./b.ts"; import "./c.ts";', "b.ts": 'import "./c.ts";', "c.ts": "" };
    assert.deepEqual(findCycles(buildImportGraph(sources)), []);
    const cyclicSources = { ...sources, "c.ts": 'import type { A } from "./a.ts";' };
    assert.deepEqual(findCycles(buildImportGraph(cyclicSources)), ["a.ts -> b.ts -> c.ts -> a.ts"]);
  });
});
