import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { audit, check, parse } from "robotscope";
import { getSource, needsShared, readDirectory, readLines, repository, shared } from "../support/data.js";

function assertCase(testCase) {
  const { id, url, agent } = testCase;
  const options = { url: testCase.fileUrl, status: testCase.status };
  for (const [field, dialect] of [
    ["allowed", undefined],
    ["rfc9309", "rfc9309"],
  ]) {
    if (!(field in testCase)) continue;
    const expected = testCase[field];
    const robots = parse(getSource(testCase), { ...options, dialect });
    if (expected === "error") {
      assert.throws(() => robots.check(url, agent), Error, id);
    } else {
      assert.equal(check(getSource(testCase), url, agent, { ...options, dialect }).allowed, expected, id);
      assert.equal(robots.checkAll([url], agent).verdicts[0], expected === null ? 2 : Number(expected), id);
    }
    if (typeof expected === "boolean") assert.equal(robots.isAllowed(url, agent), expected, id);
    else assert.throws(() => robots.isAllowed(url, agent), Error, id);
  }
  const robots = parse(getSource(testCase), options);
  if ("sitemaps" in testCase) assert.deepEqual(robots.sitemapUrls, testCase.sitemaps, id);
  if ("crawlDelay" in testCase) assert.equal(robots.crawlDelay(agent), testCase.crawlDelay, id);
}

for (const [name, directory, options] of [
  ["the repository's cases", join(repository, "tests/cases"), {}],
  ["shared cases", join(shared, "conformance"), needsShared],
]) {
  test(name, options, () => {
    const cases = readDirectory(directory);
    assert.ok(cases.length > 0);
    cases.forEach(assertCase);
  });
}

test("corpus verdicts", needsShared, () => {
  const sites = readDirectory(join(shared, "corpus"));
  assert.ok(sites.length > 0);
  for (const site of sites) {
    const robots = parse(getSource(site));
    const urls = [...site.urls, ...site.probes];
    for (const [agent, expected] of Object.entries(site.allowed)) {
      const { verdicts, lines } = robots.checkAll(urls, agent);
      assert.equal(verdicts.join(""), expected, site.site);
      assert.equal(urls.map((url) => Number(robots.isAllowed(url, agent))).join(""), expected, site.site);
      assert.deepEqual(
        Uint32Array.from(urls, (url) => robots.check(url, agent).rule?.line ?? 0),
        lines,
        site.site,
      );
    }
  }
});

function readSharedCases(name) {
  const cases = readLines(join(shared, "cases", `${name}.jsonl`));
  assert.ok(cases.length > 0);
  return cases;
}

for (const name of ["engines", "yandex"]) {
  test(`shared ${name} cases, with only each case's options`, needsShared, () => {
    for (const { id, robots, url, agent, options, allowed } of readSharedCases(name)) {
      const parsed = parse(robots, options);
      assert.equal(check(robots, url, agent, options).allowed, allowed, id);
      assert.equal(parsed.isAllowed(url, agent), allowed, id);
      assert.equal(parsed.checkAll([url], agent).verdicts[0], Number(allowed), id);
    }
  });
}

test("shared audit cases, with only each case's options", needsShared, () => {
  const severities = ["info", "warning", "error", "critical"];
  for (const testCase of readSharedCases("audit")) {
    const { id, robots, options, reports = {}, omits = [], maxSeverity = "critical", ...unknownFields } = testCase;
    assert.deepEqual(unknownFields, {}, id);
    const findings = audit(robots, options);
    const listSeverities = (code) =>
      findings.filter((finding) => finding.code === code).map(({ severity }) => severity);
    for (const [code, minSeverity] of Object.entries(reports)) {
      const isSevereEnough = (severity) => severities.indexOf(severity) >= severities.indexOf(minSeverity);
      assert.ok(listSeverities(code).some(isSevereEnough), `${id}: ${code}`);
    }
    for (const code of omits) assert.deepEqual(listSeverities(code), [], `${id}: ${code}`);
    for (const { code, severity } of findings)
      assert.ok(severities.indexOf(severity) <= severities.indexOf(maxSeverity), `${id}: ${code} is ${severity}`);
  }
});
