import type { ComponentChildren, JSX } from "preact";
import { render } from "preact-render-to-string";
import { audit, crawlerAccess, crawlerSummary, DEFAULT_DIALECT, type Options, parse, type Source } from "robotscope";
import { ACCESS_DISPLAY, getAccessLevel } from "../format/access.ts";
import { describeDialect } from "../format/dialects.ts";
import { getFindingLine } from "../format/finding-line.ts";
import { CATEGORY_LABELS } from "../format/purposes.ts";
import { formatCount } from "../format/text.ts";
import styles from "../styles/report.css?inline";
import { getCheck, sortBySeverity } from "./finding-groups.ts";

/** Row limit per table, which bounds the report's rendering time. */
const MAX_REPORT_ROWS = 20_000;

/** Renders a standalone HTML report, which has no script and loads no resources. */
export function renderReport(source: Source, options: Options): string {
  const robots = parse(source, options);
  const title = `robots.txt report${options.url ? ` for ${options.url}` : ""}`;
  return `<!doctype html>${render(
    <html lang="en" translate={false}>
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{title}</title>
        <style dangerouslySetInnerHTML={{ __html: styles }} />
      </head>
      <body>
        <h1>{title}</h1>
        <p>
          <strong>{crawlerSummary(source, options)}</strong> Made by robotscope, for HTTP status {robots.statusCode}.{" "}
          {describeDialect(options.dialect ?? DEFAULT_DIALECT)}
        </p>
        {robots.unreadable && <p>{robots.unreadable}</p>}
        <ReportTable
          title="Findings"
          headers={["Severity", "Line", "Finding"]}
          rows={sortBySeverity(audit(source, options)).map((finding) => ({
            variant: finding.severity,
            cells: [
              finding.severity,
              getFindingLine(finding),
              <>
                <strong>{getCheck(finding.code).title}</strong> <small>{finding.code}</small>
                <br />
                {finding.message}
              </>,
            ],
          }))}
        />
        <ReportTable
          title="Crawlers"
          headers={["Can fetch", "Crawler", "Operator", "Purpose"]}
          rows={crawlerAccess(source, options).map((crawler) => {
            const { variant, label } = ACCESS_DISPLAY[getAccessLevel(crawler)];
            const name = `${crawler.token}${crawler.unverifiedFallback ? ` (unverified fallback to ${crawler.agent})` : ""}`;
            return { variant, cells: [label, name, crawler.operator, CATEGORY_LABELS[crawler.category]] };
          })}
        />
        <ReportTable
          title="Directives"
          headers={["Status", "Line", "Directive", "Pattern"]}
          rows={robots.directives.map(({ status, line, type, pattern }) => ({
            variant: status,
            cells: [status, line, type, pattern],
          }))}
        />
      </body>
    </html>,
  )}`;
}

interface ReportRow {
  /** The row's CSS class. */
  variant: string;
  cells: ComponentChildren[];
}

function ReportTable({ title, headers, rows }: { title: string; headers: string[]; rows: ReportRow[] }): JSX.Element {
  return (
    <>
      <h2>{title}</h2>
      {rows.length === 0 ? (
        <p>None.</p>
      ) : (
        <table>
          <tr>
            {headers.map((name) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
          {rows.slice(0, MAX_REPORT_ROWS).map(({ variant, cells }, rowIndex) => (
            <tr key={rowIndex} class={variant}>
              {cells.map((cell, columnIndex) => (
                <td key={columnIndex}>{cell}</td>
              ))}
            </tr>
          ))}
        </table>
      )}
      {rows.length > MAX_REPORT_ROWS && <p>And {formatCount(rows.length - MAX_REPORT_ROWS, "more row")}.</p>}
    </>
  );
}
