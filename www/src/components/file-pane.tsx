import type { ComponentChildren, JSX, Ref } from "preact";
import { Editor, type EditorAssistProps, type EditorHandle } from "../editor/editor.tsx";
import type { DocumentStore } from "../state/document-store.ts";
import { DropZone } from "../ui/drop-zone.tsx";
import { Notice } from "../ui/notice.tsx";
import { OpenFileButton } from "../ui/open-file-button.tsx";
import { UndoNotice } from "./undo-notice.tsx";

interface FilePaneProps extends EditorAssistProps {
  label: string;
  documentStore: DocumentStore;
  editor: Ref<EditorHandle>;
  onDropFiles(files: File[]): void;
  openLabel?: string;
  /** Additional toolbar controls. */
  children?: ComponentChildren;
}

/** An editor with an open button, a drop zone and undo controls. */
export function FilePane({
  label,
  documentStore,
  editor,
  onDropFiles,
  openLabel = "Open a file",
  children,
  ...assistProps
}: FilePaneProps): JSX.Element {
  const { fileName, isConverted, isModified } = documentStore.document.metadata;
  return (
    <DropZone class="stack" onFiles={onDropFiles}>
      <div class="toolbar">
        <h2>{label}</h2>
        <OpenFileButton onFile={documentStore.openFile}>{openLabel}</OpenFileButton>
        {children}
      </div>
      {documentStore.errorMessage && <Notice variant="error">{documentStore.errorMessage}</Notice>}
      <UndoNotice
        history={documentStore.history}
        scrollsIntoView={!documentStore.isSafeEdit}
        onUndo={documentStore.undo}
        onRedo={documentStore.redo}
      />
      <Editor
        label={label}
        document={documentStore.document}
        onEdit={documentStore.editDocument}
        handle={editor}
        {...assistProps}
      />
      {fileName !== undefined && (
        <p class="hint" role="status">
          {isConverted
            ? `Your edit converted ${fileName} to UTF-8, because crawlers cannot read UTF-16. Results describe the converted file.`
            : `Results describe the bytes of ${fileName}${isModified ? " with your changes" : ""}, as a crawler would get them.`}
        </p>
      )}
    </DropZone>
  );
}
