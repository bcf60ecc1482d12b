/** Tests the text of error messages and edit previews. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { audit } from "robotscope";
import { convertFormToPlan, EMPTY_GROUP } from "../../www/src/features/generate/group-form.ts";
import { formatSentence } from "../../www/src/format/text.ts";
import { createSourceSlicer, decodeSource, previewFix } from "../../www/src/worker/edit-preview.ts";

test("a message gets a full stop only if it has no final punctuation", () => {
  assert.deepEqual(["too long", "too long.", "did you mean a?"].map(formatSentence), [
    "Too long.",
    "Too long.",
    "Did you mean a?",
  ]);
});

test("an invalid delay is quoted as it was typed", () => {
  const convertDelay = (crawlDelay) => convertFormToPlan([{ ...EMPTY_GROUP, crawlDelay }], "").groups[0].crawlDelay;
  assert.deepEqual([" 1.5", ""].map(convertDelay), [1.5, null]);
  assert.throws(() => convertDelay("1,5"), /got "1,5"/);
});

test("edit previews show an invalid byte as %NN", () => {
  // The comment has a truncated sequence, which is one U+FFFD in a fix's offsets, and a valid U+FFFD.
  const source = Buffer.from("# \xF0\x9F\xAB \xEF\xBF\xBD\nUser-agent: *\nDisallow /caf\xE9\xE9\n", "latin1");
  assert.equal(decodeSource(source), "# %F0%9F%AB \uFFFD\nUser-agent: *\nDisallow /caf%E9%E9\n");
  assert.equal(createSourceSlicer(source)(0, source.length), decodeSource(source));
  const { fix } = audit(source).find(({ code }) => code === "missing-colon");
  assert.deepEqual(
    previewFix(createSourceSlicer(source), fix).items.map(({ text }) => text),
    ["Disallow /caf%E9%E9", "Disallow: /caf%E9%E9"],
  );
});
