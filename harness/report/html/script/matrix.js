// Senders by receivers: what arrives when one implementation's real output goes into another.

import { linkTo, linkWith } from "./address.js";
import { doubtAbout, untestedNotice } from "./coverage.js";
import { callOf, isOwn, report, subjectNamed } from "./data.js";
import { el, elWith } from "./dom.js";
import { fixOf, remedyLines } from "./fixes.js";
import { grid, gridRow } from "./grid.js";
import { t } from "./speak.js";
import { badge, causeLink, chip, effectOf, emptyState, legend, nameStack } from "./widgets.js";
import { pageHead, picker, prose, shape, tabs, value } from "./widgets.js";

/** @import { Cell, Journey, Matrix, Verdict } from "./data.js" */
/** @typedef {{ from: string, to: string }} Pair */

/**
 * What happened to a pair's values, the worst first.
 * @param {Cell} cell
 */
function outcomes({ arrived, refused, changed }) {
  const total = arrived + refused + changed;
  /** @type {{ verdict: Verdict, label: string, count?: number }[]} */
  const all = [];
  if (changed)
    all.push({
      verdict: "corrupt",
      label: t("someChanged", { n: changed, total }),
      count: changed,
    });
  if (refused)
    all.push({
      verdict: "rejects",
      label: t("someRefused", { n: refused, total }),
      count: refused,
    });
  if (!total) all.push({ verdict: "unsupported", label: t("unsupported") });
  if (!all.length) all.push({ verdict: "same", label: t("allArrive", { n: total }) });
  return all;
}

/** @param {string[]} names a group, which goes by the team's own code if it has any */
function leader(names) {
  return names.find((name) => isOwn(subjectNamed(name))) ?? names[0];
}

/** How many pairs of a sender and a receiver ran, and how many change some value. */
export function pairCounts() {
  const counts = { n: 0, total: 0 };
  for (const { senders, receivers, cells } of report.matrices) {
    cells.forEach((line, y) =>
      line.forEach((cell, x) => {
        const pairs = senders[y].length * receivers[x].length;
        if (cell.arrived + cell.refused + cell.changed) counts.total += pairs;
        if (cell.changed) counts.n += pairs;
      }),
    );
  }
  return counts;
}

/**
 * The call that has to change.
 * @param {Matrix} matrix
 * @param {Journey} journey
 * @param {Pair} pair
 */
function culpritOf({ channel }, { culprit }, { from, to }) {
  const [encoder, decoder] = report.channels[channel];
  return culprit === "receiver" ? { name: to, op: decoder } : { name: from, op: encoder };
}

/**
 * Each way in which the pair loses values, with an example and its fix.
 * @param {Matrix} matrix
 * @param {Cell} cell
 * @param {Pair} pair
 */
function journeys(matrix, cell, pair) {
  const parts = outcomes(cell).map(({ verdict, label }, position) => {
    const journey = cell.examples.at(position);
    if (!journey) return el("div.outcome", badge(verdict, label));
    const { sent, wire, received, causes } = journey;
    const { name, op } = culpritOf(matrix, journey, pair);
    const steps = [
      el("li", el("span.label", t("sent")), value(sent)),
      el("li", el("span.label", t("onTheWire")), value(wire)),
      el("li", el("span.label", t("received")), value(received, verdict)),
    ];
    const why = causes.map((cause) => el("li", effectOf(cause, op), " ", causeLink(cause)));
    const fix = journey.culprit && causes.length > 0 && fixOf(causes[0], { name, op }, true);
    return el(
      "div.outcome",
      badge(verdict, label),
      el("ol.journey", steps),
      el("ul.why", why),
      fix,
    );
  });
  const culprits = cell.examples
    .filter((it) => it.culprit)
    .map((it) => culpritOf(matrix, it, pair));
  const styles = matrix.channel === "list" ? report.listStyles[pair.to] : undefined;
  const ofCulprits = culprits.map(({ name, op }) => callOf(subjectNamed(name), op)?.remedy);
  const remedies = cell.cures
    .filter((it) => ofCulprits.includes(it))
    .map((it) => report.remedies[it]);
  const code = remedies.map((remedy) => {
    const summary = el("summary", t("showCode", { name: remedy.name, op: remedy.op }));
    return el("details.folded", summary, remedyLines(remedy));
  });
  return [...parts, styles && stylesLine(pair.to, styles), ...code];
}

/**
 * @param {string} name
 * @param {string[]} styles
 */
function stylesLine(name, styles) {
  const named = styles.map((style) => `${style} \`${report.listExamples[style]}\``).join(t("or"));
  return el(
    "p.note.styles",
    prose(t(named ? "takesLists" : "takesNoList", { name, styles: named })),
  );
}

/**
 * Why the matrix has no answer for a pair.
 * @param {Matrix} matrix
 * @param {Pair} pair
 */
