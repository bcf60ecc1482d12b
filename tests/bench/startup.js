import { bundleBytes } from "../support/bundle.js";
import { computeMedian, formatDuration } from "./measure.js";
import { measureInSubprocess } from "./subprocess.js";

const SOURCE_LITERAL = JSON.stringify("User-agent: *\nDisallow: /a");

const FIRST_CALL_BY_EXPORTS = {
  "parse, check, exportCsv": `robotscope.parse(${SOURCE_LITERAL}).isAllowed("/a", "Googlebot")`,
  "audit, diff": `robotscope.audit(${SOURCE_LITERAL})`,
  readUrls: 'robotscope.readUrls("/a")',
};

export function benchmarkStartup() {
  const measureMedian = (setupCode, measuredCode) =>
    formatDuration(
      computeMedian(Array.from({ length: 9 }, () => measureInSubprocess(setupCode, measuredCode).durationMs)),
    );
  const buildImportCode = (exportNames) =>
    `const robotscope = await import("robotscope${exportNames.startsWith("parse") ? "/base" : ""}")`;
  return Object.entries(FIRST_CALL_BY_EXPORTS).map(([exportNames, callCode]) => ({
    Imports: `\`${exportNames}\``,
    "Bundle, gzipped": `${(bundleBytes(exportNames) / 1000).toFixed(1)} KB`,
    Import: measureMedian("", buildImportCode(exportNames)),
    "First call": measureMedian(buildImportCode(exportNames), callCode),
  }));
}
