// The page's advice, tested by following it.

import assert from "node:assert/strict";
import { resolve } from "node:path";
import { test } from "node:test";

import { Project, follow, go, open, shop } from "./session.mjs";

/**
 * For each language: a pair and a list as literals, and how the nth snippet is saved, imported and
 * named in the recipe's own call. Only a class's name is changed, since all share one folder.
 */
const LANGUAGES = {
  java: {
    pairs: 'java.util.List.of(java.util.Map.entry("a", "b"))',
    list: 'java.util.List.of("a")',
    file: (n) => `UrlCodec${n}.java`,
    prelude: () => "",
  },
  python: {
    file: (n) => `UrlCodec${n}.py`,
    prelude: (n) => `import UrlCodec${n}`,
  },
  js: {
    file: (n) => `UrlCodec${n}.mjs`,
    prelude: (n) => `import * as UrlCodec${n} from "./UrlCodec${n}.mjs";`,
  },
  go: {
    pairs: '[][2]string{{"a", "b"}}',
    list: '[]string{"a"}',
    file: (n) => `codec${n}/urlcodec.go`,
    prelude: (n) => `import UrlCodec${n} "example.com/pasted/codec${n}"`,
  },
  php: {
    file: (n) => `UrlCodec${n}.php`,
    prelude: (n) => `require 'UrlCodec${n}.php';`,
  },
};

/** A wrong call for every op that a recipe has. */
function wrongCalls(language) {
  const { pairs = '[["a", "b"]]', list = '["a"]' } = LANGUAGES[language];
  const texts = ["encode-param", "encode-segment", "encode-path", "decode-param", "decode-segment"];
  return {
    ...Object.fromEntries(texts.map((op) => [op, '"a"'])),
    ...Object.fromEntries(["build-query", "sign-query", "encode-list"].map((op) => [op, '"a=b"'])),
    "name-download": '"attachment; filename=a.txt"',
    "parse-query": pairs,
    "decode-list": list,
  };
}

/** Presses the Copy button of each finding, and gives what was copied for each implementation and op. */
async function copyEverySnippet(page) {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  return page.locator(".first .finding").evaluateAll(async (findings) => {
    const copied = {};
    for (const finding of findings) {
      const query = new URLSearchParams(finding.querySelector(".onward").hash.split("?")[1]);
      const key = `${query.get("implementation")} ${query.get("op")}`;
      const button = finding.querySelector(".copy");
      if (copied[key]) continue;
      button.click();
      while (button.textContent === "Copy") await new Promise((done) => setTimeout(done));
      copied[key] = await navigator.clipboard.readText();
    }
    return copied;
  });
}

for (const [name, policy, languages] of [
  ["the default policy", {}, Object.keys(LANGUAGES)],
  [
    "a policy that needs helpers",
    { preset: "form", hex: "lower", malformed: "keep", lists: "indexed", signature: "oauth1" },
    Object.keys(LANGUAGES),
  ],
  ["GBK", { charset: "gbk", lists: "comma", signature: "wechat-v2" }, ["java", "python", "php"]],
]) {
  test(`what each Copy button gives runs by itself and is right, under ${name}`, async (t) => {
    const config = (adapter) => {
      const adapters = Object.fromEntries(languages.map((it) => [`${it}-team`, adapter(it)]));
      return { "urlconform.yaml": { policy, require: [], survey: [], adapters } };
    };
    const wrong = (language) => ({ language, implementations: { Urls: wrongCalls(language) } });
    const faulty = new Project().write(config(wrong)).run(1, "check");
    const copied = await copyEverySnippet(await open(t, faulty));
    const { implementations } = faulty.results();

    const pasted = new Project().write({ "go/go.mod": "module example.com/pasted\n\ngo 1.19\n" });
    const paste = (language) => {
      const { file, prelude } = LANGUAGES[language];
      const recipe = implementations.find((it) => it.name === `${language}/recipe`);
      const calls = Object.entries(recipe.calls).map(([op, call], n) => {
        const code = copied[`${language}-team/Urls ${op}`];
        assert.ok(code && code.length < recipe.source.code.length, `${language} ${op}`);
        pasted.write({ [`${language}/${file(n)}`]: code.replaceAll("UrlCodec", `UrlCodec${n}`) });
        return [op, call.replace(/^\w+/, `UrlCodec${n}`)];
      });
      const unsupported = policy.charset ? ["charset-extensions"] : [];
      return {
        ...{ language, dir: language, prelude: calls.map((_, n) => prelude(n)).join("\n") },
        implementations: { Urls: { ...Object.fromEntries(calls), unsupported } },
      };
    };
    pasted.write(config(paste)).run(0, "check");
  });
}

