import assert from "node:assert/strict";
import { test } from "node:test";
import { parse, readUrls } from "robotscope";

test("a logged path that resembles a host reaches checkAll as a path", () => {
  const log = ["GET //index.php/admin", "OPTIONS *"]
    .map((request) => `192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] "${request} HTTP/1.1" 200 1\n`)
    .join("");
  const { urls, origin, skipped, pathlessRequestCount } = readUrls(log);
  const robots = parse("User-agent: *\nDisallow: //index.php/admin$\n", { url: "https://example.com/robots.txt" });
  assert.deepEqual([...robots.checkAll(urls, "Googlebot").lines], [2]);
  assert.deepEqual([origin, skipped, pathlessRequestCount], [null, 1, 1]);
});

test("readUrls gives each row's crawler and expected verdict", () => {
  const { urls, expectations } = readUrls(`URL,Agent,Expect\nTotal,,\n${"/a,GPTBot,Blocked\n".repeat(30_000)}/b,,\n`);
  assert.equal(expectations.length, urls.length);
  assert.deepEqual(expectations.slice(-2), [
    { index: 29_999, row: 30_002, part: null, agent: "GPTBot", expected: "blocked" },
    { index: 30_000, row: 30_003, part: null, agent: null, expected: null },
  ]);
  assert.throws(() => readUrls("URL,expect\n/a,maybe\n"), /row 2 is "maybe"/);
});
