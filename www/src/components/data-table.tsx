import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { formatCount, formatNumber } from "../format/text.ts";
import type { RowsRequest, RowWindow, SortOrder } from "../protocol/rows.ts";
import { useQuery } from "../state/query.ts";
import { useVirtualRows } from "../ui/virtualizer.ts";

/** Browsers limit an element's height, so longer tables are paginated. */
const ROWS_PER_PAGE = 100_000;

/** Rows are prefetched in blocks around the viewport to hide worker latency during scrolling. */
const ROWS_PER_BLOCK = 100;

/** Minimum width, in em, of a column without `width`. With the preceding columns it fits a 375 px viewport. */
const MIN_FLEXIBLE_COLUMN_WIDTH = 11.5;

export interface Column<Row> {
  key: keyof Row & string;
  title: string;
  /** Column width, in em. */
  width?: number;
  renderCell?(row: Row): ComponentChildren;
}

interface DataTableProps<Row> {
  label: string;
  columns: Column<Row>[];
  /** Rows are refetched when any of these values changes. */
  dependencies: unknown[];
  fetchRows(request: RowsRequest<Row>): Promise<RowWindow<Row>>;
  onRowClick?(row: Row): void;
  /** Additional controls, rendered after the filter input. */
  children?: ComponentChildren;
}

/** A virtualised table with sorting and filtering. `fetchRows` loads one window of rows from the worker. */
export function DataTable<Row extends object>({
  label,
  columns,
  dependencies,
  fetchRows,
  onRowClick,
  children,
}: DataTableProps<Row>): JSX.Element {
  const scrollContainer = useRef<HTMLElement>(null);
  const [filter, setFilter] = useState("");
  const [sort, setSort] = useState<SortOrder<Row> | null>(null);
  const [requestedPageIndex, setRequestedPageIndex] = useState(0);
  const [rowCount, setRowCount] = useState(0);
  const pageCount = Math.max(1, Math.ceil(rowCount / ROWS_PER_PAGE));
  const pageIndex = Math.min(requestedPageIndex, pageCount - 1);
  const offset = pageIndex * ROWS_PER_PAGE;
  const minWidthEm = columns.reduce((sum, { width = MIN_FLEXIBLE_COLUMN_WIDTH }) => sum + width, 0);

  const virtualizer = useVirtualRows(scrollContainer, Math.min(rowCount - offset, ROWS_PER_PAGE));
  const items = virtualizer.getVirtualItems();
  const firstVisibleBlock = Math.floor((items[0]?.index ?? 0) / ROWS_PER_BLOCK);
  const start = offset + Math.max(0, firstVisibleBlock - 1) * ROWS_PER_BLOCK;
  const end = start + 4 * ROWS_PER_BLOCK;
  const rowWindow = useQuery(
    () => fetchRows({ start, end, filter, sort }),
    [...dependencies, start, filter, sort],
  ).value;
  useLayoutEffect(() => setRowCount(rowWindow?.rowCount ?? 0), [rowWindow]);

  function showPage(targetPageIndex: number): void {
    setRequestedPageIndex(targetPageIndex);
    scrollContainer.current?.scrollTo({ top: 0 });
  }

  function cycleSortOrder(key: keyof Row): void {
    if (sort?.key !== key) setSort({ key, isDescending: false });
    else if (!sort.isDescending) setSort({ key, isDescending: true });
    else setSort(null);
    showPage(0);
  }

  return (
    <div class="stack">
      <div class="toolbar">
        <input
          type="search"
          aria-label={`Filter ${label}`}
          placeholder="Filter"
          autocomplete="off"
          onInput={({ currentTarget }) => {
            setFilter(currentTarget.value);
            showPage(0);
          }}
        />
        {children}
        <span class="hint">{formatCount(rowCount, "row")}</span>
        {pageCount > 1 && (
          <select aria-label="Page" value={pageIndex} onChange={(event) => showPage(Number(event.currentTarget.value))}>
            {Array.from({ length: pageCount }, (_, index) => (
              <option key={index} value={index}>
                From row {formatNumber(index * ROWS_PER_PAGE + 1)}
              </option>
            ))}
          </select>
        )}
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a scrollable region must be keyboard-focusable */}
      <section class="table-viewport" aria-label={`Table of ${label}`} tabIndex={0} ref={scrollContainer}>
        <table aria-rowcount={rowCount + 1} style={{ minWidth: `${minWidthEm}em` }}>
          <thead>
            <tr>
              {columns.map(({ key, title, width }) => (
                <th
                  key={key}
                  style={{ width: width && `${width}em` }}
                  aria-sort={sort?.key === key ? (sort.isDescending ? "descending" : "ascending") : undefined}
                >
                  <button type="button" onClick={() => cycleSortOrder(key)}>
                    {title}
                  </button>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            <SpacerRow heightPx={items[0]?.start ?? 0} />
            {items.map(({ index, size }) => {
              const row = rowWindow?.rows[offset + index - rowWindow.start];
              if (row === undefined) return <SpacerRow key={`spacer${index}`} heightPx={size} />;
              return (
                <tr
                  key={index}
                  data-index={index}
                  aria-rowindex={offset + index + 2}
                  ref={virtualizer.measureElement}
                  onClick={() => onRowClick?.(row)}
                >
                  {columns.map(({ key, renderCell }) => (
                    <td key={key}>{renderCell ? renderCell(row) : String(row[key] ?? "")}</td>
                  ))}
                </tr>
              );
            })}
            <SpacerRow heightPx={virtualizer.getTotalSize() - (items.at(-1)?.end ?? 0)} />
          </tbody>
        </table>
      </section>
    </div>
  );
}

/** Occupies the height of rows that are not rendered. */
function SpacerRow({ heightPx }: { heightPx: number }): JSX.Element | null {
  return heightPx > 0 ? <tr class="spacer-row" style={{ height: `${heightPx}px` }} /> : null;
}
