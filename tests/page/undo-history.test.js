import assert from "node:assert/strict";
import { test } from "node:test";
import {
  createHistory,
  editValue,
  isHistoryEmpty,
  redoReplacement,
  replaceValue,
  undoReplacement,
} from "../../www/src/state/undo-history.ts";

const listTitles = (stack) => stack.map(({ title }) => title);

test("an edit adds no history entry, so undo and redo return the same history", () => {
  const history = editValue(createHistory("a"), "b");
  assert.equal(history.current, "b");
  assert.ok(isHistoryEmpty(history));
  assert.equal(undoReplacement(history), history);
  assert.equal(redoReplacement(history), history);
});

test("undo reverts replacements in reverse order, and redo repeats them", () => {
  const history = replaceValue(replaceValue(createHistory("a"), "first", "b"), "second", "c");
  const undoneOnce = undoReplacement(history);
  assert.equal(undoneOnce.current, "b");
  assert.deepEqual([listTitles(undoneOnce.undoStack), listTitles(undoneOnce.redoStack)], [["first"], ["second"]]);
  const undoneTwice = undoReplacement(undoneOnce);
  assert.equal(undoneTwice.current, "a");
  assert.equal(isHistoryEmpty(undoneTwice), false);
  assert.deepEqual(redoReplacement(redoReplacement(undoneTwice)), history);
});

test("undo and redo preserve the edits made on both sides of a replacement", () => {
  const replaced = replaceValue(createHistory("a"), "open", "b");
  const undone = undoReplacement(editValue(replaced, "b edited"));
  assert.deepEqual(undone.redoStack, [{ title: "open", value: "b edited", isEdited: true }]);
  assert.equal(undone.isEdited, false);
  const redone = redoReplacement(editValue(undone, "a edited"));
  assert.equal(redone.current, "b edited");
  assert.equal(undoReplacement(redone).current, "a edited");
});

test("a replacement clears the redo stack", () => {
  const undone = undoReplacement(replaceValue(createHistory("a"), "first", "b"));
  const history = replaceValue(undone, "second", "c");
  assert.deepEqual([listTitles(history.undoStack), history.redoStack], [["second"], []]);
});
