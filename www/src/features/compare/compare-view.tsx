import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { ChangeList } from "../../components/change-list.tsx";
import { FilePane } from "../../components/file-pane.tsx";
import type { EditorHandle } from "../../editor/editor.tsx";
import { terminateSentence } from "../../format/text.ts";
import { useQuery } from "../../state/query.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { Notice } from "../../ui/notice.tsx";
import { StatusSelect } from "../../ui/status-select.tsx";

/** Shows the verdicts that differ between the live file and the edited file. */
export function CompareView(): JSX.Element {
  const { session, file, live, crawlerNames, revealLine, saveDownload, openDroppedFiles } = useWorkbench();
  const editor = useRef<EditorHandle>(null);
  const { source } = live.documentStore;
  const { value, error } = useQuery(
    () => (live.isProvided ? session.compareWithLive(source, live.status) : undefined),
    [file, source, live.status],
  );
  return (
    <>
      <FilePane
        label="Live file"
        openLabel="Open the live file"
        documentStore={live.documentStore}
        editor={editor}
        onDropFiles={(files) =>
          openDroppedFiles(files, { documentStore: live.documentStore, defaultKind: "robots-txt" })
        }
        crawlerNames={crawlerNames}
      >
        <StatusSelect label="The live file’s status" onChange={live.setStatus} />
      </FilePane>
      {!live.isProvided && (
        <p class="hint">Paste the file that is live now, to see every verdict that publishing yours would change.</p>
      )}
      {error && <Notice variant="error">Cannot read the live file: {terminateSentence(error)}</Notice>}
      {value?.unreadable && <Notice variant="warning">The live file: {value.unreadable}</Notice>}
      {value && file.unreadable && <Notice variant="warning">Your file: {file.unreadable}</Notice>}
      {value && (
        <section class="card">
          <div class="toolbar">
            <h3>If you publish your robots.txt</h3>
            <button
              type="button"
              onClick={() => saveDownload("robots-changes.csv", { changesFrom: source, status: live.status })}
            >
              Export changes
            </button>
          </div>
          <ChangeList
            comparison={value}
            revealBeforeLine={(line) => editor.current?.revealLine(line)}
            revealAfterLine={revealLine}
          />
        </section>
      )}
    </>
  );
}
