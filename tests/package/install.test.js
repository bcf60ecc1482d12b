import assert from "node:assert/strict";
import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { launchChromium, startServer } from "../support/browser.js";
import { createEmptyProject, createProjectWithTarball, readReadmeExample } from "../support/consumer.js";
import { repository } from "../support/data.js";

const { code, output } = readReadmeExample();
assert.notEqual(output, "");
const project = createProjectWithTarball();
const browser = await launchChromium();
after(() => browser.close());

async function captureBrowserOutput(files) {
  const server = await startServer(files);
  try {
    const page = await browser.newPage();
    let consoleOutput = "";
    page.on("console", (message) => {
      if (message.type() === "log") consoleOutput += `${message.text()}\n`;
    });
    await page.goto(server.url);
    return consoleOutput;
  } finally {
    server.close();
  }
}

test("Node imports the tarball", () => {
  project.write("example.mjs", code);
  assert.equal(project.run("node", ["example.mjs"]), output);
});

test("Node requires the tarball", () => {
  project.write("example.cjs", code.replace(/import (.*) from (.*);/, "const $1 = require($2);"));
  assert.equal(project.run("node", ["--no-experimental-require-module", "example.cjs"]), output);
});

test("a plain module script loads it", async () => {
  const html = `<script type="module">${code.replace('"robotscope"', '"/robotscope.js"')}</script>`;
  for (const entry of ["index", "base"]) {
    const script = project.read(`node_modules/robotscope/dist/esm/${entry}.js`);
    assert.equal(await captureBrowserOutput({ "/": html, "/robotscope.js": script }), output);
  }
});

test("Vite bundles it without a plugin", async () => {
  project.write("vite/index.html", `<script type="module">${code}</script>`);
  project.runTool("vite", ["build", "vite"]);
  const [script] = readdirSync(join(project.directory, "vite/dist/assets"));
  const files = {
    "/": project.read("vite/dist/index.html"),
    [`/assets/${script}`]: project.read(`vite/dist/assets/${script}`),
  };
  assert.equal(await captureBrowserOutput(files), output);
});

test("webpack and esbuild bundle it, and keep the element's registration", async () => {
  project.write(
    "app.js",
    `import "robotscope/element";\n${code}\nconsole.log(typeof customElements.get("robots-workbench"));`,
  );
  project.runTool("webpack", ["./app.js", "--mode=production", "--no-optimization-minimize", "--output-path=webpack"]);
  project.runTool("esbuild", ["app.js", "--bundle", "--outfile=esbuild/main.js"]);
  for (const bundler of ["webpack", "esbuild"]) {
    const files = { "/": '<script src="/main.js"></script>', "/main.js": project.read(`${bundler}/main.js`) };
    assert.equal(await captureBrowserOutput(files), `${output}function\n`, bundler);
  }
});

test("a server can import the element, and load the robots-parser adapter with import and require", () => {
  const usageCode =
    'console.log(robotsParser("https://example.com/robots.txt", "User-agent: *\\nDisallow: /a").isAllowed("https://example.com/a"));';
  project.write(
    "server.mjs",
    `import "robotscope/element"; import robotsParser from "robotscope/robots-parser"; ${usageCode}`,
  );
  project.write(
    "server.cjs",
    `require("robotscope/element"); const robotsParser = require("robotscope/robots-parser"); ${usageCode}`,
  );
  for (const file of ["server.mjs", "server.cjs"])
    assert.equal(project.run("node", ["--no-experimental-require-module", file]), "false\n");
});

test("TypeScript checks it under nodenext and bundler", () => {
  const source = `
    import { applyFixes, audit, parse } from "robotscope";
    import "robotscope/element";
    import robotsParser from "robotscope/robots-parser";
    const fixed: string = applyFixes("", audit(""));
    // @ts-expect-error: a verdict can be null
    const allowed: boolean = parse(fixed).check("/", "*").allowed;
    export const getValueLength = () => document.createElement("robots-workbench").value.length;
    console.log(allowed, robotsParser("/robots.txt", fixed).isAllowed("/"));`;
  for (const file of ["typed.mts", "typed.cts"]) project.write(file, source);
  const strictFlags = ["--strict", "--target", "es2022", "--types", ""];
  project.runTool("tsc", [
    ...strictFlags,
    "--module",
    "preserve",
    "--moduleResolution",
    "bundler",
    "--noEmit",
    "typed.mts",
  ]);
  project.runTool("tsc", [...strictFlags, "--module", "nodenext", "typed.mts", "typed.cts"]);
  for (const file of ["typed.mjs", "typed.cjs"]) assert.equal(project.run("node", [file]), "true true\n");
});

test("publint and arethetypeswrong report no problems", () => {
  assert.match(project.runTool("publint", ["run", project.tarball, "--strict", "--level", "warning"]), /All good/);
  assert.match(project.runTool("attw", [project.tarball, "--no-definitely-typed"]), /No problems found/);
});

test("the licences of bundled libraries are in the tarball", () => {
  const notices = String(project.read("node_modules/robotscope/dist/NOTICES.txt"));
  for (const library of ["memchr", "calamine", "preact", "@codemirror/view", "comlink"]) {
    assert.match(notices, new RegExp(`^==.* ${library} \\d.*==\\s+.*(MIT|Copyright|Apache)`, "m"), library);
  }
});

test("workerd runs it", () => {
  project.write("worker.js", `${code.replace(/\n(.*)/s, "\nexport default { test() {$1} };")}`);
  const flags = ["--bundle", "--format=esm", "--conditions=workerd", "--loader:.wasm=copy", "--asset-names=[name]"];
  project.runTool("esbuild", ["worker.js", ...flags, "--outdir=workerd"]);
  const wasmFiles = readdirSync(join(project.directory, "workerd")).filter((name) => name.endsWith(".wasm"));
  const modules = [
    '(name = "worker.js", esModule = embed "worker.js")',
    ...wasmFiles.map((name) => `(name = "${name}", wasm = embed "${name}")`),
  ];
  project.write(
    "workerd/config.capnp",
    `using Workerd = import "/workerd/workerd.capnp";
     const config :Workerd.Config = (services = [(name = "main", worker = (modules = [${modules}], compatibilityDate = "2026-01-01"))]);`,
  );
  assert.equal(project.runTool("workerd", ["test", "workerd/config.capnp"]), output);
});

test("a git URL installs, building through prepare", () => {
  // A repository of the working tree, so that this also tests what is not yet committed.
  const sourceRepository = createEmptyProject();
  const files = sourceRepository.run("git", [
    "-C",
    repository,
    "ls-files",
    "-z",
    "--cached",
    "--others",
    "--exclude-standard",
  ]);
  for (const file of files.split("\0").filter((file) => file && existsSync(join(repository, file)))) {
    cpSync(join(repository, file), join(sourceRepository.directory, file));
  }
  sourceRepository.run("git", ["init"]);
  sourceRepository.run("git", ["add", "."]);
  sourceRepository.run("git", [
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.com",
    "commit",
    "--no-gpg-sign",
    "-m",
    "test",
  ]);

  const consumer = createEmptyProject();
  consumer.run("npm", ["install", `git+${pathToFileURL(sourceRepository.directory)}`], {
    CARGO_TARGET_DIR: join(repository, "target/git-install"),
  });
  consumer.write("example.mjs", code);
  assert.equal(consumer.run("node", ["example.mjs"]), output);
});
