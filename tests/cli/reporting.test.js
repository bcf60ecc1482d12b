/** Dialects, unknown agents, directive changes, `explain`, files below the root, and CI formats. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { parse as readCsv } from "csv-parse/sync";
import { audit, checks } from "robotscope";
import { buildCli, createResponder, createRunner, startSite } from "../support/cli.js";
import { createEmptyProject } from "../support/consumer.js";

const project = createEmptyProject();
const runCli = createRunner(buildCli(), project.directory);
const runWithInput = (command, input) => runCli(command.split(" "), { input });

const FILE = "User-agent: *\nDisallow: /cart\n";
const MSNBOT_FILE = "User-agent: msnbot\nDisallow: /a\n";
const REPEATED_FAULT_FILE = "User-agent: *\nDisallow /a\nDisallow /b\nDisallow /c\n";
project.write("robots.txt", FILE);

test("check defaults to each operator's dialect, and names any but Google's", async () => {
  const input = "User-agent: bingbot\nCrawl-delay: 5\n\nUser-agent: AhrefsBot\nDisallow: /\n";
  for (const [options, expected] of [
    ["-a bingbot", "allowed  bingbot  /a  no rule matches  (Bing's reading)\n"],
    ["-a bingbot --dialect google", "blocked  bingbot  /a  line 5: Disallow: /\n"],
    ["-a YandexBot", "allowed  YandexBot  /a  no group applies  (Yandex's reading)\n"],
    ["--dialect rfc9309", "allowed  Googlebot  /a  no group applies  (RFC 9309's reading)\n"],
  ]) {
    assert.equal((await runWithInput(`check - /a ${options}`, input)).stdout, expected);
  }
});

test("check flags an unverified fallback in every format", async () => {
  const runCheck = async (format) =>
    (await runWithInput(`check - /robots.txt /a /b -a bingbot -a msnbot --format ${format}`, MSNBOT_FILE)).stdout;
  const expectedFlags = [false, false, true, false, true, false];
  const lines = (await runCheck("text")).trimEnd().split("\n");
  assert.deepEqual(
    lines.map((line) => line.endsWith("(unverified fallback to msnbot)")),
    expectedFlags,
  );
  const verdicts = JSON.parse(await runCheck("json"));
  assert.deepEqual(
    verdicts.map(({ unverifiedFallback = false }) => unverifiedFallback),
    expectedFlags,
  );
  const [header, ...rows] = readCsv(await runCheck("csv"));
  assert.equal(header.join(), "URL,Crawler,Verdict,Reason,Line,Rule,Note,Dialect,Unverified Fallback");
  assert.deepEqual(
    rows.map((row) => row.slice(7)),
    verdicts.map(({ dialect }, index) => [dialect, expectedFlags[index] ? "yes" : "no"]),
  );
  assert.match(
    (await runWithInput("diff robots.txt -", MSNBOT_FILE)).stdout,
    /new: .*\(unverified fallback to msnbot\)/,
  );
});

test("check and diff warn once for each unknown agent", async () => {
  const list = "URL,Crawler\n/a,TeaBot\n/b,CoffeeBot\n/c,coffeebot\n/d,Googlebot Smartphone\n";
  for (const command of ["check robots.txt", "diff robots.txt robots.txt"]) {
    const { code, stderr } = await runWithInput(`${command} --urls - -a Gogglebot -a TeaBot`, list);
    assert.equal(code, 0);
    assert.match(stderr, /"Gogglebot".*Did you mean Googlebot\?$/m);
    const warnings = stderr.match(/^warning: .*/gm);
    assert.deepEqual(
      warnings.map((warning) => warning.match(/"(\w+)"/)[1]),
      ["Gogglebot", "TeaBot", "CoffeeBot"],
    );
  }
  for (const command of ["check - /a", "diff - robots.txt", "diff robots.txt -"])
    assert.equal((await runWithInput(`${command} -a TeaBot`, "User-agent: TeaBot\nDisallow: /b\n")).stderr, "");
  const { stderr } = await runCli(["check", "robots.txt", "/a", "-a", "Tea/1.0 (\x1b[2J)"]);
  assert.match(stderr, /^warning: Tea\/1.0 \(%1B\[2J\): .*no known crawler/);
});

test("diff prints directive changes", async () => {
  const input = `${FILE}Content-Signal: ai-train=no\nClean-param: ref\x1b\n`;
  const { code, stdout } = await runWithInput("diff robots.txt -", input);
  assert.equal(code, 0);
  assert.doesNotMatch(stdout, /Equivalent/);
  assert.match(stdout, /^Content-Signal added {2}ai-train=no {2}for \*$/m);
  assert.match(stdout, /^Clean-param added {2}ref%1B$/m);
  assert.match((await runWithInput("diff - robots.txt --format csv", input)).stderr, /^Content-Signal removed/m);
  assert.match((await runWithInput("diff - robots.txt", FILE)).stdout, /^Equivalent/);
});

