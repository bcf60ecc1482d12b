import type { JSX } from "preact";
import { TruncatedListView } from "../../components/truncated-list-view.tsx";
import { formatCount } from "../../format/text.ts";
import type { ListInfo } from "../../protocol/list-session.ts";
import { truncateList } from "../../protocol/truncated-list.ts";

/** Shows the list's name, URL count, selected column and skipped rows. */
export function ListSummary({
  name,
  info,
  onColumnChange,
}: {
  name: string;
  info: ListInfo;
  onColumnChange(column: string): void;
}): JSX.Element {
  const { format, column, columns, skipped, skippedRows, sitemaps } = info;
  if (format === "sitemap-index") {
    return (
      <div class="notice warning stack">
        <p>{name} is a sitemap index, which lists sitemaps and not pages. Download one of these and open it here:</p>
        <TruncatedListView list={truncateList(sitemaps)} renderItem={(url) => <code>{url}</code>} />
      </div>
    );
  }
  return (
    <>
      <div class="toolbar">
        <p role="status">
          <strong>{formatCount(info.count, "URL")}</strong> from {name}
          {column !== null && `, column “${column}”`}.
        </p>
        {columns.length > 1 && (
          <select
            aria-label="Column"
            value={column ?? columns.at(-1)}
            onChange={({ currentTarget }) => onColumnChange(currentTarget.value)}
          >
            {columns.map((columnName) => (
              <option key={columnName}>{columnName}</option>
            ))}
          </select>
        )}
      </div>
      {skipped > 0 && (
        <details class="notice warning">
          <summary>Skipped {formatCount(skipped, "row")} with no URL</summary>
          <TruncatedListView
            list={{ items: skippedRows, totalCount: skipped }}
            renderItem={({ row, text }) => `Row ${row}: ${text}`}
          />
        </details>
      )}
    </>
  );
}
