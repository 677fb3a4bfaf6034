// How each encoder writes each character.

import { linkTo } from "./address.js";
import { doubtAbout } from "./coverage.js";
import { callOf, report, subjectNamed } from "./data.js";
import { el, elWith, groupBy } from "./dom.js";
import { grid, gridRow } from "./grid.js";
import { t } from "./speak.js";
import { chip, emptyState, legend, nameStack, opName, ownPolicyTag, pageHead } from "./widgets.js";
import { prose, section, shape, tabs } from "./widgets.js";

/** @import { CharacterMap } from "./data.js" */

/** The marks that mean something in a URL, with the most troublesome first. */
const DELIMITERS = " +%&=#?/;:@,$[]";

/** @param {string} text */
function spaceDrawn(text) {
  return text === " " ? "␣" : text;
}

/**
 * @param {CharacterMap} map
 * @param {CharacterMap["rows"][0]} row
 * @param {number} column
 */
function spellingCell({ op, columns }, { subjects, cells }, column) {
  const [written, verdict] = cells[column] ?? ["", "unsupported"];
  const { character, input } = columns[column];
  const label = `${spaceDrawn(character)} → ${written}: ${t(verdict)}`;
  const props = { title: label, "aria-label": label };
  const content = [spaceDrawn(written), shape(verdict)];
  if (verdict === "same" || verdict === "unsupported") {
    return elWith(`span.spelling.${verdict}`, { ...props, role: "img" }, content);
  }
  const href = linkTo("differences", { implementation: subjects[0], op, q: input });
  return elWith(`a.spelling.${verdict}`, { ...props, href }, content);
}

/**
 * @param {string} title
 * @param {CharacterMap} map
 * @param {number[]} columns
 */
function characterTable(title, map, columns) {
  if (!columns.length) return null;
  const chosen = columns.map((column) => map.columns[column]);
  const wanted = chosen.map(({ expected }) => el("span.spelling", spaceDrawn(expected ?? "–")));
  const policy = gridRow(t("policy"), wanted);
  policy.classList.add("reference");
  const rows = map.rows.map((row) => {
    const tag = row.subjects.map((name) => ownPolicyTag(subjectNamed(name))).find(Boolean);
    const cells = columns.map((column) => spellingCell(map, row, column));
    return gridRow([nameStack(row.subjects, 8), tag], cells);
  });
  const headings = chosen.map(({ character }) => el("code", spaceDrawn(character)));
  return section(title, grid("characters", title, [t("encoder"), ...headings], [policy, ...rows]));
}

/**
 * The encoders that have no row, by the reason for that.
 * @param {CharacterMap} map
 */
function absentEncoders({ op, rows }) {
  const present = new Set(rows.flatMap(({ subjects }) => subjects));
  const absent = report.subjects.filter(
    (it) => it.adapter && (it.selected || it.required) && callOf(it, op) && !present.has(it.name),
  );
  /** @param {import("./data.js").Subject} subject */
  const reason = (subject) =>
    callOf(subject, op)?.verdicts.unsupported
      ? t("cannotTakeCharacters", { charset: report.policy.charset })
      : (doubtAbout(subject) ?? t("ranNoCase"));
  const groups = groupBy(absent, reason).map(([why, subjects]) => {
    const chips = subjects.map(({ name }) => el("li", chip(name, { op })));
    return el("li", el("p", prose(why)), el("ul.chips", chips));
  });
  return groups.length > 0 && section(t("notTested"), el("ul.gaps.card.padded", groups));
}

/** @param {import("./address.js").Query} query */
export function charactersView(query) {
  const head = pageHead(t("characters"), t("charactersLead"));
  const op = query.op ?? report.characters[0]?.op;
  const choices = report.characters.map((it) => ({
    label: opName(it.op),
    href: linkTo("characters", { op: it.op }),
    current: it.op === op,
  }));
  const map = report.characters.find((it) => it.op === op);
  if (!map) return [head, choices.length > 0 && tabs(choices), emptyState(t("noCharacters"))];

  // Two tables, so that no column is out of sight or too small to read.
  const characters = map.columns.map(({ character }) => character);
  const first = [...characters.filter((it) => it > "~"), ...DELIMITERS];
  const columnsOf = (/** @type {string[]} */ some) =>
    some.map((character) => characters.indexOf(character)).filter((column) => column >= 0);
  return [
    head,
    tabs(choices),
    legend([
      ["same", t("sameMeans")],
      ["equivalent", t("equivalentMeans")],
      ["corrupt", t("corruptMeans")],
    ]),
    characterTable(t("delimiters"), map, columnsOf(first)),
    characterTable(t("otherMarks"), map, columnsOf(characters.filter((it) => !first.includes(it)))),
    absentEncoders(map),
  ];
}
