import assert from "node:assert/strict";
import { chmodSync, chownSync, linkSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { buildCli, createRunner } from "../support/cli.js";
import { createEmptyProject } from "../support/consumer.js";

const binary = buildCli();
const ORIGINAL = "User-agent: *\nDisallow /a\n";
const FIXED = "User-agent: *\nDisallow: /a\n";

function createProject({ content = ORIGINAL, hasHardLink = false } = {}) {
  const project = createEmptyProject();
  const path = join(project.directory, "robots.txt");
  project.write("robots.txt", content);
  if (hasHardLink) linkSync(path, join(project.directory, "link.txt"));
  const readText = (name = "robots.txt") => String(project.read(name));
  return { directory: project.directory, path, readText, runCli: createRunner(binary, project.directory) };
}

for (const hasHardLink of [false, true]) {
  const kind = hasHardLink ? "a hard-linked file" : "a file";

  test(`--fix keeps the owner, group, mode and links of ${kind}`, async (t) => {
    const { directory, path, readText, runCli } = createProject({ hasHardLink });
    if (process.getuid() === 0) chownSync(path, 1234, 5678);
    else t.diagnostic("only root can test another user's file");
    chmodSync(path, 0o664);
    const getState = () => [["uid", "gid", "mode", "nlink"].map((key) => statSync(path)[key]), readdirSync(directory)];
    const stateBefore = getState();
    assert.equal((await runCli(["audit", "robots.txt", "--fix"])).code, 0);
    assert.deepEqual(getState(), stateBefore);
    assert.deepEqual([readText(), readText(hasHardLink ? "link.txt" : "robots.txt")], [FIXED, FIXED]);
  });

  test(`a failed write leaves ${kind} unchanged`, async () => {
    // The fix adds one byte to a file that is exactly at the size limit of one 512-byte block.
    const content = `${ORIGINAL.padEnd(511, "#")}\n`;
    const { directory, readText } = createProject({ content, hasHardLink });
    const namesBefore = readdirSync(directory);
    const script = 'trap "" XFSZ; ulimit -f 1; exec "$0" audit robots.txt --fix';
    const { code, stderr } = await createRunner("sh", directory)(["-c", script, binary]);
    assert.match(stderr, /cannot write robots.txt/);
    assert.deepEqual([code, readText(), readdirSync(directory)], [2, content, namesBefore]);
  });
}

test("--fix rejects a read-only file", async () => {
  const { path, readText, runCli } = createProject();
  chmodSync(path, 0o444);
  const { code, stderr } = await runCli(["audit", "robots.txt", "--fix"]);
  assert.deepEqual([code, readText()], [2, ORIGINAL]);
  assert.match(stderr, /read-only/);
});
