import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { UndoNotice } from "../../components/undo-notice.tsx";
import {
  createHistory,
  editValue,
  isHistoryEmpty,
  redoReplacement,
  replaceValue,
  undoReplacement,
} from "../../state/undo-history.ts";
import { useWorkbench } from "../../state/workbench-context.ts";
import { DropZone } from "../../ui/drop-zone.tsx";
import { OpenFileButton } from "../../ui/open-file-button.tsx";
import { AgentPicker } from "./agent-picker.tsx";
import { ListLoader } from "./list-loader.tsx";
import { type ListSource, MAX_INLINE_LIST_SIZE } from "./list-source.ts";

interface ListInput {
  typedText: string;
  list?: ListSource;
}

/** Tests a whole list of URLs against several crawlers. */
export function UrlsView(): JSX.Element {
  const { droppedList, openDroppedFiles } = useWorkbench();
  const [history, setHistory] = useState(createHistory<ListInput>({ typedText: "" }));
  const { typedText, list } = history.current;
  const setInput = (input: ListInput): void => setHistory((previous) => editValue(previous, input));
  const [agents, setAgents] = useState(["Googlebot"]);
  const [workerKey, setWorkerKey] = useState(0);
  const openList = (file: File): void =>
    setHistory((previous) => {
      const input = { typedText: "", list: { file } };
      const isFirstLoad =
        previous.current.list === undefined && previous.current.typedText === "" && isHistoryEmpty(previous);
      return isFirstLoad ? createHistory(input) : replaceValue(previous, `Open ${file.name}`, input);
    });
  useLayoutEffect(() => droppedList && openList(droppedList), [droppedList]);
  // Wasm execution cannot be interrupted. Changing `workerKey` remounts `ListLoader`, which terminates its
  // worker.
  const cancelTest = (): void => {
    setInput({ typedText });
    setWorkerKey(workerKey + 1);
  };
  return (
    <DropZone class="stack" onFiles={(files) => openDroppedFiles(files, { defaultKind: "url-list" })}>
      <div class="toolbar">
        <p class="hint">Paste URLs, or drop a crawl export, a Search Console download, a sitemap or an access log.</p>
        <OpenFileButton onFile={openList}>Open a list</OpenFileButton>
      </div>
      <UndoNotice
        history={history}
        onUndo={() => setHistory(undoReplacement)}
        onRedo={() => setHistory(redoReplacement)}
      />
      <textarea
        aria-label="URLs to test"
        rows={3}
        autocomplete="off"
        placeholder={"https://example.com/\n/cart"}
        value={typedText}
        onInput={({ currentTarget: { value } }) =>
          setInput({
            typedText: value,
            list: value.trim() === "" ? undefined : { file: new File([value], "your list") },
          })
        }
        onPaste={(event) => {
          const text = event.clipboardData?.getData("text/plain") ?? "";
          if (text.length <= MAX_INLINE_LIST_SIZE) return;
          event.preventDefault();
          openList(new File([text], "your pasted list"));
        }}
      />
      <AgentPicker agents={agents} onChange={setAgents} />
      {list && (
        <ListLoader
          key={workerKey}
          list={list}
          agents={agents}
          onColumnChange={(column) => setInput({ typedText, list: { ...list, column } })}
          onCancel={cancelTest}
        />
      )}
    </DropZone>
  );
}
