import type { JSX, Ref } from "preact";
import { useEffect, useImperativeHandle, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Options, Source } from "robotscope";
import { FilePane } from "../components/file-pane.tsx";
import type { EditorDocument } from "../document/document.ts";
import type { EditorHandle } from "../editor/editor.tsx";
import { type PendingEdit, ReviewDialog } from "../features/review/review-dialog.tsx";
import { Settings } from "../features/settings/settings.tsx";
import { getErrorMessage } from "../format/errors.ts";
import { formatSentence, terminateSentence } from "../format/text.ts";
import { useDocumentStore } from "../state/document-store.ts";
import { useFileDrop } from "../state/file-drop.ts";
import { useQuery } from "../state/query.ts";
import type { WorkbenchState } from "../state/workbench-context.ts";
import { downloadBlob } from "../ui/download.ts";
import { DropZone } from "../ui/drop-zone.tsx";
import { Notice } from "../ui/notice.tsx";
import { EXAMPLE_ROBOTS_TXT } from "./example.ts";
import { ResultsPanel } from "./results-panel.tsx";
import { startWorker } from "./start-worker.ts";
import type { ViewName } from "./views.ts";

export interface WorkbenchHandle {
  setText(text: string): void;
  openDroppedFiles(files: File[]): void;
}

interface WorkbenchProps {
  initialText?: string;
  /** The views to display, in order. Defaults to all views. */
  views?: ViewName[];
  onChange?(document: EditorDocument, isUnsaved: boolean): void;
  handle?: Ref<WorkbenchHandle>;
}

export function Workbench({ initialText, views, onChange, handle }: WorkbenchProps): JSX.Element {
  const worker = useMemo(startWorker, []);
  useEffect(() => worker.terminate, [worker]);
  const session = worker.fileSession;
  const editor = useRef<EditorHandle>(null);
  const documentStore = useDocumentStore(session, initialText);
  const liveStore = useDocumentStore(session);
  const [options, setOptions] = useState<Options>({});
  const [liveStatus, setLiveStatus] = useState(200);
  const [pendingEdit, setPendingEdit] = useState<PendingEdit | null>(null);
  const { droppedList, openDroppedFiles } = useFileDrop(startWorker, documentStore, views?.includes("urls") ?? true);
  useImperativeHandle(handle ?? null, () => ({ setText: documentStore.resetText, openDroppedFiles }));
  useLayoutEffect(
    () => onChange?.(documentStore.document, documentStore.isUnsaved),
    [documentStore.document, documentStore.isUnsaved],
  );

  const { source } = documentStore;
  const loadQuery = useQuery(
    async () => ({ file: await session.loadFile(source, options), source, options }),
    [source, options],
  );
  const crawlerNames = useQuery(() => session.getCrawlerNames(), []).value ?? [];
  const showError = (error: unknown): void => documentStore.showError(formatSentence(getErrorMessage(error)));

  const proposeEdit: WorkbenchState["proposeEdit"] = (title, createProposal, isSafe = false) => {
    createProposal(source).then((proposal) => {
      const applyEdit = (): void => documentStore.commitEdit(title, source, proposal.source, isSafe);
      if (isSafe) applyEdit();
      else setPendingEdit({ title, proposal, applyEdit });
    }, showError);
  };
  const workbench: WorkbenchState | undefined = loadQuery.value && {
    ...loadQuery.value,
    session,
    startWorker,
    crawlerNames,
    proposeEdit,
    droppedList,
    openDroppedFiles,
    live: {
      documentStore: liveStore,
      status: liveStatus,
      setStatus: setLiveStatus,
      isProvided: liveStore.document.text.length > 0 || liveStatus !== 200,
    },
    revealLine: (line) => editor.current?.revealLine(line),
    saveDownload: (fileName, request) =>
      void session.createDownload(request, source, options).then((file) => downloadBlob(fileName, file), showError),
  };

  function saveSource(text: Source): void {
    downloadBlob("robots.txt", new Blob([text as BlobPart], { type: "text/plain" }));
    documentStore.markSaved();
  }

  return (
    <DropZone class="workbench" onFiles={openDroppedFiles}>
      <div class="input-pane">
        <FilePane
          label="robots.txt"
          documentStore={documentStore}
          editor={editor}
          onDropFiles={(files) => openDroppedFiles(files, { defaultKind: "robots-txt" })}
          crawlerNames={crawlerNames}
          findings={loadQuery.value?.source === source ? loadQuery.value.file.underlinedFindings : undefined}
          onFix={(finding) => proposeEdit(finding.fix?.title ?? "Fix", (text) => session.proposeFix(text, finding))}
        >
          {documentStore.document.text.length === 0 ? (
            <button type="button" onClick={() => documentStore.replaceText("Load an example", EXAMPLE_ROBOTS_TXT)}>
              Load an example
            </button>
          ) : (
            <button type="button" onClick={() => saveSource(source)}>
              Save robots.txt
            </button>
          )}
        </FilePane>
        <Settings options={options} onChange={setOptions} />
      </div>
      <div class="output-pane">
        {loadQuery.error && <Notice variant="error">Cannot read this: {terminateSentence(loadQuery.error)}</Notice>}
        <ResultsPanel workbench={workbench} views={views} />
      </div>
      {pendingEdit && <ReviewDialog {...pendingEdit} onClose={() => setPendingEdit(null)} />}
    </DropZone>
  );
}
