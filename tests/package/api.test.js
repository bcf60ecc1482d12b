import assert from "node:assert/strict";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { parse as readCsv } from "csv-parse/sync";
import { check, exportCsv, maxFileBytes, parse } from "robotscope";

const FILE =
  "User-agent: *\nDisallow: /a\nAllow: /a/é\nCrawl-delay: 2\n\nUser-agent: __proto__\nCrawl-delay: 5\noops\nSitemap: https://example.com/s.xml\n";

test("JSON has the six fields of the record", () => {
  const { parseErrors, ...record } = JSON.parse(JSON.stringify(parse(FILE, { url: "https://example.com/robots.txt" })));
  assert.match(parseErrors.join("\n"), /^line 8: [^\n]+$/);
  assert.deepEqual(record, {
    url: "https://example.com/robots.txt",
    statusCode: 200,
    groups: [
      { userAgents: ["*"], allow: ["/a/é"], disallow: ["/a"] },
      { userAgents: ["__proto__"], allow: [], disallow: [] },
    ],
    sitemapUrls: ["https://example.com/s.xml"],
    crawlDelays: { "*": 2, ["__proto__"]: 5 },
  });
});

test("a verdict has its reason, its rule and the outranked rules", () => {
  assert.deepEqual(check(FILE, "example.com/a/é#x", "GPTBot/1.2"), {
    allowed: true,
    reason: "rule",
    path: "/a/%C3%A9",
    dialect: "google",
    agent: "*",
    rule: { line: 3, directive: "allow", pattern: "/a/é" },
    outranked: [{ line: 2, directive: "disallow", pattern: "/a" }],
  });
  for (const [source, url, options, allowed, reason, agent] of [
    [FILE, "/b", {}, true, "no-rule", "*"],
    ["", "/b", {}, true, "no-group", null],
    [FILE, "/robots.txt", {}, true, "robots-txt", null],
    [FILE, "/b", { status: 503 }, false, "status", null],
  ]) {
    assert.deepEqual(check(source, url, "a", options), {
      allowed,
      reason,
      path: url,
      dialect: "google",
      agent,
      rule: null,
      outranked: [],
    });
  }
  assert.equal(check(FILE, "http://example.com/", "a", { url: "https://example.com" }).reason, "other-origin");
});

test("checkAll returns a code for every entry, independent of adjacent entries", () => {
  const robots = parse(FILE, { url: "https://example.com/" });
  const urls = [
    "/a",
    "/a/é",
    "https://example.org/a",
    "Address",
    "",
    "/\uD800",
    `/${"é".repeat(40_000)}`,
    `/a${"b".repeat(60_000)}`,
  ];
  for (const lastUrl of ["/a\nb", "/a\0b"]) {
    const { verdicts, lines } = robots.checkAll([...urls, lastUrl, "/b"], "*");
    assert.deepEqual(verdicts, Uint8Array.of(0, 1, 2, 3, 3, 1, 3, 0, 0, 1));
    assert.deepEqual(lines, Uint32Array.of(2, 3, 0, 0, 0, 0, 0, 2, 2, 0));
  }
  assert.equal(robots.checkAll([], "*").verdicts.length, 0);
});

test("directives, the CSV text and the CSV file have the same rows", async () => {
  const source = FILE + 'Disallow: /é,"ツ"\n'.repeat(40_000);
  const robots = parse(source);
  const cells = robots.directives.map((row) => [
    row.group,
    row.type,
    row.pattern,
    String(row.length ?? ""),
    row.status,
    String(row.line),
    row.note,
  ]);
  assert.deepEqual(robots.directives[1], {
    group: "*",
    type: "Disallow",
    pattern: "/a",
    length: 2,
    status: "valid",
    line: 2,
    note: "",
  });
  assert.deepEqual(readCsv(exportCsv(source)).slice(1), cells);
  assert.equal(Buffer.from(await robots.csvBlob().arrayBuffer()).toString(), `\uFEFF${robots.exportCsv()}`);
});