test("the matrix shows changed and refused values, and tells the end at fault what to do", async (t) => {
  const project = new Project().run(0, "check", "--only", "js", "--only", "java/URLEncoder");
  const page = await open(t, project, "matrix?from=js/escape&to=js/decodeURIComponent");
  const [changed, refused] = await page.locator(".outcome").allInnerTexts();
  assert.match(changed, /1 of \d+ silently changed[^]*In js\/escape,/);
  assert.match(refused, /77 of \d+ refused[^]*%u[^]*URI malformed[^]*In js\/escape,/);
  assert.match(await page.locator(".cell[aria-current]").innerText(), /1\s+⊘ 77/);

  await follow(page, () =>
    page.getByLabel("Sender", { exact: true }).selectOption("java/URLEncoder"),
  );
  assert.match(
    await page.locator("#answer .fix").innerText(),
    /In js\/decodeURIComponent, turn "\+"/,
  );
  assert.match(
    await page.locator("#answer pre").textContent(),
    /function decodeParam[^]*function decodeSegment/,
  );
});

test("a list's fix names a style that its receiver takes, and no recipe that would lose it", async (t) => {
  const routes = [{ from: "shop/Urls", to: "php/parse_str-list" }];
  const calls = { "encode-list": "`${name}=${items.map(encodeURIComponent)}`" };
  const project = new Project().write(shop(calls, { routes, survey: ["*/recipe"] }));
  const page = await open(t, project.run(1, "check"));
  assert.equal(await page.locator(".finding", { hasText: "function encodeList" }).count(), 0);
  assert.match(
    await page.locator(".finding[open] .fix").first().innerText(),
    /php\/parse_str-list takes lists as brackets/,
  );
  await go(page, "matrix?channel=list&from=shop/Urls&to=php/parse_str-list");
  assert.equal(await page.locator("#answer .code").count(), 0);
  assert.match(
    await page.locator(".styles").innerText(),
    /takes lists as brackets id\[\]=1&id\[\]=2 or indexed/,
  );
});

test("a finding's fix fits its op", async (t) => {
  const builder = 'pairs.slice(0, 1).map((pair) => pair.map(encodeURIComponent).join("=")).join()';
  const vectors = [
    {
      pairs: [
        ["a", "1"],
        ["b", "2"],
      ],
    },
  ];
  const config = shop({ "build-query": builder }, { vectors: ["v.yaml"] });
  const page = await open(
    t,
    new Project().write({ ...config, "v.yaml": { vectors } }).run(1, "check"),
  );
  assert.match(await page.locator(".finding .fix").innerText(), /Write every pair/);
});

test("an app is a receiver in the matrix, and its fix is its framework's setting", async (t) => {
  const start = ["python3", resolve("tests/fake/app.py"), "{port}", "files/a%2Fb=400"];
  const implementations = { api: { "decode-segment": { get: "/files/{s}", read: "/value" } } };
  const adapters = { orders: { http: { start, framework: "spring-boot" }, implementations } };
  const project = new Project().write({
    ...shop({}, { adapters, survey: ["js/recipe"], vectors: ["v.yaml"] }),
    "v.yaml": { vectors: [{ text: "a/b" }, { text: "a b" }] },
  });
  const page = await open(t, project.run(1, "check"));
  assert.match(await page.locator(".finding[open]").innerText(), /setEncodedSolidusHandling/);
  await go(page, "matrix?from=js/recipe&to=orders/api");
  assert.match(
    await page.locator("#answer").innerText(),
    /1 of 2 refused[^]*setEncodedSolidusHandling/,
  );
});
