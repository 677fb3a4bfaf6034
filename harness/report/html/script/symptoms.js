// From what a team sees in production to the causes, and to the calls that have them.

import { linkTo } from "./address.js";
import { CASES, adviceOn, isOwn, report } from "./data.js";
import { el, elWith, groupBy } from "./dom.js";
import { fixOf } from "./fixes.js";
import { say, t } from "./speak.js";
import { causeLink, effectOf, emptyState, foldedList, pageHead, prose } from "./widgets.js";
import { opName, subjectName, value } from "./widgets.js";

const MOST_CALLS = 5;

/** @typedef {ReturnType<typeof everySuspect>[number]} Suspect */

/** Each call, client and gateway with the causes that it has, and the team's own first. */
function everySuspect() {
  const calls = report.subjects.flatMap((subject) =>
    subject.calls.map(({ op, code, place, causes }) => ({
      ...{ name: subject.name, op, code, place, own: isOwn(subject), causes: Object.keys(causes) },
      link: (/** @type {string} */ cause) =>
        linkTo("differences", { implementation: subject.name, op, cause }),
    })),
  );
  const hops = report.hops.map(({ name, kind, code, changes }) => ({
    ...{ name, op: "send", code: kind === "client" ? code : null, place: null, own: !code },
    causes: changes.flatMap(({ targets }) => targets.flatMap(({ causes }) => causes)),
    link: () => linkTo("routes", { at: name }),
  }));
  return [...calls, ...hops].sort((a, b) => +b.own - +a.own);
}

const SUSPECTS = everySuspect();

/** @param {string} symptom */
function causesOf(symptom) {
  return Object.keys(report.causes).filter((it) => report.causes[it].symptoms.includes(symptom));
}

/**
 * @param {string} cause
 * @param {Suspect[]} suspects
 */
function exampleOf(cause, [{ name, op }]) {
  const hasIt = (/** @type {import("./data.js").Output} */ { causes, writers }) =>
    causes.includes(cause) && writers.some(({ subject }) => subject.name === name);
  const examples = CASES.flatMap((shown) => {
    const output = shown.op === op && shown.outputs.find(hasIt);
    return output ? [{ ...output, input: shown.input }] : [];
  });
  const example = examples.find(({ causes }) => causes.length === 1) ?? examples[0];
  if (!example || example.verdict === "unreached") return null;
  const steps = [
    el("li", el("span.label", t("input")), value(example.input)),
    el("li", el("span.label", t("expected")), value(example.expected)),
    el("li", el("span.label", subjectName(name)), value(example.actual, example.verdict)),
  ];
  return el("ul.example", steps);
}

/**
 * @param {string} cause
 * @param {Suspect[]} suspects those for which the cause has the same words
 */
function suspectCard(cause, suspects) {
  const items = suspects.map(({ name, op, code, place, link }) => {
    const about = el("span.aside", [opName(op), place].filter(Boolean).join(" · "));
    const call = el("div", code && el("code.call", code), " ", about);
    return el("li", elWith("a.chip", { href: link(cause) }, subjectName(name)), call);
  });
  const most = Math.max(MOST_CALLS, suspects.filter(({ own }) => own).length);
  const [{ name, op }] = suspects;
  // One app's setting is no cure for the other suspects.
  const culprit = { name: suspects.every((it) => it.name === name) ? name : "", op };
  return el(
    "article.card",
    el("header", el("h3", effectOf(cause, op)), causeLink(cause)),
    el(
      "div.padded",
      foldedList("ul.calls", items, most),
      exampleOf(cause, suspects),
      fixOf(cause, culprit, false),
    ),
  );
}

/** @param {string} [chosen] */
export function symptomTiles(chosen) {
  const tiles = Object.entries(report.symptoms).flatMap(([symptom, { title }]) => {
    const causes = causesOf(symptom);
    const count = SUSPECTS.filter((it) => causes.some((cause) => it.causes.includes(cause))).length;
    if (!count && !chosen) return [];
    const href = linkTo("symptoms", { symptom });
    const props = { id: symptom, href, "aria-current": symptom === chosen };
    const shows = { "data-shows": "suspects" };
    const suspects = el("span.aside", t("suspects", { n: count }));
    return [elWith("a.tile", { ...props, ...shows }, el("b", say(title)), suspects)];
  });
  return tiles.length > 0 && el("div.tiles", tiles);
}

/** @param {import("./address.js").Query} query */
export function symptomsView(query) {
  const names = Object.keys(report.symptoms);
  const symptom = names.find((name) => name === query.symptom) ?? names[0];
  const { title, sign } = report.symptoms[symptom];
  const groups = causesOf(symptom).flatMap((cause) => {
    const having = SUSPECTS.filter(({ causes }) => causes.includes(cause));
    const alike = groupBy(having, ({ op }) => adviceOn(cause, op));
    return alike.map(([, suspects]) => ({ cause, suspects }));
  });
  groups.sort((a, b) => +b.suspects[0].own - +a.suspects[0].own);
  const cards = groups.map(({ cause, suspects }) => suspectCard(cause, suspects));
  return [
    pageHead(t("symptoms"), t("symptomsLead")),
    symptomTiles(symptom),
    el(
      "section",
      elWith("h2", { id: "suspects", tabindex: -1 }, say(title)),
      el("p.lead", prose(say(sign))),
      cards.length ? el("div.cards", cards) : emptyState(t("noSuspects")),
    ),
  ];
}
