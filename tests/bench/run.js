/** `npm run bench [-- section…]` prints the tables of docs/performance.md. */

import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import robotsParser from "robots-parser-baseline";
import * as robotscope from "robotscope";
import { repository } from "../support/data.js";
import { benchmarkAnalysis } from "./analysis.js";
import { benchmarkCalls } from "./calls.js";
import { benchmarkInChromium } from "./chromium.js";
import { benchmarkCli } from "./cli.js";
import { compareWithRobotsParser } from "./comparison.js";
import { benchmarkScaling, benchmarkWorstCases } from "./limits.js";
import { printTable } from "./measure.js";
import { benchmarkPage } from "./page.js";
import { benchmarkStartup } from "./startup.js";
import { createWorkloads } from "./workloads.js";

const SECTIONS = {
  comparison: () =>
    printTable(
      "The package against robots-parser, in Node",
      compareWithRobotsParser(createWorkloads(), robotscope.parse, robotsParser),
    ),
  calls: () => printTable("Each call, in Node", benchmarkCalls(createWorkloads(), robotscope)),
  chromium: () => benchmarkInChromium(createWorkloads()),
  native: () => execFileSync("cargo", ["bench", "--quiet", "--bench", "peers"], { cwd: repository, stdio: "inherit" }),
  analysis: () => printTable("The audit, the diff and URL lists, through the package", benchmarkAnalysis()),
  page: async () => printTable("The page, in Chromium", await benchmarkPage()),
  cli: () => printTable("The command line", benchmarkCli()),
  startup: () => printTable("Size and startup", benchmarkStartup()),
  "worst-cases": () => printTable("Worst cases", benchmarkWorstCases()),
  scaling: () => printTable("Scaling", benchmarkScaling()),
};

const selectedNames = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SECTIONS);
const unknownName = selectedNames.find((name) => !Object.hasOwn(SECTIONS, name));
if (unknownName)
  throw new Error(`unknown section "${unknownName}"; expected one of ${Object.keys(SECTIONS).join(", ")}`);
console.log(`Node ${process.version} on ${cpus().length} cores of ${cpus()[0].model}`);
for (const name of selectedNames) await SECTIONS[name]();
