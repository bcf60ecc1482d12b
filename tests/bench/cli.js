import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { buildCli } from "../support/cli.js";
import { formatDuration } from "./measure.js";
import { writeTemporaryFile } from "./temporary-file.js";
import { generateMillionUrls, SHOP_ROBOTS_TXT } from "./workloads.js";

const GNU_TIME_PATH = "/usr/bin/time";

export function benchmarkCli() {
  const binaryPath = buildCli("release");
  const robotsPath = writeTemporaryFile("robots.txt", SHOP_ROBOTS_TXT);
  const listPath = writeTemporaryFile("urls.txt", generateMillionUrls());
  // Each value is the run count, followed by the arguments.
  const jobs = {
    "`check`, one URL": [300, "check", robotsPath, "/cart"],
    "`audit`, a small file": [300, "audit", robotsPath],
    "`check`, 1 million URLs": [5, "check", robotsPath, "--urls", listPath],
    "The same, as CSV": [5, "check", robotsPath, "--urls", listPath, "--format", "csv"],
    "The same, as JSON": [5, "check", robotsPath, "--urls", listPath, "--format", "json"],
  };
  return Object.entries(jobs).map(([name, [runCount, ...args]]) => {
    const { status } = spawnSync(binaryPath, args, { stdio: "ignore" });
    if (status > 1) throw new Error(`robotscope ${args.join(" ")} exited with status ${status}; expected 0 or 1`);
    // The loop runs in a shell, because spawning from a Node process with a large heap takes longer than the command.
    const startTime = performance.now();
    spawnSync("sh", ["-c", `for run in $(seq ${runCount}); do "$@"; done`, "sh", binaryPath, ...args], {
      stdio: "ignore",
    });
    const meanDurationMs = (performance.now() - startTime) / runCount;
    const memoryMeasurement =
      existsSync(GNU_TIME_PATH) &&
      spawnSync(GNU_TIME_PATH, ["-qf%M", binaryPath, ...args], { stdio: ["ignore", "ignore", "pipe"] });
    return {
      Job: name,
      "Whole process": formatDuration(meanDurationMs),
      Memory: memoryMeasurement ? `${Math.round(memoryMeasurement.stderr / 1000)} MB` : "requires GNU time",
    };
  });
}
