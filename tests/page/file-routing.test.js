/** Tests drop routing with the worker's classifier and stub document stores. */

import assert from "node:assert/strict";
import { test } from "node:test";
import { decodeDocument } from "../../www/src/document/document.ts";
import { routeDroppedFiles } from "../../www/src/state/file-routing.ts";
import { classifyFile } from "../../www/src/worker/classify-file.ts";

const ROBOTS_TXT = new File(["User-agent: *\nDisallow: /a\n"], "robots.txt");
const URL_LIST = new File(["/a\n/b\n"], "list.txt");
const HTML_PAGE = new File(["<!doctype html><title>Not found</title>"], "page.html");

/** Drops `files`, asserts that the worker is terminated last, and returns the preceding calls. */
async function dropFiles(files, { editorText = "", hasUrlsView = true, isLiveTarget = false, defaultKind } = {}) {
  const calls = [];
  const createStore = (storeName) => ({
    document: decodeDocument(editorText),
    openFile: async ({ name }) => calls.push(`${storeName}: ${name}`),
    showError: (message) => calls.push(`${storeName} error: ${message}`),
  });
  const context = {
    startWorker: () => ({ classifyFile, terminate: () => calls.push("terminate") }),
    mainStore: createStore("main"),
    openList: hasUrlsView ? ({ name }) => calls.push(`urls: ${name}`) : undefined,
  };
  await routeDroppedFiles(files, context, {
    documentStore: isLiveTarget ? createStore("live") : undefined,
    defaultKind,
  });
  assert.equal(calls.pop(), "terminate");
  return calls;
}

test("files are routed by content, in order, regardless of defaultKind", async () => {
  for (const defaultKind of [undefined, "robots-txt", "url-list"]) {
    assert.deepEqual(await dropFiles([URL_LIST, ROBOTS_TXT], { defaultKind }), ["urls: list.txt", "main: robots.txt"]);
  }
});

test("a robots.txt opens in the target's document store", async () => {
  const calls = await dropFiles([ROBOTS_TXT, URL_LIST], { isLiveTarget: true });
  assert.deepEqual(calls, ["live: robots.txt", "urls: list.txt"]);
});

for (const [condition, options, expected] of [
  ["the editor is empty", {}, "main"],
  ["the editor has text", { editorText: "# a" }, "urls"],
  ["there is no Test URLs view", { editorText: "# a", hasUrlsView: false }, "main"],
  ["defaultKind is robots-txt", { editorText: "# a", defaultKind: "robots-txt" }, "main"],
  ["defaultKind is url-list", { defaultKind: "url-list" }, "urls"],
]) {
  test(`an unclassified file is routed to ${expected} if ${condition}`, async () => {
    assert.deepEqual(await dropFiles([HTML_PAGE], options), [`${expected}: page.html`]);
  });
}

test("a URL list is rejected if there is no Test URLs view", async () => {
  const calls = await dropFiles([URL_LIST], { hasUrlsView: false });
  assert.deepEqual(calls, ["main error: Cannot open list.txt: it is a URL list, not a robots.txt."]);
});

test("a read error is reported, and the remaining files are opened", async () => {
  const unreadableFile = {
    name: "deleted.txt",
    slice: () => ({ arrayBuffer: () => Promise.reject(new Error("not found")) }),
  };
  const calls = await dropFiles([unreadableFile, ROBOTS_TXT]);
  assert.deepEqual(calls, ["main error: Cannot open deleted.txt: not found.", "main: robots.txt"]);
});
