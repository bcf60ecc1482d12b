import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { CrawlerAccess } from "robotscope";
import { formatOmittedCount } from "../../components/truncated-list-view.tsx";
import { ACCESS_DISPLAY, type AccessLevel, getAccessLevel } from "../../format/access.ts";
import { CATEGORY_LABELS, type Category } from "../../format/purposes.ts";
import { useQuery } from "../../state/query.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { Notice } from "../../ui/notice.tsx";
import { AccessButtons } from "./access-buttons.tsx";
import { CrawlerChip } from "./crawler-chip.tsx";
import { CrawlerDetails } from "./crawler-details.tsx";

const CATEGORIES = Object.keys(CATEGORY_LABELS) as Category[];
const ACCESS_LEVELS = Object.keys(ACCESS_DISPLAY) as AccessLevel[];

/** Shows each crawler's access level, grouped by purpose. */
export function CrawlersView(): JSX.Element | null {
  const { session, file, saveDownload } = useWorkbench();
  const { value } = useQuery(() => session.getCrawlerAccess(), [file]);
  const [selectedToken, setSelectedToken] = useState<string>();
  const [filter, setFilter] = useState("");
  if (value === undefined) return null;
  const { summary, crawlers } = value;
  const query = filter.trim().toLowerCase();
  const matchingCrawlers = crawlers.items.filter(({ token, operator }) =>
    `${token} ${operator ?? ""}`.toLowerCase().includes(query),
  );
  return (
    <>
      <p class="card" role="status">
        <strong>{summary}</strong>
      </p>
      {file.unreadable && <Notice variant="warning">{file.unreadable}</Notice>}
      <div class="toolbar">
        <input
          type="search"
          aria-label="Filter crawlers"
          placeholder="Name or operator"
          autocomplete="off"
          value={filter}
          onInput={({ currentTarget }) => setFilter(currentTarget.value)}
        />
        <button type="button" onClick={() => saveDownload("robots-crawlers.csv", "crawlers")}>
          Export crawlers
        </button>
      </div>
      <p class="hint">
        A dashed edge means that a crawler’s obedience is unverified or partial.
        {matchingCrawlers.some(({ unverifiedFallback }) => unverifiedFallback) &&
          " † marks an unverified fallback to another crawler’s rules."}
      </p>
      {matchingCrawlers.length === 0 && <p class="card">No known crawler or operator matches “{filter.trim()}”.</p>}
      {CATEGORIES.map((purpose) => {
        const members = matchingCrawlers.filter((crawler) => crawler.category === purpose);
        if (members.length === 0) return null;
        const expandedCrawler = members.find(({ token }) => token === selectedToken);
        return (
          <section key={purpose} class="card" aria-label={CATEGORY_LABELS[purpose]}>
            <div class="toolbar">
              <h3>{CATEGORY_LABELS[purpose]}</h3>
              {/* The buttons change the whole category, including crawlers that `query` hides. */}
              {purpose !== "other" && query === "" && (
                <AccessButtons targetName={CATEGORY_LABELS[purpose]} members={members} change={{ purpose }} />
              )}
            </div>
            <p class="hint">Can fetch: {formatAccessCounts(members)}</p>
            <div class="chips">
              {members.map((crawler) => (
                <CrawlerChip
                  key={crawler.token}
                  crawler={crawler}
                  isExpanded={crawler === expandedCrawler}
                  onToggle={() => setSelectedToken(crawler === expandedCrawler ? undefined : crawler.token)}
                />
              ))}
              {purpose === "other" && formatOmittedCount(crawlers)}
            </div>
            {expandedCrawler && <CrawlerDetails {...expandedCrawler} />}
          </section>
        );
      })}
    </>
  );
}

/** Formats the crawler count of each access level. The result is also the legend of the chips' symbols. */
function formatAccessCounts(crawlers: CrawlerAccess[]): string {
  const crawlersByLevel = Map.groupBy(crawlers, getAccessLevel);
  return ACCESS_LEVELS.filter((level) => crawlersByLevel.has(level))
    .map(
      (level) =>
        `${ACCESS_DISPLAY[level].symbol} ${ACCESS_DISPLAY[level].label} (${crawlersByLevel.get(level)?.length})`,
    )
    .join(", ");
}
