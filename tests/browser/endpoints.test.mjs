// An app's endpoints and sites on the page.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { linesOf, methodNames, rowOf } from "./clients.mjs";
import { Project, follow, open, shop } from "./session.mjs";

const http = { start: ["python3", resolve("tests/fake/shop.py"), "{port}"] };
const endpoints = ["/loose/a?q={s}", "/right/link?q={s}", "/right/text?q={s}"];
const adapters = { shop: { http, implementations: { site: { endpoints } } } };
const project = new Project()
  .write(shop({}, { adapters, accept: ["equivalent", "accepts"] }))
  .run(1, "check");

test("a finding leads to its endpoints, and no view calls them methods", async (t) => {
  const page = await open(t, project);
  const summary = await page.locator("body").innerText();
  assert.match(summary, /1 endpoint or site could not be reached/);
  assert.match(summary, /Request\s+GET \/loose\/a\?q=a%23b/);
  assert.match(summary, /3 endpoints: 2 tested, 1 not reached/);
  assert.doesNotMatch(summary, /method|argument/i);

  await follow(page, () => page.getByRole("link", { name: "See the endpoints" }).first().click());
  assert.deepEqual(await methodNames(page), ["/loose/a?q={}"]);
  assert.doesNotMatch(await page.locator("body").innerText(), /method|argument/i);
});

test("the table has each site as text, with what became of it", async (t) => {
  const page = await open(t, project, "methods");
  const sitesOf = (name) => linesOf(rowOf(page, name).locator(".arguments li"));
  assert.match((await sitesOf("/loose/a?q={}"))[0], /^<a href> .*delimiter-left-bare/);
  assert.match((await sitesOf("/right/link?q={}"))[0], /^Link .*Same/);
  assert.match((await sitesOf("/right/text?q={}"))[0], /put its value into no URL/);
});
