import assert from "node:assert/strict";
import { test } from "node:test";
import { parse as readCsv } from "csv-parse/sync";
import { buildCli, createRunner } from "../support/cli.js";
import { createEmptyProject } from "../support/consumer.js";

const project = createEmptyProject();
const runCli = createRunner(buildCli(), project.directory);
const runWithList = (command, input) => runCli([...command.split(" "), "--urls", "-"], { input });
const formatLogLine = (request) => `192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] "${request} HTTP/1.1" 200 1 "-" "-"\n`;

project.write("empty.txt", "");
project.write(
  "robots.txt",
  "User-agent: *\nDisallow: /cart\nDisallow: /~team\nDisallow: //index.php/admin$\nUser-agent: GPTBot\nDisallow: /\n",
);

test("logged targets are checked as they were requested", async () => {
  for (const [log, path] of [
    [formatLogLine("GET //index.php/admin"), "//index.php/admin"],
    ["#Fields: date cs-uri-stem\nx\t//index.php/admin\n", "//index.php/admin"],
    ["#Fields: date cs-uri-stem\nx\t/%7Eteam/%252C\n", "/~team/%2C"],
  ]) {
    const check = await runWithList("check robots.txt --site https://example.com --format json", log);
    assert.deepEqual([check.code, JSON.parse(check.stdout)[0].path], [1, path]);
    const diff = await runWithList("diff empty.txt robots.txt --format json", log);
    assert.equal(JSON.parse(diff.stdout).flips[0].after.path, path);
  }
});

test("requests without a path are counted and pass, but a truncated line does not", async () => {
  const log = ["OPTIONS *", "CONNECT example.org:443", "GET /tea"].map(formatLogLine).join("").repeat(15);
  const { code, stderr } = await runWithList("check robots.txt", log);
  assert.deepEqual([code, stderr], [0, "Skipped requests with no path, such as OPTIONS *: 30.\n"]);
  const truncated = await runWithList("check robots.txt", `${log}192.0.2.1 - - [04/J`);
  assert.equal(truncated.code, 2);
  assert.match(truncated.stderr, /row 46 .*in all: 1\)/);
});

test("an unclosed quote or an unknown expected verdict is exit 2, even with --skip-invalid", async () => {
  for (const list of ['URL,T\n/a,"x\n/cart,B\n/c,"C, D"', 'URL,T\n/a,"x', "URL,expect\n/a,maybe"]) {
    const { code, stderr } = await runWithList("check robots.txt --skip-invalid", list);
    assert.equal(code, 2, list);
    assert.match(stderr, /row 2 /);
  }
});

test("each row is checked with its own crawler and verdict, else with the options", async () => {
  const list = "URL,Crawler,Expected\n/tea,GPTBot,blocked\n/cart,,blocked\n/tea,bingbot,\n";
  assert.equal((await runWithList("check robots.txt", list)).code, 0);
  assert.deepEqual(await runWithList("check robots.txt --agent CCBot --expect blocked", list), {
    code: 1,
    stdout:
      "blocked  GPTBot  /tea  line 6: Disallow: /\nblocked  CCBot  /cart  line 2: Disallow: /cart\n" +
      "allowed  bingbot  /tea  no rule matches  (Bing's reading)  (row 4 expects blocked)\n",
    stderr: "Rows not as expected: 1 of 3 (row 4).\n",
  });
  const [{ row, expected }] = JSON.parse((await runWithList("check empty.txt --format json", list)).stdout);
  assert.deepEqual([row, expected], [2, "blocked"]);
  const csvRows = readCsv((await runWithList("check empty.txt --format csv", list)).stdout, { columns: true });
  assert.deepEqual(
    csvRows.map(({ Note }) => Note),
    ["row 2 expects blocked", "row 3 expects blocked", ""],
  );
  const { flips } = JSON.parse((await runWithList("diff empty.txt robots.txt --format json", list)).stdout);
  assert.deepEqual(
    flips.map(({ agents }) => agents),
    [["GPTBot"], ["Googlebot"]],
  );
});

