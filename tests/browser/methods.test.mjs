// The table of an API client's methods, and what leads to it.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { clientProject, copiedTable, linesOf, methodNames, rowOf } from "./clients.mjs";
import { Project, follow, go, open, shop } from "./session.mjs";

const SHOP = `from urllib.parse import quote, urljoin
from urllib.request import urlopen

def q(s): return quote(s, safe="")

class Tags:
    def __init__(self, base): self._base = base
    def show(self, name, note): urlopen(f"{self._base}/tags/{quote(name)}?note={q(note)}")
    def Add(self, name): urlopen(f"{self._base}/tags/{quote(name)}/add")
    def purge(self, name): urlopen(f"{self._base}/tags/{name}/purge")

class Shelf:
    def __init__(self, base, uid): self._base, self._uid = base, uid
    def count(self): urlopen(f"{self._base}/shelves/{quote(self._uid)}")

class Client:
    def __init__(self, base): self._base, self.tags = base, Tags(base)
    def shelf(self, uid): return Shelf(self._base, uid)
    def order(self, sku): raise ValueError("not a sku")
    def find(self, text, owner): urlopen(f"{self._base}/find?q={q(text)}&owner={owner}")
    def send(self, body): urlopen(f"{self._base}/mail", body.encode())
    def root(self, text): urlopen(urljoin(self._base, f"/root?q={q(text)}"))
    def every(self, text):
        for page in range(99): urlopen(f"{self._base}/all?q={q(text)}&page={page}")
`;
const KEYS = { methods: ["*", "!purge"], plain: ["owner"] };
const faulty = clientProject("python", SHOP, KEYS).run(1, "check");

const SOUND = `from urllib.parse import quote
from urllib.request import urlopen

class Client:
    def __init__(self, base): self._base = base
    def find(self, text): urlopen(f"{self._base}/find?q={quote(text, safe='')}")
    def order(self, sku): raise ValueError("not a sku")
`;

const argumentsOf = (page, name) => linesOf(rowOf(page, name).locator(".arguments li"));
const menuOf = (page) => page.locator("#views a").allTextContents();

test("methods are grouped by service and sorted, each with its state, file and line", async (t) => {
  const page = await open(t, faulty, "methods");
  assert.deepEqual(await linesOf(page.locator(".methods tr > :not(:nth-child(3))")), [
    ...["Method", "State"],
    "The client itself6 methods",
    ...["every api.py:23", "tested only in part"],
    ...["find api.py:20", "tested only in part"],
    ...["order api.py:19", "○ not reached"],
    ...["root api.py:22", "tested"],
    ...["send api.py:21", "not in a URL"],
    ...["shelf api.py:18", "tested"],
    "shelf()1 method",
    ...["shelf().count api.py:14", "tested"],
    "tags3 methods",
    ...["tags.Add api.py:9", "tested"],
    ...["tags.purge api.py:10", "left out"],
    ...["tags.show api.py:8", "tested"],
  ]);
  assert.match(
    await page.locator(".account").innerText(),
    /10 methods: 7 tested, 1 not reached, 1 left out, 1 not in a URL\./,
  );
});

test("a finding stands by its argument, and opens on that site's cases", async (t) => {
  const page = await open(t, faulty, "methods");
  assert.deepEqual(await argumentsOf(page, "tags.show"), [
    "name ✕ path-traversal △ dot-segment Accepted",
    "note ✓ Same",
  ]);
  assert.deepEqual(await argumentsOf(page, "root"), ["✕ base-path-dropped", "text ✓ Same"]);
  await follow(page, () => rowOf(page, "tags.show").getByText("path-traversal").click());
  assert.deepEqual([...new Set(await linesOf(page.locator(".cases .many")))], ["tags.show(name)"]);
  assert.match(await page.locator(".cases").textContent(), /\/tags\/\.\.%2Fx/);
});

