import type { JSX } from "preact";
import { useId, useState } from "preact/hooks";
import type { Verdict } from "robotscope";
import { describeDialect, describeFallback } from "../../format/dialects.ts";
import { formatCount, formatSentence } from "../../format/text.ts";
import { useQuery } from "../../state/query.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { RuleLink } from "../../ui/line-link.tsx";
import { Notice } from "../../ui/notice.tsx";

const MAX_OUTRANKED_RULES = 5;

/** Shows the verdict for one URL and one crawler. */
export function UrlCheck(): JSX.Element {
  const { session, file, crawlerNames } = useWorkbench();
  const [url, setUrl] = useState("");
  const [agent, setAgent] = useState("Googlebot");
  const { value, error } = useQuery(() => (url.trim() ? session.checkUrl(url, agent) : undefined), [file, url, agent]);
  const agentWarning = useQuery(() => session.describeUnknownAgent(agent), [file, agent]).value;
  const datalistId = useId();
  const names = new Set([...crawlerNames, ...file.groups.items.flatMap((group) => group.names.items)]);
  return (
    <section class="card" aria-label="Check one address">
      <div class="fields">
        <label class="wide">
          URL or path
          <input
            type="text"
            inputMode="url"
            placeholder="/search?q=tea"
            autocomplete="off"
            value={url}
            onInput={(event) => setUrl(event.currentTarget.value)}
          />
        </label>
        <label>
          Crawler
          <input
            type="text"
            list={datalistId}
            autocomplete="off"
            value={agent}
            onInput={(event) => setAgent(event.currentTarget.value)}
          />
        </label>
        <datalist id={datalistId}>
          {[...names].map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      </div>
      <div role="status" class="url-check-result">
        {error && <p class="hint">{formatSentence(error)}</p>}
        {agentWarning && <Notice variant="warning">{agentWarning}</Notice>}
        {value && <VerdictExplanation verdict={value} />}
        {value && value.crawlDelay !== null && (
          <p class="hint">It is asked to wait {formatCount(value.crawlDelay, "second")} between requests.</p>
        )}
        {value?.allowed === false && (
          <p class="hint">
            Blocking is not de-indexing: a blocked URL can still appear in search, and crawlers cannot see its noindex
            tag.
          </p>
        )}
        {value && file.unreadable && <Notice variant="warning">{file.unreadable}</Notice>}
      </div>
    </section>
  );
}

const REASON_LABELS: Record<Exclude<Verdict["reason"], "rule">, string> = {
  "no-rule": "because no rule matches.",
  "no-group": "because no group applies to this crawler.",
  "robots-txt": "because crawlers can always fetch /robots.txt.",
  status: "because of the file’s HTTP status.",
  "other-origin": "because this URL has another scheme, host or port than the site address.",
};

function getVerdictBadge(allowed: boolean | null): { variant: string; label: string } {
  if (allowed === null) return { variant: "ignored", label: "No verdict" };
  return allowed ? { variant: "allowed", label: "Allowed" } : { variant: "blocked", label: "Blocked" };
}

function VerdictExplanation({
  verdict: { allowed, reason, rule, outranked, agent, path, dialect, unverifiedFallback },
}: {
  verdict: Verdict;
}): JSX.Element {
  const { revealLine } = useWorkbench();
  const { variant, label } = getVerdictBadge(allowed);
  return (
    <>
      <p>
        <strong class={`badge large ${variant}`}>{label}</strong> {reason !== "rule" && REASON_LABELS[reason]}
        {rule && (
          <>
            by <RuleLink rule={rule} revealLine={revealLine} />.
          </>
        )}
      </p>
      {unverifiedFallback && <Notice variant="warning">{describeFallback({ agent, unverifiedFallback })}</Notice>}
      {allowed !== null && (
        <p class="hint">
          {describeDialect(dialect)}
          {agent !== null && (
            <>
              {" "}
              Compared <code>{path}</code> with the rules for <code>{agent}</code>.
            </>
          )}
          {outranked.length > 0 && " The longest pattern wins, and Allow wins a tie. These also match:"}
        </p>
      )}
      {outranked.length > 0 && (
        <ul class="unstyled-list hint">
          {outranked.slice(0, MAX_OUTRANKED_RULES).map((outrankedRule) => (
            <li key={outrankedRule.line}>
              <RuleLink rule={outrankedRule} revealLine={revealLine} />
            </li>
          ))}
          {outranked.length > MAX_OUTRANKED_RULES && (
            <li>and {formatCount(outranked.length - MAX_OUTRANKED_RULES, "more rule")}</li>
          )}
        </ul>
      )}
    </>
  );
}
