// API clients for the page to show, and ways to read its table of methods.

import { Project, shop } from "./session.mjs";

/**
 * A project that sweeps `Client` of this source, as `shop/api`.
 * @param {"python" | "js"} language
 * @param {string} source
 * @param {object} keys those beside `client`
 * @param {object} more those at the top of the config
 */
export function clientProject(language, source, keys = {}, more = {}) {
  const [file, prelude, client] = {
    python: ["api.py", "import api", "api.Client(base)"],
    js: ["api.mjs", 'import { Client } from "./api.mjs"', "new Client(base)"],
  }[language];
  const adapters = { shop: { language, prelude, implementations: { api: { client, ...keys } } } };
  const config = shop({}, { adapters, accept: ["equivalent", "accepts"], ...more });
  return new Project().write({ ...config, [file]: source });
}

/** @param {import("playwright-core").Page} page */
export function methodNames(page) {
  return page.locator(".methods th[scope=row] .name").allTextContents();
}

/**
 * @param {import("playwright-core").Page} page
 * @param {string} name
 */
export function rowOf(page, name) {
  const title = page.locator("th[scope=row] .name").and(page.getByText(name, { exact: true }));
  return page.locator(".methods tr", { has: title });
}

/**
 * The text of each element, on one line.
 * @param {import("playwright-core").Locator} elements
 */
export async function linesOf(elements) {
  return (await elements.allInnerTexts()).map((text) => text.replace(/\s+/g, " ").trim());
}

/**
 * Presses "Copy table", and gives the cells of each line that was copied.
 * @param {import("playwright-core").Page} page
 */
export async function copiedTable(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.getByRole("button", { name: "Copy table" }).click();
  await page.getByRole("button", { name: "Copied" }).waitFor();
  const text = await page.evaluate(() => navigator.clipboard.readText());
  return text
    .split("\n")
    .slice(0, -1)
    .map((line) => line.split("\t"));
}