test("what was not reached, left out or judged elsewhere has its reason and no tick", async (t) => {
  const page = await open(t, faulty, "methods");
  assert.deepEqual(await argumentsOf(page, "order"), [
    "raised an error before any request: ValueError: not a sku How to reach it",
    "sku ○ not reached",
  ]);
  assert.deepEqual(await argumentsOf(page, "find"), [
    "text ✓ Same",
    "owner left out matched plain",
  ]);
  assert.deepEqual(await argumentsOf(page, "tags.purge"), ["is left out by methods"]);
  assert.match((await argumentsOf(page, "every")).join(), /Not all tested: sent so many requests/);
  assert.deepEqual(await argumentsOf(page, "shelf"), ["uid tested see the methods of shelf()"]);

  await follow(page, () => rowOf(page, "shelf").getByRole("link").click());
  assert.deepEqual(await methodNames(page), ["shelf().count"]);
  await go(page, "methods");
  await follow(page, () => page.getByText("How to reach it").click());
  assert.match(await page.locator(".finding[open]:has(.unreached) .fix").innerText(), /given/);
});

test("the search and the filter find methods, and survive a reload", async (t) => {
  const page = await open(t, faulty, "methods");
  for (const [text, names] of [
    ["PURGE", ["tags.purge"]],
    ["owner", ["find"]],
    ["api.py:19", ["order"]],
    ["tags path-traversal", ["tags.Add", "tags.show"]],
    ["nothing", []],
  ]) {
    await page.getByLabel("Search").fill(text);
    assert.deepEqual(await methodNames(page), names, text);
  }
  assert.equal(await page.locator(".empty").innerText(), "No method matches.");
  await page.getByLabel("Search").fill("");
  for (const [state, names] of [
    ["fails", ["order", "root", "shelf().count", "tags.Add", "tags.show"]],
    ["findings", ["root", "shelf().count", "tags.Add", "tags.show"]],
    ["partial", ["every", "find"]],
    ["left-out", ["find", "tags.purge"]],
  ]) {
    await page.getByLabel("State").selectOption(state);
    await page.reload();
    assert.deepEqual(await methodNames(page), names, state);
  }
});

test("a search of the differences says what became of a method that has no case", async (t) => {
  const page = await open(t, faulty, "differences");
  for (const [text, line] of [
    ["send", "send not in a URL sent its request, with the text in no URL"],
    ["order", "order ○ not reached raised an error before any request"],
    ["tags.", "tags.purge left out is left out by methods"],
    ["purge", "tags.purge left out is left out by methods"],
  ]) {
    await page.getByLabel("Search").fill(text);
    assert.deepEqual(await linesOf(page.locator(".mentions li")), [line]);
    assert.doesNotMatch(await page.locator("main").innerText(), /No difference|\b0 differences/);
  }
  await follow(page, () => page.locator(".mentions a").click());
  assert.deepEqual(await methodNames(page), ["tags.purge"]);
});

test("a finding's sites are sorted, and lead to their methods", async (t) => {
  const page = await open(t, faulty);
  const finding = page.locator(".finding[open]");
  assert.deepEqual(await linesOf(finding.locator(".sites li")), [
    "shelf(uid).count() api.py:14",
    "tags.Add(name) api.py:9",
    "tags.show(name) api.py:8",
  ]);
  await follow(page, () => finding.getByRole("link", { name: "tags.Add(name)" }).click());
  assert.deepEqual(await methodNames(page), ["tags.Add"]);
  await follow(page, () => page.goBack());
  await follow(page, () => finding.getByRole("link", { name: "See the methods" }).click());
  assert.deepEqual(await methodNames(page), ["shelf().count", "tags.Add", "tags.show"]);
});

