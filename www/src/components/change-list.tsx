import type { ComponentChildren, JSX } from "preact";
import type { Change, DirectiveChange, Verdict } from "robotscope";
import { describeFallback } from "../format/dialects.ts";
import { formatCount } from "../format/text.ts";
import type { Comparison } from "../protocol/edits.ts";
import { truncateList } from "../protocol/truncated-list.ts";
import { RuleLink } from "../ui/line-link.tsx";
import { Notice } from "../ui/notice.tsx";
import { TruncatedListView } from "./truncated-list-view.tsx";

const MAX_INLINE_AGENTS = 3;

interface LineLinkCallbacks {
  revealBeforeLine?(line: number): void;
  revealAfterLine?(line: number): void;
}

/** Lists the verdict, sitemap, crawl-delay and directive changes in `comparison`. */
export function ChangeList({ comparison, ...links }: LineLinkCallbacks & { comparison: Comparison }): JSX.Element {
  const { equivalent, complete, changes, sitemaps, crawlDelays, directives } = comparison;
  const formatDelay = (delaySeconds: number | null): string =>
    delaySeconds === null ? "none" : formatCount(delaySeconds, "second");
  const otherChanges = [
    ...directives.map(describeDirectiveChange),
    ...sitemaps.added.map((url) => `Sitemap added: ${url}`),
    ...sitemaps.removed.map((url) => `Sitemap removed: ${url}`),
    ...crawlDelays.map(
      ({ agent, before, after }) =>
        `The crawl delay for ${agent} goes from ${formatDelay(before)} to ${formatDelay(after)}.`,
    ),
  ];
  return (
    <div class="stack">
      {equivalent === true && otherChanges.length === 0 && (
        <Notice variant="success">No verdict changes. That is proved for every URL and every crawler.</Notice>
      )}
      {equivalent === true && otherChanges.length > 0 && (
        <Notice variant="warning">
          Every crawler can fetch the same URLs, but the files differ in {!complete && "at least "}
          {formatCount(otherChanges.length, "other directive")}.
        </Notice>
      )}

      {equivalent === null && (
        <Notice variant="warning">
          Undecided: no change was found, but the proof that there is none exceeded the step limit.
        </Notice>
      )}
      {equivalent === false && (
        <>
          <p role="status">
            <strong>
              {complete
                ? `${formatCount(changes.totalCount, "change")}. No other verdict differs.`
                : `At least ${formatCount(changes.totalCount, "change")}; a limit cut the list short.`}
            </strong>
          </p>
          <TruncatedListView
            class="spaced"
            list={changes}
            renderItem={(change) => <ChangeDescription change={change} {...links} />}
          />
        </>
      )}
      {otherChanges.length > 0 && <TruncatedListView list={truncateList(otherChanges)} renderItem={(text) => text} />}
    </div>
  );
}

function describeDirectiveChange({ directive, value, added, agents }: DirectiveChange): string {
  const scope = agents.length > 0 ? ` for ${agents.join(", ")}` : "";
  return `${directive} ${added ? "added" : "removed"}${scope}: ${value}`;
}

function ChangeDescription({
  change: { agents, example, before, after },
  revealBeforeLine,
  revealAfterLine,
}: LineLinkCallbacks & { change: Change }): JSX.Element {
  const names = agents.map((name) => (name === "*" ? "any unlisted crawler" : name));
  return (
    <>
      <span class={`badge ${after.allowed ? "allowed" : "blocked"}`}>
        {after.allowed ? "Now allowed" : "Now blocked"}
      </span>{" "}
      {names.slice(0, MAX_INLINE_AGENTS).join(", ")}
      {names.length > MAX_INLINE_AGENTS && ` and ${formatCount(names.length - MAX_INLINE_AGENTS, "other")}`}{" "}
      {after.allowed ? "can now" : "can no longer"} fetch URLs such as <code>{example}</code>.
      <p class="hint">
        Before: <VerdictCause verdict={before} revealLine={revealBeforeLine} />. After:{" "}
        <VerdictCause verdict={after} revealLine={revealAfterLine} />.{" "}
        {describeFallback(after) ?? describeFallback(before)}
      </p>
      {names.length > MAX_INLINE_AGENTS && (
        <details class="hint">
          <summary>All {formatCount(names.length, "crawler")}</summary>
          {names.slice(0, 500).join(", ")}
        </details>
      )}
    </>
  );
}

function VerdictCause({
  verdict: { rule, reason },
  revealLine,
}: {
  verdict: Verdict;
  revealLine?(line: number): void;
}): ComponentChildren {
  if (rule) return <RuleLink rule={rule} revealLine={revealLine} />;
  return reason === "status" ? "the HTTP status" : "no rule";
}
