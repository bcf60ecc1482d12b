import assert from "node:assert/strict";
import { chmodSync, lstatSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { test } from "node:test";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { parse as readCsv } from "csv-parse/sync";
import * as robotscope from "robotscope";
import { buildCli, createRunner } from "../support/cli.js";
import { createEmptyProject } from "../support/consumer.js";
import { repository } from "../support/data.js";

const binary = buildCli();
const project = createEmptyProject();
const runCli = createRunner(binary, project.directory);
const runJsonCommand = async (args) => JSON.parse((await runCli([...args, "--format", "json"])).stdout);

const LIVE = "User-agent: *\nDisallow: /cart\nCrawl-delay: 2\nSitemap: https://example.com/s.xml\n";
const BROKEN = "User-agent: *\nDisallow /thé\nDisallow: 🫖[cart]\n";
project.write("live.txt", LIVE);
project.write("broken.txt", BROKEN);
project.write("urls.csv", "Page;Clicks\nhttps://example.com/cart;1\nhttps://example.com/thé;2\n");

test("check gives each verdict with its line", async () => {
  const { code, stdout } = await runCli(
    ["check", "-", "/cart", "/tea", "--agent", "GPTBot", "--agent", "AdsBot-Google"],
    {
      input: LIVE,
    },
  );
  assert.equal(code, 1);
  assert.equal(
    stdout,
    "blocked  GPTBot  /cart  line 2: Disallow: /cart\nallowed  AdsBot-Google  /cart  no group applies\n" +
      "allowed  GPTBot  /tea  no rule matches\nallowed  AdsBot-Google  /tea  no group applies\n",
  );
  const rows = readCsv((await runCli(["check", "live.txt", "--urls", "urls.csv", "--format", "csv"])).stdout);
  assert.deepEqual(rows[1], [
    "https://example.com/cart",
    "Googlebot",
    "blocked",
    "rule",
    "2",
    "Disallow: /cart",
    "",
    "google",
    "no",
  ]);
  assert.equal(rows.length, 3);
});

test("each outcome has its exit status, and each error names a remedy", async () => {
  const createWildcardPattern = (stars) => `/${"*a".repeat(stars)}`;
  const wildcardFile = `User-agent: *\nAllow: ${createWildcardPattern(20)}*b\nAllow: ${createWildcardPattern(30)}*\n`;
  project.write("wildcards.txt", wildcardFile);
  const otherOriginArguments = "--site https://example.org --urls urls.csv";
  for (const [command, code, message = /^$/, input] of [
    ["check live.txt /tea", 0],
    ["check live.txt /cart --expect blocked", 0],
    ["check live.txt /cart /tea --expect blocked", 1],
    ["check missing.txt /a", 2, /cannot read missing.txt(?!.*https)/],
    ["check example.com /a", 2, /write https:\/\/example.com/],
    ["check live.txt", 2, /required/],
    ["check live.txt Address", 2, /"Address" is not a URL/],
    ["check live.txt --urls -", 2, /no URLs/, "\n"],
    ["check live.txt --urls -", 2, /row 2 .*"tea".*--skip-invalid/, "/a\ntea\n"],
    ["check live.txt --urls - --skip-invalid", 0, /"tea"/, "/a\ntea\n"],
    [
      "check live.txt --urls -",
      2,
      /sitemap index/,
      "<sitemapindex><sitemap><loc>/1.xml</loc></sitemap></sitemapindex>",
    ],
    ["check - --urls -", 2, /only one/],
    [`check live.txt ${otherOriginArguments}`, 2, /another origin.*: 2.*--ignore-host/],
    [`check live.txt ${otherOriginArguments} --ignore-host`, 1],
    ["check - /a", 2, /32 MiB/, Buffer.alloc(33 << 20)],
    ["audit live.txt", 0],
    ["audit live.txt broken.txt", 1],
    ["audit broken.txt --ignore path-without-slash", 0],
    ["audit broken.txt --ignore path-without-slash --fail-on warning", 1],
    ["audit broken.txt --ignore nothing", 2, /code/],
    ["audit missing.txt broken.txt", 2, /missing.txt/],
    ["audit - --fix", 2, /only a file/],
    ["diff live.txt -", 0, undefined, `${LIVE}Disallow: /cart/a\n`],
    ["diff live.txt broken.txt", 1],
    [`diff live.txt broken.txt ${otherOriginArguments}`, 2, /another origin/],
    ["diff wildcards.txt -", 2, /undecided/, `${wildcardFile}Disallow: ${createWildcardPattern(30)}\n`],
    ["export live.txt -o live.txt", 2, /overwrite/],
    ["completions zsh", 0],
  ]) {
    const result = await runCli(command.split(" "), { input });
    assert.equal(result.code, code, command);
    assert.match(result.stderr, message, command);
  }
});

test("JSON has the package's shapes", async () => {
  assert.deepEqual(await runJsonCommand(["check", "live.txt", "/cart"]), [
    { url: "/cart", crawler: "Googlebot", ...robotscope.check(LIVE, "/cart", "Googlebot") },
  ]);
  assert.deepEqual(
    await runJsonCommand(["audit", "broken.txt"]),
    robotscope.audit(BROKEN).map((finding) => ({ source: "broken.txt", ...finding })),
  );
  assert.deepEqual(await runJsonCommand(["diff", "live.txt", "broken.txt"]), robotscope.diff(LIVE, BROKEN));
  assert.deepEqual(await runJsonCommand(["crawlers", "live.txt"]), robotscope.crawlerAccess(LIVE));
  assert.deepEqual(await runJsonCommand(["export", "live.txt"]), robotscope.parse(LIVE).toJSON());
});

test("diff lists changes, and the listed URLs that flip", async () => {
  const { stdout } = await runCli(["diff", "live.txt", "broken.txt", "--urls", "urls.csv"]);
  assert.match(
    stdout,
    /^now blocked {2}\/th%C3%A9 {2}for Googlebot, .*\n {2}old: no rule matches\n {2}new: line 2: Disallow: \/thé\n/,
  );
  assert.match(
    stdout,
    /sitemap removed {2}https:.*\ncrawl delay {2}\* {2}2 s -> none\n\nVerdicts that flip in your list: 2\nnow allowed {2}https/,
  );
});

test("export writes a BOM only to a file", async () => {
  await runCli(["export", "live.txt", "-o", "out.csv"]);
  assert.equal((await runCli(["export", "live.txt"])).stdout, robotscope.exportCsv(LIVE));
  assert.equal(String(project.read("out.csv")), `\uFEFF${robotscope.exportCsv(LIVE)}`);
});

test("audit shows findings under their lines, and as annotations", async () => {
  assert.match(
    (await runCli(["audit", "broken.txt"])).stdout,
    /warning\[missing-colon\].*\n --> broken.txt:2:1\n.*\n2 \| Disallow \/thé\n {2}\| \^{8}\n/,
  );
  assert.match(
    (await runCli(["audit", "broken.txt", "--format", "github"])).stdout,
    /^::error file=broken.txt,line=3,col=11,title=path-without-slash::Every/m,
  );
});

test("SARIF validates against its schema", async () => {
  const require = createRequire(import.meta.url);
  const ajv = addFormats(new Ajv({ unicodeRegExp: false }));
  const validate = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));
  project.write("my site/robots.txt", BROKEN);
  const log = JSON.parse((await runCli(["audit", "my site/robots.txt", "--format", "sarif"])).stdout);
  assert.ok(validate(log), ajv.errorsText(validate.errors));
  const { stdout } = await runCli(["audit", "-", "--format", "sarif"], { input: `${BROKEN}Disallow /b\n` });
  assert.match(stdout, /relatedLocations/);
  assert.ok(validate(JSON.parse(stdout)), ajv.errorsText(validate.errors));
  assert.deepEqual(log.runs[0].results.at(-1).locations[0].physicalLocation, {
    artifactLocation: { uri: "my%20site/robots.txt" },
    region: { startLine: 3, startColumn: 11, endLine: 3, endColumn: 19 },
  });
});