test("the copy has each argument's state, findings and reason", async (t) => {
  const lines = await copiedTable(await open(t, faulty, "methods"));
  const of = (method) => lines.filter((it) => it[1] === method).map((it) => it.join("|"));
  assert.deepEqual(of("Method"), ["Service|Method|Argument|State|Findings|Reason|File and line"]);
  assert.deepEqual(of("tags.show"), [
    "tags|tags.show||tested|||api.py:8",
    "tags|tags.show|name|tested|path-traversal (New), dot-segment (Accepted)||api.py:8",
    "tags|tags.show|note|tested|||api.py:8",
  ]);
  assert.equal(
    of("order")[0],
    "|order||not reached|not-reached (New)|raised an error before any request: ValueError: not a sku|api.py:19",
  );
  assert.equal(of("find")[2], "|find|owner|left out||matched `plain`|api.py:20");
  assert.equal(of("shelf")[1], "|shelf|uid|tested||see the methods of shelf()|api.py:18");
});

test("more than 100 methods are searched, copied and printed whole", async (t) => {
  const names = Array.from({ length: 120 }, (_, n) => `${n % 2 ? "M" : "m"}${100 + n}`);
  const methods = names.map((it) => `  ${it}(id) { return fetch(this.base + "/${it}?id=" + id); }`);
  const source = ["export class Client {", "  constructor(base) { this.base = base; }"];
  const project = clientProject("js", [...source, ...methods.toReversed(), "}"].join("\n"));
  const page = await open(t, project.run(1, "check"), "methods");
  assert.deepEqual(await methodNames(page), names.slice(0, 100));

  const copied = (await copiedTable(page)).slice(1).map(([, method, id]) => `${method}(${id})`);
  assert.deepEqual(
    copied,
    names.flatMap((name) => [`${name}()`, `${name}(id)`]),
  );

  await page.evaluate(() => {
    const rows = () => [...document.querySelectorAll(".methods .name")].map((it) => it.textContent);
    addEventListener("beforeprint", () => (window.printed = rows()));
  });
  await page.pdf();
  assert.deepEqual(await page.evaluate(() => window.printed), names);
  assert.equal((await methodNames(page)).length, 100);
  await page.getByRole("button", { name: "Show all 120" }).click();
  assert.deepEqual(await methodNames(page), names);
  await page.getByLabel("Search").fill("m219");
  assert.deepEqual(await methodNames(page), ["M219"]);

  const sites = names.map((name) => `${name}(id)`);
  for (const [view, list] of [
    ["summary", ".finding[open] .line:has(.sites)"],
    ["differences", ".calls"],
  ]) {
    await go(page, view);
    const text = await page.locator(list).first().textContent();
    assert.deepEqual(text.match(/m\d+\(id\)/gi), sites, view);
  }
});

test("hostile names and errors stay text, on the page and in the copy", async (t) => {
  const shown = new Map([
    ["</script><img src=x>", "</script><img src=x>"],
    ["=HYPERLINK(1)", "=HYPERLINK(1)"],
    [" @SUM(1)", " @SUM(1)"],
    ['"open', '"open'],
    ["a\tb\nc\u202e", "a‹U+0009›b‹U+000A›c‹U+202E›"],
  ]);
  const methods = [...shown.keys()].map(
    (name) => `  ${JSON.stringify(name)}(id) { return fetch(this.base + "/a?id=" + id); }`,
  );
  const source = `export class Client {
  constructor(base) { this.base = base; }
  fail(id) { throw new Error("<img src=x>\\t=1+1"); }
${methods.join("\n")}
}`;
  const page = await open(t, clientProject("js", source).run(1, "check"));
  for (const view of ["differences?q=a", "summary", "methods"]) {
    await go(page, view);
    assert.equal(await page.locator("img").count(), 0, view);
    assert.doesNotMatch(await page.locator("main").textContent(), /\u202e/, view);
  }
  assert.deepEqual((await methodNames(page)).sort(), [...shown.values(), "fail"].sort());
  assert.match(await rowOf(page, "fail").innerText(), /<img src=x>.+=1\+1/);

  const lines = await copiedTable(page);
  assert.deepEqual(
    lines.map((cells) => cells.length),
    Array(13).fill(7),
  );
  assert.deepEqual(
    [...new Set(lines.slice(1).map(([, method]) => method))],
    [
      "' @SUM(1)",
      `'"open`,
      "</script><img src=x>",
      "'=HYPERLINK(1)",
      "a‹U+0009›b‹U+000A›c‹U+202E›",
      "fail",
    ],
  );
});

