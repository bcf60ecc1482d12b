import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gunzipSync } from "node:zlib";

export const repository = fileURLToPath(new URL("../..", import.meta.url));
export const shared = resolve(repository, process.env.ROBOTSCOPE_DATA ?? "../shared");

if (!existsSync(shared) && process.env.CI) throw new Error(`${shared} is missing; set ROBOTSCOPE_DATA`);

/** Options for a test that reads the shared data. */
export const needsShared = { skip: existsSync(shared) ? false : "no shared data; set ROBOTSCOPE_DATA" };

export function readLines(path) {
  const bytes = readFileSync(path);
  const text = (path.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
  return text.trimEnd().split("\n").map(JSON.parse);
}

export function readDirectory(directory) {
  return readdirSync(directory).flatMap((name) => readLines(join(directory, name)));
}

export function readCorpus(name) {
  return readLines(join(shared, "corpus", `${name}.jsonl.gz`));
}

export function getSource(entry) {
  return entry.robots ?? Buffer.from(entry.robots_base64, "base64");
}