test("crawlers shows coverage, the dialect and an unverified fallback", async () => {
  const { stdout } = await runWithInput("crawlers -", `User-agent: *\nDisallow: /\nAllow: /$\n\n${MSNBOT_FILE}`);
  assert.match(stdout, /^ {2}some {2}home-page +Googlebot /m);
  assert.match(stdout, /^ {2}some {2}most-pages +bingbot +as msnbot, line 5; unverified fallback; Bing's reading/m);
});

test("audit heads a finding with its title, and keeps its message", async () => {
  const { stdout } = await runWithInput("audit -", REPEATED_FAULT_FILE);
  for (const { code, message } of audit(REPEATED_FAULT_FILE)) {
    assert.ok(stdout.includes(`[${code}]: ${checks().find((check) => check.code === code).title}\n`), code);
    assert.ok(stdout.includes(message), code);
  }
});

test("the audit summary says that crawlers ignore a file with status 404, 401 or 403", async () => {
  for (const status of [404, 401, 403]) {
    const { url } = await startSite(createResponder(status));
    for (const options of [[], ["--ignore", "file-not-served,access-denied-status"]]) {
      const { code, stdout } = await runCli(["audit", url, "--trust-status", ...options]);
      assert.equal(code, 0);
      assert.match(stdout, new RegExp(`crawlers ignore the file \\(status ${status}\\).*\n$`));
      assert.doesNotMatch(stdout, /no findings/);
    }
  }
  const { code, stdout } = await runCli(["audit", (await startSite(createResponder(404, FILE))).url]);
  assert.equal(code, 1);
  assert.match(stdout, /error\[file-not-served\]/);
});

test("a robots.txt below the root is fetched at its own URL, and reported", async () => {
  const { url, requests } = await startSite(createResponder(200, FILE));
  const nestedUrl = `${url}/docs/robots.txt`;
  for (const source of [[`${nestedUrl}?a#b`], ["robots.txt", "--site", nestedUrl]]) {
    assert.match((await runCli(["audit", ...source])).stdout, /error\[not-at-root\]/);
    for (const options of [[], ["--ignore-host"]])
      assert.match((await runCli(["check", ...source, "/a", ...options])).stdout, /^allowed .*below the root/);
    assert.match((await runCli(["diff", ...source, "robots.txt"])).stderr, /below the root/);
    assert.match((await runCli(["crawlers", ...source])).stderr, /below the root/);
  }
  const generated = await runCli(["generate", "--from", nestedUrl]);
  assert.deepEqual([generated.stdout, /below the root/.test(generated.stderr)], [FILE, true]);
  assert.deepEqual([...new Set(requests.splice(0).map((request) => request.url))], ["/docs/robots.txt"]);
  for (const path of ["/docs/", "/docs/my-robots.txt", "//robots.txt", "/?next=/a/robots.txt"]) {
    assert.doesNotMatch((await runCli(["audit", url + path])).stdout, /not-at-root/);
    assert.equal(requests.pop().url, "/robots.txt");
  }
  const missingUrl = `${(await startSite(createResponder(404))).url}/docs/robots.txt`;
  assert.match((await runCli(["check", missingUrl, "/a"])).stderr, /crawlers read only \/robots.txt/);
});

test("explain prints a check's documentation, and suggests the nearest code", async () => {
  for (const { code, title, severity, reason } of checks()) {
    const result = await runCli(["explain", code]);
    assert.equal(result.code, 0);
    assert.ok(result.stdout.startsWith(`${code}: ${title}\nSeverity: ${severity}\n\n${reason}\n\nExample:\n`), code);
  }
  const { example, correctedExample } = checks().find(({ code }) => code === "missing-colon");
  const { stdout } = await runCli(["explain", "missing-colon"]);
  assert.ok(
    stdout
      .replace(/^ {4}/gm, "")
      .endsWith(`Example:\n${example.trimEnd()}\n\nCorrected:\n${correctedExample.trimEnd()}\n`),
  );
  for (const name of ["mising-colon", "COLON", "missing-colon\x1b"]) {
    const result = await runCli(["explain", name]);
    assert.deepEqual([result.code, result.stdout, result.stderr.includes("\x1b")], [2, "", false]);
    assert.match(result.stderr, /Did you mean missing-colon\?/);
  }
});

test("annotations and SARIF have the line of each occurrence", async () => {
  const runAudit = async (format) => (await runWithInput(`audit - --format ${format}`, REPEATED_FAULT_FILE)).stdout;
  assert.deepEqual((await runAudit("github")).match(/\d+(?=,col=1,title=missing-colon)/g), ["2", "3", "4"]);
  const results = JSON.parse(await runAudit("sarif")).runs[0].results.filter(
    ({ ruleId }) => ruleId === "missing-colon",
  );
  const getLines = ({ locations, relatedLocations }) =>
    [...locations, ...relatedLocations].map(({ physicalLocation }) => physicalLocation.region.startLine);
  assert.deepEqual(results.map(getLines), [[2, 3, 4]]);
});

test("SARIF for a site has relative URIs, documented rules and escaped braces", async () => {
  const { url } = await startSite(createResponder(200, "User-agent: *\nDisallow: /orders/{id}\n"));
  const { stdout } = await runCli(["audit", url, `${url}/my docs/robots.txt`, "--format", "sarif"]);
  const [{ tool, results }] = JSON.parse(stdout).runs;
  const host = encodeURIComponent(new URL(url).host);
  assert.deepEqual(
    [...new Set(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri))],
    [`${host}/robots.txt`, `${host}/my%20docs/robots.txt`],
  );
  assert.match(results.find(({ ruleId }) => ruleId === "route-parameter").message.text, /\{\{id\}\}/);
  assert.equal(tool.driver.rules.length, checks().length);
  for (const { id, shortDescription, fullDescription, help } of tool.driver.rules) {
    for (const { text } of [shortDescription, fullDescription]) assert.ok(text.length <= 1024, id);
    for (const { text } of [shortDescription, fullDescription, help]) assert.match(text, /^(?:[^{}]|\{\{|\}\})+$/, id);
  }
});
