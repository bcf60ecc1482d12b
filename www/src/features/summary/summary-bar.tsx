import type { JSX } from "preact";
import type { Severity } from "robotscope";
import { FindingText } from "../../components/finding-text.tsx";
import { formatCount } from "../../format/text.ts";
import { useWorkbench } from "../../state/workbench-context.ts";

const SEVERITY_NOUNS: Record<Severity, string> = {
  critical: "critical problem",
  error: "error",
  warning: "warning",
  info: "note",
};

const MENU_DOWNLOADS = [
  ["Report for a client (HTML)", "robots-report.html", "report"],
  ["Sitemap list (CSV)", "robots-sitemaps.csv", "sitemaps"],
  ["Analysis record (JSON)", "robots.json", "record"],
] as const;

/** Shows the finding, group and rule counts, and the download buttons. */
export function SummaryBar(): JSX.Element {
  const { file, saveDownload } = useWorkbench();
  const { mostSevereFinding, ignoredFileFinding } = file;
  const countLabels = file.severityCounts
    .filter(([severity]) => severity !== "info")
    .map(([severity, findingCount]) => formatCount(findingCount, SEVERITY_NOUNS[severity]));
  const sentences = [
    ...(ignoredFileFinding ? ["Crawlers ignore this file."] : []),
    ...(countLabels.length > 0 ? [`${countLabels.join(", ")}.`] : []),
  ];
  const headline =
    sentences.join(" ") || (file.isEmpty ? "The file is empty, which allows everything." : "No problems.");
  const variant = (mostSevereFinding ?? ignoredFileFinding)?.severity ?? (file.isEmpty ? "" : "success");
  const displayedFinding = ignoredFileFinding ?? (mostSevereFinding?.severity === "warning" ? null : mostSevereFinding);
  return (
    <section class={`card summary-bar ${variant}`}>
      <div class="toolbar">
        <p role="status">
          <strong>{headline}</strong>
          {!file.isEmpty && ` ${formatCount(file.groups.totalCount, "group")}, ${formatCount(file.ruleCount, "rule")}.`}
        </p>
        <button type="button" class="primary" onClick={() => saveDownload("robots-directives.csv", "directives")}>
          Download CSV
        </button>
        <button type="button" popovertarget="more">
          More
        </button>
        <div id="more" class="menu" popover="auto">
          <div class="card">
            {MENU_DOWNLOADS.map(([label, fileName, request]) => (
              <button key={request} type="button" popovertarget="more" onClick={() => saveDownload(fileName, request)}>
                {label}
              </button>
            ))}
          </div>
        </div>
      </div>
      {displayedFinding && <FindingText finding={displayedFinding} />}
    </section>
  );
}