function whyUnpaired({ channel, senders, receivers }, { from, to }) {
  const [encoder, decoder] = report.channels[channel];
  const [name, op] = senders.flat().includes(from) ? [to, decoder] : [from, encoder];
  if (op === decoder && receivers.flat().includes(to)) return t("neverTogether");
  const subject = subjectNamed(name);
  if (!subject) return t("notInRun", { name });
  return [t("notOnChannel", { name, op }), doubtAbout(subject)].filter(Boolean).join(" ");
}

/**
 * @param {Matrix} matrix
 * @param {Cell | undefined} cell
 * @param {Pair} pair
 */
function answer(matrix, cell, pair) {
  const choose = (/** @type {keyof Pair} */ end, /** @type {string[][]} */ groups) => {
    const names = [...new Set([...groups.flat(), pair[end]])].sort();
    const go = (/** @type {string} */ name) => {
      // Back returns to this very element, which must then name its own pair.
      for (const select of field.querySelectorAll("select")) select.value = pair[end];
      location.hash = linkWith({ ...pair, channel: matrix.channel, [end]: name });
    };
    const field = picker(
      end,
      t(end),
      names.map((name) => [name, name]),
      pair[end],
      go,
    );
    return field;
  };
  const question = el(
    "div.question",
    choose("from", matrix.senders),
    choose("to", matrix.receivers),
  );
  const result =
    cell && outcomes(cell)[0].verdict !== "unsupported"
      ? journeys(matrix, cell, pair)
      : untestedNotice("unsupported", whyUnpaired(matrix, pair));
  return elWith("div.card.padded.answer", { id: "answer", tabindex: -1 }, question, result);
}

/**
 * @param {Cell} cell
 * @param {import("./dom.js").Props} props
 */
function pairCell(cell, props) {
  const all = outcomes(cell);
  const label = all.map((outcome) => outcome.label).join(", ");
  const content = all.map(({ verdict, count }) =>
    el(`span.${verdict}`, shape(verdict), count ? ` ${count}` : ""),
  );
  const labels = { title: label, "aria-label": label, "data-shows": "answer" };
  return elWith(`a.cell.${all[0].verdict}`, { ...props, ...labels }, content);
}

/** @param {Matrix} matrix */
function alike({ senders, receivers }) {
  const lines = (/** @type {"from" | "to"} */ end, /** @type {string[][]} */ groups) =>
    groups
      .filter((names) => names.length > 1)
      .map((names) =>
        el(
          "li",
          el("span.label", t(end)),
          el(
            "ul.chips",
            names.map((name) => el("li", chip(name))),
          ),
        ),
      );
  const items = [...lines("from", senders), ...lines("to", receivers)];
  return items.length > 0 && el("details.alike", el("summary", t("alike")), el("ul", items));
}

/** @param {import("./address.js").Query} query */
export function matrixView(query) {
  const head = pageHead(t("matrix"), t("matrixLead"));
  const matrices = report.matrices.filter((matrix) => matrix.cells.flat().length);
  const has = (/** @type {string[][]} */ groups, /** @type {string | undefined} */ name) =>
    !name || groups.flat().includes(name);
  const matrix = query.channel
    ? matrices.find(({ channel }) => channel === query.channel)
    : (matrices.find((it) => has(it.senders, query.from) && has(it.receivers, query.to)) ??
      matrices[0]);
  const choices = matrices.map((it) => ({
    label: t(it.channel),
    href: linkTo("matrix", { channel: it.channel, from: query.from, to: query.to }),
    current: it === matrix,
  }));
  if (!matrix) return [head, choices.length > 0 && tabs(choices), emptyState(t("nothingRan"))];

  // An end that the link does not name is one that shows damage. One that it names is never swapped.
  const { channel, senders, receivers, cells } = matrix;
  const harmful = (/** @type {Cell} */ cell) => cell.changed > 0;
  const from =
    query.from ?? leader(senders[cells.findIndex((line) => line.some(harmful))] ?? senders[0]);
  const row = senders.findIndex((group) => group.includes(from));
  const to = query.to ?? leader(receivers[cells[row]?.findIndex(harmful)] ?? receivers[0]);
  const column = receivers.findIndex((group) => group.includes(to));
  const pair = { from, to };

  const rows = cells.map((line, y) => {
    const links = line.map((cell, x) =>
      pairCell(cell, {
        id: `pair-${y}-${x}`,
        href: linkTo("matrix", { channel, from: leader(senders[y]), to: leader(receivers[x]) }),
        "aria-current": y === row && x === column,
      }),
    );
    return gridRow(nameStack(senders[y], 1, y === row ? pair.from : leader(senders[y])), links);
  });
  const headings = [
    t("matrixCorner"),
    ...receivers.map((names, x) => nameStack(names, 1, x === column ? pair.to : leader(names))),
  ];
  return [
    head,
    tabs(choices),
    answer(matrix, cells[row]?.[column], pair),
    legend([
      ["same", t("arrivesMeans"), t("arrives")],
      ["rejects", t("refusedMeans"), t("refused")],
      ["corrupt", t("silentMeans"), t("silent")],
    ]),
    grid("matrix", t("matrix"), headings, rows),
    el("p.note", t("matrixNote")),
    alike(matrix),
  ];
}
