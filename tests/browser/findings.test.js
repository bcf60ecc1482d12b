/** Tests how the page presents findings, their occurrences and files that crawlers ignore. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { checks } from "robotscope";
import {
  downloadText,
  launchChromium,
  pasteText,
  selectTab,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";

const browser = await launchChromium();
after(() => browser.close());

const SITEMAP_LINE = "Sitemap: https://example.com/s.xml\n";
const createFile = (paths) => `User-agent: *\n${paths.map((path) => `Disallow: ${path}\n`).join("")}${SITEMAP_LINE}`;

async function applyFix(page, button) {
  await button.click();
  await page.getByRole("button", { name: "Apply" }).click();
}

test("a finding has a title and a corrected example, in the view and in the report", () =>
  withPrivacyAssertions(browser, async (page) => {
    const { title, code, correctedExample } = checks().find((check) => check.code === "path-without-slash");
    await pasteText(page, createFile(["cart/"]));
    await selectTab(page, "Findings");
    await page.getByRole("heading", { name: `${title} ${code}` }).waitFor();
    await page.getByText("Why it matters").click();
    assert.equal(await page.locator("pre.success").textContent(), correctedExample);
    await page.getByRole("button", { name: "More", exact: true }).click();
    assert.ok((await downloadText(page, "Report for a client (HTML)")).includes(`<strong>${title}</strong>`));
  }));

test("occurrences count once, are all underlined, and are fixed individually or together", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, createFile(["one/", "two/", "three/", "four/"]));
    await page.getByRole("tab", { name: "Findings (1)" }).click();
    await waitForText(page, "3 more lines");
    assert.deepEqual(await page.locator(".cm-lintRange-error").allInnerTexts(), ["one/", "two/", "three/", "four/"]);
    const fixButtons = page.getByRole("button", { name: "Fix: Start it with a slash" });
    await applyFix(page, fixButtons.first());
    await page.getByText("2 more lines").click();
    await applyFix(page, fixButtons.last());
    await waitForText(page, "1 more line");
    assert.equal(await downloadText(page, "Save robots.txt"), createFile(["/one/", "two/", "three/", "/four/"]));
    await applyFix(page, page.getByRole("button", { name: "Fix all 2" }));
    await waitForText(page, "No problems");
  }));

test("Show more reaches the last occurrence", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, createFile(Array.from({ length: 50 }, (_, index) => `page${index}/`)));
    await selectTab(page, "Findings");
    await page.getByText("49 more lines").click();
    await page.getByRole("button", { name: "Show more (19 not shown)" }).click();
    await page.getByRole("tabpanel").getByRole("button", { name: "Show line 51" }).waitFor();
  }));

test("the summary says that crawlers ignore a file with status 401, 403 or 404", () =>
  withPrivacyAssertions(browser, async (page) => {
    const summaryBar = page.locator(".summary-bar");
    for (const text of ["", createFile(["/cart/"])]) {
      if (text) await pasteText(page, text);
      for (const status of ["401", "403", "404"]) {
        await page.getByLabel("HTTP status", { exact: true }).selectOption(status);
        await waitForText(summaryBar, `status ${status}`);
        assert.match(await summaryBar.innerText(), /^Crawlers ignore this file\./);
        assert.doesNotMatch(await summaryBar.getAttribute("class"), /success/);
      }
    }
  }));

test("a robots.txt below the root gets a warning beside each verdict", () =>
  withPrivacyAssertions(browser, async (page) => {
    const warning = "No crawler reads a robots.txt below the root";
    await pasteText(page, createFile(["/cart/"]));
    await page.getByLabel("Site address").fill("https://example.com/blog/robots.txt");
    await page.getByLabel("URL or path").fill("/cart/");
    await waitForText(page.locator(".url-check-result"), warning);
    await selectTab(page, "Test URLs");
    await page.getByLabel("URLs to test").fill("/cart/");
    await waitForText(page.getByRole("tabpanel"), warning);
    await selectTab(page, "Crawlers");
    await waitForText(page.getByRole("tabpanel"), warning);
  }));
