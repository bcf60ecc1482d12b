import type { JSX } from "preact";
import { formatOmittedCount, TruncatedListView } from "../../components/truncated-list-view.tsx";
import { formatCount, formatNumber } from "../../format/text.ts";
import { useWorkbench } from "../../state/workbench-context.ts";

/** The file's groups, sitemaps and crawl delays. */
export function FileOverview(): JSX.Element {
  const { groups, sitemaps, crawlDelays } = useWorkbench().file;
  return (
    <div class="file-overview">
      <section class="card">
        <h3>Groups</h3>
        <TruncatedListView
          list={groups}
          renderItem={({ names, allowCount, disallowCount }) => (
            <>
              <code>{names.items.join(", ")}</code> {formatOmittedCount(names)}
              <span class="hint">
                {formatNumber(disallowCount)} Disallow, {formatNumber(allowCount)} Allow
              </span>
            </>
          )}
        />
      </section>
      <section class="card">
        <h3>Sitemaps</h3>
        <TruncatedListView list={sitemaps} renderItem={(url) => <code>{url}</code>} />
      </section>
      <section class="card">
        <h3>Crawl delays</h3>
        <TruncatedListView
          list={crawlDelays}
          renderItem={([name, seconds]) => (
            <>
              <code>{name}</code> {formatCount(seconds, "second")}
            </>
          )}
        />
      </section>
    </div>
  );
}
