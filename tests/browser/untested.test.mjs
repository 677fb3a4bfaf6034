// Nothing untested looks clean, and nothing tested looks untested.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Project, VIEWS, go, open, shop } from "./session.mjs";

const broken = new Project()
  .write({
    "Urls.java": "class Urls {\n  static String encode(String s) {\n    return s\n  }\n}\n",
    "urlconform.yaml": {
      require: ["js/escape"],
      survey: ["js"],
      routes: [{ from: "pay/Urls", to: "js/decodeURIComponent" }],
      adapters: {
        pay: {
          language: "java",
          implementations: {
            Urls: { "encode-param": "Urls.encode(s)" },
            signer: { "sign-query": 'Urls.encode("")' },
          },
        },
      },
    },
  })
  .run(2, "check");

/** @param {import("playwright-core").Page} page */
const text = (page) => page.locator("main").innerText();

test("a broken required adapter means no decision on every view, with the line to mend", async (t) => {
  const page = await open(t, broken);
  for (const view of [...VIEWS.slice(1), "summary"]) {
    await go(page, view);
    const top = page.locator(view === "summary" ? "main" : "main > div > :first-child");
    assert.match(await top.innerText(), /No decision[^]*Urls\.java:3: does not compile/, view);
  }
  // `js/escape` fails too, but no baseline can be written without a decision.
  assert.match(await text(page), /js\/\s*escape/);
  assert.doesNotMatch(await text(page), /urlconform baseline|list it under/);
});

test("a broken adapter has its rows, under Signatures too, and none is green", async (t) => {
  const page = await open(t, broken);
  for (const [view, name] of [
    ["implementations", "pay/Urls"],
    ["signatures", "pay/signer"],
  ]) {
    await go(page, view);
    const cell = page.locator("tr", { hasText: name }).locator(".cell");
    assert.equal(await cell.getAttribute("aria-label"), "No decision, required");
  }
  await go(page, "routes");
  assert.match(await page.locator(".idle").innerText(), /No decision[^]*`?pay`? is broken/);
  assert.equal(await page.locator("main .same").count(), 0);
});

test("what did not run never has 0 differences", async (t) => {
  const page = await open(t, broken);
  for (const [query, reason] of [
    ["implementation=pay/Urls", /No decision\s+The adapter pay is broken/],
    ["implementation=go/QueryEscape", /Not tested\s+It is not required/],
    ["implementation=no/such", /Not tested\s+This run has nothing named no\/such/],
    ["implementation=js/escape&op=parse-query", /Not tested/],
  ]) {
    await go(page, `differences?${query}`);
    assert.match(await page.locator(".untested").innerText(), reason);
    assert.doesNotMatch(await text(page), /0 differences|No difference/, query);
  }
  await go(page, "differences?implementation=js/recipe");
  assert.match(await text(page), /0 differences/);
});

test("a merge answers for each pair that one job ran, and for no other", async (t) => {
  const routes = [{ from: "python/quote", to: "js/decodeURIComponent" }];
  const project = new Project().write({ "urlconform.yaml": { require: [], routes } });
  project.run(0, "check", "--only", "java", "--only", "python", "--out", "a");
  project.run(0, "check", "--only", "java", "--only", "js", "--out", "b");
  project.run(2, "report", "a/results.json", "b/results.json");
  const page = await open(t, project, "matrix?from=java/URLEncoder&to=js/decodeURIComponent");
  assert.match(await page.locator("#answer").innerText(), /27 of \d+ silently changed/);
  const names = await page.locator("#from option").allTextContents();
  assert.deepEqual(names, [...new Set(names)]);
  assert.equal(await page.locator("tbody th", { hasText: "java/URLEncoder" }).count(), 1);

  await go(page, "matrix?from=python/quote&to=js/decodeURIComponent");
  assert.match(
    await page.locator("#answer .untested").innerText(),
    /No job ran these two together/,
  );
  await go(page, "routes");
  assert.match(await page.locator(".idle").innerText(), /No decision\s+No job ran it/);
});

test("a link to a pair that a tab lacks does not answer for another", async (t) => {
  const pair = "from=js/encodeURI&to=js/decodeURI";
  const page = await open(t, broken, `matrix?channel=query&${pair}`);
  assert.equal(await page.locator("#from").inputValue(), "js/encodeURI");
  assert.match(await page.locator("#answer .untested").innerText(), /did not run build-query/);
  assert.equal(await page.locator(".outcome, .cell[aria-current]").count(), 0);
});

test("under GBK, Characters lists the encoders that it has no row for", async (t) => {
  const project = new Project().write({ "urlconform.yaml": { policy: { charset: "gbk" } } });
  project.run(0, "check", "--only", "js", "--only", "python");
  const page = await open(t, project, "characters");
  assert.match(await page.locator(".gaps").innerText(), /charset, gbk[^]*encodeURI\s*Component/);
  assert.match(await page.locator("table").first().innerText(), /python\/\s*recipe/);
});

test("Signatures and Whole URLs say when they hold only examples, and can be searched", async (t) => {
  const vectors = Array.from({ length: 600 }, (_, n) => [
    {
      pairs: [
        ["b", `${n}`],
        ["a", "1"],
      ],
    },
    { url: `http://example.com/%7e${n}` },
  ]);
  const calls = { "sign-query": 'pairs.map((pair) => pair.join("=")).join("&")', normalize: "s" };
  const files = { ...shop(calls, { vectors: ["v.yaml"] }), "v.yaml": { vectors: vectors.flat() } };
  const page = await open(t, new Project().write(files).run(1, "check"));
  for (const view of ["signatures", "urls"]) {
    await go(page, view);
    assert.match(await page.locator(".notice").innerText(), /500 of 600 differences/, view);
    await page.getByLabel("Search").fill("499");
    assert.match(await page.locator(".cases").innerText(), /499/);
    assert.ok((await page.locator(".case").count()) < 25, view);
  }
});
