/** End-to-end user scenarios, in Chromium and Firefox. */

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { audit, crawlerSummary } from "robotscope";
import {
  downloadCsv,
  downloadText,
  FIREFOX_PATH,
  getEditor,
  launchChromium,
  launchFirefox,
  openFile,
  PAGE_PATH,
  pasteText,
  selectTab,
  startServer,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";
import { repository } from "../support/data.js";

const LIVE_FILE = "# Shop\nUser-agent: *\nDisallow: /cart\nDisallow: /old/\nSitemap: https://example.com/s.xml\n";
const STAGING_FILE = LIVE_FILE.replace("/old/", "/*.pdf$");
const CRAWL_EXPORT =
  'Internal - All\n"Address";"Status"\nhttps://example.com/;200\nhttps://example.com/menu.pdf;200\nhttps://example.com/old/a;200\nhttps://example.org/a.pdf;200\nTotal;4\n';

/** The Content-Security-Policy that docs/element.md requires of a host page. */
const HOST_POLICY = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; worker-src blob:";

const clickButton = (page, name) => page.getByRole("button", { name }).first().click();

for (const [name, launch, skip] of [
  ["Chromium", launchChromium, false],
  ["Firefox", launchFirefox, FIREFOX_PATH === undefined && !process.env.CI && "Firefox is not installed"],
]) {
  describe(name, { skip }, () => {
    let browser;
    let server;
    before(async () => {
      browser = await launch();
      server = await startServer({
        "/": readFileSync(PAGE_PATH),
        "/site": `<!doctype html><meta http-equiv="Content-Security-Policy" content="${HOST_POLICY}; img-src data:"><link rel="icon" href="data:,">
          <robots-workbench views="findings crawlers"></robots-workbench><robots-workbench views="directives"></robots-workbench>
          <script src="/element.js"></script>`,
        "/element.js": readFileSync(join(repository, "dist/element/index.js")),
      });
    });
    after(async () => {
      server.close();
      await browser.close();
    });

    /** Also checks the server's request log, which includes requests that Playwright does not report. */
    function testScenario(title, runTest, path = "") {
      test(title, async () => {
        server.requests.length = 0;
        await withPrivacyAssertions(browser, runTest, { url: server.url + path });
        assert.deepEqual(server.requests, path ? ["/site", "/element.js"] : ["/"]);
      });
    }

    testScenario("paste a staging file and download its CSV", async (page) => {
      await pasteText(page, STAGING_FILE);
      assert.deepEqual(
        (await downloadCsv(page)).map((row) => row["Path Pattern"]),
        ["*", "/cart", "/*.pdf$", "https://example.com/s.xml"],
      );
    });

    testScenario("find the rule that blocks a URL, and unblock it", async (page) => {
      await pasteText(page, STAGING_FILE);
      await page.getByLabel("URL or path").fill("https://example.com/cartoons");
      await waitForText(page, "Blocked by Disallow: /cart on line 3");
      await waitForText(page, "Blocking is not de-indexing");
      await clickButton(page, "Show line 3");
      await page.keyboard.press("End");
      await page.keyboard.type("/");
      await waitForText(page, "Allowed because no rule matches");
    });

    testScenario("compare staging with live against a crawl export", async (page) => {
      await pasteText(page, STAGING_FILE);
      await selectTab(page, "Compare");
      await openFile(page, "live.txt", LIVE_FILE, "Open the live file");
      await waitForText(page, /Now blocked Googlebot.* can no longer fetch URLs such as \/x\.pdf/);
      assert.deepEqual(
        (await downloadCsv(page, "Export changes")).map((row) => row.URL),
        ["/x.pdf", "/old/"],
      );

      await selectTab(page, "Test URLs");
      await openFile(page, "crawl.csv", CRAWL_EXPORT, "Open a list");
      await page.getByLabel("GPTBot", { exact: true }).check();
      await waitForText(page, "4 URLs from crawl.csv, column “Address”");
      await waitForText(page, "Skipped 1 row");
      await waitForText(page, "GPTBot: 1 blocked, 2 allowed, 2 changed");
      const blockedRow = page.getByRole("region", { name: "Table of URLs" }).getByRole("row", { name: "menu.pdf" });
      await blockedRow.getByRole("button", { name: "Show line 4" }).first().waitFor();
      await waitForText(blockedRow, "was allowed");
      await clickButton(page, "Treat them as this site’s");
      await waitForText(page, "GPTBot: 2 blocked, 2 allowed, 3 changed");
      await page.getByLabel("Show", { exact: true }).selectOption("flips");
      const flippedRows = await downloadCsv(page, "Export URLs");
      assert.deepEqual(Object.values(flippedRows[0]), [
        "https://example.com/menu.pdf",
        "blocked",
        "4",
        "allowed",
        "blocked",
        "4",
        "allowed",
      ]);
      assert.equal(flippedRows.length, 3);
      assert.deepEqual(
        (await downloadCsv(page, "Export rules")).map((row) => row["URLs Decided"]),
        ["0", "2"],
      );
    });

    testScenario("opt out of AI training without changing search access", async (page) => {
      await pasteText(page, LIVE_FILE);
      await selectTab(page, "Crawlers");
      await waitForText(page, "You are not opted out of AI training");
      await clickButton(page, "Block all: AI training");
      assert.match(
        await page.getByRole("dialog").innerText(),
        /1 change\. No other verdict differs.*Now blocked GPTBot/s,
      );
      await clickButton(page, "Apply");
      await waitForText(
        page,
        "You are opted out of AI training (the file blocks 10 of 10 main training crawlers), and you are still in search.",
      );
      const savedText = await downloadText(page, "Save robots.txt");
      assert.ok(savedText.startsWith(LIVE_FILE));
      assert.match(crawlerSummary(savedText), /blocks 10 of 10 main training crawlers/);
    });

    testScenario("apply every fix to an invalid file, and download it", async (page) => {
      const invalidFile =
        "User-agent: *\r\nDisalow: /cart # keep\r\nDisallow: search\r\nCrawl-delay: 2s\r\nSitemap: https://example.com/s.xml\r\n";
      await openFile(page, "robots.txt", invalidFile);
      await selectTab(page, "Findings");
      await waitForText(page, "+ Disallow: /cart # keep");
      await clickButton(page, "Safe fix: Write Disallow:");
      await waitForText(page, "1 error, 1 warning.");
      await clickButton(page, "Undo");
      await waitForText(page, "Make all safe fixes (1)");
      await clickButton(page, "Make all safe fixes");
      await waitForText(page, "This edit is safe: Google’s verdicts stay the same.");
      await clickButton(page, "Apply");
      await page.getByRole("tab", { name: "Findings (2)" }).waitFor();
      await clickButton(page, "Fix: Keep only the number");
      await clickButton(page, "Apply");
      await page.getByRole("tab", { name: "Findings (1)" }).waitFor();
      await clickButton(page, "Fix: Start it with a slash");
      await waitForText(page, "can no longer fetch URLs such as /search");
      await clickButton(page, "Apply");
      await waitForText(page, "Nothing is wrong");
      const savedText = await downloadText(page, "Save robots.txt");
      assert.equal(
        savedText,
        invalidFile.replace("Disalow", "Disallow").replace("search", "/search").replace("2s", "2"),
      );
      assert.deepEqual(audit(savedText), []);
    });

    testScenario(
      "embed two independent workbenches in an empty host page",
      async (page) => {
        const [first, second] = await page.locator("robots-workbench").all();
        await first.evaluate((element) => {
          globalThis.changes = [];
          document.addEventListener("change", ({ target }) => globalThis.changes.push(target.value));
          element.value = "User-agent: *\nDisallow: /";
          element.style.setProperty("--robots-accent", "rgb(1, 2, 3)");
        });
        await waitForText(first, "1 critical problem");
        assert.deepEqual(await first.getByRole("tab").allInnerTexts(), ["Findings (1)", "Crawlers"]);
        const getButtonColor = (host) =>
          host
            .getByRole("button", { name: "Download CSV" })
            .evaluate((button) => getComputedStyle(button).backgroundColor);
        assert.deepEqual(
          [await getButtonColor(first), await getButtonColor(second)],
          ["rgb(1, 2, 3)", "rgb(29, 85, 201)"],
        );
        await getEditor(second).press("#");
        await waitForText(second, "No problems");
        assert.deepEqual(await page.evaluate(() => globalThis.changes), ["#"]);
        assert.equal(await first.evaluate((element) => element.value), "User-agent: *\nDisallow: /");
      },
      "site",
    );
  });
}
