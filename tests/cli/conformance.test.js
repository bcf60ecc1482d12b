/** Runs the verdict case tables through `check` and `export`. */

import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import { buildCli, createResponder, createRunner, startSite } from "../support/cli.js";
import { getSource, needsShared, readDirectory, repository, shared } from "../support/data.js";

const runCli = createRunner(buildCli());

/** Each field of a case that has an expected verdict, and the arguments that select its dialect. */
const DIALECT_ARGUMENTS = { allowed: [], rfc9309: ["--dialect", "rfc9309"] };

/** Only a fetched file has a status, so such a case is served on the loopback interface. */
async function createSourceArguments(testCase) {
  if ("status" in testCase)
    return [(await startSite(createResponder(testCase.status, getSource(testCase)))).url, "--trust-status"];
  return testCase.fileUrl === undefined ? ["-"] : ["-", "--site", testCase.fileUrl];
}

async function assertCase(testCase) {
  const { id, url, agent } = testCase;
  const sourceArguments = await createSourceArguments(testCase);
  const runJsonCommand = (command, ...args) =>
    runCli([command, ...sourceArguments, "--format", "json", ...args], { input: getSource(testCase) });
  for (const [field, dialectArguments] of Object.entries(DIALECT_ARGUMENTS)) {
    if (!(field in testCase)) continue;
    // HTTP transmits no body with status 204, so the CLI receives an empty file.
    const expected = testCase.status === 204 ? true : testCase[field];
    const { code, stdout, stderr } = await runJsonCommand("check", ...dialectArguments, `--agent=${agent}`, "--", url);
    const actual = stdout === "" ? "error" : JSON.parse(stdout)[0].allowed;
    const expectedCode = typeof expected === "boolean" ? Number(!expected) : 2;
    assert.deepEqual([actual, code], [expected, expectedCode], `${id}, ${field}: ${stderr}`);
  }
  if ("sitemaps" in testCase)
    assert.deepEqual(JSON.parse((await runJsonCommand("export")).stdout).sitemapUrls, testCase.sitemaps, id);
}

for (const [name, directory, options] of [
  ["the repository's cases", join(repository, "tests/cases"), {}],
  ["the shared cases", join(shared, "conformance"), needsShared],
]) {
  test(name, options, async () => {
    const testCases = readDirectory(directory);
    assert.ok(testCases.length > 0);
    for (const testCase of testCases) await assertCase(testCase);
  });
}
