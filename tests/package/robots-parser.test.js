import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname } from "node:path";
import { test } from "node:test";
import { compileFunction } from "node:vm";
import originalParser from "robots-parser";
import adapterParser from "robotscope/robots-parser";

const FILE =
  "User-agent: *\nDisallow: /a\nAllow: /a/b\nCrawl-delay: 2\n\nUser-agent: TeaBot\nDisallow: /*.pdf$\nSitemap: https://example.com/s.xml\nHost: Example.com\n";
const SITE = "https://example.com";

test("an ordinary file gets the same results", () => {
  for (const [fileUrl, source] of [
    [`${SITE}/robots.txt`, FILE],
    ["/robots.txt", FILE],
    ["https://ex ample.com/robots.txt", FILE],
    ["https://%65xample.com/robots.txt", FILE],
    [`${SITE}/robots.txt`, undefined],
  ]) {
    const collectResults = (robots) => [
      robots.getSitemaps(),
      robots.getPreferredHost(),
      [undefined, "", "TeaBot", "teabot/1.0", "TeaBot nightly", "OtherBot", "*"].map((userAgent) => [
        robots.getCrawlDelay(userAgent),
        [`${SITE}/a`, `${SITE}/a/b`, `${SITE}/c.pdf`, "/a", "/c"].map((url) => [
          robots.isAllowed(url, userAgent),
          robots.isDisallowed(url, userAgent),
          robots.isExplicitlyDisallowed(url, userAgent),
          robots.getMatchingLineNumber(url, userAgent),
        ]),
        robots.isAllowed("http://example.com/a", userAgent),
        robots.isDisallowed("http://example.com/a", userAgent),
      ]),
    ];
    assert.deepEqual(collectResults(adapterParser(fileUrl, source)), collectResults(originalParser(fileUrl, source)));
  }
});

test("the differences are those in the manual", () => {
  const createUrlQuery = (path, userAgent) => (robots) => robots.isAllowed(SITE + path, userAgent);
  for (const [source, runQuery, originalResult, adapterResult] of [
    ["User-agent: Googlebot\nDisallow: /", createUrlQuery("/x", "Googlebot-News"), true, false],
    ["User-agent: *\nDisallow: /", createUrlQuery("/x", "AdsBot-Google"), false, true],
    [
      "User-agent: Googlebot\nDisallow: /",
      createUrlQuery("/x", "Mozilla/5.0 (compatible; Googlebot/2.1)"),
      true,
      false,
    ],
    ["User-agent: *\nDisalow: /", createUrlQuery("/x"), true, false],
    ["User-agent: *\nDisallow: /\nAllow: /index.html", createUrlQuery("/"), false, true],
    ["User-agent: *\nDisallow: /*?", createUrlQuery("/x?"), true, false],
    ["User-agent: *\nDisallow: /a b", createUrlQuery("/a%20b"), false, true],
    [`User-agent: *\n#${"-".repeat(512_000)}\nDisallow: /`, createUrlQuery("/x"), false, true],
    ["User-agent: *\nCrawl-delay: 1\nCrawl-delay: 2", (robots) => robots.getCrawlDelay(), 2, 1],
    ["User-agent: bingbot\nCrawl-delay: 5\nUser-agent: a\nDisallow: /", createUrlQuery("/x", "bingbot"), false, true],
    ["User-agent: Yandex\nDisallow: /", createUrlQuery("/x", "YandexImages"), true, false],
    ["User-agent: *\nDisallow: /%61", createUrlQuery("/a"), false, true],
    ["User-agent: *\nDisallow: /a|b", createUrlQuery("/a%7Cb"), false, true],
    ["User-agent: *\nDisallow: /\uD800", createUrlQuery("/\uD800"), true, false],
    ["", createUrlQuery(`/${"a".repeat(65_536)}`), true, undefined],
  ]) {
    assert.deepEqual(
      [originalParser, adapterParser].map((parser) => runQuery(parser(`${SITE}/robots.txt`, source))),
      [originalResult, adapterResult],
      source.slice(0, 80),
    );
  }
});

test("a percent-encoded host and another origin get the same results", () => {
  for (const url of ["https://m%C3%BCnchen.example/a", "https://m%C3%BCnchen.example/c", "https://example.org/c"]) {
    const [expected, actual] = [originalParser, adapterParser].map((parser) => {
      const robots = parser("https://xn--mnchen-3ya.example/robots.txt", FILE);
      return [robots.isAllowed(url), robots.isDisallowed(url), robots.isExplicitlyDisallowed(url, "TeaBot")];
    });
    assert.deepEqual(actual, expected, url);
  }
});

/** Runs the test file in robots-parser's tarball against `parser`, with stubs for the Mocha and Chai calls it uses. */
function runUpstreamTests(parser) {
  const path = createRequire(import.meta.url).resolve("robots-parser/test/Robots.js");
  const expect = (actual) => ({
    to: {
      equal: (expected) => assert.equal(actual, expected),
      eql: (expected) => assert.deepEqual(actual, expected),
      be: { lessThan: (limit) => assert.ok(actual < limit) },
    },
  });
  const stubs = { "../index": parser, chai: { expect } };
  const results = { passedCount: 0, failedTitles: [] };
  function runTest(title, body) {
    try {
      body();
      results.passedCount += 1;
    } catch (error) {
      // The tarball omits the JSON file that one test reads.
      if (error.code !== "ENOENT") results.failedTitles.push(title);
    }
  }
  compileFunction(readFileSync(path, "utf8"), ["require", "describe", "it", "__dirname"])(
    (name) => stubs[name] ?? createRequire(path)(name),
    (_title, body) => body(),
    runTest,
    dirname(path),
  );
  return results;
}

test("robots-parser's own tests pass, except for the departures in the manual", () => {
  assert.deepEqual(runUpstreamTests(originalParser), { passedCount: 64, failedTitles: [] });
  assert.deepEqual(runUpstreamTests(adapterParser), {
    passedCount: 59,
    failedTitles: [
      "should match characters the URL parser percent-encodes",
      "should handle lone high / low surrogates",
      "should not have N*M performance for large N or M",
      "should not have N*M performance for large N or M with wildcards",
      "should find matches in long paths that the bad character shift could skip",
    ],
  });
});
