import { formatDuration, measureMinDuration } from "./measure.js";

/** Measures each API call: per URL on a parsed file, or per file including the parse. */
export function benchmarkCalls(workloads, { parse, exportCsv }) {
  return Object.entries(workloads).map(([name, files]) => {
    const parsedFiles = files.map(({ robotsUrl, robots, urls }) => ({
      robots: parse(robots, { url: robotsUrl }),
      urls,
    }));
    const urlCount = files.reduce((sum, { urls }) => sum + urls.length, 0);
    const measurePerUrl = (callApi) =>
      formatDuration(
        measureMinDuration(() => parsedFiles.reduce((sum, { robots, urls }) => sum + callApi(robots, urls), 0)) /
          urlCount,
      );
    const measurePerFile = (callApi) =>
      formatDuration(
        measureMinDuration(() => files.reduce((sum, { robots }) => sum + callApi(robots), 0)) / files.length,
      );
    return {
      Workload: name,
      "`isAllowed`": measurePerUrl((robots, urls) =>
        urls.reduce((sum, url) => sum + robots.isAllowed(url, "Googlebot"), 0),
      ),
      "`checkAll`": measurePerUrl((robots, urls) => robots.checkAll(urls, "Googlebot").verdicts[0]),
      "`check`": measurePerUrl((robots, urls) =>
        urls.reduce((sum, url) => sum + robots.check(url, "Googlebot").allowed, 0),
      ),
      "`parse`": measurePerFile((source) => parse(source).statusCode),
      "`exportCsv`": measurePerFile((source) => exportCsv(source).length),
      "`directives`": measurePerFile((source) => parse(source).directives.length),
      JSON: measurePerFile((source) => JSON.stringify(parse(source)).length),
    };
  });
}
