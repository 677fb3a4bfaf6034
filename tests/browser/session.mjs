// Makes reports with the real binary, and opens them in real Chromium.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { after, before } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const BINARY = resolve(process.env.CARGO_TARGET_DIR ?? "target", "debug/urlconform");

export const VIEWS = [
  "summary",
  "methods",
  "matrix",
  "routes",
  "symptoms",
  "implementations",
  "characters",
  "urls",
  "signatures",
  "differences",
  "convention",
];

const root = mkdtempSync(join(tmpdir(), "urlconform-browser-"));

/** @type {import("playwright-core").Browser} */
let browser;

before(async () => {
  const executablePath = execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  // Chromium writes the names of files in the locale's charset.
  const env = { ...process.env, LC_ALL: "C.UTF-8", URLCONFORM_LANG: "en" };
  browser = await chromium.launch({ executablePath, env });
});

after(async () => {
  await browser?.close();
  rmSync(root, { recursive: true });
});

export function chromiumInUse() {
  return browser;
}

/** A folder in which to run the tool. JSON is YAML, so objects serve as its files. */
export class Project {
  folder = mkdtempSync(join(root, "project-"));
  report = join(this.folder, "reports", "index.html");

  /** @param {Record<string, object | string>} files */
  write(files) {
    for (const [name, content] of Object.entries(files)) {
      const path = join(this.folder, name);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, typeof content === "string" ? content : JSON.stringify(content, null, 1));
    }
    return this;
  }

  /** @param {string} name */
  read(name) {
    return readFileSync(join(this.folder, name), "utf8");
  }

  results() {
    return JSON.parse(this.read("reports/results.json"));
  }

  /**
   * @param {number} status the exit status to expect
   * @param {string[]} command
   */
  run(status, ...command) {
    const ran = spawnSync(BINARY, command, { cwd: this.folder, encoding: "utf8" });
    assert.equal(ran.status, status, `${ran.error ?? ""}${ran.stdout}${ran.stderr}`);
    return this;
  }
}

/**
 * A config that runs only these JavaScript calls, as `shop/Urls`.
 * @param {Record<string, string>} calls
 * @param {object} more
 */
export function shop(calls, more = {}) {
  const adapters = { shop: { language: "js", implementations: { Urls: calls } } };
  return { "urlconform.yaml": { require: [], survey: [], adapters, ...more } };
}

/**
 * Opens the report, and fails the test on a script error, a CSP violation or any request.
 * @param {import("node:test").TestContext} test
 * @param {Project} project
 * @param {string} fragment
 * @param {import("playwright-core").BrowserContextOptions} options
 */
export async function open(test, project, fragment = "", options = {}) {
  const page = await browser.newPage({ locale: "en-GB", offline: true, ...options });
  const address = pathToFileURL(project.report).href;
  /** @type {string[]} */
  const problems = [];
  page.on("pageerror", (error) => problems.push(String(error)));
  page.on("console", (message) => problems.push(message.text()));
  page.on("request", (it) => it.url().startsWith(address) || problems.push(it.url()));
  test.after(async () => {
    await page.close();
    assert.deepEqual(problems, []);
  });
  await page.goto(`${address}#${fragment}`);
  return page;
}

/**
 * Does something that changes the address, and waits until the page has drawn it.
 * @param {import("playwright-core").Page} page
 * @param {() => Promise<unknown>} action
 */
export async function follow(page, action) {
  const old = await page.locator("main > div").elementHandle();
  await action();
  await page.waitForFunction((view) => !view?.isConnected, old);
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} fragment
 */
export function go(page, fragment) {
  return follow(page, () => page.evaluate((hash) => (location.hash = hash), fragment));
}