test("a method that is not reached shows on the first screen, also when the gate lets it through", async (t) => {
  const project = clientProject("python", SOUND);
  const hero = async () => (await open(t, project)).locator(".hero").innerText();
  project.run(1, "check");
  assert.match(await hero(), /violated\s+1 method or argument could not be reached/);
  const excused = /holds\s+Nothing fails the gate\.\s+1 method or argument was not reached/;
  project.run(0, "baseline").run(0, "check");
  assert.match(await hero(), excused);

  const accepting = clientProject("python", SOUND, {}, { accept: ["not-reached"] });
  const page = await open(t, accepting.run(0, "check"));
  assert.match(await page.locator(".hero").innerText(), excused);
  await go(page, "implementations");
  assert.deepEqual(await linesOf(page.locator(".cell.unreached")), ["○ 1 (1 not tested)"]);
});

test("a client with a method left out is not a plain tick", async (t) => {
  const project = clientProject("python", SOUND, { methods: ["find"] }).run(0, "check");
  const page = await open(t, project, "implementations");
  assert.deepEqual(await linesOf(page.locator(".cell")), ["✓ (1 not tested)"]);
  assert.deepEqual(await menuOf(page), ["Summary", "Methods", "Implementations", "Convention"]);
});

test("empty views leave the menu, and still open from a link", async (t) => {
  const page = await open(t, faulty);
  const menu = ["Summary", "Methods", "Symptoms", "Implementations", "Differences", "Convention"];
  assert.deepEqual(await menuOf(page), menu);
  await go(page, "urls");
  assert.equal(await page.locator("#views [aria-current]").innerText(), "Whole URLs");
  assert.equal(await page.locator(".empty").innerText(), "Nothing of this kind ran.");

  const calls = { "encode-param": "encodeURI(s)", "decode-param": "decodeURI(s)" };
  const helpers = await open(t, new Project().write(shop(calls)).run(1, "check"));
  assert.deepEqual(await menuOf(helpers), [
    ...["Summary", "Senders and receivers", "Symptoms", "Implementations"],
    ...["Characters", "Differences", "Convention"],
  ]);
});

test("older results have no table, and a search still finds what they left out", async (t) => {
  const project = new Project().run(0, "report", resolve("tests/formats/2/results.json"));
  const page = await open(t, project);
  assert.ok(!(await menuOf(page)).includes("Methods"));
  assert.match(await page.locator(".gaps").innerText(), /Tested: 1 argument of 1 method\./);
  await go(page, "differences?q=owner");
  assert.match(
    await page.locator(".mentions").innerText(),
    /Not tested\s+receipt\(owner\)[^]*plain/,
  );
  await go(page, "methods");
  assert.match(await page.locator(".empty").innerText(), /no list of a client's methods/);
});

test("the table fits a phone, and its words are Chinese on the Chinese page", async (t) => {
  const viewport = { width: 360, height: 740 };
  const page = await open(t, faulty, "methods", { viewport, locale: "zh-CN" });
  const spill = await page
    .locator("html, .scroll")
    .evaluateAll((all) => all.map((it) => it.scrollWidth - it.clientWidth));
  assert.deepEqual(spill, [0, 0]);
  assert.deepEqual(await argumentsOf(page, "order"), [
    "发出请求之前就报错：ValueError: not a sku 如何触达",
    "sku ○ 未触达",
  ]);
});
