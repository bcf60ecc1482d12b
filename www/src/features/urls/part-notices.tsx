import type { JSX } from "preact";
import { TruncatedListView } from "../../components/truncated-list-view.tsx";
import { formatCount } from "../../format/text.ts";
import type { ListInfo } from "../../protocol/list-session.ts";
import { truncateList } from "../../protocol/truncated-list.ts";

/** Lists the files of an archive, or the sheets of a workbook, that were read and that were skipped. */
export function PartNotices({ info: { parts = [], unreadParts = [], sitemaps } }: { info: ListInfo }): JSX.Element {
  return (
    <>
      <NameList class="hint" summary={`Read ${parts.length} files or sheets`} names={parts} />
      <NameList
        class="notice warning"
        summary={`Files or sheets not read, because of another layout or format: ${unreadParts.length}`}
        names={unreadParts}
      />
      <NameList
        class="notice warning"
        summary={`The archive has no file for ${formatCount(sitemaps.length, "sitemap")} of its index`}
        names={sitemaps}
      />
    </>
  );
}

function NameList(props: { class: string; summary: string; names: string[] }): JSX.Element | null {
  if (props.names.length === 0) return null;
  return (
    <details class={props.class}>
      <summary>{props.summary}</summary>
      <TruncatedListView list={truncateList(props.names)} renderItem={(name) => <code>{name}</code>} />
    </details>
  );
}
