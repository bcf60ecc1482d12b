import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import {
  applyFixes,
  audit,
  check,
  checks,
  crawlerAccess,
  diff,
  fixAll,
  generate,
  presets,
  readUrls,
  setAccess,
  tableToCsv,
} from "robotscope";
import { needsShared, readCorpus, shared } from "../support/data.js";

test("a finding's positions count UTF-16 units", () => {
  const source = "\uFEFF# 🫖\r\nUser-agent: *\r\nDisallow: /thé🫖 x\r\nSitemap: https://example.com/s.xml";
  const [{ message, fingerprint, ...finding }] = audit(source);
  const start = source.indexOf("/thé");
  assert.deepEqual(finding, {
    code: "space-in-path",
    severity: "warning",
    line: 3,
    column: 16,
    endColumn: 17,
    fix: { kind: "intent", safe: false, title: "Percent-encode it", start, end: start + 8, text: "/thé🫖%20x" },
  });
  assert.ok(checks().some(({ code }) => code === finding.code));
});

test("fixes keep the source's type and its other bytes, and survive a JSON round trip", () => {
  const text = "\uFEFFUser-agent: * # é\nDisallow /a\nDisallow: b\n";
  const findings = JSON.parse(JSON.stringify(audit(text)));
  assert.equal(applyFixes(text, findings), text.replace("w /a", "w: /a"));
  assert.equal(applyFixes(text, findings, { intent: true }), text.replace("w /a", "w: /a").replace(" b", " /b"));
  const encodeLatin1File = (rule) =>
    new Uint8Array(Buffer.from(`# caf\xE9 \xF0\x9F\nUser-agent: *\n${rule}\n`, "latin1"));
  assert.deepEqual(
    applyFixes(encodeLatin1File("Disallow /\xE9"), audit(encodeLatin1File("Disallow /\xE9"))),
    encodeLatin1File("Disallow: /\xE9"),
  );
  const utf16Bytes = Buffer.from("\uFEFFUser-agent: *\nDisallow: /é\n", "utf16le");
  assert.equal(
    Buffer.from(applyFixes(utf16Bytes, audit(utf16Bytes), { intent: true })).toString(),
    "User-agent: *\nDisallow: /é\n",
  );
});

test("each side of a diff has its own status", () => {
  const { equivalent, complete, changes } = diff("User-agent: *\nDisallow: /a", "", {
    beforeStatus: 404,
    afterStatus: 503,
  });
  assert.deepEqual([equivalent, complete, changes.length], [false, true, 1]);
  assert.deepEqual(changes[0].after, check("", "/", "Googlebot", { status: 503 }));
  // Status 503 blocks neither Yandex's crawlers nor the three for which Amazon documents an exception.
  const blockedCrawlers = crawlerAccess("").filter(
    ({ operator, token }) => operator !== "Yandex" && !["Amazonbot", "Amzn-SearchBot", "Amzn-User"].includes(token),
  );
  assert.deepEqual(changes[0].agents.toSorted(), blockedCrawlers.map(({ token }) => token).toSorted());
  const googleDiff = diff("", "", { beforeStatus: 404, afterStatus: 503, dialect: "google" });
  assert.equal(googleDiff.changes[0].agents.length, crawlerAccess("").length);
  assert.deepEqual(
    ["google", "rfc9309"].map(
      (dialect) => diff("User-agent: *\nDisallow: /%7E", "User-agent: *\nDisallow: /~", { dialect }).equivalent,
    ),
    [false, true],
  );
});

test("the generator writes a preset with more groups, and edits bytes as bytes", () => {
  assert.equal(
    generate({ preset: "allow-all", groups: [{ userAgents: ["a"], disallow: ["/"] }] }),
    "User-agent: *\nAllow: /\n\nUser-agent: a\nDisallow: /\n",
  );
  for (const { name, plan } of presets()) assert.equal(generate(plan), generate({ preset: name }));
  assert.deepEqual(
    setAccess(new Uint8Array(), { access: "block", crawlers: ["a"] }),
    new TextEncoder().encode("User-agent: a\nDisallow: /\n"),
  );
});

