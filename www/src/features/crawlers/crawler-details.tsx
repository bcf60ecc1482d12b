import type { JSX } from "preact";
import type { CrawlerAccess } from "robotscope";
import { ACCESS_DISPLAY, getAccessLevel } from "../../format/access.ts";
import { describeDialect, describeFallback } from "../../format/dialects.ts";
import { formatCount } from "../../format/text.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { LineLink } from "../../ui/line-link.tsx";
import { AccessButtons } from "./access-buttons.tsx";

const COMPLIANCE_LABELS = {
  yes: "obeys robots.txt",
  partly: "does not always obey robots.txt",
  no: "does not obey robots.txt",
};

const CRAWL_DELAY_LABELS = {
  yes: "which it obeys",
  partly: "which it partly obeys",
  no: "which it ignores",
  unknown: "and it is not known whether it does",
};

export function CrawlerDetails(crawler: CrawlerAccess): JSX.Element {
  const { revealLine } = useWorkbench();
  const { token, operator, agent, agentLine, lines, crawlDelay, obeysRobots, verified, source, preferences } = crawler;
  const { variant, description } = ACCESS_DISPLAY[getAccessLevel(crawler)];
  return (
    <div class={`notice stack ${variant}`}>
      <div class="toolbar">
        <p>
          <strong>{token === "*" ? "Any other crawler" : token}</strong>
          {operator && ` (${operator})`} {description}.
        </p>
        <AccessButtons targetName={token} members={[crawler]} change={{ crawlers: [token] }} />
      </div>
      <p>
        {agentLine === null ? (
          "No group applies to it."
        ) : (
          <>
            It follows <code>{agent}</code> on <LineLink line={agentLine} revealLine={revealLine} />.
          </>
        )}
        {lines.length > 0 && " Deciding lines:"}
        {lines.map((line) => (
          <span key={line}>
            {" "}
            <LineLink line={line} revealLine={revealLine} isNumberOnly />
          </span>
        ))}
      </p>
      <p>
        {describeDialect(crawler.dialect)} {describeFallback(crawler)}
      </p>
      {crawlDelay !== null && (
        <p>
          It is asked to wait {formatCount(crawlDelay, "second")}, {CRAWL_DELAY_LABELS[crawler.obeysCrawlDelay]}.
        </p>
      )}
      {preferences.map(({ line, directive, key, value, path }) => (
        <p key={`${line} ${key}`}>
          {directive} <code>{`${key}=${value}${path ? ` on ${path}` : ""}`}</code> on{" "}
          <LineLink line={line} revealLine={revealLine} />
        </p>
      ))}
      <p class="hint">
        {obeysRobots === "unknown"
          ? "It is not known whether it obeys robots.txt."
          : `${verified ? "Its operator says" : "It is reported, but unverified,"} that it ${COMPLIANCE_LABELS[obeysRobots]}.`}
        {source && ` Source: ${source}`}
      </p>
    </div>
  );
}
