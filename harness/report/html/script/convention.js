// The convention and its reference, which the page holds as templates in each language.

import { here, linkTo } from "./address.js";
import { byId, el, elWith } from "./dom.js";
import { locale, t } from "./speak.js";
import { codeBlock } from "./widgets.js";

/** The anchors of the code in the reference, which are also addresses of this page. */
export const LANGUAGES = ["java", "python", "js", "go", "php"];

/** @typedef {"reference" | undefined} Part which of the two documents; the convention itself has no name */

export function conventionView() {
  const { view, query } = here();
  const part = query.part === "reference" || LANGUAGES.includes(view) ? "reference" : undefined;
  const article = el("article.document", document.importNode(contentOf(part), true));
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
  for (const link of article.querySelectorAll("a")) link.href = addressOf(link);
  const contents = placesIn(article).map(({ heading, at }) => {
    heading.id = `at-${at}`;
    const href = linkTo("convention", { part, at });
    return elWith(heading.tagName === "H2" ? "a" : "a.nested", { href }, heading.textContent);
  });
  const other = linkTo("convention", { part: part ? undefined : "reference" });
  contents.push(elWith("a.other", { href: other }, t(part ? "convention" : "conventionReference")));
  const nav = elWith("nav.contents", { "aria-label": t("contents") }, contents);
  return [el("div.reading", article, nav)];
}

/** @param {Part} part */
function contentOf(part) {
  return /** @type {HTMLTemplateElement} */ (byId(`${part ?? "convention"}-${locale()}`)).content;
}

/**
 * The headings that a link can lead to. A chapter goes by its number, so that a link works in both languages.
 * @param {ParentNode} content
 */
function placesIn(content) {
  const chapters = [...content.querySelectorAll("h2")];
  return [...content.querySelectorAll("h2, h3")].flatMap((heading) => {
    const anchor = heading.textContent.toLowerCase().replaceAll(" ", "-");
    const chapter = chapters.findIndex((it) => it === heading) + 1;
    const at = chapter ? `${chapter}` : LANGUAGES.find((it) => it === anchor);
    return at ? [{ heading, anchor, at }] : [];
  });
}

/**
 * Where this page has what a link between the Markdown files leads to.
 * @param {HTMLAnchorElement} link
 */
function addressOf(link) {
  const [file, anchor] = decodeURI(link.getAttribute("href") ?? "").split("#");
  const part = file.startsWith("convention-reference") ? "reference" : undefined;
  const place = placesIn(contentOf(part)).find((it) => it.anchor === anchor);
  return linkTo("convention", { part, at: place?.at });
}
