/** The editor's state against a byte-level model. CodeMirror's state and commands need no DOM. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { history, isolateHistory, moveLineDown, moveLineUp, redo, undo } from "@codemirror/commands";
import { EditorState } from "@codemirror/state";
import { audit } from "robotscope";
import { decodeDocument, encodeDocument } from "../../www/src/document/document.ts";
import { findLine, findOffset } from "../../www/src/document/positions.ts";
import { documentField, trackDocument } from "../../www/src/editor/document-field.ts";

// All byte strings here are Latin-1: one character for each byte.
const BOM = "\xEF\xBB\xBF";
const LINE_ENDINGS = ["\n", "\r\n", "\r"];
const VALID_CHARACTERS = ["a", " ", "\0", "é", "\ufffd", "💩"].map((text) => Buffer.from(text).toString("latin1"));
/** No concatenation of these is valid UTF-8, so each stays one character in the editor. */
const INVALID_BYTES = ["\xE9", "\xFF", "\xC3", "\xEF", "\xF0"];

function createRandom(seed) {
  let state = seed;
  return (limit) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * limit);
  };
}

function createEditor(bytes) {
  const document = decodeDocument(Buffer.from(bytes, "latin1"));
  const editor = {
    state: EditorState.create({ doc: document.text, extensions: [trackDocument(document), history()] }),
    dispatch(transaction) {
      editor.state = transaction.state;
    },
    getBytes: () => Buffer.from(encodeDocument(editor.state.field(documentField))).toString("latin1"),
  };
  return editor;
}

const isLineEnding = (token) => LINE_ENDINGS.includes(token);
const countPositions = (tokens) => tokens.reduce((sum, token) => sum + (token.length === 4 ? 2 : 1), 0);

/** An LF directly after a CR is written as CRLF, so that they stay two line breaks. */
const joinTokens = (tokens) =>
  tokens.map((token, index) => (token === "\n" && tokens[index - 1] === "\r" ? "\r\n" : token)).join("");

test("arbitrary bytes round-trip through decoding and encoding", () => {
  const getRandomInteger = createRandom(1);
  const alphabet = [
    0x0a, 0x0d, 0x41, 0x80, 0x82, 0x9f, 0xa0, 0xbb, 0xbd, 0xbf, 0xc0, 0xc3, 0xe2, 0xed, 0xef, 0xf0, 0xf4,
  ];
  for (let iteration = 0; iteration < 20_000; iteration++) {
    const bytes = Buffer.from(
      Array.from({ length: getRandomInteger(12) }, () => alphabet[getRandomInteger(alphabet.length)]),
    );
    assert.deepEqual(Buffer.from(encodeDocument(decodeDocument(bytes))), bytes);
  }
});

test("an edit in the middle of a 5,000-line file preserves all other bytes", () => {
  const lines = Array.from({ length: 5000 }, (_, index) => `# \xE9${index}${LINE_ENDINGS[index % 3]}`);
  const editor = createEditor(lines.join(""));
  assert.equal(editor.getBytes(), lines.join(""));
  editor.dispatch(editor.state.update({ changes: { from: editor.state.doc.line(2501).from, insert: "#" } }));
  assert.equal(editor.getBytes(), lines.with(2500, `#${lines[2500]}`).join(""));
});

test("random edits change only the bytes in their range, and undo and redo restore every byte", () => {
  for (let seed = 1; seed <= 500; seed++) {
    const getRandomInteger = createRandom(seed * 7919);
    const pickRandom = (items) => items[getRandomInteger(items.length)];
    const [bom, defaultEnding] = [pickRandom(["", BOM]), pickRandom(LINE_ENDINGS)];
    const randomTokens = Array.from({ length: 30 }, () =>
      pickRandom(pickRandom([VALID_CHARACTERS, INVALID_BYTES, LINE_ENDINGS])),
    );
    const content = ["a", ...randomTokens, ...Array(31).fill(["a", defaultEnding]).flat()];
    const tokens = content.filter(
      (token, index) => token !== "\n" || content.slice(0, index).findLast((other) => other !== "\n") !== "\r",
    );
    const editor = createEditor(bom + tokens.join(""));
    const versions = [editor.getBytes()];
    for (let step = 0; step < 20; step++) {
      const index = getRandomInteger(Math.min(35, tokens.length));
      const inserted = Array.from({ length: 1 + getRandomInteger(2) }, () => pickRandom(["b", "é", "\n"]));
      const from = countPositions(tokens.slice(0, index));
      const insertedTokens = inserted.map((text) =>
        text === "\n" ? defaultEnding : Buffer.from(text).toString("latin1"),
      );
      const to = from + countPositions(tokens.splice(index, getRandomInteger(4), ...insertedTokens));
      const annotations = getRandomInteger(2) ? isolateHistory.of("before") : [];
      editor.dispatch(editor.state.update({ changes: { from, to, insert: inserted.join("") }, annotations }));
      assert.equal(editor.getBytes(), bom + joinTokens(tokens), `seed ${seed}, step ${step}`);
      assert.equal(editor.state.doc.lines, tokens.filter(isLineEnding).length + 1);
      versions.push(editor.getBytes());
    }
    while (undo(editor)) {
      assert.ok(versions.includes(editor.getBytes()), `seed ${seed}`);
      assert.ok(editor.state.field(documentField).text.eq(editor.state.doc), `seed ${seed}`);
    }
    assert.equal(editor.getBytes(), versions[0], `seed ${seed}`);
    while (redo(editor)) assert.ok(versions.includes(editor.getBytes()), `seed ${seed}`);
    assert.equal(editor.getBytes(), versions.at(-1), `seed ${seed}`);
  }
});

test("moving a line keeps the sequence of line endings", () => {
  const editor = createEditor("a\xE9\r\nb\rc\nd\ne");
  for (const [command, expected] of [
    [moveLineDown, "b\r\na\xE9\rc\nd\ne"],
    [moveLineDown, "b\r\nc\ra\xE9\nd\ne"],
    [moveLineUp, "b\r\na\xE9\rc\nd\ne"],
    [moveLineUp, "a\xE9\r\nb\rc\nd\ne"],
  ]) {
    command(editor);
    assert.equal(editor.getBytes(), expected);
  }
});

test("a finding's columns select its text after a BOM and after invalid sequences", () => {
  for (const [text, code, expected] of [
    [`${BOM}Disalow: /a`, "misspelt-directive", "Disalow"],
    ["\xEF\xBBDisalow: /a", "misspelt-directive", "Disalow"],
    ["User-agent: *\rDisallow: /\xE2\x82\xF0\x9F\x92\xA9\xF0\x9F\x92x y", "space-in-path", " "],
  ]) {
    const bytes = Buffer.from(text, "latin1");
    const document = decodeDocument(bytes);
    const { line, column, endColumn } = audit(bytes).find((finding) => finding.code === code);
    const [from, to] = [column, endColumn].map((columnIndex) => findOffset(document, line, columnIndex));
    assert.equal(document.text.sliceString(from, to), expected);
  }
});

test("the core's line numbers map to editor lines in a UTF-16 file", () => {
  const document = decodeDocument(Buffer.from("\ufeffa\r\nb\nc\r\nd", "utf16le"));
  assert.deepEqual(
    [1, 3, 4, 6].map((line) => findLine(document, line).text),
    ["a", "b", "c", "d"],
  );
});
