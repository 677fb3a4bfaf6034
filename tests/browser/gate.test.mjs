// What the page says of the gate: damage, warnings, the baseline, policies and API clients.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { Project, VIEWS, follow, go, open, shop } from "./session.mjs";

const ACCEPT = { accept: ["equivalent", "accepts"] };

const CLIENT = `
from urllib.parse import quote
from urllib.request import urlopen

class Client:
    def __init__(self, base): self._base = base
    def remove(self, name): urlopen(f"{self._base}/tags/{quote(name)}/remove")
    def show(self, name): urlopen(f"{self._base}/tags/{quote(name)}")
    def order(self, sku): raise ValueError("not a sku")
`;

function client() {
  const implementations = { api: { client: "api.Client(base)" } };
  const adapters = { shop: { language: "python", prelude: "import api", implementations } };
  return new Project().write({ ...shop({}, { adapters }), "api.py": CLIENT }).run(1, "check");
}

/** Follows each finding's link, and compares the count there with the one that it states. */
async function assertCountsAgree(page) {
  const findings = await page
    .locator(".finding:not(:has(.unreached))")
    .evaluateAll((all) =>
      all.map((it) => [it.querySelector(".about").textContent, it.querySelector(".onward").hash]),
    );
  assert.ok(findings.length > 1);
  for (const [about, link] of findings) {
    await go(page, link);
    const [, stated] = /(\d+) of \d+ case/.exec(about);
    assert.match(
      await page.locator(".count").innerText(),
      new RegExp(`^${stated} difference`),
      link,
    );
  }
}

test("damage comes first, warnings come below, and each finding opens on its own cases", async (t) => {
  const calls = {
    "encode-param": "encodeURIComponent(s)",
    "encode-path": "encodeURI(s)",
    "decode-param": "unescape(s)",
  };
  const page = await open(t, new Project().write(shop(calls, ACCEPT)).run(1, "check"));
  const rows = await page
    .locator(".finding > summary")
    .evaluateAll((all) =>
      all.map((it) => `${it.querySelector(".tag").textContent} ${it.firstChild.lastChild.data}`),
    );
  assert.deepEqual([...new Set(rows)], ["New Corrupt", "Accepted Accepts", "Accepted Equivalent"]);
  await assertCountsAgree(page);
  await go(page, "differences");
  assert.match(await page.locator(".case .label:has(.badge)").first().innerText(), /Corrupt\s+New/);
});

test("a pass that rests on `accept` is not shown as clean", async (t) => {
  const project = new Project().write(shop({ "encode-param": "encodeURIComponent(s)" }, ACCEPT));
  const page = await open(t, project.run(0, "check"));
  const differing = project.results().results.filter(({ verdict }) => verdict === "equivalent");
  const hero = await page.locator(".hero").innerText();
  assert.match(hero, new RegExp(`${differing.length} cases differ from the policy`));
  assert.doesNotMatch(hero, /Everything/);
  await go(page, "implementations");
  assert.match(await page.locator(".cell.equivalent").getAttribute("aria-label"), /Accepted \d+/);
  await go(page, "differences?gate=accepted");
  assert.match(await page.locator(".count").innerText(), new RegExp(`^${differing.length} `));
});

test("a changed case shows the earlier example, and a route blames the end that changed", async (t) => {
  const config = (decoder) => {
    const implementations = {
      from: { "encode-segment": 's.replace(" ", "+")' },
      to: { "decode-segment": decoder },
    };
    const routes = [{ from: "shop/from", to: "shop/to" }];
    return shop(
      {},
      { adapters: { shop: { language: "js", implementations } }, routes, vectors: ["v.yaml"] },
    );
  };
  const project = new Project().write({ "v.yaml": { vectors: [{ text: "a b" }, { wire: "c" }] } });
  project.write(config("s")).run(0, "baseline");
  const page = await open(
    t,
    project.write(config('s.replace("+", "_")')).run(1, "check"),
    "routes",
  );
  const finding = await page.locator(".finding[open]").innerText();
  assert.match(
    finding,
    /Output changed[^]*Baseline\s+a b → a\+b[^]*Undo what changed in shop\/to /,
  );
  assert.match(await page.locator(".loses").innerText(), /shop\/\s*to\s+.\s+Changed here/);
});