test("--fix replaces the target of a symlink and keeps its permissions", async () => {
  project.write("real.txt", "User-agent: *\r\nDisallow /a\r\nDisallow: b\r\n");
  const [targetPath, linkPath] = ["real.txt", "link.txt"].map((name) => join(project.directory, name));
  chmodSync(targetPath, 0o640);
  symlinkSync(targetPath, linkPath);
  const inodeBefore = statSync(targetPath).ino;
  assert.equal((await runCli(["audit", "link.txt", "--fix"])).code, 1);
  assert.equal(String(project.read("real.txt")), "User-agent: *\r\nDisallow: /a\r\nDisallow: b\r\n");
  assert.deepEqual(
    [statSync(targetPath).mode & 0o777, statSync(targetPath).ino === inodeBefore, lstatSync(linkPath).isSymbolicLink()],
    [0o640, false, true],
  );
  const { code, stderr } = await runCli(["audit", "link.txt", "--fix-intent"]);
  assert.deepEqual([code, /now blocked {2}\/b/.test(stderr)], [0, true]);
});

test("a file's text cannot control a terminal or a CI runner", async () => {
  project.write(
    "control-characters.txt",
    "User-agent: ::error::a\x1b[2J\nUser-agent: *\nDisallow: /\x1b]0;\u009b\u202e\n::stop-commands::x\nDisallow /a ##[error]b\n",
  );
  for (const command of [
    "audit",
    "audit --format github",
    "audit --format csv",
    "crawlers",
    "crawlers --format csv",
    "export",
    "export --format json",
    "diff live.txt",
    "check --urls -",
  ]) {
    const { stdout, stderr } = await runCli([...command.split(" "), "control-characters.txt"], {
      input: "/a\x1b[2J##[error]\n",
    });
    assert.ok(stdout.length > 0, command);
    assert.ok(!["\x1b", "\u009b", "##["].some((text) => (stdout + stderr).includes(text)), command);
    assert.doesNotMatch(stdout + stderr, /^\s*::(?!\w+ file=control-characters)/m, command);
  }
});

