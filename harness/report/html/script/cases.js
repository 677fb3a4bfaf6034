// One input, the reference's output, and each other output with who wrote it.

import { clientOf, methodsLink } from "./account.js";
import { linkTo } from "./address.js";
import { adapterOf, callOf, plain, report } from "./data.js";
import { el, elWith } from "./dom.js";
import { say, sentence, t } from "./speak.js";
import { badge, causeLink, chip, effectOf, foldedLines, opName, prose } from "./widgets.js";
import { ownPolicyTag, standingTag, subjectName, value } from "./widgets.js";

/** @import { Case, Destination, Finding, Output, Subject, Trace } from "./data.js" */
/** @import { Child } from "./dom.js" */

const PAGE = 25;
const MOST_SITES = 6;

/**
 * @param {Child} label
 * @param {Child[]} content
 */
function line(label, ...content) {
  return el("div.line", el("div.label", label), el("div.content", ...content));
}

/** @param {Trace | null} trace */
function traceLines(trace) {
  return (trace?.steps ?? []).map(([hop, wire]) =>
    line(t("onTheWire"), value(wire), " ", el("span.aside", t("leaving", { hop }))),
  );
}

/** @param {Trace | null} trace */
function lostAt(trace) {
  return trace && el("p.lost", el("b", t("lostAt")), subjectName(trace.lostAt));
}

/**
 * @param {Subject} subject
 * @param {string} op
 */
function callLine(subject, op) {
  const [code, adapter] = [callOf(subject, op)?.code, adapterOf(subject)];
  const runtime = [adapter?.language ?? adapter?.name, adapter?.runtime].filter(Boolean).join(" ");
  return code ? [el("code.call", code), " ", el("span.aside", runtime)] : [];
}

/** @param {Destination | null} destination */
function destinationLine(destination) {
  if (!destination) return null;
  const { place, outline } = destination;
  const url = outline !== null && el("code.call", plain(outline));
  return line(t("inUrl"), url, " ", el(url ? "span.aside" : "span", plain(place)));
}

/**
 * In the order that a finding's sites have.
 * @param {number[]} sites
 */
function siteLines(sites) {
  const names = sites.map((site) => [plain(site).toLowerCase(), plain(site)]);
  return foldedLines(names.sort(([a], [b]) => +(a > b) - +(a < b)).map(([, name]) => name));
}

/**
 * The first few lead to their methods. There may be thousands, so the rest are one text.
 * @param {Finding} finding
 */
function sitesLine({ subject, op, sites }) {
  const hasTable = clientOf(subject, op);
  const items = sites.slice(0, MOST_SITES).map(([name, method, source, error]) => {
    const code = el("code.call", plain(name));
    const href = methodsLink(subject, { method: plain(method) });
    return el(
      "li",
      hasTable ? elWith("a", { href }, code) : code,
      source !== null && [" ", el("code.call.aside", plain(source))],
      error !== null && el("p", el("code.call", plain(error))),
    );
  });
  const rest = sites.slice(MOST_SITES).map(([name, , ...more]) => {
    return [name, ...more].flatMap((it) => (it === null ? [] : [plain(it)])).join("  ");
  });
  const summary = el("summary", t("howManyMore", { n: rest.length }));
  const folded = el("details.folded", summary, el("code.call.many", rest.join("\n")));
  const label = t("sites", { n: sites.length }, op);
  return sites.length > 0 && line(label, el("ul.sites", items), rest.length > 0 && folded);
}

/** @param {Finding} finding */
export function exampleLines(finding) {
  const { subject, op, vector, input, verdict, expected, actual, trace } = finding;
  const { culprit, destination, earlier, endChanged, place, siteCall } = finding;
  const call = callLine(subject, op);
  const origin = [
    call.length > 0 && line(t("call"), call),
    place && line(t("place"), el("code.call", place)),
  ];
  if (verdict === "unreached") return el("div.lines", origin, sitesLine(finding));

  const changed = endChanged && el("p.lost", el("b", t("changedAt")), subjectName(culprit.name));
  return el(
    "div.lines",
    origin,
    siteCall !== null && line(t("method", {}, op), el("code.call", plain(siteCall))),
    line(t("input"), value(input), " ", el("span.aside", t("vector", { name: plain(vector) }))),
    destinationLine(destination),
    traceLines(trace),
    line(t("expected"), value(expected)),
    line(t("actual"), value(actual, verdict), changed || lostAt(trace)),
    earlier && line(t("earlier"), value(earlier[0]), " → ", value(earlier[1])),
    sitesLine(finding),
  );
}

