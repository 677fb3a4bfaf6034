// A table of linked cells: one stop for Tab, and the arrow keys within it.

import { el, elWith } from "./dom.js";

/** @import { Child } from "./dom.js" */

/** @type {Record<string, [rows: number, columns: number]>} */
const MOVES = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/**
 * @param {string} kind a class
 * @param {string} label
 * @param {Child[]} headings
 * @param {HTMLElement[]} rows
 */
export function grid(kind, label, headings, rows) {
  const head = el(
    "tr",
    headings.map((heading) => elWith("th", { scope: "col" }, heading)),
  );
  const props = { "aria-label": label, keydown: moveFocus };
  const table = elWith(`table.grid.${kind}`, props, el("thead", head), el("tbody", rows));
  table.style.setProperty("--columns", `${headings.length - 1}`);
  const links = [...table.querySelectorAll("a")];
  const entry = links.find((link) => link.hasAttribute("aria-current")) ?? links[0];
  for (const link of links) link.tabIndex = link === entry ? 0 : -1;
  return el("div.scroll", table);
}

/**
 * @param {Child} heading
 * @param {Child[]} cells
 */
export function gridRow(heading, cells) {
  const data = cells.map((cell) => el("td", cell));
  return el("tr", elWith("th", { scope: "row" }, heading), data);
}

/** @param {KeyboardEvent} event */
function moveFocus(event) {
  const move = MOVES[event.key];
  const cell = /** @type {HTMLElement} */ (event.target).closest("td");
  if (!move || !cell || event.altKey || event.metaKey) return;
  const { rows } = /** @type {HTMLTableElement} */ (event.currentTarget);
  let row = /** @type {HTMLTableRowElement} */ (cell.parentElement).rowIndex;
  let column = cell.cellIndex;
  while (rows[(row += move[0])] && rows[0].cells[(column += move[1])]) {
    const link = rows[row].cells[column]?.querySelector("a");
    if (!link) continue;
    event.preventDefault();
    for (const stop of cell.querySelectorAll("a")) stop.tabIndex = -1;
    link.tabIndex = 0;
    // Focus alone would leave it under the first column, which the browser takes for in sight.
    link.scrollIntoView({ block: "nearest", inline: "nearest" });
    return link.focus();
  }
}
