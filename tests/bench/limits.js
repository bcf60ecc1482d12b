import { parse } from "robotscope";
import { worstCases } from "../support/worst-cases.js";
import { formatDuration, formatRatio, measureMinDuration } from "./measure.js";
import { measureInSubprocess } from "./subprocess.js";

export function benchmarkWorstCases() {
  return Object.entries(worstCases).map(([name, { source, url }]) => ({
    File: name,
    "Parse and check": formatDuration(measureMinDuration(() => parse(source).isAllowed(url, "bot7"))),
    Export: formatDuration(measureMinDuration(() => parse(source).exportCsv())),
  }));
}

/** Each value is `[maxSize, setupCode, measuredCode]`. A job runs with `size` at 10% and at 100% of `maxSize`. */
const SCALING_JOBS = {
  "1 million lines (32 MB) to CSV": [
    1e6,
    'const input = "Disallow: /some/parent/page.htm\\n".repeat(size)',
    "parse(input).csvBlob()",
  ],
  "1 million lines to `directives`": [
    1e6,
    'const input = "Disallow: /some/parent/page.htm\\n".repeat(size)',
    "parse(input).directives",
  ],
  "512,000 bytes of errors to JSON": [256_000, 'const input = "x\\n".repeat(size)', "JSON.stringify(parse(input))"],
  "5 million URLs in `checkAll`": [
    5e6,
    'const input = JSON.parse(JSON.stringify(Array.from({ length: size }, (_, index) => "/page/" + index)))',
    'parse("User-agent: *\\nDisallow: /*7$").checkAll(input, "a")',
  ],
};

export function benchmarkScaling() {
  return Object.entries(SCALING_JOBS).map(([name, [maxSize, setupCode, measuredCode]]) => {
    const measureAtSize = (size) =>
      measureInSubprocess(
        `import { parse } from "robotscope"; parse(""); const size = ${size}; ${setupCode}`,
        measuredCode,
      );
    const [atTenthSize, atMaxSize] = [measureAtSize(maxSize / 10), measureAtSize(maxSize)];
    const formatMeasurement = ({ durationMs, peakMemoryMb }) => `${formatDuration(durationMs)}, ${peakMemoryMb} MB`;
    return {
      Job: name,
      "10% of the input": formatMeasurement(atTenthSize),
      "Full input": formatMeasurement(atMaxSize),
      "Time ratio": formatRatio(atMaxSize.durationMs / atTenthSize.durationMs),
    };
  });
}