test("color follows CLICOLOR_FORCE and NO_COLOR", async () => {
  const hasColor = async (env) => (await runCli(["check", "live.txt", "/a"], { env })).stdout.includes("\x1b[");
  assert.deepEqual(
    [
      await hasColor({}),
      await hasColor({ CLICOLOR_FORCE: "1" }),
      await hasColor({ CLICOLOR_FORCE: "1", NO_COLOR: "1" }),
    ],
    [false, true, false],
  );
});

test("a broken pipe prints no error, and the exit status covers the whole list", async () => {
  const onStart = (child) => child.stdout.once("data", () => child.stdout.destroy());
  const { code, stderr } = await runCli(["check", "live.txt", "--urls", "-"], {
    input: `${"/tea\n".repeat(100_000)}/cart\n`,
    onStart,
  });
  assert.deepEqual([code, stderr], [1, ""]);
});

test("generate writes only the requested crawler", async () => {
  for (const name of ["Googlebot Image", "ai-trainng"]) {
    const { code, stdout, stderr } = await runCli(["generate", "--block", name]);
    assert.deepEqual([code, stdout], [2, ""]);
    assert.match(stderr, /Did you mean/);
  }
  assert.match((await runCli(["generate", "--block", "BadBot"])).stderr, /neither the catalogue nor the file/);
  const { stdout } = await runCli(["generate", "staging", "--block", "GPTBot", "--unblock", "*"]);
  assert.deepEqual(
    ["GPTBot", "Googlebot"].map((agent) => robotscope.check(stdout, "/a", agent).allowed),
    [false, true],
  );
});

