/** Tests how the page presents dialects, crawler coverage and directive changes. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { launchChromium, pasteText, selectTab, waitForText, withPrivacyAssertions } from "../support/browser.js";

const browser = await launchChromium();
after(() => browser.close());

const ROBOTS_TXT = "User-agent: *\nDisallow: /cart/\n";

test("the URL check names its dialect and an unverified fallback", () =>
  withPrivacyAssertions(browser, async (page) => {
    const dialectSelect = page.getByLabel("Read as");
    assert.deepEqual(await dialectSelect.locator("option").allTextContents(), [
      "Each crawler’s operator",
      "Google",
      "Bing",
      "Yandex",
      "The standard (RFC 9309)",
    ]);
    assert.equal(await dialectSelect.inputValue(), "auto");
    await pasteText(page, "User-agent: msnbot\nDisallow: /\n");
    await page.getByLabel("URL or path").fill("/a");
    const urlCheck = page.getByRole("region", { name: "Check one address" });
    await waitForText(urlCheck, "Read as Google reads it.");
    assert.doesNotMatch(await urlCheck.innerText(), /Unverified/);
    await page.getByLabel("Crawler", { exact: true }).fill("bingbot");
    await waitForText(urlCheck, "Read as Bing reads it.");
    await waitForText(urlCheck, /Unverified fallback.*msnbot/);

    await selectTab(page, "Crawlers");
    await page.getByRole("button", { name: "bingbot cannot fetch anything, by an unverified fallback" }).click();
    await waitForText(page.getByRole("tabpanel"), /Read as Bing reads it\. Unverified fallback/);
    await dialectSelect.selectOption("rfc9309");
    await waitForText(urlCheck, "Read as the standard (RFC 9309) specifies.");
  }));

test("an unknown crawler name gets a warning in the URL check, a URL list and the generator", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, ROBOTS_TXT);
    await page.getByLabel("Crawler", { exact: true }).fill("Gooblebot");
    await waitForText(page, /not a known crawler.*Did you mean Googlebot\?/);
    await page.getByLabel("Crawler", { exact: true }).fill("Googlebot Smartphone");
    await page.getByText("not a known crawler").waitFor({ state: "detached" });
    await selectTab(page, "Test URLs");
    await page.getByLabel("URLs to test").fill("URL,Crawler,Expected\n/a,bingbott,allowed\n");
    await waitForText(page, /"bingbott" is not a known crawler/);
    await selectTab(page, "Generate");
    await page.getByLabel("Crawlers, one to a line").fill("Gooblebot");
    await waitForText(page, '"Gooblebot" is not a known crawler. Did you mean Googlebot?');
  }));

test("crawler chips distinguish coverage levels, and can be filtered", () =>
  withPrivacyAssertions(browser, async (page) => {
    await selectTab(page, "Crawlers");
    for (const [rules, description, symbol, variant] of [
      ["Disallow: /cart/", "can fetch most pages", "◕", "info"],
      ["Disallow: /*/", "can fetch few pages", "◔", "warning"],
      ["Disallow: /\nAllow: /blog/", "can fetch only the listed paths", "◔", "warning"],
      ["Disallow: /\nAllow: /$", "can fetch only the home page", "○", "warning"],
      ["Disallow: /\nAllow: /ads.txt", "cannot fetch any page", "⊘", "blocked"],
    ]) {
      await pasteText(page, `User-agent: *\n${rules}\n`);
      const chip = page.getByRole("button", { name: new RegExp(`^Googlebot ${description}`) });
      assert.equal(await chip.innerText(), `${symbol} Googlebot`);
      assert.equal(await chip.getAttribute("class"), `chip ${variant}`);
    }
    await page.getByLabel("Filter crawlers").fill("gptbot");
    await page.getByRole("region", { name: "Search", exact: true }).waitFor({ state: "detached" });
    assert.deepEqual(await page.locator(".chip").allInnerTexts(), ["⊘ GPTBot"]);
    assert.equal(await page.getByRole("button", { name: "Block all" }).count(), 0);
  }));

test("Compare and the review list directive changes, and do not report equivalence", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, "User-agent: *\nContent-Signal: ai-train=no\nAllow: /\n");
    await selectTab(page, "Compare");
    await pasteText(page, "User-agent: *\nAllow: /\nClean-param: ref\n", "Live file");
    await waitForText(page, "the files differ in 2 other directives");
    await waitForText(page, "Content-Signal added for *: ai-train=no");
    await waitForText(page, "Clean-param removed: ref");
    await selectTab(page, "Generate");
    await page.getByRole("button", { name: "Use this file" }).click();
    await waitForText(page.getByRole("dialog"), "Content-Signal removed for *: ai-train=no");
    assert.equal(await page.getByText("No verdict changes").count(), 0);
  }));

test("the review explains a safe fix that changes Yandex's verdicts", () =>
  withPrivacyAssertions(browser, async (page) => {
    await pasteText(page, "User-agent: *\nDisalow: /cart/\n");
    await selectTab(page, "Findings");
    await page.getByRole("button", { name: "Make all safe fixes" }).click();
    assert.match(await page.getByRole("dialog").innerText(), /will now agree with Google.*Now blocked YandexBot/s);
  }));
