// The convention, which the page holds as a template for each language.

import { linkTo } from "./address.js";
import { byId, el, elWith } from "./dom.js";
import { locale, t } from "./speak.js";
import { codeBlock } from "./widgets.js";

/** The anchors of convention.md, which are also addresses of this page. */
export const LANGUAGES = ["java", "python", "js", "go", "php"];

export function conventionView() {
  const template = /** @type {HTMLTemplateElement} */ (byId(`convention-${locale()}`));
  const article = el("article.document", document.importNode(template.content, true));
  for (const pre of article.querySelectorAll("pre")) {
    pre.replaceWith(codeBlock(pre.textContent.trimEnd()));
  }
  for (const table of article.querySelectorAll("table")) {
    const frame = el("div.scroll");
    table.replaceWith(frame);
    table.classList.add("list", "stacking");
    // A narrow screen draws each row as a block, and each cell under its column's name.
    const names = [...table.rows[0].cells].map((heading) => heading.textContent);
    for (const cell of table.querySelectorAll("td")) cell.dataset.column = names[cell.cellIndex];
    frame.append(table);
  }
  for (const link of article.querySelectorAll("a")) {
    if (LANGUAGES.includes(link.hash.slice(1))) link.href = linkTo(link.hash.slice(1));
  }
  const chapters = [...article.querySelectorAll("h2")];
  const contents = [...article.querySelectorAll("h2, h3")].flatMap((heading) => {
    const title = heading.textContent;
    // A chapter goes by its number, so that a link works in both languages.
    const chapter = chapters.findIndex((it) => it === heading) + 1;
    const at = chapter ? `${chapter}` : LANGUAGES.find((it) => it === title.toLowerCase());
    if (!at) return [];
    heading.id = `at-${at}`;
    return [elWith(chapter ? "a" : "a.nested", { href: linkTo("convention", { at }) }, title)];
  });
  const nav = elWith("nav.contents", { "aria-label": t("contents") }, contents);
  return [el("div.reading", article, nav)];
}
