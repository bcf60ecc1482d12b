import type { JSX } from "preact";
import type { Directive } from "robotscope";
import { type Column, DataTable } from "../../components/data-table.tsx";
import { useWorkbench } from "../../state/workbench-context.ts";
import { LineLink } from "../../ui/line-link.tsx";
import { FileOverview } from "./file-overview.tsx";

export function DirectivesView(): JSX.Element {
  const { session, file, revealLine } = useWorkbench();
  const columns: Column<Directive>[] = [
    {
      key: "line",
      title: "Line",
      width: 4.2,
      renderCell: ({ line }) => <LineLink line={line} revealLine={revealLine} isNumberOnly />,
    },
    { key: "type", title: "Directive", width: 7.5 },
    {
      key: "pattern",
      title: "Pattern and note",
      renderCell: ({ pattern, note }) => (
        <>
          <code class="line-clamp">{pattern}</code>
          {note && <p class="hint">{note}</p>}
        </>
      ),
    },
    { key: "group", title: "Group", width: 9.5, renderCell: ({ group }) => <span class="line-clamp">{group}</span> },
    { key: "length", title: "Length", width: 5 },
    {
      key: "status",
      title: "Status",
      width: 6,
      renderCell: ({ status }) => <span class={`badge ${status}`}>{status}</span>,
    },
  ];
  return (
    <>
      <DataTable
        label="directives"
        columns={columns}
        dependencies={[file]}
        fetchRows={(request) => session.getDirectiveRows(request)}
        onRowClick={({ line }) => revealLine(line)}
      />
      <FileOverview />
    </>
  );
}