test("generate writes a preset, and edits a file", async () => {
  const sitemaps = ["https://example.com/s.xml"];
  assert.equal(
    (await runCli(["generate", "shop", "--sitemap", sitemaps[0]])).stdout,
    robotscope.generate({ preset: "shop", sitemaps }),
  );
  const { stdout, stderr } = await runCli(["generate", "--from", "live.txt", "--block", "ai-training"]);
  assert.equal(stdout, robotscope.setAccess(LIVE, { access: "block", purpose: "ai-training" }));
  assert.match(stderr, /^now blocked {2}\/ {2}for GPTBot/);
  assert.equal((await runCli(["generate", "--disallow", "/a\nAllow: /"])).code, 2);
});

test("the CI recipe in the manual passes a valid change and fails an invalid one", () => {
  const recipe = readFileSync(join(repository, "docs/cli.md"), "utf8").match(/## In CI.*?```sh\n(.*?)```/s)[1];
  project.write("ci/must-stay-open.txt", "/\n/tea\n");
  project.write("ci/must-stay-closed.txt", "/cart\n");
  const env = { PATH: `${dirname(binary)}:${process.env.PATH}`, LIVE: "live.txt" };
  project.write("public/robots.txt", `${LIVE}Disallow: /search\n`);
  assert.match(project.run("sh", ["-c", recipe], env), /now blocked {2}\/search/);
  for (const invalidFile of [`${LIVE}Disallow: /t\n`, `${LIVE}Disallow: search\n`, ""]) {
    project.write("public/robots.txt", invalidFile);
    assert.throws(() => project.run("sh", ["-c", recipe], env), { status: 1 });
  }
});

test("generate reports a redundant --block, and a crawler that is still blocked after --unblock", async () => {
  const input = "User-agent: GPTBot\nDisallow: /\n";
  const redundant = await runCli(["generate", "--from", "-", "--block", "GPTBot"], { input });
  assert.deepEqual(redundant, {
    code: 0,
    stdout: input,
    stderr: "GPTBot is already blocked, so nothing was written for it.\n",
  });
  assert.equal((await runCli(["generate", "--block", "GPTBot"])).stderr, "");
  assert.equal((await runCli(["generate", "staging", "--block", "GPTBot", "--unblock", "*"])).stderr, "");
  assert.equal((await runCli(["generate", "staging", "--unblock", "GPTBot"])).stderr, "");
  const { stderr } = await runCli(["generate", "--disallow", "/$", "--unblock", "GPTBot"]);
  assert.equal(stderr, "GPTBot is still blocked from / (line 2: Disallow: /$).\n");
});

test("generate names a crawler that keeps its own group when its fallback is blocked", async () => {
  project.write("yandex.txt", "User-agent: YandexBot\nDisallow: /p\n");
  const { stderr } = await runCli(["generate", "--from", "yandex.txt", "--block", "Yandex"]);
  assert.match(stderr, /^YandexBot is still allowed, because it obeys its own group instead of Yandex's\.$/m);
  assert.doesNotMatch(stderr, /spelling/);
});

test("a whole-file finding has an empty line cell, and the diff CSV has each rule's line and pattern", async () => {
  const readRows = async (args) => readCsv((await runCli([...args, "--format", "csv"])).stdout, { columns: true });
  const findings = await readRows(["audit", "broken.txt"]);
  const getLine = (code) => findings.find(({ Code }) => Code === code).Line;
  assert.deepEqual(["no-sitemap", "missing-colon"].map(getLine), ["", "2"]);
  const { Crawlers, ...change } = (await readRows(["diff", "live.txt", "broken.txt"]))[0];
  assert.deepEqual(change, {
    URL: "/th%C3%A9",
    Before: "allowed",
    "Decided Before By": "no rule matches",
    After: "blocked",
    "Decided After By": "line 2: Disallow: /thé",
    "Before Line": "",
    "Before Pattern": "",
    "After Line": "2",
    "After Pattern": "/thé",
  });
});

test("streamed JSON has one verdict per line", async () => {
  const { stdout } = await runCli(["check", "live.txt", "/a", "/cart", "--format", "json"]);
  assert.match(stdout, /^\[\n\{.*\},\n\{.*\}\n\]\n$/);
  assert.equal((await runCli(["check", "live.txt", "--urls", "-", "--format", "json"])).stdout, "[]\n");
});
