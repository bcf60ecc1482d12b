import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { RuleHits, UrlFilter } from "robotscope";
import { type Column, DataTable } from "../../components/data-table.tsx";
import { formatNumber } from "../../format/text.ts";
import type { UrlRow, UrlTestSummary } from "../../protocol/list-session.ts";
import type { RemoteListSession } from "../../protocol/worker-api.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { downloadBlob } from "../../ui/download.ts";
import { LineLink } from "../../ui/line-link.tsx";

interface ResultTableProps {
  listSession: RemoteListSession;
  summary: UrlTestSummary;
}

export function UrlTable({ listSession, summary }: ResultTableProps): JSX.Element {
  const { live, revealLine } = useWorkbench();
  const [urlFilter, setUrlFilter] = useState<UrlFilter>("all");
  const renderVerdict = (row: UrlRow, agentIndex: number): JSX.Element => {
    const [verdict, line, liveVerdict] = [
      row[`verdict${agentIndex}`],
      Number(row[`line${agentIndex}`]),
      row[`liveVerdict${agentIndex}`],
    ];
    return (
      <>
        <span class={`badge ${verdict === "allowed" || verdict === "blocked" ? verdict : "ignored"}`}>{verdict}</span>{" "}
        {line > 0 && <LineLink line={line} revealLine={revealLine} isNumberOnly />}
        {liveVerdict && <p class="hint">was {liveVerdict}</p>}
      </>
    );
  };
  const columns: Column<UrlRow>[] = [
    { key: "url", title: "URL", renderCell: ({ url }) => <code class="line-clamp">{url}</code> },
    ...summary.agents.map(
      ({ name }, agentIndex): Column<UrlRow> => ({
        key: `verdict${agentIndex}`,
        title: name,
        width: 8.5,
        renderCell: (row) => renderVerdict(row, agentIndex),
      }),
    ),
  ];
  return (
    <DataTable
      label="URLs"
      columns={columns}
      dependencies={[summary, urlFilter]}
      fetchRows={(request) => listSession.getUrlRows(urlFilter, request)}
    >
      <select
        aria-label="Show"
        value={urlFilter}
        onChange={({ currentTarget }) => setUrlFilter(currentTarget.value as UrlFilter)}
      >
        <option value="all">All URLs</option>
        <option value="blocked">Blocked</option>
        <option value="allowed">Allowed</option>
        {live.isProvided && <option value="flips">Changed from the live file</option>}
        <option value="other-origin">On another host</option>
      </select>
      <button
        type="button"
        onClick={async () => downloadBlob("robots-urls.csv", await listSession.exportUrlsCsv(urlFilter))}
      >
        Export URLs
      </button>
    </DataTable>
  );
}

export function RuleTable({ listSession, summary }: ResultTableProps): JSX.Element {
  const { revealLine } = useWorkbench();
  const [unusedOnly, setUnusedOnly] = useState(false);
  const columns: Column<RuleHits>[] = [
    {
      key: "line",
      title: "Line",
      width: 4.2,
      renderCell: ({ line }) => <LineLink line={line} revealLine={revealLine} isNumberOnly />,
    },
    { key: "rule", title: "Rule", renderCell: ({ rule }) => <code class="line-clamp">{rule}</code> },
    { key: "hitCount", title: "URLs decided", width: 9, renderCell: ({ hitCount }) => formatNumber(hitCount) },
    { key: "group", title: "Group", width: 12, renderCell: ({ group }) => <span class="line-clamp">{group}</span> },
  ];
  return (
    <>
      <h3>Which rules decide them</h3>
      <DataTable
        label="rules"
        columns={columns}
        dependencies={[summary, unusedOnly]}
        fetchRows={(request) => listSession.getRuleRows(unusedOnly, request)}
        onRowClick={({ line }) => revealLine(line)}
      >
        <label>
          <input type="checkbox" checked={unusedOnly} onChange={() => setUnusedOnly(!unusedOnly)} /> Only the{" "}
          {formatNumber(summary.unusedRuleCount)} that nothing hit
        </label>
        <button
          type="button"
          onClick={async () => downloadBlob("robots-rules.csv", await listSession.exportRulesCsv())}
        >
          Export rules
        </button>
      </DataTable>
    </>
  );
}