test("the site is the given address, else the list's most frequent origin", async () => {
  const list = "https://b.example/cart\nhttps://a.example/cart/1\nhttps://a.example/cart/2\n";
  for (const command of ["check robots.txt", "diff empty.txt robots.txt"]) {
    const getHosts = async (options) => {
      const { stdout } = await runWithList(`${command} ${options} --format csv`, list);
      return readCsv(stdout, { columns: true }).map((row) => new URL(row.URL).host);
    };
    const { code, stderr } = await runWithList(command, list);
    assert.equal(code, 1);
    assert.match(stderr, /than https:\/\/a.example.*in all: 1\).*--skip-other-hosts.*--ignore-host/);
    assert.equal((await runWithList(`${command} --site https://a.example`, list)).code, 2);
    assert.deepEqual(await getHosts("--skip-other-hosts"), ["a.example", "a.example"]);
    assert.deepEqual(await getHosts("--skip-other-hosts --site https://b.example"), ["b.example"]);
    assert.deepEqual(await getHosts("--ignore-host"), ["b.example", "a.example", "a.example"]);
    assert.match((await runWithList(`${command} --skip-other-hosts`, list)).stderr, /in all: 1\). They were skipped/);
    assert.equal((await runWithList(`${command} --skip-other-hosts --site https://c.example`, list)).code, 2);
  }
});

test("without a site, another origin gets no verdict, and is exit 2 only if that could hide a failure", async () => {
  const ownUrls = "https://a.example/1\nhttps://a.example/2\n";
  const passing = await runWithList("check robots.txt https://c.example/ --format json", `${ownUrls}b.example/tea`);
  assert.deepEqual([passing.code, JSON.parse(passing.stdout).map((row) => row.allowed)], [0, [true, true, true, null]]);
  const list = `${ownUrls}https://b.example/cart`;
  const ambiguous = await runWithList("check robots.txt", list);
  assert.equal(ambiguous.code, 2);
  assert.match(ambiguous.stderr, /would fail if they were this site's/);
  assert.equal((await runWithList("check robots.txt --skip-other-hosts", list)).code, 0);
  assert.equal((await runWithList("check robots.txt --ignore-host", list)).code, 1);
  const { flips, ...diff } = JSON.parse((await runWithList("diff empty.txt robots.txt --format json", list)).stdout);
  assert.deepEqual(flips, []);
  assert.deepEqual(diff, JSON.parse((await runCli(["diff", "empty.txt", "robots.txt", "--format", "json"])).stdout));
});

test("origins count wherever they are in a long list", async () => {
  const sorted = "https://b.example/tea\n".repeat(20_000) + "https://a.example/cart\n".repeat(20_001);
  assert.equal((await runWithList("check robots.txt --skip-other-hosts", sorted)).code, 1);
  assert.match((await runWithList("check robots.txt", sorted)).stderr, /a.example, is not that of its first rows/);
  assert.equal((await runWithList("check robots.txt", `https://a.example/\n${sorted}`)).code, 1);
  const paths = "/tea\n".repeat(52_426);
  assert.equal((await runWithList("check robots.txt", `${paths}https://a.example/\n`)).code, 0);
  assert.equal((await runWithList("check robots.txt", `${paths}https://a.example/\nhttps://b.example/\n`)).code, 2);
});

test("a row with an expected verdict on another origin is exit 2, unless it is skipped", async () => {
  const ownRows = "URL,Expected\nhttps://a.example/1,allowed\nhttps://a.example/2,allowed\n";
  const list = `${ownRows}https://b.example/cart,blocked\n`;
  const { code, stderr } = await runWithList("check robots.txt", list);
  assert.equal(code, 2);
  assert.match(stderr, /expected verdict could not be checked \(1 in all\).*--skip-other-hosts/);
  assert.equal((await runWithList("check robots.txt --skip-other-hosts", list)).code, 0);
  assert.equal((await runWithList("check robots.txt --ignore-host", list)).code, 0);
  assert.equal((await runWithList("check robots.txt", `${ownRows}https://b.example/tea,\n`)).code, 0);
});
