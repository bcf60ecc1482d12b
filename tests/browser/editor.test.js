/** Tests that edits preserve bytes, completions preserve typed names, and replacements can be undone. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { gzipSync } from "node:zlib";
import {
  downloadBytes,
  dropFile,
  FIREFOX_PATH,
  getEditor,
  hasUnloadWarning,
  launchChromium,
  launchFirefox,
  openFile,
  pasteText,
  selectTab,
  startServer,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";
import { repository } from "../support/data.js";

// Byte strings are Latin-1: one character for each byte.
const encodeLatin1 = (text) => Buffer.from(text, "latin1");
const MIXED_ENCODING_FILE =
  "\xEF\xBB\xBFUser-agent: *\r\nDisallow: /caf\xE9\nDisallow: /th\xC3\xA9\rDisallow: /\xE2\x82\r\n";
const UTF_16_BYTES = Buffer.from("\ufeffUser-agent: *\r\nDisallow: /thé\r\n", "utf16le");
const UNSAVED_TEXT = "User-agent: *\nDisallow: /mine\n";

const clickButton = (scope, name) => scope.getByRole("button", { name, exact: true }).first().click();

async function pressKeys(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

async function openBytes(page, text, name = "robots.txt") {
  await openFile(page, name, encodeLatin1(text));
  await waitForText(page, `the bytes of ${name}, as`);
}

async function moveToLine(page, lineNumber, editorName) {
  await getEditor(page, editorName).press("ControlOrMeta+Home");
  await pressKeys(page, ...Array(lineNumber - 1).fill("ArrowDown"));
}

async function assertSaved(page, expected) {
  assert.equal((await downloadBytes(page, "Save robots.txt")).toString("latin1"), expected);
}

for (const [browserName, launch, skip] of [
  ["Chromium", launchChromium, false],
  ["Firefox", launchFirefox, FIREFOX_PATH === undefined && !process.env.CI && "Firefox is not installed"],
]) {
  describe(browserName, { skip }, () => {
    let browser;
    before(async () => {
      browser = await launch();
    });
    after(() => browser.close());
    const testPage = (title, runTest) => test(title, () => withPrivacyAssertions(browser, runTest));

    testPage("typing keeps every other byte, and verdicts follow the saved bytes", async (page) => {
      await openBytes(page, MIXED_ENCODING_FILE);
      await moveToLine(page, 2);
      await pressKeys(page, "End");
      await page.keyboard.type("s\nAllow: /b");
      await page.getByLabel("URL or path").fill("/caf%E9s");
      await waitForText(page, "Blocked by Disallow: /caf%E9s on line 2");
      await waitForText(page, "the bytes of robots.txt with your changes");
      assert.equal(await page.getByText("converted").count(), 0);
      await assertSaved(page, MIXED_ENCODING_FILE.replace("\xE9\n", "\xE9s\r\nAllow: /b\n"));
    });

    testPage("Enter inserts the file's line ending, and nothing else", async (page) => {
      for (const [index, ending] of ["\n", "\r\n", "\r"].entries()) {
        await dropFile(getEditor(page), `${index}.txt`, `  # a \t b${ending}`);
        await waitForText(page, `the bytes of ${index}.txt`);
        await moveToLine(page, 1);
        await pressKeys(page, ...Array(5).fill("ArrowRight"), "Enter");
        await assertSaved(page, `  # a${ending} \t b${ending}`);
      }
    });

    testPage("deleting, moving and commenting a line keep its bytes, through undo and redo", async (page) => {
      await openBytes(page, MIXED_ENCODING_FILE);
      for (const [key, expected] of [
        ["ControlOrMeta+Shift+K", MIXED_ENCODING_FILE.replace("\r\nDisallow: /caf\xE9", "")],
        [
          "Alt+ArrowDown",
          MIXED_ENCODING_FILE.replace("/caf\xE9\nDisallow: /th\xC3\xA9", "/th\xC3\xA9\nDisallow: /caf\xE9"),
        ],
        ["ControlOrMeta+/", MIXED_ENCODING_FILE.replace("Disallow: /caf", "# Disallow: /caf")],
      ]) {
        await moveToLine(page, 2);
        await pressKeys(page, key, "ControlOrMeta+z", "ControlOrMeta+Shift+Z");
        await assertSaved(page, expected);
        await getEditor(page).press("ControlOrMeta+z");
        await assertSaved(page, MIXED_ENCODING_FILE);
      }
    });

    testPage("cut and paste keep invalid bytes, and other fields get them percent-encoded", async (page) => {
      await openBytes(page, "# a\r\n# caf\xE9\r\n# b\r\n");
      await moveToLine(page, 2);
      await pressKeys(page, "Shift+ArrowDown", "ControlOrMeta+x", "ControlOrMeta+End", "ControlOrMeta+v");
      await assertSaved(page, "# a\r\n# b\r\n# caf\xE9\r\n");
      // Without a selection, the whole line is cut.
      await moveToLine(page, 3);
      await pressKeys(page, "ControlOrMeta+x", "ControlOrMeta+Home", "ControlOrMeta+v");
      await assertSaved(page, "# caf\xE9\r\n# a\r\n# b\r\n");
      await page.getByLabel("URL or path").press("ControlOrMeta+v");
      assert.equal(await page.getByLabel("URL or path").inputValue(), "# caf%E9");
    });

    testPage("only an edit converts a UTF-16 file, and undo reverts the conversion", async (page) => {
      await openBytes(page, UTF_16_BYTES.toString("latin1"));
      await getEditor(page).press("ControlOrMeta+End");
      await pressKeys(page, "#");
      await waitForText(page, "converted robots.txt to UTF-8");
      await assertSaved(page, "User-agent: *\r\nDisallow: /th\xC3\xA9\r\n#");
      await getEditor(page).press("ControlOrMeta+z");
      await waitForText(page, "the bytes of robots.txt");
      await assertSaved(page, UTF_16_BYTES.toString("latin1"));
    });

    testPage("Enter accepts a completion only once it is selected", async (page) => {
      await getEditor(page).pressSequentially("User-agent: ");
      // The worker responds in request order, so the crawler names are loaded once this text appears.
      await waitForText(page, "1 row");
      await page.keyboard.type("Yandex");
      await page.getByRole("option", { name: "YandexAdditionalBot" }).waitFor();
      // CodeMirror ignores keys for 75 ms after the list opens.
      await page.waitForTimeout(200);
      await page.keyboard.type("\nUser-agent: claudeb");
      await page.getByRole("option", { name: "ClaudeBot" }).waitFor();
      await page.waitForTimeout(200);
      await pressKeys(page, "ArrowDown", "Enter");
      await assertSaved(page, "User-agent: Yandex\nUser-agent: ClaudeBot");
    });

    testPage("a URL list dropped on any target is routed to Test URLs", async (page) => {
      await pasteText(page, UNSAVED_TEXT);
      await selectTab(page, "Compare");
      for (const [target, name, content, expected] of [
        [getEditor(page, "Live file"), "a.txt", "/mine\n/b\n", "2 URLs from a.txt"],
        [getEditor(page), "robots.txt", "User-agent\tURL\nGooglebot\t/mine\n", "1 URL from robots.txt"],
        [
          page.getByRole("tablist"),
          "c.gz",
          gzipSync("<urlset><url><loc>https://example.com/</loc></url></urlset>"),
          "1 URL from c.gz",
        ],
        [page.locator("footer"), "d.csv", Buffer.from("\ufeffURL,Clicks\n/mine,1\n", "utf16le"), "1 URL from d.csv"],
        [page.locator("html"), "e.txt", encodeLatin1("/a\n/caf\xE9\n"), "Cannot read e.txt"],
        [getEditor(page), "f.csv", encodeLatin1("URL,Title\n/caf\xE9,a\n"), "Cannot read f.csv"],
        [page.getByRole("tablist"), "g.gz", gzipSync(encodeLatin1("/a\n/caf\xE9\n")), "Cannot read g.gz"],
      ]) {
        await dropFile(target, name, content);
        await waitForText(page, expected);
      }
      await assertSaved(page, UNSAVED_TEXT);
    });
  });
}

describe("replacements", () => {
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());
  const testPage = (title, runTest) => test(title, () => withPrivacyAssertions(browser, runTest));

  testPage("Undo restores bytes, file name and unsaved state, after more replacements and typing", async (page) => {
    await openBytes(page, MIXED_ENCODING_FILE, "first.txt");
    await getEditor(page).press("ControlOrMeta+End");
    await pressKeys(page, "#");
    await openBytes(page, "# second\r", "second.txt");
    await dropFile(getEditor(page), "third.txt", UNSAVED_TEXT);
    await waitForText(page, "Done: Open third.txt");
    await getEditor(page).press("ControlOrMeta+End");
    await pressKeys(page, "#");

    await clickButton(page, "Undo");
    await waitForText(page, "Undone: Open third.txt, and your edits after it");
    await waitForText(page, "the bytes of second.txt, as");
    assert.equal(await hasUnloadWarning(page), false);
    await clickButton(page, "Undo");
    await waitForText(page, "the bytes of first.txt with your changes");
    assert.equal(await hasUnloadWarning(page), true);
    await assertSaved(page, `${MIXED_ENCODING_FILE}#`);
    await clickButton(page, "Redo");
    await clickButton(page, "Redo");
    await assertSaved(page, `${UNSAVED_TEXT}#`);
  });

  testPage("the example and the generator can be undone, by button and by keyboard", async (page) => {
    await openBytes(page, "", "empty.txt");
    await clickButton(page, "Load an example");
    await clickButton(page, "Undo");
    await waitForText(page, "the bytes of empty.txt");
    await openBytes(page, MIXED_ENCODING_FILE);
    await selectTab(page, "Generate");
    await clickButton(page, "WordPress");
    for (const undo of [() => clickButton(page, "Undo"), () => getEditor(page).press("ControlOrMeta+z")]) {
      await clickButton(page, "Use this file");
      await clickButton(page, "Apply");
      await waitForText(page, "Done: Use the generated file");
      await undo();
      await waitForText(page, "Undone: Use the generated file");
      await waitForText(page, "the bytes of robots.txt, as");
      await assertSaved(page, MIXED_ENCODING_FILE);
    }
  });

  testPage("a fix between two edits keeps the bytes, and its underline and link are on its text", async (page) => {
    const original = "\xEF\xBB\xBFUser-agent: *\r\n# caf\xE9\rDisalow: /a\r\n";
    await openBytes(page, original);
    await moveToLine(page, 2);
    await page.keyboard.type("# new\n");
    await selectTab(page, "Findings");
    await clickButton(page, "Show line 4");
    assert.equal(await page.evaluate(() => String(getSelection())), "Disalow: /a");
    await page.locator(".cm-lintRange-warning").getByText("Disalow", { exact: true }).waitFor();
    await page.getByRole("button", { name: "Write Disallow:" }).click();
    await waitForText(page, "Done: Write Disallow:");
    await getEditor(page).press("ControlOrMeta+End");
    await pressKeys(page, "#");
    const edited = original.replace("# caf", "# new\r\n# caf");
    await assertSaved(page, `${edited.replace("Disalow", "Disallow")}#`);
    await clickButton(page, "Undo");
    await assertSaved(page, edited);
  });

  testPage("the live file keeps its bytes, and has its own Undo", async (page) => {
    await openBytes(page, MIXED_ENCODING_FILE);
    await selectTab(page, "Compare");
    await openFile(page, "live.txt", encodeLatin1(MIXED_ENCODING_FILE), "Open the live file");
    await waitForText(page, "the bytes of live.txt");
    await getEditor(page, "Live file").press("ControlOrMeta+End");
    await page.keyboard.type("Disallow: /typed");
    await waitForText(page, "1 change.");
    await dropFile(getEditor(page, "Live file"), "other.txt", encodeLatin1(MIXED_ENCODING_FILE));
    await waitForText(page, "No verdict changes");
    await clickButton(page.getByRole("tabpanel"), "Undo");
    await waitForText(page, "the bytes of live.txt with your changes");
    await waitForText(page, "1 change.");
  });

  testPage("a dropped list does not discard typed URLs", async (page) => {
    await selectTab(page, "Test URLs");
    await page.getByLabel("URLs to test").fill("/typed");
    await dropFile(page.getByLabel("URLs to test"), "list.txt", "/a\n/b\n");
    await waitForText(page, "2 URLs from list.txt");
    await clickButton(page, "Undo");
    await waitForText(page, "1 URL from your list");
    assert.equal(await page.getByLabel("URLs to test").inputValue(), "/typed");
  });

  testPage("a list that replaces another list can be undone", async (page) => {
    await dropFile(getEditor(page), "first.txt", "/a\n");
    await waitForText(page, "1 URL from first.txt");
    await dropFile(getEditor(page), "second.txt", "/a\n/b\n");
    await waitForText(page, "2 URLs from second.txt");
    await clickButton(page, "Undo");
    await waitForText(page, "1 URL from first.txt");
  });

  testPage("a file has changes after Save, and none after they are undone", async (page) => {
    await openBytes(page, MIXED_ENCODING_FILE, "first.txt");
    await getEditor(page).press("ControlOrMeta+End");
    await pressKeys(page, "#");
    await assertSaved(page, `${MIXED_ENCODING_FILE}#`);
    await waitForText(page, "the bytes of first.txt with your changes");
    assert.equal(await hasUnloadWarning(page), false);
    await getEditor(page).press("ControlOrMeta+z");
    await waitForText(page, "the bytes of first.txt, as");
    assert.equal(await hasUnloadWarning(page), false);
  });

  testPage("the fix that converts a UTF-16 file can be undone", async (page) => {
    await openBytes(page, UTF_16_BYTES.toString("latin1"));
    await selectTab(page, "Findings");
    await page.getByRole("button", { name: "Convert to UTF-8" }).click();
    await clickButton(page, "Apply");
    await waitForText(page, "Done: Convert to UTF-8");
    await assertSaved(page, "User-agent: *\r\nDisallow: /th\xC3\xA9\r\n");
    await clickButton(page, "Undo");
    await assertSaved(page, UTF_16_BYTES.toString("latin1"));
  });

  testPage(
    "a robots.txt dropped on the editor opens even if it is unreadable or its paths read as a list",
    async (page) => {
      for (const [name, content, expected] of [
        ["utf-16.txt", UTF_16_BYTES, "The file is UTF-16"],
        ["gzip.txt", gzipSync("User-agent: *\nDisallow: /a\n"), "The file is gzip-compressed"],
        ["html.txt", "<!doctype html>\n<title>Not found</title>\n/a\n/b\n", "This is an HTML or XML page"],
        ["paths.txt", "User-agent: *\nDisallow:\n/a\n/b\n/c\n", "1 group, 0 rules"],
        ["ungrouped.txt", "Disallow: /a\n", "0 groups"],
      ]) {
        await dropFile(getEditor(page), name, content);
        await waitForText(page, `the bytes of ${name}`);
        await waitForText(page, expected);
      }
    },
  );

  test("at a 375 px viewport, a dropped list's result and a replacement's Undo are in the viewport", () => {
    const viewport = { width: 375, height: 667 };
    async function assertInViewport(locator) {
      const { y, height } = await locator.boundingBox();
      assert.ok(y >= 0 && y + height <= viewport.height, `y is ${y}`);
    }
    async function runPageTest(page) {
      await openBytes(page, MIXED_ENCODING_FILE);
      await dropFile(getEditor(page), "list.txt", "/a\n");
      await assertInViewport(page.getByText("1 URL from list.txt"));
      await selectTab(page, "Generate");
      await clickButton(page, "WordPress");
      await clickButton(page, "Use this file");
      await clickButton(page, "Apply");
      await assertInViewport(page.getByText("Done: Use the generated file").getByRole("button", { name: "Undo" }));
    }
    return withPrivacyAssertions(browser, runPageTest, { viewport });
  });

  test("the element's value has the file's line endings, and a host may write it back", async (t) => {
    const server = await startServer({
      "/": '<!doctype html><link rel="icon" href="data:,"><robots-workbench views="findings" value="# host"></robots-workbench><script src="/element.js"></script>',
      "/element.js": readFileSync(join(repository, "dist/element/index.js")),
    });
    t.after(server.close);
    async function runElementTest(page) {
      await page.evaluate(() => {
        globalThis.values = [];
        document.addEventListener("change", ({ target }) => {
          globalThis.values.push(target.value);
          target.value = globalThis.values.at(-1);
        });
      });
      await openBytes(page, "# caf\xE9\r\n");
      await getEditor(page).press("ControlOrMeta+End");
      await pressKeys(page, "#");
      await dropFile(getEditor(page), "list.txt", "/a\n");
      await waitForText(page, "Cannot open list.txt: it is a URL list");
      await assertSaved(page, "# caf\xE9\r\n#");
      await clickButton(page, "Undo");
      await waitForText(page, "Undone");
      assert.deepEqual(await page.evaluate(() => globalThis.values), ["# caf%E9\r\n", "# caf%E9\r\n#", "# host"]);
    }
    await withPrivacyAssertions(browser, runElementTest, { url: server.url });
  });
});
