import type { Source } from "robotscope";
import { decodeDocument, type EditorDocument, encodeDocument } from "../document/document.ts";
import {
  createHistory,
  editValue,
  isHistoryEmpty,
  redoReplacement,
  replaceValue,
  type UndoHistory,
  undoReplacement,
} from "./undo-history.ts";

export interface DocumentState {
  history: DocumentHistory;
  /** The error of the last action. The next change to `history` clears it. */
  errorMessage?: string;
}

export interface Revision {
  document: EditorDocument;
  /** The encoded `document`, which is analysed and which Save writes. */
  source: Source;
  /** The document was modified after it was last opened or saved. */
  isUnsaved: boolean;
  /** This revision came from an edit that discards no content, such as a safe fix. */
  isSafeEdit?: boolean;
}

export type DocumentHistory = UndoHistory<Revision>;

export function createRevision(source: Source, fileName?: string): Revision {
  return { document: decodeDocument(source, { fileName }), source, isUnsaved: false };
}

/** Replaces the current revision. The first load into an empty editor adds no history entry. */
export function loadRevision(history: DocumentHistory, title: string, revision: Revision): DocumentHistory {
  const { source, document } = history.current;
  const isFirstLoad = source.length === 0 && document.metadata.fileName === undefined && isHistoryEmpty(history);
  return isFirstLoad ? createHistory(revision) : replaceValue(history, title, revision);
}

export function applyEditorChange(history: DocumentHistory, document: EditorDocument): DocumentHistory {
  // CodeMirror's undo and redo also revert replacements, and restore the identical `document` object.
  if (document === history.undoStack.at(-1)?.value.document) return undoReplacement(history);
  if (document === history.redoStack.at(-1)?.value.document) return redoReplacement(history);
  const isUnsaved = document.metadata.isModified === true && document.text.length > 0;
  return editValue(history, { document, source: encodeDocument(document), isUnsaved });
}

/** Replaces the current revision with `source`, an edit of `base`. Fails if the current source is no longer `base`. */
export function commitProposedEdit(
  history: DocumentHistory,
  title: string,
  base: Source,
  source: Source,
  isSafeEdit: boolean,
): DocumentState {
  if (history.current.source !== base)
    return { history, errorMessage: "The text changed in the meantime, so that edit was not made." };
  const document = decodeDocument(source, { ...history.current.document.metadata, isModified: true });
  return { history: replaceValue(history, title, { document, source, isUnsaved: true, isSafeEdit }) };
}

export function markRevisionSaved(history: DocumentHistory): DocumentHistory {
  return { ...history, current: { ...history.current, isUnsaved: false } };
}
