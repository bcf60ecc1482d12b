import assert from "node:assert/strict";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import axe from "axe-core";
import { generate, parse } from "robotscope";
import {
  downloadCsv,
  downloadText,
  getEditor,
  hasUnloadWarning,
  launchChromium,
  openFile,
  pasteText,
  selectTab,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";
import { createEmptyProject } from "../support/consumer.js";

const browser = await launchChromium();
after(() => browser.close());

const ROBOTS_TXT =
  "User-agent: *\nDisallow: /shop\nDisalow: /<b>\nDisallow: cart\nUser-agent: GPTBot\nDisallow: /\nSitemap: https://example.com/s.xml\n";

for (const [colorScheme, width] of [
  ["light", 1400],
  ["dark", 375],
]) {
  test(`every view is accessible and has no horizontal overflow, ${colorScheme} at ${width} px`, () =>
    withPrivacyAssertions(
      browser,
      async (page) => {
        async function assertAccessibleView(view, text) {
          await waitForText(page, text);
          const { violations } = await page.evaluate(`${axe.source}; axe.run()`);
          assert.deepEqual(
            violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`)),
            [],
            view,
          );
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, view);
        }
        await assertAccessibleView("empty", "The file is empty");
        await pasteText(page, ROBOTS_TXT);
        await page.getByLabel("URL or path").fill("/shop");
        await assertAccessibleView("directives", "7 rows");
        await selectTab(page, "Findings");
        await assertAccessibleView("findings", "path-without-slash");
        await selectTab(page, "Crawlers");
        await page.getByRole("button", { name: "GPTBot cannot fetch anything" }).click();
        await assertAccessibleView("crawlers", "Deciding lines");
        await selectTab(page, "Compare");
        await pasteText(page, "User-agent: *\nDisallow: /a", "Live file");
        await assertAccessibleView("compare", "Now allowed");
        await selectTab(page, "Test URLs");
        await page.getByLabel("URLs to test").fill("/shop\n/a\nnope");
        await assertAccessibleView("URLs", "1 blocked, 1 allowed");
        await selectTab(page, "Generate");
        await page.getByRole("button", { name: "WordPress" }).click();
        await assertAccessibleView("generate", "Disallow: /wp-admin/");
        await page.getByRole("button", { name: "Use this file" }).click();
        await assertAccessibleView("review", "The edit");
      },
      { colorScheme, viewport: { width, height: 800 } },
    ));
}

test("the editor completes, underlines, fixes and undoes, by keyboard", () =>
  withPrivacyAssertions(browser, async (page) => {
    for (const [prefix, completion] of [
      ["user", "User-agent"],
      ["claudeb", "ClaudeBot"],
    ]) {
      await getEditor(page).pressSequentially(prefix);
      await page.getByRole("option", { name: completion, exact: true }).click();
    }
    await getEditor(page).pressSequentially("\nDisallow /a");
    assert.equal(await page.locator(".cm-lintRange-warning").innerText(), "Disallow");
    await page.keyboard.press("ControlOrMeta+Shift+M");
    await page
      .locator(".cm-panel-lint")
      .getByRole("button", { name: /Add the colon/ })
      .waitFor();
    await page.keyboard.press("a");
    await page.getByRole("button", { name: "Apply" }).press("Enter");
    await waitForText(page, "No problems");
    await getEditor(page).press("ControlOrMeta+z");
    await waitForText(page, "1 warning");
    await page.getByRole("tab", { name: "Directives" }).press("ArrowRight");
    await waitForText(page, "missing-colon");
  }));

test("the site URL and status change the findings, and an invalid URL preserves view state", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, ROBOTS_TXT);
    await selectTab(page, "Test URLs");
    await page.getByLabel("URLs to test").fill("/shop");
    for (const [siteUrl, expected] of [
      ["example.org", "absolute"],
      ["https://example.org", "1 blocked"],
    ]) {
      await page.getByLabel("Site address").fill(siteUrl);
      await page.keyboard.press("Tab");
      await waitForText(page, expected);
    }
    await page.getByLabel("HTTP status", { exact: true }).selectOption("503");
    await waitForText(page, "1 critical problem");
    await page.getByLabel("HTTP status", { exact: true }).selectOption("404");
    await waitForText(page, "Crawlers ignore this file. 1 error.");
    await waitForText(page, "0 blocked, 1 allowed");
  }));

test("many findings of one code are grouped into one entry", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(
      page,
      `User-agent: *\n${Array.from({ length: 90 }, (_, index) => `Disallow /${index}/\n`).join("")}`,
    );
    await selectTab(page, "Findings");
    await waitForText(page, "89 more lines");
    await page.getByRole("button", { name: "Fix all 90" }).click();
    await page.getByRole("button", { name: "Apply" }).click();
    await waitForText(page, "No problems");
  }));

test("manual fixes are offered one at a time, after a review", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, "User-agent: *\nDisallow: /a/\nDisallow: /a/b\nDisallow: /a/c\n");
    await selectTab(page, "Findings");
    await waitForText(page, "1 more line");
    assert.equal(await page.getByRole("button", { name: /Fix all|Make all/ }).count(), 0);
    await page.getByRole("button", { name: "Your choice: Remove the rule…" }).first().click();
    await page.getByRole("button", { name: "Apply" }).click();
    await waitForText(page, "2 rules");
  }));

test("a preset that replaces the generator's form can be undone", () =>
  withPrivacyAssertions(browser, async (page) => {
    await selectTab(page, "Generate");
    await page.getByLabel("Disallow, one to a line").fill("/admin /cart");
    await waitForText(page, "would be read as one path");
    await page.getByRole("button", { name: "WordPress" }).click();
    await waitForText(page, "Disallow: /wp-admin/");
    await page.getByRole("button", { name: /^Undo/ }).click();
    await waitForText(page, "would be read as one path");
    assert.equal(await page.getByLabel("Disallow, one to a line").inputValue(), "/admin /cart");
  }));

test("the generator starts from a preset, and rejects an invalid value", () =>
  withPrivacyAssertions(browser, async (page) => {
    await selectTab(page, "Generate");
    await page.getByRole("button", { name: "A shop with filters" }).click();
    await page.getByLabel("Sitemaps, one to a line").fill("sitemap.xml");
    await waitForText(page, "Expected an absolute sitemap URL");
    await page.getByLabel("Sitemaps, one to a line").fill("https://example.com/s.xml");
    await page.getByRole("button", { name: "Use this file" }).click();
    assert.equal(
      await downloadText(page, "Save robots.txt"),
      generate({ preset: "shop", sitemaps: ["https://example.com/s.xml"] }),
    );
  }));

async function downloadFromMenu(page, itemName) {
  await page.getByRole("button", { name: "More", exact: true }).click();
  const text = await downloadText(page, itemName);
  await page.getByRole("button", { name: itemName }).waitFor({ state: "hidden" });
  return text;
}

test("the other downloads contain the file's data, and the report has no script", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, `${ROBOTS_TXT}Disallow: /</td><script>alert(1)</script>\n`);
    assert.equal(await downloadFromMenu(page, "Sitemap list (CSV)"), "\uFEFFSitemap\r\nhttps://example.com/s.xml\r\n");
    assert.deepEqual(
      JSON.parse(await downloadFromMenu(page, "Analysis record (JSON)")).groups[0],
      parse(ROBOTS_TXT).groups[0],
    );
    const report = await downloadFromMenu(page, "Report for a client (HTML)");
    assert.match(report, /partly opted out.*never matches.*&lt;script>/s);
    assert.doesNotMatch(report, /<(script|b>|link|img|a )/);
    await selectTab(page, "Crawlers");
    assert.equal((await downloadCsv(page, "Export crawlers")).find((row) => row.Crawler === "GPTBot").Access, "none");
  }));

test("a finding about the whole file has no line number", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, "Disallow: /early\n");
    await selectTab(page, "Findings");
    const lines = Object.fromEntries((await downloadCsv(page, "Export findings")).map((row) => [row.Code, row.Line]));
    assert.deepEqual([lines["rule-outside-group"], lines["no-sitemap"]], ["1", ""]);
  }));

test("at a 375 px viewport, patterns and the report need no horizontal scrolling", async () => {
  const [project, viewport] = [createEmptyProject(), { width: 375, height: 800 }];
  async function runPageTest(page) {
    await pasteText(page, `${ROBOTS_TXT}User-agent: ${"Long".repeat(30)}\nDisallow: /${"x".repeat(200)}\n`);
    const { x, width } = await page.getByRole("cell", { name: "/xxx" }).boundingBox();
    assert.ok(x + width <= viewport.width);
    project.write("report.html", await downloadFromMenu(page, "Report for a client (HTML)"));
  }
  async function assertNoHorizontalScroll(page) {
    assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), viewport.width);
  }
  await withPrivacyAssertions(browser, runPageTest, { viewport });
  await withPrivacyAssertions(browser, assertNoHorizontalScroll, {
    viewport,
    url: pathToFileURL(join(project.directory, "report.html")).href,
  });
});

test("the saved page works, and contains no user input", async () => {
  const project = createEmptyProject();
  await withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, "Disallow: /unreleased-product");
    project.write("saved.html", await downloadText(page, "Save this page for offline use"));
  });
  assert.ok(!project.read("saved.html").includes("unreleased-product"));
  assert.ok(project.read("saved.html").includes("Permission is hereby granted"), "it keeps its libraries' licences");
  await withPrivacyAssertions(browser, (page) => pasteText(page, ROBOTS_TXT).then(() => waitForText(page, "7 rows")), {
    url: pathToFileURL(join(project.directory, "saved.html")).href,
  });
});

test("the unload warning appears only for unsaved edits", () =>
  withPrivacyAssertions(browser, async (page) => {
    await openFile(page, "robots.txt", ROBOTS_TXT);
    await waitForText(page, "7 rows");
    assert.equal(await hasUnloadWarning(page), false);
    await getEditor(page).press("#");
    assert.equal(await hasUnloadWarning(page), true);
    await downloadText(page, "Save robots.txt");
    assert.equal(await hasUnloadWarning(page), false);
  }));

test("a long list shows progress, can be cancelled, and the next one works", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, ROBOTS_TXT);
    await selectTab(page, "Test URLs");
    await openFile(page, "long.txt", "/shop\n".repeat(4_000_000), "Open a list");
    await page.getByRole("progressbar").waitFor();
    await page.getByRole("button", { name: "Cancel" }).dispatchEvent("click");
    await page.getByRole("progressbar").waitFor({ state: "detached" });
    assert.equal(await page.getByText("4,000,000").count(), 0);
    for (const [list, expected] of [
      ["<sitemapindex><sitemap><loc>https://example.com/1.xml</loc></sitemap></sitemapindex>", "is a sitemap index"],
      ["%PDF-1.7", "is a PDF"],
      ["From,To\n/a,/shop\n", "1 blocked, 0 allowed"],
    ]) {
      await openFile(page, "list", list, "Open a list");
      await waitForText(page, expected);
    }
    await page.getByLabel("Column").selectOption("From");
    await waitForText(page, "0 blocked, 1 allowed");
  }));
