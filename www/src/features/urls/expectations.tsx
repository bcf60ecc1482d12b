import type { JSX } from "preact";
import type { ExpectationCounts, ExpectationFailure } from "robotscope";
import { type Column, DataTable } from "../../components/data-table.tsx";
import { formatCount, formatNumber } from "../../format/text.ts";
import type { RemoteListSession } from "../../protocol/worker-api.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { downloadBlob } from "../../ui/download.ts";
import { LineLink } from "../../ui/line-link.tsx";
import { Notice } from "../../ui/notice.tsx";

interface ExpectationsProps {
  listSession: RemoteListSession;
  counts: ExpectationCounts;
}

/** The result for a list whose rows name a crawler or an expected verdict. */
export function Expectations({ listSession, counts }: ExpectationsProps): JSX.Element {
  const { revealLine } = useWorkbench();
  const { checkedCount, failedCount, otherOriginCount, defaultedCount } = counts;
  const columns: Column<ExpectationFailure>[] = [
    { key: "row", title: "Row", width: 4.2 },
    {
      key: "url",
      title: "URL",
      renderCell: ({ url, part }) => (
        <>
          <code class="line-clamp">{url}</code>
          {part && <p class="hint line-clamp">in {part}</p>}
        </>
      ),
    },
    { key: "agent", title: "Crawler", width: 8.5, renderCell: ({ agent }) => <span class="line-clamp">{agent}</span> },
    {
      key: "verdict",
      title: "Verdict",
      width: 10.5,
      renderCell: ({ verdict, expected, line }) => (
        <>
          <span class={`badge ${verdict}`}>{verdict}</span>{" "}
          {line > 0 && <LineLink line={line} revealLine={revealLine} isNumberOnly />}
          <p class="hint">expected {expected}</p>
        </>
      ),
    },
  ];
  return (
    <>
      <Notice variant={failedCount > 0 ? "error" : otherOriginCount > 0 ? "warning" : "success"}>
        <strong>
          {failedCount > 0
            ? `${formatNumber(failedCount)} of ${formatCount(checkedCount, "row")} not as expected.`
            : `${formatCount(checkedCount, "row")} as expected.`}
        </strong>
        {otherOriginCount > 0 && ` Not checked: ${formatCount(otherOriginCount, "row")} on another host.`}
        {defaultedCount > 0 && ` ${formatCount(defaultedCount, "row")} with no expected verdict must be allowed.`}
      </Notice>
      {failedCount > 0 && (
        <DataTable
          label="failed rows"
          columns={columns}
          dependencies={[counts]}
          fetchRows={(request) => listSession.getFailureRows(request)}
        >
          <button
            type="button"
            onClick={async () => downloadBlob("robots-failures.csv", await listSession.exportFailuresCsv())}
          >
            Export failed rows
          </button>
        </DataTable>
      )}
      <h3>Every URL, for the selected crawlers</h3>
    </>
  );
}
