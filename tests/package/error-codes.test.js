import assert from "node:assert/strict";
import { test } from "node:test";
import {
  applyFixes,
  audit,
  classifyFile,
  generate,
  parse,
  readUrls,
  setAccess,
  tableToCsv,
  testUrls,
} from "robotscope";

const robots = parse("", { url: "https://example.com/" });

const CALLS_BY_CODE = {
  "invalid-argument": [
    () => parse(),
    () => parse("", { dialect: "unknown" }),
    () => applyFixes("", [null]),
    () => generate({ groups: [{ userAgents: "*" }] }),
    () => readUrls("/a", { onProgress: 1 }),
    () => classifyFile(null),
    () => tableToCsv(null),
    () => tableToCsv([null]),
    () => testUrls("", ["/a", null]),
    () => testUrls("", ["/a"], { expectations: [{ index: 1 }] }),
    () => testUrls("", ["/a"], { expectations: [{ index: 0, expected: "maybe" }] }),
    () => testUrls("", ["/a"], { expectations: [{ index: 0, expected: "blocked" }] }).createFailuresCsvBlob(),
    () => testUrls("", ["/a"]).createUrlsCsvBlob("none"),
  ],
  "too-many-bytes": [() => parse(new Uint8Array(33 << 20)), () => readUrls(new Uint8Array((512 << 20) + 1))],
  "too-many-lines": [() => audit("\n".repeat(1_000_001))],
  "too-many-urls": [() => robots.checkAll(new Array(5_000_001), "*"), () => testUrls("", new Array(5_000_001))],
  "not-a-url": [() => robots.isAllowed("Address", "*"), () => robots.check("Address", "*")],
  "other-origin": [() => robots.isAllowed("https://example.org/", "*")],
  "invalid-agent": [() => robots.crawlDelay(""), () => testUrls("", [], { agents: [""] })],
  "invalid-file-url": [() => parse("", { url: "example.com" })],
  "invalid-status": [() => parse("", { status: 600 })],
  "invalid-value": [() => generate({ sitemaps: ["a\nb"] })],
  "misleading-value": [() => generate({ groups: [{ userAgents: ["*"], disallow: ["/admin /cart"] }] })],
  "not-editable": [() => setAccess("<!doctype html>", { access: "block", crawlers: ["GPTBot"] })],
  "foreign-findings": [() => applyFixes("other", audit("Disallow /a"))],
  "unreadable-list": [() => readUrls("URL,expect\n/a,maybe\n")],
};

for (const [code, calls] of Object.entries(CALLS_BY_CODE)) {
  test(`errors with the code ${code}`, () => {
    for (const call of calls) assert.throws(call, { code }, String(call));
  });
}
