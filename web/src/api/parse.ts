import { getBaseEngine } from "../engine/base.js";
import type { Verdict } from "../types/generated.js";
import type { Options, Source } from "../types/options.js";
import type { Robots } from "../types/robots.js";
import { DisposableRobots } from "./parsed-robots.js";

/** Parses a robots.txt. Throws only for an invalid argument, or above 32 MiB or a million lines. */
export function parse(source: Source, options?: Options): Robots {
  return new DisposableRobots(source, options);
}

/** Whether `agent` may fetch `url`, and why. For more than one URL, `parse` the file once. */
export function check(source: Source, url: string, agent: string, options?: Options): Verdict {
  return withRobots(source, options, (robots) => robots.check(url, agent));
}

/** The directive table as CSV, without a byte-order mark. */
export function exportCsv(source: Source, options?: Options): string {
  return withRobots(source, options, (robots) => robots.exportCsv());
}

/** The size of the largest file that `parse` accepts. A reader needs to load at most one more byte. */
export function maxFileBytes(): number {
  return getBaseEngine().raw.get_max_file_bytes();
}

function withRobots<T>(source: Source, options: Options | undefined, read: (robots: Robots) => T): T {
  const robots = parse(source, options);
  try {
    return read(robots);
  } finally {
    robots.free();
  }
}