test("an expired entry says that it has expired", async (t) => {
  const project = new Project().write(shop({ "encode-param": "encodeURI(s)" }));
  project.run(0, "baseline", "--expires", "2999-01-01");
  const file = "urlconform.baseline.yaml";
  project.write({ [file]: project.read(file).replaceAll("2999-01-01", "2001-01-01") });
  const finding = (await open(t, project.run(1, "check"))).locator(".finding[open]");
  assert.match(await finding.innerText(), /Expired after 2001-01-01/);
});

test("an adapter with a policy of its own is shown as such", async (t) => {
  const policy = { preset: "form", signature: "wechat-v2" };
  const calls = { "encode-param": "encodeURIComponent(s)", "sign-query": "pairs.join()" };
  const adapters = { pay: { language: "js", policy, implementations: { Urls: calls } } };
  const page = await open(t, new Project().write(shop({}, { adapters })).run(1, "check"));
  assert.match(await page.locator(".exception").innerText(), /pay has a policy[^]*space: \+/);
  assert.match(await page.locator(".first .card > header").innerText(), /Own policy/);
  // The recipes follow the common policy, so none is offered.
  assert.equal(await page.locator(".finding .code").count(), 0);
  await go(page, "signatures");
  assert.match(await page.locator(".across").nth(1).innerText(), /pay signs[^]*wechat-v2/);
});

test("a client's finding has its call, its place and its sites, and the rest is not tested", async (t) => {
  const page = await open(t, client());
  const finding = await page.locator(".finding[open]").innerText();
  assert.match(finding, /\(name: "\.\.\/x"\)[^]*GET \/tags\/\{\}[^]*a path segment/);
  assert.match(finding, /2 sites[^]*show\(name\)\s+api\.py:8/);
  assert.match(finding, /def encode_segment/);
  assert.match(await page.locator(".gaps").innerText(), /3 methods: 2 tested, 1 not reached/);
  assert.match(
    await page.locator(".first .finding:has(.unreached)").textContent(),
    /raised an error[^]*order[^]*not a sku[^]*under given/,
  );

  await assertCountsAgree(page);
  await go(page, "implementations");
  assert.match(await page.locator(".cell").innerText(), /1 not tested/);
  await follow(page, () => page.locator(".cell").click());
  await page.getByLabel("Search").fill("show(");
  assert.doesNotMatch(await page.locator(".cases .calls").first().innerText(), /remove\(name\)/);
});

test("downloads and finished URLs have a row, and their cases", async (t) => {
  const calls = { "name-download": "`attachment; filename=${s}`", "keep-url": "decodeURI(s)" };
  const page = await open(t, new Project().write(shop(calls)).run(1, "check"));
  await assertCountsAgree(page);
  await go(page, "implementations");
  assert.equal(await page.locator(".cell.corrupt.required").count(), 2);
});

test("the results of the first release open in every view", async (t) => {
  const project = new Project().run(0, "report", resolve("tests/formats/1/results.json"));
  const page = await open(t, project, "differences", { locale: "zh-CN" });
  assert.ok((await page.locator(".case").count()) > 0);
  for (const view of VIEWS) {
    await go(page, view);
    assert.doesNotMatch(await page.locator("body").innerText(), /undefined|\[object|NaN/, view);
  }
});

test("a client's changed targets are counted, and each is listed under its cause", async (t) => {
  const project = new Project().write({ "urlconform.yaml": { clients: "js/fetch" } });
  const page = await open(t, project.run(0, "check", "--only", "js/fetch"));
  await go(page, "routes");
  // The URL Standard escapes "'" in a query.
  const respelled = page.locator("tbody", { hasText: "/p?q=a!$%27()*,:@b" });
  assert.match(await respelled.locator("th").innerText(), /Respelled/);
  const listed = await respelled.locator("td:first-child").count();
  assert.match(await page.locator("summary .badges").innerText(), RegExp(`Respelled ${listed}$`));
});
