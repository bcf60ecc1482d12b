import assert from "node:assert/strict";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { parse } from "csv-parse/sync";
import { chromium, firefox } from "playwright-core";
import { repository } from "./data.js";

export const PAGE_PATH = join(repository, "www/dist/index.html");

export function findExecutable(names) {
  const directories = process.env.PATH.split(delimiter);
  const candidatePaths = names.flatMap((name) => directories.map((directory) => join(directory, name)));
  return candidatePaths.find(existsSync);
}

export function launchChromium() {
  const executablePath = process.env.CHROMIUM ?? findExecutable(["chromium", "chromium-browser", "google-chrome"]);
  const disableFlags = ["background-networking", "component-update", "sync", "quic"].map((name) => `--disable-${name}`);
  // Without `executablePath`, Playwright uses Chrome's default installation path.
  return chromium.launch({
    executablePath,
    channel: executablePath ? undefined : "chrome",
    args: [...disableFlags, "--no-first-run"],
  });
}

export const FIREFOX_PATH = process.env.FIREFOX ?? findExecutable(["firefox-esr", "firefox"]);

/** Playwright emits no download event for Firefox, so tests poll this directory. */
let firefoxDownloadDirectory;

/**
 * Drives the installed Firefox through WebDriver BiDi, which needs no patched build. Playwright is
 * pinned because 1.65 and later send a command that Firefox ESR does not know.
 */
export async function launchFirefox() {
  const downloadsPath = mkdtempSync(join(tmpdir(), "robotscope-"));
  process.on("exit", () => rmSync(downloadsPath, { recursive: true, force: true }));
  firefoxDownloadDirectory = downloadsPath;
  return firefox.launch({ channel: "moz-firefox", executablePath: FIREFOX_PATH, downloadsPath });
}

async function waitForFirefoxDownload() {
  const existingFiles = readdirSync(firefoxDownloadDirectory);
  for (let attempt = 0; attempt < 200; attempt++) {
    await setTimeout(100);
    const newFiles = readdirSync(firefoxDownloadDirectory).filter((name) => !existingFiles.includes(name));
    const path = newFiles.length === 1 && !newFiles[0].endsWith(".part") && join(firefoxDownloadDirectory, newFiles[0]);
    if (path && statSync(path).size > 0) return path;
  }
  throw new Error(`no download completed in ${firefoxDownloadDirectory} within 20 s`);
}

/** Serves `files` (path → content) on loopback, and records each request path in `requests`. */
export async function startServer(files, headers = {}) {
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    response.writeHead(url in files ? 200 : 404, {
      ...headers,
      "content-type": url.endsWith(".js") ? "text/javascript" : "text/html",
    });
    response.end(files[url]);
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const close = () => {
    server.closeAllConnections();
    server.close();
  };
  return { url: `http://127.0.0.1:${server.address().port}/`, requests, close };
}

/**
 * Calls `runTest` with a page at `url`. Fails if the page, after loading, sends a request, stores data or logs
 * an error.
 */
export async function withPrivacyAssertions(
  browser,
  runTest,
  { url = pathToFileURL(PAGE_PATH).href, ...options } = {},
) {
  const context = await browser.newContext({ viewport: { width: 1400, height: 900 }, ...options });
  try {
    const page = await context.newPage();
    page.setDefaultTimeout(20_000);
    const violations = [];
    page.on("pageerror", (error) => violations.push(error.message));
    page.on("console", (message) => message.type() === "error" && violations.push(message.text()));
    await page.goto(url);
    context.on(
      "request",
      (request) => request.url().startsWith("blob:") || violations.push(`request to ${request.url()}`),
    );
    await runTest(page);
    assert.deepEqual(violations, []);
    assert.equal(page.url(), url);
    assert.deepEqual(await context.cookies(), []);
    assert.deepEqual(await page.evaluate(listStoredData), []);
  } finally {
    await context.close();
  }
}

async function listStoredData() {
  const isHttp = location.protocol === "http:";
  return [
    ...Object.keys(localStorage),
    ...Object.keys(sessionStorage),
    ...(await indexedDB.databases()),
    ...(isHttp ? await caches.keys() : []),
    ...(isHttp ? await navigator.serviceWorker.getRegistrations() : []),
    ...[window.name, history.state].filter(Boolean),
  ];
}

export function getEditor(page, name = "robots.txt") {
  return page.getByRole("textbox", { name, exact: true });
}

/** Replaces an editor's text through a paste event, as the clipboard would. */
export async function pasteText(page, text, name) {
  await getEditor(page, name).press("ControlOrMeta+a");
  await getEditor(page, name).evaluate((textbox, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    // Firefox drops the data that a script gives to ClipboardEvent.
    textbox.dispatchEvent(Object.assign(new Event("paste", { bubbles: true, cancelable: true }), { clipboardData }));
  }, text);
}

export async function openFile(page, name, buffer, buttonName = "Open a file") {
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: buttonName }).first().click();
  await (await chooser).setFiles({ name, mimeType: "application/octet-stream", buffer: Buffer.from(buffer) });
}

export async function dropFile(target, name, content) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    },
    [name, [...Buffer.from(content)]],
  );
  await target.dispatchEvent("drop", { dataTransfer });
}

export async function downloadBytes(page, buttonName) {
  const isFirefox = page.context().browser().browserType() === firefox;
  const downloadPath = isFirefox ? waitForFirefoxDownload() : page.waitForEvent("download").then((file) => file.path());
  await page.getByRole("button", { name: buttonName, exact: true }).click();
  return readFileSync(await downloadPath);
}

export async function downloadText(page, buttonName) {
  return (await downloadBytes(page, buttonName)).toString();
}

export async function downloadCsv(page, buttonName = "Download CSV") {
  const text = await downloadText(page, buttonName);
  assert.ok(text.startsWith("\uFEFF"), "a saved CSV starts with a BOM");
  return parse(text, { bom: true, columns: true });
}

export function selectTab(page, name) {
  return page.getByRole("tab", { name }).click();
}

/** Whether the page cancels `beforeunload`, which makes the browser ask for confirmation. */
export function hasUnloadWarning(page) {
  return page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

export function waitForText(page, text) {
  return page.getByText(text).filter({ visible: true }).first().waitFor({ timeout: 15_000 });
}