test("readUrls reports the format, the column and its progress", () => {
  const progress = [];
  const { urls, ...report } = readUrls(`From,To\n${"/a,https://example.com/é\n".repeat(50_000)}/b,none\n`, {
    column: 2,
    onProgress: (fraction) => progress.push(fraction),
  });
  assert.deepEqual(urls, Array(50_000).fill("https://example.com/é"));
  assert.deepEqual(report, {
    format: "csv",
    column: "To",
    columns: ["To", "From"],
    count: 50_000,
    origin: "https://example.com",
    skipped: 1,
    skippedRows: [{ row: 50_002, text: "none" }],
    sitemaps: [],
  });
  assert.ok(progress[0] < 0.5 && progress.at(-1) === 1);
});

test("any table follows the CSV rules", async () => {
  const bytes = await tableToCsv([
    ["a", "b", "c"],
    ["=1", 'x,"y"\n', null],
    [0, "\0", ""],
  ]).arrayBuffer();
  assert.equal(Buffer.from(bytes).toString(), '\uFEFFa,b,c\r\n\'=1,"x,""y""\n",\r\n0,%00,\r\n');
});

test("an invalid argument throws what was expected, and corrupts no state", () => {
  const source = "Disallow /a";
  const [finding] = audit(source);
  for (const [call, message] of [
    [() => audit(7), /string or a Uint8Array/],
    [() => diff("", "\n".repeat(1_000_001)), /1 million/],
    [() => diff("", "", { status: 404 }), /beforeStatus/],
    [() => applyFixes("other", [finding]), /another text/],
    [() => applyFixes(source, [{ ...finding, fix: { ...finding.fix, end: 4e9 } }]), /another text/],
    [() => applyFixes(source, [{ ...finding, fix: { ...finding.fix, start: 9, end: 1 } }]), /another text/],
    [() => applyFixes(source, [null]), /audit returns/],
    [() => applyFixes(source, [], { intent: "no" }), /true or false/],
    [() => applyFixes(source, [], { manual: 1 }), /true or false/],
    [() => fixAll(source, { manual: true }), /intent, ignore/],
    [() => fixAll(source, { ignore: ["no-such-code"] }), /finding's code/],
    [() => generate({ groups: [{ userAgents: ["*"], disallow: ["/admin /cart"] }] }), /one path/],
    [() => setAccess("", { access: "block", crawlers: ["Googlebot Image"] }), /Googlebot-Image/],
    [() => generate({ preset: "drupal" }), /one of allow-all/],
    [() => generate({ groups: [{ userAgents: "*" }] }), /expected a plan/],
    [() => generate({ groups: [{ userAgents: ["*"], disallows: ["/"] }] }), /disallow/],
    [() => generate({ groups: [{ userAgents: ["*\nAllow: /"] }] }), /line break/],
    [() => generate({ groups: [{ userAgents: ["*"], crawlDelay: Number.NaN }] }), /seconds/],
    [() => setAccess("", { access: "block", purpose: "unknown" }), /purpose/],
    [() => setAccess("", { crawlers: ["a"] }), /"allow" or "block"/],
    [() => readUrls(null), /string or a Uint8Array/],
    [() => readUrls("/a", { onProgress: () => assert.fail("callback error") }), /callback error/],
    [() => readUrls(new Uint8Array((512 << 20) + 1)), /512 MiB/],
    [() => tableToCsv([["a"], ["b", "c"]]), /as long as the first/],
  ]) {
    assert.throws(call, (error) => error instanceof Error && message.test(error.message), String(call));
    assert.deepEqual([audit(source)[0], readUrls("/a").urls], [finding, ["/a"]]);
  }
});

test("the shared URL lists", needsShared, () => {
  const readList = (name) => readFileSync(join(shared, "url-lists", name));
  const lists = Object.entries(JSON.parse(readList("expected.json")));
  assert.ok(lists.length > 0);
  for (const [name, urls] of lists) assert.deepEqual(readUrls(readList(name)).urls, urls, name);
});

test("on the corpus, the audit finishes, safe fixes change no verdict, and no fix adds an error", needsShared, () => {
  const countErrors = (findings) =>
    findings.filter(({ severity }) => severity === "error" || severity === "critical").length;
  for (const { site, robots } of ["sites", "wildcards", "large"].flatMap(readCorpus)) {
    const findings = audit(robots);
    assert.ok(!findings.some(({ code }) => code === "audit-incomplete"), site);
    assert.equal(diff(robots, applyFixes(robots, findings)).equivalent, true, site);
    assert.ok(countErrors(audit(applyFixes(robots, findings, { intent: true }))) <= countErrors(findings), site);
  }
});