test("rows under a long list of agents each name their own group", () => {
  const names = ["a", "b"].map((letter) => letter.repeat(200));
  const { directives } = parse(names.map((name) => `User-agent: ${name}\nDisallow: /\nSitemap: /s\n`).join(""));
  assert.deepEqual(
    directives.map(({ group }) => group),
    names.flatMap((name) => [name, name, ""]),
  );
});

test("a character that looks like a BOM is preserved in any cell", () => {
  const robots = parse("User-agent: *\nDisallow: \uFEFF/a\n");
  assert.deepEqual([robots.groups[0].disallow[0], robots.directives[1].pattern], ["\uFEFF/a", "\uFEFF/a"]);
});

test("bytes are copied, and may come from another realm", () => {
  const bytes = Buffer.from(FILE);
  const robots = parse(bytes);
  bytes.fill(0);
  robots.free();
  assert.equal(robots.isAllowed("/a", "*"), false);
  assert.equal(parse(runInNewContext("Uint8Array").from(Buffer.from(FILE))).isAllowed("/a", "*"), false);
});

test("an object works after free and dispose", () => {
  const robots = parse(FILE);
  robots.free();
  robots.free();
  parse("User-agent: *\nDisallow: /b\n");
  assert.equal(robots.crawlDelay("__proto__"), 5);
  robots[Symbol.dispose]();
  assert.deepEqual([robots.isAllowed("/a", "*"), robots.isAllowed("/b", "*")], [false, true]);
});

test("an invalid argument throws what was expected, and corrupts no state", () => {
  const robots = parse(FILE, { url: "https://example.com" });
  for (const [call, message] of [
    [() => parse(), /string or a Uint8Array, got undefined/],
    [() => parse(new ArrayBuffer(1)), /got a value of type ArrayBuffer/],
    [() => parse("https://example.com/robots.txt", FILE), /options to be an object/],
    [() => parse(FILE, { statusCode: 404 }), /one of url, status, dialect/],
    [() => parse(FILE, { dialect: "baidu" }), /"auto".*"google".*"bing".*"yandex".*"rfc9309"/],
    [() => parse(FILE, { url: "example.com" }), /absolute/],
    ...[0, 199, 600, 65_736, 200.5, -1, "200", Number.NaN].map((status) => [
      () => parse(FILE, { status }),
      /200 to 599/,
    ]),
    [() => robots.isAllowed(42, "*"), /URL to be a string/],
    [() => robots.isAllowed("/a"), /agent to be a string/],
    [() => robots.isAllowed("Googlebot", "/a"), /"Googlebot" is not a URL/],
    [() => robots.isAllowed("https://example.org/", "*"), /another origin/],
    [() => robots.isAllowed(`/${"ツ".repeat(30_000)}`, "*"), /64 KiB/],
    [() => robots.crawlDelay(""), /not empty/],
    [() => robots.checkAll("/a", "*"), /array of strings/],
    [() => robots.checkAll(["/a", null], "*"), /index 1/],
    [() => robots.checkAll(new Array(5_000_001), "*"), /5 million/],
    [() => parse("#".repeat(maxFileBytes() + 1)), /32 MiB/],
    [() => parse("ツ".repeat(maxFileBytes() / 2)), /32 MiB/],
    [() => parse(new Uint8Array(3 * maxFileBytes())), /32 MiB/],
    [() => parse("\n".repeat(1_000_001)), /1 million/],
  ]) {
    assert.throws(call, (error) => error instanceof Error && message.test(error.message), String(call));
    assert.equal(robots.isAllowed("/a", "*"), false);
  }
  assert.deepEqual(parse("#".repeat(maxFileBytes())).groups, []);
});

test("many files return their own verdicts, in any order and after eviction or free", () => {
  const files = Array.from({ length: 3000 }, (_, index) =>
    parse(`User-agent: bot${index % 7}\nDisallow: /${index}$\n#${"-".repeat(index * 3)}`),
  );
  for (let step = 0, index = 0; step < 20_000; step++, index = (index * 31 + step) % files.length) {
    assert.equal(files[index].isAllowed(`/${index}`, `bot${step % 7}`), step % 7 !== index % 7);
    if (step % 3 === 0) files[index].free();
  }
});
