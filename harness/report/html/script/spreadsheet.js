// The table of methods as tab-separated text, which a spreadsheet takes.

import { serviceOf, stateTitle } from "./account.js";
import { FINDINGS, plain, report } from "./data.js";
import { say, t } from "./speak.js";

/** @import { Method, Part } from "./account.js" */
/** @import { Mark, Remark } from "./data.js" */

/**
 * A spreadsheet would run a cell that starts like a formula, and read on past a tab after a quote.
 * No cell has a tab or a line break, since the data draws those as ‹U+0009›.
 * @param {string} text
 */
function inertCell(text) {
  return /^ *[=+\-@"＝＋－＠]/.test(text) ? `'${text}` : text;
}

/** @param {Mark} mark */
function markAsText([, cause, finding]) {
  return finding === null ? cause : `${cause} (${t(FINDINGS[finding].standing)})`;
}

/**
 * @param {Method} method
 * @param {Part} part
 */
function reasonsAsText(method, part) {
  const { reason, error, remarks } = part;
  const words = (/** @type {Remark} */ [kind, detail]) =>
    say(report.reasons[kind]) + (detail === null ? "" : `: ${plain(detail)}`);
  const service = part !== method && serviceOf(method, part);
  const all = [
    part === method && method.isPartial && t("inPart"),
    service && t("inService", { service }),
    reason !== null && words([reason, error]),
    ...remarks.map(words),
  ];
  return all.filter(Boolean).join("; ");
}

/**
 * A line for each method, and one for each of its arguments.
 * @param {Method[]} methods
 * @param {string} op
 */
export function methodsAsText(methods, op) {
  const headings = /** @type {const} */ ([
    "service",
    "method",
    "argument",
    "state",
    "findings",
    "why",
    "source",
  ]).map((key) => t(key, {}, op));
  const lines = methods.flatMap((method) =>
    [method, ...method.parts].map((part) => [
      method.service,
      method.name,
      part === method ? "" : part.name,
      stateTitle(part.state),
      part.marks.map(markAsText).join(", "),
      reasonsAsText(method, part),
      method.source ?? "",
    ]),
  );
  return [headings, ...lines].map((cells) => `${cells.map(inertCell).join("\t")}\n`).join("");
}
