import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";
import { exportCsv } from "robotscope";
import {
  downloadCsv,
  downloadText,
  dropFile,
  getEditor,
  launchChromium,
  openFile,
  PAGE_PATH,
  pasteText,
  startServer,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";
import { needsShared, readCorpus } from "../support/data.js";

const browser = await launchChromium();
after(() => browser.close());

const STAGING_FILE =
  "User-agent: *\nDisallow: /shop\nAllow: /shop/thé\nCrawl-delay: 3\nnonsense\nSitemap: https://example.com/s.xml\n";

async function runMainWorkflow(page) {
  await pasteText(page, STAGING_FILE);
  await page.getByLabel("URL or path").fill("https://example.com/shop/cart");
  await waitForText(page, "Blocked by Disallow: /shop on line 2");
  await page.getByLabel("URL or path").fill("/shop/thé");
  await waitForText(page, "Allowed by Allow: /shop/thé on line 3");
  await page.getByRole("button", { name: "Show line 3" }).first().click();
  assert.equal(await page.evaluate(() => String(getSelection())), "Allow: /shop/thé");
  await waitForText(page, "3 seconds");
  const rows = await downloadCsv(page);
  assert.deepEqual(
    rows.map((row) => row["Validation Status"]),
    ["valid", "valid", "valid", "valid", "error", "valid"],
  );
  assert.deepEqual(Object.values(rows[2]), ["*", "Allow", "/shop/thé", "14", "valid", "3", ""]);
}

test("paste, check and download, from disk", () => withPrivacyAssertions(browser, runMainWorkflow));

test("paste, check and download, over HTTP", async (t) => {
  const server = await startServer({ "/": readFileSync(PAGE_PATH) });
  t.after(server.close);
  await withPrivacyAssertions(browser, runMainWorkflow, { url: server.url });
  assert.deepEqual(server.requests, ["/"]);
});

test("the Content-Security-Policy blocks a request from the page and from its worker", async (t) => {
  const server = await startServer({ "/": readFileSync(PAGE_PATH) });
  t.after(server.close);
  const page = await browser.newPage();
  const workerPromise = page.waitForEvent("worker");
  await page.goto(server.url);
  for (const scope of [page, await workerPromise]) {
    await assert.rejects(scope.evaluate((url) => fetch(url, { mode: "no-cors" }), `${server.url}leak`));
  }
  assert.deepEqual(server.requests, ["/"]);
});

test("a pasted corpus file exports the same CSV as exportCsv", needsShared, () =>
  withPrivacyAssertions(browser, async (page) => {
    const { robots } = readCorpus("large")[0];
    await pasteText(page, robots);
    assert.equal(await downloadText(page, "Download CSV"), `\uFEFF${exportCsv(robots)}`);
  }),
);

test("results update while the example file is edited", () =>
  withPrivacyAssertions(browser, async (page) => {
    await page.getByRole("button", { name: "Load an example" }).click();
    await page.getByLabel("URL or path").fill("/tea");
    await page.getByLabel("Crawler", { exact: true }).fill("GPTBot");
    await waitForText(page, "Blocked by");
    await getEditor(page).press("ControlOrMeta+End");
    await getEditor(page).pressSequentially("Allow: /tea");
    await waitForText(page, "Allowed by Allow: /tea");
  }));

test("markup in a file is rendered as text", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, "User-agent: <img src=x>\nDisallow: /<b>x</b>\nSitemap: https://example.com/<a href=y>\n");
    await page.getByRole("cell", { name: "/<b>x</b>" }).waitFor();
    assert.equal(await page.locator("img[src], b, a[href]").count(), 0);
  }));

test("a UTF-16 file is evaluated as raw bytes until the first edit converts it", () =>
  withPrivacyAssertions(browser, async (page) => {
    await openFile(page, "robots.txt", Buffer.from("\uFEFFUser-agent: *\r\nDisallow: /\r\n", "utf16le"));
    await page.getByLabel("URL or path").fill("/a");
    await waitForText(page, "Allowed because no group applies");
    await page.locator(".url-check-result").getByText("UTF-16").waitFor();
    assert.match(await getEditor(page).innerText(), /^User-agent: \*\nDisallow: \//);
    await getEditor(page).press("Enter");
    await waitForText(page, "converted robots.txt to UTF-8");
    await waitForText(page, "Blocked by Disallow: /");
  }));

test("each file encoding or format gives the expected verdict or diagnostic", () =>
  withPrivacyAssertions(browser, async (page) => {
    await page.getByLabel("URL or path").fill("/caf%E9");
    for (const [bytes, expected] of [
      [Buffer.from("User-agent: *\nDisallow: /café\n", "latin1"), "Blocked by Disallow: /caf%E9 on line 2"],
      [gzipSync(STAGING_FILE), "gzip"],
      ["\uFEFFUser-agent: *\r\rDisallow: /caf\r", "Blocked by Disallow: /caf on line 3"],
      ["<!doctype html><title>Not found</title>", "HTML"],
      ["", "The file is empty"],
    ]) {
      await openFile(page, "robots.txt", bytes);
      await waitForText(page, expected);
    }
  }));

test("a file that exceeds a limit is rejected, and the editor text is preserved", () =>
  withPrivacyAssertions(browser, async (page) => {
    await dropFile(getEditor(page), "robots.txt", STAGING_FILE);
    await waitForText(page, "the bytes of robots.txt");
    await openFile(page, "huge.txt", Buffer.alloc(33 << 20, "#"));
    await waitForText(page, /Cannot open huge\.txt.*32 MiB/);
    assert.equal((await getEditor(page).innerText()).trim(), STAGING_FILE.trim());
    await pasteText(page, `# mine${"\n".repeat(1_000_001)}# still here`);
    await waitForText(page, "limit of 1 million");
    await waitForText(page, "# still here");
  }));

test("the table sorts, filters and reaches its last row", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(
      page,
      `User-agent: *\n${Array.from({ length: 5000 }, (_, index) => `Disallow: /p${index}/\n`).join("")}`,
    );
    await waitForText(page, "5,001 rows");
    await page.getByRole("region", { name: "Table of directives" }).press("End");
    await page.getByRole("cell", { name: "/p4999/" }).waitFor();
    await page.getByLabel("Filter directives").fill("/P499");
    await waitForText(page, "11 rows");
    await page.getByRole("button", { name: "Length" }).dblclick();
    await page.getByRole("row").last().getByText("/p499/").waitFor();
  }));
