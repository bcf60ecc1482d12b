import { useState } from "preact/hooks";
import type { Source } from "robotscope";
import type { EditorDocument } from "../document/document.ts";
import { getErrorMessage } from "../format/errors.ts";
import { terminateSentence } from "../format/text.ts";
import type { RemoteFileSession } from "../protocol/worker-api.ts";
import {
  applyEditorChange,
  commitProposedEdit,
  createRevision,
  type DocumentHistory,
  type DocumentState,
  loadRevision,
  markRevisionSaved,
  type Revision,
} from "./document-state.ts";
import { createHistory, redoReplacement, undoReplacement } from "./undo-history.ts";

/** The current revision of a robots.txt, its history, and the actions that update them. */
export interface DocumentStore extends Revision {
  history: DocumentHistory;
  errorMessage?: string;
  editDocument(document: EditorDocument): void;
  /** Sets `text` and clears the history. Implements the element's `value` setter. */
  resetText(text: string): void;
  /** Replaces the document with `text`, which has no file name, and adds a history entry named `title`. */
  replaceText(title: string, text: string): void;
  openFile(file: File): Promise<void>;
  /** Replaces the source with `edited`, or sets `errorMessage` if the current source is no longer `base`. */
  commitEdit(title: string, base: Source, edited: Source, isSafeEdit: boolean): void;
  undo(): void;
  redo(): void;
  showError(message: string): void;
  markSaved(): void;
}

export function useDocumentStore(session: RemoteFileSession, initialText = ""): DocumentStore {
  const [state, setState] = useState<DocumentState>(() => ({
    history: createHistory(createRevision(initialText)),
  }));
  const showError = (errorMessage: string): void => setState(({ history }) => ({ history, errorMessage }));
  const updateHistory = (update: (history: DocumentHistory) => DocumentHistory): void =>
    setState(({ history }) => ({ history: update(history) }));
  return {
    ...state,
    ...state.history.current,
    showError,
    editDocument: (document) => updateHistory((history) => applyEditorChange(history, document)),
    resetText: (text) => updateHistory(() => createHistory(createRevision(text))),
    replaceText: (title, text) => updateHistory((history) => loadRevision(history, title, createRevision(text))),
    undo: () => updateHistory(undoReplacement),
    redo: () => updateHistory(redoReplacement),
    markSaved: () => updateHistory(markRevisionSaved),
    async openFile(file) {
      try {
        const revision = createRevision(await session.readFile(file), file.name);
        updateHistory((history) => loadRevision(history, `Open ${file.name}`, revision));
      } catch (error) {
        showError(`Cannot open ${file.name}: ${terminateSentence(getErrorMessage(error))}`);
      }
    },
    commitEdit: (title, base, source, isSafeEdit) =>
      setState(({ history }) => commitProposedEdit(history, title, base, source, isSafeEdit)),
  };
}
