/** Synchronises an `EditorDocument` with the editor's text across edits, undo and redo. */

import { invertedEffects } from "@codemirror/commands";
import { type Extension, StateEffect, StateField } from "@codemirror/state";
import { decodeDocument, type EditorDocument } from "../document/document.ts";
import { mapLineEndings, moveLineEndings } from "../document/line-endings.ts";

/** Replaces the field's value. The same transaction must set the editor's text to the new `text`. */
export const setDocument = StateEffect.define<EditorDocument>();

export const documentField = StateField.define<EditorDocument>({
  create: () => decodeDocument(""),
  update(document, transaction) {
    // The history joins adjacent edits into one event, with the oldest edit's effect last.
    const restored = transaction.effects.findLast((effect) => effect.is(setDocument));
    if (restored) return restored.value;
    if (!transaction.docChanged) return document;
    const { text, lineEndings, metadata } = document;
    // Crawlers cannot read UTF-16, so edits are never written in it.
    const isConverted = metadata.isConverted || metadata.utf16Bytes !== undefined;
    return {
      text: transaction.newDoc,
      lineEndings: transaction.isUserEvent("move")
        ? moveLineEndings(lineEndings, transaction.changes, text)
        : mapLineEndings(lineEndings, transaction.changes),
      metadata: { ...metadata, utf16Bytes: undefined, isConverted, isModified: true },
    };
  },
});

/** Documents share their unchanged structure, so one for each history event is cheap. */
const documentHistory = invertedEffects.of(({ startState, docChanged, effects }) =>
  docChanged || effects.some((effect) => effect.is(setDocument))
    ? [setDocument.of(startState.field(documentField))]
    : [],
);

export function trackDocument(initialDocument: EditorDocument): Extension {
  return [documentField.init(() => initialDocument), documentHistory];
}
