import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { audit, crawlerAccess, diff, readUrls } from "robotscope";
import { needsShared, readCorpus, readLines, shared } from "../support/data.js";
import { worstCases } from "../support/worst-cases.js";
import { computeMedian, formatDuration, measureMinDuration } from "./measure.js";
import { createWorkloads, generateMillionUrls } from "./workloads.js";

const measureOnce = (runJob) => measureMinDuration(runJob, { minSeconds: 0, minRoundCount: 1, timeSliceMs: 0 });

/** Returns copies of `source` with its middle rule inverted, truncated, or replaced by wildcards or `Disallow: /`. */
function createEditedSources(source) {
  const rules = [...source.matchAll(/^(dis)?allow: *(\/\S*)/gim)];
  const rule = rules[rules.length >> 1];
  if (!rule) return [];
  const replacementLines = [
    `${rule[1] ? "Allow" : "Disallow"}: ${rule[2]}`,
    rule[0].slice(0, -1),
    "Allow: /*0*1*2*/**********",
    "Disallow: /",
  ];
  return replacementLines.map((line) => source.slice(0, rule.index) + line + source.slice(rule.index + rule[0].length));
}

export function benchmarkAnalysis() {
  const rows = [];
  const addRow = (label, durations) =>
    rows.push({
      Job: label,
      Median: formatDuration(computeMedian(durations)),
      Slowest: formatDuration(Math.max(...durations)),
    });
  const getSources = (files) => files.map(({ robots }) => robots);
  const sourcesByWorkload = {
    ...(needsShared.skip
      ? {}
      : Object.fromEntries(
          ["sites", "wildcards", "large"].map((name) => [`\`${name}\``, getSources(readCorpus(name))]),
        )),
    ...(needsShared.skip
      ? {}
      : {
          "`recent`": readLines(join(shared, "recent", "sites.jsonl.gz"))
            .map(({ robots }) => robots)
            .filter(Boolean),
        }),
    "generated files": Object.entries(createWorkloads()).flatMap(([name, files]) =>
      name.startsWith("generated") ? getSources(files).slice(0, 1) : [],
    ),
    "worst cases": Object.values(worstCases).map(({ source }) => source),
  };
  for (const [name, sources] of Object.entries(sourcesByWorkload)) {
    for (const source of sources) audit(source);
    addRow(
      `\`audit\`, ${name}`,
      sources.map((source) => measureOnce(() => audit(source))),
    );
    addRow(
      `\`crawlerAccess\`, ${name}`,
      sources.map((source) => measureOnce(() => crawlerAccess(source))),
    );
    addRow(
      `\`diff\` of one edited rule, ${name}`,
      sources.flatMap((source) =>
        createEditedSources(source).map((editedSource) => measureOnce(() => diff(source, editedSource))),
      ),
    );
  }
  const sites = sourcesByWorkload["`sites`"];
  if (sites) {
    const largestSites = sites.toSorted((left, right) => right.length - left.length).slice(0, 15);
    const pairs = [
      ...sites.map((source, index) => [source, sites.at(index - 1)]),
      ...largestSites.flatMap((before) => largestSites.map((after) => [before, after])),
    ];
    addRow(
      "`diff` of unrelated `sites`: neighbours, and the 15 largest pairwise",
      pairs.map(([before, after]) => measureOnce(() => diff(before, after))),
    );
  }
  const plainList = generateMillionUrls();
  const lists = {
    plain: plainList,
    CSV: `Address,Status\n${plainList.replaceAll("\n", ",200\n")}`,
    "gzipped sitemap": gzipSync(`<urlset>${plainList.replace(/.+/g, "<url><loc>$&</loc></url>")}</urlset>`),
    "access log": plainList.replace(
      /https:..example.com(.+)/g,
      '192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] "GET $1 HTTP/1.1" 200 1 "-" "TeaBot"',
    ),
  };
  for (const [name, list] of Object.entries(lists)) {
    const bytes = Buffer.from(list);
    addRow(
      `\`readUrls\`, 1 million, ${name}`,
      [1, 2, 3].map(() => measureOnce(() => readUrls(bytes))),
    );
  }
  return rows;
}
