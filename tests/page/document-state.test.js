import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeDocument, formatDocument } from "../../www/src/document/document.ts";
import {
  applyEditorChange,
  commitProposedEdit,
  createRevision,
  loadRevision,
  markRevisionSaved,
} from "../../www/src/state/document-state.ts";
import { createHistory, isHistoryEmpty, undoReplacement } from "../../www/src/state/undo-history.ts";

const createFileHistory = (source, fileName) => createHistory(createRevision(source, fileName));
const typeText = (history, text) => applyEditorChange(history, decodeDocument(text, { isModified: true }));

test("the first load into an empty editor adds no history entry", () => {
  const revision = createRevision("# a", "a.txt");
  const history = loadRevision(createFileHistory(""), "Open a.txt", revision);
  assert.equal(history.current, revision);
  assert.equal(history.current.isUnsaved, false);
  assert.ok(isHistoryEmpty(history));
});

test("a load over typed text, or over an empty file, can be undone", () => {
  for (const previous of [typeText(createFileHistory(""), "# typed"), createFileHistory("", "empty.txt")]) {
    const history = loadRevision(previous, "Open a.txt", createRevision("# a", "a.txt"));
    assert.equal(undoReplacement(history).current, previous.current);
  }
});

test("an editor change re-encodes the source, and is unsaved until it is saved or the text is empty", () => {
  const history = typeText(createFileHistory("# a"), "# é\r\n");
  assert.deepEqual(Buffer.from(history.current.source), Buffer.from("# é\r\n"));
  assert.equal(history.current.isUnsaved, true);
  assert.equal(typeText(history, "").current.isUnsaved, false);
  const savedRevision = markRevisionSaved(history).current;
  assert.equal(savedRevision.isUnsaved, false);
  assert.equal(savedRevision.source, history.current.source);
});

test("an editor change that restores a stored document is an undo or a redo", () => {
  const original = createFileHistory("# a", "a.txt");
  const replaced = loadRevision(original, "Open b.txt", createRevision("# b", "b.txt"));
  const undone = applyEditorChange(replaced, original.current.document);
  assert.deepEqual(undone, undoReplacement(replaced));
  assert.deepEqual(applyEditorChange(undone, replaced.current.document), replaced);
});

test("a committed edit keeps the file name, is unsaved, and can be undone", () => {
  const original = createFileHistory("Disalow: /a", "a.txt");
  const { history, errorMessage } = commitProposedEdit(original, "Fix", original.current.source, "Disallow: /a", true);
  const { document, isUnsaved, isSafeEdit } = history.current;
  assert.equal(errorMessage, undefined);
  assert.equal(formatDocument(document), "Disallow: /a");
  assert.deepEqual([document.metadata.fileName, isUnsaved, isSafeEdit], ["a.txt", true, true]);
  assert.equal(undoReplacement(history).current, original.current);
});

test("an edit of a stale source is rejected", () => {
  const original = createFileHistory("Disalow: /a");
  const edited = typeText(original, "Disalow: /ab");
  const { history, errorMessage } = commitProposedEdit(edited, "Fix", original.current.source, "Disallow: /a", true);
  assert.equal(history, edited);
  assert.match(errorMessage, /The text changed/);
});
