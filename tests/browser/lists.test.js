import assert from "node:assert/strict";
import { after, test } from "node:test";
import axe from "axe-core";
import {
  downloadCsv,
  launchChromium,
  openFile,
  pasteText,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";

const browser = await launchChromium();
after(() => browser.close());

const ROBOTS_TXT = "User-agent: *\nDisallow: /cart\nDisallow: //index.php/admin$\nUser-agent: GPTBot\nDisallow: /\n";

async function openList(page, list) {
  await pasteText(page, ROBOTS_TXT);
  await page.getByRole("tab", { name: "Test URLs" }).click();
  await openFile(page, "list", list, "Open a list");
}

test("rows that are not as expected are counted and listed, after every edit", () =>
  withPrivacyAssertions(browser, async (page) => {
    const rows = ["/tea,GPTBot,allowed", "/cart,,blocked", "/cart,bingbot,", "https://a.example/,GPTBot,blocked"];
    await openList(page, ["URL,Crawler,Expected", ...rows, "https://b.example/,,blocked"].join("\n"));
    await waitForText(page, "2 of 4 rows not as expected. Not checked: 1 row on another host.");
    await page.getByRole("region", { name: "Table of failed rows" }).getByText("bingbot").waitFor();
    assert.deepEqual((await page.evaluate(`${axe.source}; axe.run()`)).violations, []);
    assert.deepEqual((await downloadCsv(page, "Export failed rows")).map(Object.values), [
      ["/tea", "GPTBot", "allowed", "blocked", "5", "2", ""],
      ["/cart", "bingbot", "allowed", "blocked", "2", "4", ""],
    ]);
    await pasteText(page, "User-agent: Googlebot\nDisallow: /cart\nUser-agent: GPTBot\nDisallow: /$\n");
    await waitForText(page, /^4 rows as expected/);
  }));

test("a logged path that resembles a host is checked as a path", () =>
  withPrivacyAssertions(browser, async (page) => {
    await openList(page, '192.0.2.1 - - [04/Jan/2027:10:00:00 +0000] "GET //index.php/admin HTTP/1.1" 200 1\n');
    await waitForText(page, "1 blocked, 0 allowed");
  }));

test("the site is the most frequent origin of the whole list", () =>
  withPrivacyAssertions(browser, async (page) => {
    await openList(page, "https://b.example/tea\n".repeat(1500) + "https://a.example/cart\n".repeat(1501));
    await waitForText(page, "No verdict for 1,500 URLs on another host than https://a.example");
    await waitForText(page, "1,501 blocked, 0 allowed");
  }));
