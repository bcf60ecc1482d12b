import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { parse } from "robotscope";
import { bundle, bundleBytes } from "../support/bundle.js";
import { repository } from "../support/data.js";
import { worstCases } from "../support/worst-cases.js";

for (const [name, { source, url, allowed }] of Object.entries(worstCases)) {
  test(`returns verdicts for ${name}`, () => {
    const robots = parse(source);
    assert.deepEqual(robots.checkAll(Array(6).fill(url), "bot7").verdicts, new Uint8Array(6).fill(allowed));
    assert.equal(robots.exportCsv().split("\r\n").length, source.split("\n").length + 1);
  });
}

/** Runs a loop in a child process, and returns that process's peak memory in MB. */
function measurePeakMegabytes(loop) {
  const script = `
    import assert from "node:assert/strict";
    import { parse } from "robotscope";
    const first = parse("User-agent: *\\nDisallow: /first");
    ${loop}
    assert.deepEqual([first.isAllowed("/first", "a"), first.isAllowed("/second", "a")], [false, true]);
    console.log(process.resourceUsage().maxRSS / 1000);`;
  return Number(execFileSync(process.execPath, ["--input-type=module", "--eval", script], { cwd: repository }));
}

for (const [name, loop] of Object.entries({
  "a million parses": `for (let n = 0; n < 1e6; n++) parse("User-agent: *\\n" + "Disallow: /some/path\\n".repeat(30) + n);`,
  "a thousand parses of 500 KB": `const bytes = Buffer.from("User-agent: *\\n" + "Allow:/\\n".repeat(64_000));
    for (let n = 0; n < 1000; n++) parse(bytes).checkAll(Array(5).fill("/"), "a");`,
  "3,000 agents on one file": `const repeatLine = (line) => Array.from({ length: 10_000 }, (_, n) => line + n + "\\n").join("");
    const robots = parse(repeatLine("User-agent: b") + repeatLine("Disallow: /"));
    for (let n = 0; n < 3000; n++) robots.checkAll(Array(5).fill("/"), "b" + n);`,
})) {
  test(`${name}, with no free(), stay under 300 MB`, () => {
    const peak = measurePeakMegabytes(loop);
    assert.ok(peak < 300, `${peak} MB`);
  });
}

test("a bundle of parse, check and exportCsv is at most 100 KB gzipped", () => {
  const bytes = bundleBytes("parse, check, exportCsv");
  assert.ok(bytes <= 100_000, `${bytes} bytes`);
});

test("a bundle contains only the wasm that it uses", () => {
  for (const name of ["parse", "audit", "readUrls"]) {
    assert.equal(bundle(`export { ${name} } from "robotscope";`).match(/"0061736d/g).length, 1, name);
  }
});
