import type { ComponentChildren, JSX } from "preact";
import { formatNumber } from "../format/text.ts";
import type { TruncatedList } from "../protocol/truncated-list.ts";

export function formatOmittedCount({ items, totalCount }: TruncatedList<unknown>): string {
  return totalCount > items.length ? `and ${formatNumber(totalCount - items.length)} more ` : "";
}

interface TruncatedListViewProps<T> {
  list: TruncatedList<T>;
  renderItem(value: T): ComponentChildren;
  class?: string;
}

export function TruncatedListView<T>({
  list,
  renderItem,
  class: className = "",
}: TruncatedListViewProps<T>): JSX.Element {
  if (list.totalCount === 0) return <p class="hint">None</p>;
  return (
    <ul class={`unstyled-list ${className}`}>
      {list.items.map((value, index) => (
        <li key={index}>{renderItem(value)}</li>
      ))}
      {formatOmittedCount(list) && <li class="hint">{formatOmittedCount(list)}</li>}
    </ul>
  );
}
