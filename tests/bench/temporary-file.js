import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Writes `content` to a temporary file that is deleted on process exit, and returns its path. */
export function writeTemporaryFile(name, content) {
  const directory = mkdtempSync(join(tmpdir(), "robotscope-"));
  process.on("exit", () => rmSync(directory, { recursive: true }));
  writeFileSync(join(directory, name), content);
  return join(directory, name);
}
