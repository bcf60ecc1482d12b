import type { JSX } from "preact";
import type { CrawlerAccess } from "robotscope";
import { ACCESS_DISPLAY, getAccessLevel } from "../../format/access.ts";
import { describeDialect } from "../../format/dialects.ts";

export function CrawlerChip({
  crawler,
  isExpanded,
  onToggle,
}: {
  crawler: CrawlerAccess;
  isExpanded: boolean;
  onToggle(): void;
}): JSX.Element {
  const { symbol, variant, description } = ACCESS_DISPLAY[getAccessLevel(crawler)];
  const label = `${crawler.token} ${description}${crawler.unverifiedFallback ? ", by an unverified fallback" : ""}`;
  const isComplianceUncertain = !crawler.verified || crawler.obeysRobots !== "yes";
  return (
    <button
      type="button"
      class={`chip ${variant}${isComplianceUncertain ? " compliance-uncertain" : ""}`}
      aria-expanded={isExpanded}
      aria-label={label}
      title={`${label}. ${describeDialect(crawler.dialect)}`}
      onClick={onToggle}
    >
      <span aria-hidden="true">{symbol}</span> {crawler.token}
      {crawler.unverifiedFallback && <span aria-hidden="true"> †</span>}
    </button>
  );
}
