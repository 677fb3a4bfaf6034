// Reading the page: in Chinese, on a phone, with the keyboard, with Back, and on paper.

import assert from "node:assert/strict";
import { basename } from "node:path";
import { test } from "node:test";

import { Project, follow, go, open, shop } from "./session.mjs";

const everything = new Project()
  .write(
    shop(
      { "encode-segment": "encodeURI(s)" },
      { survey: ["*"], gateways: ["nginx/trailing-slash"] },
    ),
  )
  .run(1, "check");

const PHONE = { viewport: { width: 390, height: 800 } };
const LAPTOP = { viewport: { width: 1280, height: 800 } };

/** How far the widest table reaches past its frame. */
function hiddenWidth(page) {
  return page.locator(".scroll").evaluateAll((frames) => {
    if (!frames.length) throw new Error("there is no table");
    return Math.max(...frames.map((frame) => frame.scrollWidth - frame.clientWidth));
  });
}

/** Whether the focused element is what one sees at its own middle. */
function focusIsInSight(page) {
  return page.evaluate(() => {
    const { x, y, width, height } = document.activeElement.getBoundingClientRect();
    return document.activeElement.contains(
      document.elementFromPoint(x + width / 2, y + height / 2),
    );
  });
}

test("the page names the project and the day, and no path", async (t) => {
  const page = await open(t, everything);
  const [name, { date }] = [basename(everything.folder), everything.results()];
  assert.ok(Math.abs(Date.now() - Date.parse(date)) < 25 * 3600 * 1000, date);
  assert.equal(await page.locator("#run").innerText(), `${name}\nRun on ${date}`);
  assert.ok((await page.title()).includes(name));
  assert.ok(!everything.read("reports/index.html").includes(everything.folder));
});

test("in Chinese, the reference's refusals are Chinese and a library's are its own", async (t) => {
  const page = await open(t, everything, "differences?lang=zh");
  await page.evaluate(() => dispatchEvent(new Event("beforeprint")));
  const refusals = async (selector) => [...new Set(await page.locator(selector).allTextContents())];
  const own = await refusals(".case .line:nth-child(2) .refusal code");
  assert.ok(own.length > 10);
  assert.deepEqual(
    own.filter((text) => !/\p{Script=Han}/u.test(text) || /[a-z]{3} [a-z]{3}/.test(text)),
    [],
  );

  const { results } = everything.results();
  const thrown = new Set(results.map(({ actual }) => actual?.error));
  const libraries = await refusals(".case .line:has(.badge) .refusal code");
  assert.ok(libraries.includes("TypeError: Invalid URL"));
  assert.deepEqual(
    libraries.filter((text) => !thrown.has(text) && !text.includes("‹")),
    [],
  );
});

for (const [name, files, kept] of [
  ["a misspelt key", { "urlconform.yaml": { polcy: {} } }, "polcy"],
  ["an unknown name", { "urlconform.yaml": { require: ["js/nothing"] } }, "js/nothing"],
  ["a call that throws", shop({ "encode-param": "typo(s)" }), "typo is not defined"],
  ["a wrong slice", shop({ "encode-param": "s.slice(1)" }), "encode-param"],
  [
    "a missing runtime",
    shop(
      {},
      {
        adapters: { js: { builtin: true, language: "js", runtime: "./none" } },
        require: ["js/recipe"],
      },
    ),
    "runtime",
  ],
]) {
  test(`in Chinese, no decision for ${name} is explained in Chinese`, async (t) => {
    const page = await open(t, new Project().write(files).run(2, "check"), "", { locale: "zh-CN" });
    const reason = await page.locator(".problem").first().innerText();
    assert.ok(reason.includes(kept), reason);
    assert.match(reason, /\p{Script=Han}/u);
    assert.doesNotMatch(reason.replace(kept, ""), /[a-z]{2} [a-z]{2,} [a-z]{2}/);
  });
}

test("no table hides its result on a phone, and Characters fits a laptop", async (t) => {
  for (const locale of ["en-GB", "zh-CN"]) {
    const phone = await open(t, everything, "convention", { ...PHONE, locale });
    assert.equal(await hiddenWidth(phone), 0);
    for (const view of ["convention?part=reference", "routes"]) {
      await go(phone, view);
      assert.equal(await hiddenWidth(phone), 0, view);
    }
  }
  const laptop = await open(t, everything, "characters", LAPTOP);
  assert.equal(await hiddenWidth(laptop), 0);
  const size = await laptop
    .locator(".spelling")
    .first()
    .evaluate((it) => getComputedStyle(it).fontSize);
  assert.ok(parseFloat(size) >= 13, size);
});

test("nothing covers the focused cell", async (t) => {
  for (const [view, width] of [
    ["matrix", 1280],
    ["matrix", 390],
    ["implementations", 1400],
  ]) {
    const page = await open(t, everything, view, { viewport: { width, height: 800 } });
    await page.locator("table", { hasText: "URLEncoder" }).locator(".cell").last().focus();
    for (const key of [...Array(8).fill("ArrowLeft"), ...Array(22).fill("ArrowUp")]) {
      await page.keyboard.press(key);
      assert.ok(await focusIsInSight(page), `${view} at ${width}`);
    }
  }
});

test("Back returns to the same place, with the cases that were shown", async (t) => {
  const page = await open(t, everything, "differences", LAPTOP);
  await page.getByLabel("Operation").selectOption("encode-param");
  await page.getByRole("button", { name: /Show more/ }).click();
  const link = page.locator(".case").nth(40).locator("header a");
  await link.focus();
  // Cases are laid out as they come into sight, which takes a frame.
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))),
  );
  const before = await link.boundingBox();
  await follow(page, () => page.keyboard.press("Enter"));
  assert.equal(await page.locator(".case").count(), 1);
  await follow(page, () => page.goBack());
  await page.evaluate(
    () => new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100))),
  );
  assert.equal(await page.locator(".case").count(), 50);
  assert.equal(await page.getByLabel("Operation").inputValue(), "encode-param");
  const after = await link.boundingBox();
  assert.ok(Math.abs(after.y - before.y) < 2, `${before.y} became ${after.y}`);
  assert.ok(await focusIsInSight(page));
});

test("paper gets every case, and the screen keeps its 25", async (t) => {
  const page = await open(t, everything, "differences?implementation=shop/Urls");
  const [, inputs] = /on (\d+) inputs/.exec(await page.locator(".count").innerText());
  assert.ok(inputs > 25);
  await page.evaluate(() => {
    addEventListener(
      "beforeprint",
      () => (window.printed = document.querySelectorAll(".case").length),
    );
  });
  await page.pdf();
  assert.equal(await page.evaluate(() => window.printed), Number(inputs));
  assert.equal(await page.locator(".case").count(), 25);
});

test("a symptom lists calls, with the team's own first", async (t) => {
  const page = await open(t, everything, "symptoms?symptom=cut-short");
  const first = await page.locator(".calls li").first().textContent();
  assert.match(first, /^shop\/UrlsencodeURI\(s\) Encode a segment · urlconform\.yaml:\d+$/);
});