/**
 * The op whose words fit an output. On a route it is that of the station which lost the value.
 * @param {string} op
 * @param {Output} output
 */
function opAtFault(op, { writers: [{ finding }] }) {
  return finding === null ? op : report.findings[finding].culprit.op;
}

/**
 * @param {string} op
 * @param {Output} output
 * @param {boolean} detailed
 */
function outputLines(op, output, detailed) {
  const { writers, verdict, causes, actual, trace, destination } = output;
  const who = writers.map(({ subject, sites }) => {
    const call =
      detailed && el("div", callLine(subject, op), ownPolicyTag(subject), siteLines(sites));
    return el("li", chip(subject.name, { op }), call);
  });
  const why = causes.map((it) => el("li", effectOf(it, opAtFault(op, output)), " ", causeLink(it)));
  return [
    ...traceLines(trace),
    destinationLine(destination),
    line(
      [badge(verdict), standingTag(writers[0].standing)],
      value(actual, verdict),
      lostAt(trace),
      detailed && el("ul.why", why),
      el(detailed ? "ul.calls" : "ul.chips", who),
    ),
  ];
}

/**
 * What was not reached has no input and no output. Its vector is the reason.
 * @param {Case} shown
 */
function unreachedCard({ op, vector, outputs }) {
  const lines = outputs.flatMap(({ writers }) =>
    writers.map(({ subject, standing, sites }) => {
      const href = methodsLink(subject, { state: "not-reached" });
      return line(
        [badge("unreached"), standingTag(standing)],
        elWith("a.chip", { href }, subjectName(subject.name)),
        siteLines(sites),
      );
    }),
  );
  const title = el("h3", prose(sentence(say(report.reasons[plain(vector)]))));
  const header = el("header", title, el("span.aside", opName(op)));
  return el("article.card.case.unknown", header, el("div.lines.ruled", lines));
}

/**
 * @param {Case} shown
 * @param {boolean} detailed whether to give each call and cause
 */
export function caseCard(shown, detailed = true) {
  const { op, vector, input, agreeing, outputs } = shown;
  if (outputs[0].verdict === "unreached") return unreachedCard(shown);
  const href = linkTo("differences", { op, vector: plain(vector) });
  const names = agreeing.map(({ name }) => el("li", chip(name, { op })));
  const summary = el("summary", t("agreeing", { n: names.length }));
  return el(
    "article.card.case",
    el(
      "header",
      el("h3", opName(op)),
      elWith("a.aside", { href }, t("vector", { name: plain(vector) })),
    ),
    el(
      "div.lines.ruled",
      line(t("input"), value(input)),
      line(
        t("expected"),
        value(outputs[0].expected),
        names.length > 0 && el("details.agreeing", summary, el("ul.chips", names)),
      ),
      outputs.map((output) => outputLines(op, output, detailed)),
    ),
  );
}

/** @type {WeakMap<Element, (count: number) => void>} what makes each list show so many cases */
const RESIZERS = new WeakMap();

/**
 * Draws a page at a time, which keeps filtering instant however many cases there are.
 * @param {Case[]} cases
 */
export function caseList(cases) {
  const list = el("div.cards.cases");
  const resize = (/** @type {number} */ count) => {
    for (const card of [...list.children].slice(count)) card.remove();
    list.append(...cases.slice(list.childElementCount, count).map((shown) => caseCard(shown)));
    more.textContent = t("showMore", { n: cases.length - list.childElementCount });
    more.hidden = list.childElementCount === cases.length;
  };
  const click = () => {
    const shown = list.childElementCount;
    resize(shown + PAGE);
    list.children[shown].querySelector("a")?.focus();
  };
  const more = elWith("button.wide", { type: "button", click });
  RESIZERS.set(list, resize);
  resize(PAGE);
  return el("div", list, more);
}

/** Draws the whole of the view's list of cases, and returns what undoes that. */
export function showEveryCase() {
  const list = document.querySelector(".cases");
  const [resize, shown] = [list && RESIZERS.get(list), list?.childElementCount ?? 0];
  resize?.(Infinity);
  return () => resize?.(shown);
}
