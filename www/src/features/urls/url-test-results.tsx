import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatNumber, formatSentence } from "../../format/text.ts";
import type { ListInfo } from "../../protocol/list-session.ts";
import type { RemoteListSession } from "../../protocol/worker-api.ts";
import { useQuery } from "../../state/query.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { Notice } from "../../ui/notice.tsx";
import { Expectations } from "./expectations.tsx";
import { PartNotices } from "./part-notices.tsx";
import { RuleTable, UrlTable } from "./result-tables.tsx";

/** The progress bar appears only above this URL count; shorter lists finish too quickly to need it. */
const PROGRESS_URL_COUNT_THRESHOLD = 50_000;

interface UrlTestResultsProps {
  listSession: RemoteListSession;
  info: ListInfo;
  agents: string[];
  progressIndicator: JSX.Element;
}

export function UrlTestResults({ listSession, info, agents, progressIndicator }: UrlTestResultsProps): JSX.Element {
  const { source, options, file, live } = useWorkbench();
  const [ignoresHost, setIgnoresHost] = useState(false);
  // If `options.url` is not set, use the list's most frequent origin.
  const siteUrl = options.url ?? info.origin ?? undefined;
  const testRequest = {
    source,
    options: { ...options, url: ignoresHost ? undefined : siteUrl },
    live: live.isProvided ? { source: live.documentStore.source, status: live.status } : null,
    agents,
  };
  const {
    value: summary,
    error,
    isPending,
  } = useQuery(
    () => listSession.testUrls(testRequest),
    [file, live.documentStore.source, live.status, info, agents, ignoresHost],
  );
  return (
    <>
      <PartNotices info={info} />
      {isPending && info.count > PROGRESS_URL_COUNT_THRESHOLD && progressIndicator}
      {error && <Notice variant="error">{formatSentence(error)}</Notice>}
      {file.unreadable && <Notice variant="warning">{file.unreadable}</Notice>}
      {summary?.agentWarnings.map((warning) => (
        <Notice key={warning} variant="warning">
          {warning}
        </Notice>
      ))}
      {summary && (summary.otherOriginCount > 0 || ignoresHost) && (
        <Notice variant="warning">
          {ignoresHost
            ? "Every URL is treated as this site’s, whatever its host."
            : `No verdict for ${formatCount(summary.otherOriginCount, "URL")} on another host than ${siteUrl}.`}{" "}
          <button type="button" class="link" onClick={() => setIgnoresHost(!ignoresHost)}>
            {ignoresHost ? "Count other hosts apart" : "Treat them as this site’s"}
          </button>
        </Notice>
      )}
      {summary && (
        <>
          {summary.expectations && <Expectations listSession={listSession} counts={summary.expectations} />}
          <ul class="unstyled-list">
            {summary.agents.map(({ name, allowedCount, blockedCount, flipCount }) => (
              <li key={name}>
                <strong>{name}</strong>: {formatNumber(blockedCount)} blocked, {formatNumber(allowedCount)} allowed
                {live.isProvided && `, ${formatNumber(flipCount)} changed from the live file`}
              </li>
            ))}
          </ul>
          <UrlTable listSession={listSession} summary={summary} />
          <RuleTable listSession={listSession} summary={summary} />
        </>
      )}
    </>
  );
}
