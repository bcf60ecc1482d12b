import assert from "node:assert/strict";
import { test } from "node:test";
import { parse as readCsv } from "csv-parse/sync";
import { parse, readUrls, testUrls, URL_FILTERS } from "robotscope";

const BEFORE = "User-agent: *\nDisallow: /old\n";
const FILE = "User-agent: *\nDisallow: /cart\nDisallow: /unused\nUser-agent: GPTBot\nDisallow: /\n";
const SITE = { url: "https://example.com/robots.txt" };
const readBlobRows = async (blob) => readCsv(await blob.text(), { bom: true });

test("testUrls counts verdicts, flips and rule hits", async () => {
  const urls = ["/cart", "/old", "https://example.org/", "Address", "/a\0b"];
  const results = testUrls(FILE, urls, { ...SITE, agents: ["Googlebot", "bingbot", "GPTBot"], before: BEFORE });
  assert.deepEqual(
    results.agents.map(({ allowedCount, blockedCount, flipCount }) => [allowedCount, blockedCount, flipCount]),
    [
      [2, 1, 2],
      [2, 1, 2],
      [0, 3, 2],
    ],
  );
  assert.deepEqual([results.otherOriginCount, results.expectations, results.failures], [1, null, []]);
  assert.deepEqual(Object.fromEntries(URL_FILTERS.map((filter) => [filter, results.findUrlIndices(filter)])), {
    all: [0, 1, 2, 3, 4],
    blocked: [0, 1, 4],
    allowed: [1, 4],
    "other-origin": [2],
    flips: [0, 1, 4],
  });
  // Two crawlers share line 2, but its URL counts once.
  assert.deepEqual(await readBlobRows(results.createRulesCsvBlob()), [
    ["Line", "Group", "Rule", "URLs Decided"],
    ["2", "*", "Disallow: /cart", "1"],
    ["3", "*", "Disallow: /unused", "0"],
    ["5", "GPTBot", "Disallow: /", "3"],
  ]);
  assert.deepEqual(await readBlobRows(testUrls(FILE, urls, { ...SITE, before: BEFORE }).createUrlsCsvBlob("all")), [
    ["URL", "Googlebot", "Googlebot Line", "Googlebot Live"],
    ["/cart", "blocked", "2", "allowed"],
    ["/old", "allowed", "", "blocked"],
    ["https://example.org/", "other host", "", "other host"],
    ["Address", "not a URL", "", "not a URL"],
    ["/a%00b", "allowed", "", "allowed"],
  ]);
});

test("testUrls agrees with checkAll across batches", () => {
  const urls = Array.from({ length: 30_000 }, (_, index) => ["/cart/é", "/old", "", "/\uD800"][index % 4] + index);
  urls.splice(9000, 0, "/cart\0", `/${"é".repeat(40_000)}`, `/cart${"b".repeat(60_000)}`, "");
  const [{ verdicts, lines, beforeVerdicts }] = testUrls(FILE, urls, { before: "", beforeStatus: 503 }).agents;
  assert.deepEqual({ verdicts, lines }, parse(FILE).checkAll(urls, "Googlebot"));
  assert.deepEqual(beforeVerdicts, parse("", { status: 503 }).checkAll(urls, "Googlebot").verdicts);
  assert.deepEqual(testUrls(FILE, []).findUrlIndices("all"), []);
});

test("a row uses its own crawler and expected verdict, else the defaults", () => {
  const rows = ["/cart,,blocked", "/tea,GPTBot,", "/tea,,blocked", "example.org/,,blocked", "example.org/,bingbot,"];
  const { urls, expectations } = readUrls(["URL,Crawler,Expected", ...rows].join("\n"));
  const results = testUrls(FILE, urls, { ...SITE, agents: ["GPTBot", "bingbot"], expectations });
  assert.deepEqual(results.expectations, {
    checkedCount: 3,
    failedCount: 2,
    defaultedCount: 1,
    otherOriginCount: 2,
    unverifiedCount: 1,
  });
  assert.deepEqual(results.failures, [
    { row: 3, part: null, url: "/tea", agent: "GPTBot", expected: "allowed", verdict: "blocked", line: 5 },
    { row: 4, part: null, url: "/tea", agent: "bingbot", expected: "blocked", verdict: "allowed", line: 0 },
  ]);
});
