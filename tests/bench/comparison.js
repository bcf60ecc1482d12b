import { formatDuration, formatRatio, measureInterleaved } from "./measure.js";

/** Measures one parse per file and one `isAllowed` per URL in both libraries. This module also runs in the browser. */
export function compareWithRobotsParser(workloads, parse, robotsParser) {
  return Object.entries(workloads).map(([name, files]) => {
    const runBaseline = () => {
      let allowedCount = 0;
      for (const { robotsUrl, robots, urls } of files) {
        const parsedFile = robotsParser(robotsUrl, robots);
        for (const url of urls) if (parsedFile.isAllowed(url, "Googlebot")) allowedCount++;
      }
      return allowedCount;
    };
    const runRobotscope = () => {
      let allowedCount = 0;
      for (const { robotsUrl, robots, urls } of files) {
        const parsedFile = parse(robots, { url: robotsUrl });
        for (const url of urls) if (parsedFile.isAllowed(url, "Googlebot")) allowedCount++;
      }
      return allowedCount;
    };
    const [baseline, candidate] = measureInterleaved([runBaseline, runRobotscope]);
    return {
      Workload: name,
      "robots-parser": formatDuration(baseline.durationMs),
      robotscope: formatDuration(candidate.durationMs),
      Ratio: formatRatio(baseline.durationMs / candidate.durationMs),
      "Allowed URLs (robots-parser, robotscope)": `${baseline.result}, ${candidate.result}`,
    };
  });
}
