import { readFileSync } from "node:fs";
import {
  getEditor,
  launchChromium,
  openFile,
  pasteText,
  waitForText,
  withPrivacyAssertions,
} from "../support/browser.js";
import { generateLines } from "../support/worst-cases.js";
import { computeMedian, formatDuration } from "./measure.js";
import { writeTemporaryFile } from "./temporary-file.js";
import { generateMillionUrls, SHOP_ROBOTS_TXT } from "./workloads.js";

/** Measures the time from each `keydown` to the end of the next paint. */
async function measureKeystrokeLatency(page) {
  await page.evaluate(() => {
    globalThis.paintLatencies = [];
    document.onkeydown = ({ timeStamp }) =>
      requestAnimationFrame(() => setTimeout(() => globalThis.paintLatencies.push(performance.now() - timeStamp)));
  });
  await getEditor(page).pressSequentially("Disallow: /typed-by-a-user-at-a-steady-pace", { delay: 90 });
  const paintLatencies = await page.evaluate(() => globalThis.paintLatencies);
  return `${formatDuration(computeMedian(paintLatencies))}, maximum ${formatDuration(Math.max(...paintLatencies))}`;
}

/** Returns the peak resident memory of the largest renderer process, which includes the workers. */
async function measurePeakMemory(browser) {
  if (process.platform !== "linux") return "measured only on Linux";
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peakKilobytes = processInfo
    .filter(({ type }) => type === "renderer")
    .map(({ id }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${id}/status`, "utf8"))[1]);
  return `${Math.round(Math.max(...peakKilobytes) / 1000)} MB`;
}

export async function benchmarkPage() {
  const rows = [];
  const addRow = (label, result) => rows.push({ Job: label, Result: result });
  async function measureDuration(label, runAction) {
    const startTime = performance.now();
    await runAction();
    addRow(label, formatDuration(performance.now() - startTime));
  }
  const browser = await launchChromium();
  try {
    await withPrivacyAssertions(browser, async (page) => {
      await waitForText(page, "The file is empty");
      addRow("Page load, to the first result", formatDuration(await page.evaluate(() => performance.now())));
      const largeFile = `User-agent: *\n${generateLines(19_900, (index) => `Disallow: /parent/p${index}/`)}`;
      await measureDuration("Paste 500 KiB, to the table", () =>
        pasteText(page, largeFile).then(() => waitForText(page, "19,901 rows")),
      );
      addRow("A keystroke in that file, to paint", await measureKeystrokeLatency(page));
    });
    await withPrivacyAssertions(browser, async (page) => {
      const rules = generateLines(19_900, (index) => `Disallow: /caf\xE9s/p${index}/${index % 2 ? "\r" : ""}`);
      await openFile(page, "robots.txt", Buffer.from(`User-agent: *\n${rules}`, "latin1"));
      await waitForText(page, "19,901 rows");
      addRow("The same with a Latin-1 byte on each line, and mixed line endings", await measureKeystrokeLatency(page));
    });
    await withPrivacyAssertions(browser, async (page) => {
      await pasteText(page, SHOP_ROBOTS_TXT);
      await page.getByRole("tab", { name: "Test URLs" }).click();
      for (const name of ["bingbot", "Applebot", "GPTBot", "ClaudeBot"])
        await page.getByLabel(name, { exact: true }).check();
      const listPath = writeTemporaryFile("urls.txt", generateMillionUrls());
      await measureDuration("1 million URLs and five crawlers, from file to table", async () => {
        await page.getByRole("tabpanel").locator("input[type=file]").setInputFiles(listPath);
        await waitForText(page, "1,000,000 rows");
      });
      addRow("Peak memory after that test", await measurePeakMemory(browser));
      await measureDuration("Filter those rows", () =>
        page
          .getByLabel("Filter URLs")
          .fill("-99999")
          .then(() => waitForText(page, "11 rows")),
      );
      await measureDuration("Export them as CSV", () =>
        Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Export URLs" }).click()]),
      );
      addRow("A keystroke while they are tested again", await measureKeystrokeLatency(page));
    });
  } finally {
    await browser.close();
  }
  return rows;
}
