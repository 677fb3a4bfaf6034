// The report of a default run and of runs that fail, as a reader uses it.

import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";

import { Project, VIEWS, follow, go, open } from "./session.mjs";

const everything = new Project().write({ "urlconform.yaml": {} }).run(0, "check");

/**
 * @param {string} call
 * @param {object} more
 */
function shop(call, more = {}) {
  const implementations = { Urls: { "encode-segment": call } };
  const adapters = { shop: { language: "js", implementations } };
  return { "urlconform.yaml": { vectors: ["v.yaml"], require: [], adapters, ...more } };
}
const VECTORS = { "v.yaml": { vectors: [{ text: "a b" }, { text: "a*b" }] } };

for (const [name, options] of Object.entries({
  "a desktop": {},
  "a phone, in Chinese": { locale: "zh-CN", viewport: { width: 360, height: 740 } },
})) {
  test(`every view has a link and fits ${name}`, async (t) => {
    const page = await open(t, everything, "", options);
    const titles = new Set();
    for (const view of VIEWS) {
      await go(page, view);
      titles.add(await page.locator("h1").innerText());
      assert.doesNotMatch(await page.locator("main").innerText(), /undefined|\[object|NaN/, view);
      const spill = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
      assert.equal(spill, 0, view);
    }
    assert.equal(titles.size, VIEWS.length);
  });
}

test("the first screen gives the decision and what was not tested, and no pass rate", async (t) => {
  const page = await open(t, everything);
  assert.equal(await page.locator("h1").innerText(), "The policy holds");
  assert.match(await page.locator(".gaps").innerText(), /your own code: none/);
  assert.doesNotMatch(await page.locator(".hero").innerText(), /%/);
});

test("a default run is held whole", async (t) => {
  const { results } = JSON.parse(readFileSync(join(everything.report, "../results.json"), "utf8"));
  const differing = results.filter(({ verdict }) => !["same", "unsupported"].includes(verdict));
  const page = await open(t, everything, "differences");
  const tally = await page.locator(".count").innerText();
  assert.ok(tally.startsWith(`${differing.length.toLocaleString("en")} differences`), tally);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("the language switch keeps the view, and its link opens in Chinese", async (t) => {
  const page = await open(t, everything, "matrix");
  await follow(page, () => page.getByRole("button", { name: "中文" }).click());
  await page.reload();
  assert.equal(await page.locator("h1").innerText(), "收发矩阵");
  assert.equal(await page.locator("html").getAttribute("lang"), "zh-CN");
});

test("filters narrow the differences, and survive a reload", async (t) => {
  const page = await open(t, everything, "differences");
  await page.getByLabel("Implementation").selectOption("java/URLEncoder");
  await page.getByLabel("Operation").selectOption("encode-segment");
  await page.getByLabel("Search").fill("a b");
  await page.reload();
  const first = page.locator(".case").first();
  assert.deepEqual(await first.locator(".value").allInnerTexts(), ["a b", "a%20b", "a+b"]);
  assert.deepEqual(await first.locator("mark").allInnerTexts(), ["%20", "+"]);
  assert.match(await first.innerText(), /URLEncoder\.encode\(s, charset\)\s+java \d+/);
});

test("the matrix opens on the smallest value that is lost, by keyboard too", async (t) => {
  const page = await open(t, everything, "matrix?from=java/URLEncoder&to=js/decodeURIComponent");
  const [sent, wire, received] = await page.locator(".journey .value").allInnerTexts();
  assert.match(sent, / /);
  assert.deepEqual([wire, received], Array(2).fill(sent.replace(" ", "+")));

  await page.getByLabel("Receiver", { exact: true }).focus();
  const focused = () => page.evaluate(() => document.activeElement.id);
  while (!(await focused()).startsWith("pair-")) await page.keyboard.press("Tab");
  const start = await focused();
  await page.keyboard.press(start.startsWith("pair-0") ? "ArrowDown" : "ArrowUp");
  const next = await focused();
  assert.notEqual(next, start);
  await follow(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.locator(".cell[aria-current]").getAttribute("id"), next);
  assert.equal(await focused(), "answer");
});

test("a symptom leads to the calls that cause it", async (t) => {
  const page = await open(t, everything, "symptoms?symptom=cut-short");
  await follow(page, () =>
    page
      .getByRole("link", { name: /js\/\s*encodeURI$/ })
      .first()
      .click(),
  );
  assert.match(await page.locator(".case").first().innerText(), /delimiter-left-bare/);
});

test("the character map shows the plus that URLEncoder writes for a space", async (t) => {
  const page = await open(t, everything, "characters?op=encode-segment");
  const row = page.locator("tr", { hasText: "java/URLEncoder" });
  assert.equal(await row.getByLabel("␣ → +: Corrupt").count(), 1);
});

test("each language's anchor opens on its section, which has its tested code", async (t) => {
  const page = await open(t, everything);
  for (const language of ["java", "python", "js", "go", "php"]) {
    await go(page, language);
    const { y } = await page.locator(`#at-${language}`).boundingBox();
    assert.ok(y >= 0 && y < 100, `${language} is at ${y}`);
    const saying = page.locator(`#at-${language} ~ p`, { hasText: "Save this as" }).first();
    assert.match(await saying.innerText(), /right in all \d+ cases/);
  }
});

test("every link between the convention and its reference leads to its place", async (t) => {
  const config = { survey: ["js", "python"], policy: { charset: "gbk", signature: "oauth1" } };
  const files = { ...VECTORS, ...shop("escape(s)", config) };
  const project = new Project().write(files).run(0, "baseline").run(0, "check");
  for (const [lang, headings] of Object.entries({
    en: ["URL encoding convention: reference", "Python", "Legacy charsets", "Exceptions"],
    zh: ["URL 编码规范：参考手册", "Python", "传统字符集", "例外"],
  })) {
    const page = await open(t, project, `convention?lang=${lang}`);
    const links = page.locator("article a");
    const topHeading = () =>
      page
        .locator("article :is(h1, h2, h3)")
        .evaluateAll((all) => all.find((it) => it.getBoundingClientRect().top > -1).textContent);
    assert.equal(await links.count(), headings.length);
    for (const [index, heading] of headings.entries()) {
      await follow(page, () => links.nth(index).click());
      assert.equal(await topHeading(), heading);
      await follow(page, () => links.first().click());
      assert.equal(await topHeading(), headings[0].split(/[:：]/)[0]);
    }
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`verdicts have shapes, and enough contrast in ${colorScheme} mode`, async (t) => {
    const page = await open(t, everything, "implementations", { colorScheme });
    const badges = await page.locator(".legend .badge").evaluateAll((all) =>
      all.map((badge) => {
        const { color, backgroundColor } = getComputedStyle(badge);
        return { shape: badge.firstChild.textContent, colours: [color, backgroundColor] };
      }),
    );
    assert.equal(new Set(badges.map(({ shape }) => shape)).size, 7);
    // WCAG 2, "relative luminance" and "contrast ratio".
    const linear = (c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4);
    const luminance = (colour) => {
      const [r, g, b] = colour.match(/\d+/g).map((channel) => linear(channel / 255));
      return 0.2126 * r + 0.7152 * g + 0.0722 * b;
    };
    for (const { shape, colours } of badges) {
      const [text, ground] = colours.map((colour) => luminance(colour) + 0.05);
      assert.ok((colorScheme === "dark" ? text / ground : ground / text) >= 4.5, shape);
    }
  });
}

test("what is new comes before what is known, and paper shows both in full", async (t) => {
  const project = new Project().write({ ...VECTORS, ...shop("encodeURIComponent(s)") });
  project.run(0, "baseline").write(shop('encodeURIComponent(s).replace("%20", "+")'));
  const page = await open(t, project.run(1, "check"));
  assert.equal(await page.locator("h1").innerText(), "The policy is violated");
  assert.deepEqual(await page.locator(".finding .tag").allInnerTexts(), ["New", "Known"]);
  assert.match(await page.locator(".finding[open]").innerText(), /function encodeSegment/);

  await page.evaluate(() => {
    const record = () => (window.folded = document.querySelectorAll(".finding:not([open])").length);
    addEventListener("beforeprint", record);
  });
  await page.pdf();
  assert.equal(await page.evaluate(() => window.folded), 0);
});

test("a new baseline is offered only where it would help, for the run's own config", async (t) => {
  const project = new Project().write({
    ...VECTORS,
    "b.yaml": shop("escape(s)")["urlconform.yaml"],
  });
  const advice = async () => {
    const page = await open(t, project.run(1, "check", "--config", "b.yaml"));
    return page.locator(".first").innerText();
  };
  assert.match(await advice(), /urlconform baseline --config b\.yaml/);
  project.run(0, "baseline", "--config", "b.yaml", "--expires", "2999-01-01");
  const file = join(project.report, "../../urlconform.baseline.yaml");
  writeFileSync(file, readFileSync(file, "utf8").replaceAll("2999", "2001"));
  const expired = await advice();
  assert.match(expired, /have expired/);
  assert.doesNotMatch(expired, /urlconform baseline/);
});

test("a run without a decision says why, in every view", async (t) => {
  const project = new Project().write({ "urlconform.yaml": { polcy: {} } }).run(2, "check");
  const page = await open(t, project);
  assert.equal(await page.locator("h1").innerText(), "No decision");
  assert.equal(await page.locator(".problem").count(), 1);
  for (const view of VIEWS) await go(page, view);
});

test("a narrowed survey never says that the policy holds", async (t) => {
  const page = await open(t, new Project().run(0, "check", "--only", "js/escape"));
  assert.match(await page.locator(".hero").innerText(), /Survey only[^]*js\/escape/);
});

test("markup and hidden characters stay visible text", async (t) => {
  const text = "</script></template><img src=x><!-- `|` \u001b[31m\u202e";
  const drawn = "</script></template><img src=x><!-- `|` ‹U+001B›[31m‹U+202E›";
  const project = new Project().write({
    ...shop(`s /* ${text} */`),
    "v.yaml": { vectors: [{ id: text, text }] },
  });
  const page = await open(t, project.run(1, "check"));
  for (const view of [...VIEWS.slice(1), "js", "summary"]) {
    await go(page, view);
    const seen = await page.locator("main").textContent();
    assert.ok(!seen.includes("\u001b") && !seen.includes("\u202e"), view);
    assert.equal(await page.locator("img").count(), 0, view);
    if (["summary", "differences", "js"].includes(view)) {
      assert.ok(seen.includes(`s /* ${drawn} */`), view);
    }
  }
});

test("a large run says that it holds examples, and still filters", async (t) => {
  const vectors = Array.from({ length: 2000 }, (_, number) => ({ text: `订单 ${number}` }));
  const call = 'encodeURIComponent(s).replace("%20", "+")';
  const project = new Project().write({ ...shop(call), "v.yaml": { vectors } });
  const page = await open(t, project.run(1, "check", "--only", "shop/*"), "differences");
  assert.match(await page.locator(".notice").innerText(), /examples of each cause: 500 of 2,000/);
  await page.getByLabel("Search").fill("订单 499");
  assert.equal(await page.locator(".case").count(), 1);
});
test("a route names the hop that loses a value, and the gateway's safe form", async (t) => {
  const route = { from: "js/recipe", via: ["nginx/trailing-slash"], to: "js/recipe" };
  const project = new Project().write({
    "urlconform.yaml": { vectors: ["v.yaml"], routes: [route] },
    "v.yaml": { vectors: [{ text: "a/b" }] },
  });
  const page = await open(t, project.run(1, "check"), "routes");
  assert.match(await page.locator(".loses").innerText(), /trailing-slash/);
  assert.match(await page.locator(".finding[open]").first().innerText(), /\$request_uri/);
});
