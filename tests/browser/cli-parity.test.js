/** Compares the page's downloads with the CLI's output for the same input. */

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { parse as readCsv } from "csv-parse/sync";
import {
  downloadCsv,
  downloadText,
  launchChromium,
  openFile,
  pasteText,
  selectTab,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";
import { buildCli, createRunner } from "../support/cli.js";
import { createEmptyProject } from "../support/consumer.js";

const LIVE_FILE = "User-agent: *\nDisallow: /cart\n";
const NEW_FILE = 'User-agent: *\nDisallow /thé\nDisallow: =a,"b"\n\nUser-agent: GPTBot\nDisallow: /\n';
const URL_LIST = "URL,Crawler,Expected\n/cart,,blocked\n/thé,,blocked\n/tea,GPTBot,\n/tea,,\n";

const project = createEmptyProject();
project.write("live.txt", LIVE_FILE);
project.write("robots.txt", NEW_FILE);
project.write("list.csv", URL_LIST);
const runCli = createRunner(buildCli(), project.directory);
const getCliCsv = async (command) => (await runCli([...command.split(" "), "--format", "csv"])).stdout;

const browser = await launchChromium();
after(() => browser.close());

test("the page and the CLI give the same CSVs", () =>
  withPrivacyAssertions(browser, async (page) => {
    async function assertSameCsv(buttonName, command) {
      const expected = await getCliCsv(command);
      assert.ok(readCsv(expected).length > 2, command);
      assert.equal(await downloadText(page, buttonName), `\uFEFF${expected}`, command);
    }
    await pasteText(page, NEW_FILE);
    await assertSameCsv("Download CSV", "export robots.txt");
    await selectTab(page, "Findings");
    await assertSameCsv("Export findings", "audit robots.txt");
    await selectTab(page, "Crawlers");
    await assertSameCsv("Export crawlers", "crawlers robots.txt");
    await selectTab(page, "Compare");
    await pasteText(page, LIVE_FILE, "Live file");
    await assertSameCsv("Export changes", "diff live.txt robots.txt");

    await selectTab(page, "Test URLs");
    await openFile(page, "list.csv", URL_LIST, "Open a list");
    await waitForText(page, "2 of 4 rows not as expected.");
    const selectCells = ({ URL, Crawler, Verdict, Line }) => [URL, Crawler, Verdict, Line];
    const cliRows = readCsv(await getCliCsv("check robots.txt --urls list.csv"), { columns: true });
    assert.deepEqual(
      (await downloadCsv(page, "Export failed rows")).map(selectCells),
      cliRows.filter(({ Note }) => Note !== "").map(selectCells),
    );
  }));
