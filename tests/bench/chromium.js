import { launchChromium, startServer } from "../support/browser.js";
import { bundle } from "../support/bundle.js";
import { formatDuration, printTable } from "./measure.js";

const BENCHMARK_SCRIPT = `
  import robotsParser from "robots-parser-baseline";
  import * as robotscope from "robotscope";
  import { benchmarkCalls } from "./tests/bench/calls.js";
  import { compareWithRobotsParser } from "./tests/bench/comparison.js";
  const startTime = performance.now();
  robotscope.parse("User-agent: *\\nDisallow: /a").isAllowed("/a", "Googlebot");
  const firstCallMs = performance.now() - startTime;
  globalThis.runBenchmarks = (json) => {
    const workloads = JSON.parse(json);
    return { firstCallMs, comparisonRows: compareWithRobotsParser(workloads, robotscope.parse, robotsParser), callRows: benchmarkCalls(workloads, robotscope) };
  };`;

/** Without cross-origin isolation, the resolution of `performance.now()` is too low. */
const ISOLATION_HEADERS = {
  "cross-origin-opener-policy": "same-origin",
  "cross-origin-embedder-policy": "require-corp",
};

export async function benchmarkInChromium(workloads) {
  const server = await startServer(
    { "/": '<script type="module" src="/bench.js"></script>', "/bench.js": bundle(BENCHMARK_SCRIPT) },
    ISOLATION_HEADERS,
  );
  const browser = await launchChromium();
  try {
    const page = await browser.newPage();
    await page.goto(server.url);
    const { firstCallMs, comparisonRows, callRows } = await page.evaluate(
      (json) => globalThis.runBenchmarks(json),
      JSON.stringify(workloads),
    );
    printTable(`The package against robots-parser, in Chromium ${browser.version()}`, comparisonRows);
    printTable(`Each call, in Chromium (the first takes ${formatDuration(firstCallMs)})`, callRows);
  } finally {
    await browser.close();
    server.close();
  }
}
