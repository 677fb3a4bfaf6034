// The differences that the report holds, behind filters.

import { here, linkTo, linkWith } from "./address.js";
import { caseList } from "./cases.js";
import {
  doubtAbout,
  gapLines,
  gapsOf,
  missingOutcome,
  reachOf,
  untestedNotice,
} from "./coverage.js";
import { CASES, FINDINGS, WORST_FIRST, differing, gateOf, plain, report } from "./data.js";
import { subjectNamed, testedCases } from "./data.js";
import { el, elWith, sum } from "./dom.js";
import { methodMentions } from "./mentions.js";
import { t } from "./speak.js";
import { effectOf, emptyState, opName, pageHead, picker, prose } from "./widgets.js";
import { searchField } from "./widgets.js";

/** @import { Query } from "./address.js" */
/** @import { Call, Case, Subject, Writer } from "./data.js" */

/**
 * @param {Writer[]} writers
 * @param {(site: number) => boolean} isWanted
 */
function atSites(writers, isWanted) {
  const narrowed = writers.map((it) => ({ ...it, sites: it.sites.filter(isWanted) }));
  return narrowed.filter(({ sites }) => sites.length);
}

/**
 * The cases that match, each with only the outputs and implementations that do.
 * @param {Case[]} cases
 * @param {Query} query
 * @returns {Case[]}
 */
function matching(cases, query) {
  const { implementation, op, verdict, cause, gate, finding, vector, site, q = "" } = query;
  const sought = q.toLowerCase();
  const found = (/** @type {number} */ shown) => plain(shown).toLowerCase().includes(sought);
  const isWanted = (/** @type {Writer} */ writer) =>
    (!implementation || writer.subject.name === implementation) &&
    (!gate || gateOf(writer.standing) === gate) &&
    (!finding || writer.finding === Number(finding) - 1);
  return cases.flatMap((shown) => {
    if ((op && op !== shown.op) || (vector && vector !== plain(shown.vector))) return [];
    const inCase = !sought || found(shown.vector) || found(shown.input);
    const outputs = shown.outputs.flatMap((output) => {
      if (verdict && output.verdict !== verdict) return [];
      if (cause && !output.causes.includes(cause)) return [];
      let writers = output.writers.filter(isWanted);
      if (site) writers = atSites(writers, (shown) => plain(shown) === site);
      if (writers.length && !(inCase || found(output.expected) || found(output.actual))) {
        writers = atSites(writers, found);
      }
      return writers.length ? [{ ...output, writers }] : [];
    });
    return outputs.length ? [{ ...shown, outputs }] : [];
  });
}

/** @param {Case[]} cases */
function resultCount(cases) {
  let count = 0;
  for (const { outputs } of cases) {
    for (const { writers } of outputs) for (const { sites } of writers) count += sites.length || 1;
  }
  return count;
}

/**
 * The calls that the query's implementation and op leave.
 * @param {string[]} ops
 * @param {Query} query
 */
function callsWithin(ops, { implementation, op }) {
  const subjects = report.subjects.filter((it) => !implementation || it.name === implementation);
  const calls = subjects.flatMap((subject) => subject.calls);
  return calls.filter((call) => ops.includes(call.op) && (!op || call.op === op));
}

/**
 * @param {string[]} ops
 * @param {Query} query
 * @param {(changes: Query) => void} update
 */
function filters(ops, query, update) {
  const calls = callsWithin(ops, {}).filter(testedCases);
  /** @type {(name: "implementation" | "op" | "verdict" | "cause" | "gate", options: [string, string][]) => HTMLElement} */
  const filter = (name, options) => {
    const chosen = query[name];
    if (chosen && !options.some(([value]) => value === chosen)) options.push([chosen, chosen]);
    return picker(name, t(name), [["", t("all")], ...options], chosen, (value) =>
      update({ [name]: value, finding: undefined }),
    );
  };
  /** @type {<T extends string>(values: readonly T[], label?: (value: T) => string) => [string, string][]} */
  const labelled = (values, label = String) => values.map((value) => [value, label(value)]);
  const isListed = (/** @type {Subject} */ it) =>
    (it.selected || it.required) && it.calls.some((call) => ops.includes(call.op));
  const causes = new Set(calls.flatMap((call) => Object.keys(call.causes)));
  return elWith(
    "div.card.padded.filters",
    { role: "search" },
    searchField(t("search"), query.q, (q) => update({ q, site: undefined })),
    filter("implementation", labelled(report.subjects.filter(isListed).map(({ name }) => name))),
    filter(
      "op",
      labelled(
        ops.filter((op) => calls.some((call) => call.op === op)),
        opName,
      ),
    ),
    filter("verdict", labelled(WORST_FIRST, t)),
    filter("cause", labelled([...causes].sort())),
    filter("gate", labelled(["fails", "known", "accepted", "surveyed"], t)),
  );
}

/**
 * Says so where what the query names did not run, or cannot be relied on.
 * @param {Call[]} calls
 * @param {string | undefined} name
 */
function coverageNotice(calls, name) {
  const subject = subjectNamed(name ?? "");
  if (name && !subject) return untestedNotice("unsupported", t("notInRun", { name }));
  const doubt = subject && doubtAbout(subject);
  if (doubt) return untestedNotice(missingOutcome(subject), doubt);
  return !calls.some(testedCases) && untestedNotice("unsupported", t("nothingRan"));
}

/**
 * @param {Subject | undefined} subject
 * @param {Call} call
 */
function partsCard(subject, call) {
  const [reach, gaps] = [
    reachOf(subject, call),
    gapsOf(call).map((gap) => el("li", gapLines(gap))),
  ];
  const rest = gaps.length > 0 && [el("h3.spaced", t("notTested")), el("ul.gaps", gaps)];
  return (reach || rest) && el("div.card.padded.spaced", reach, rest);
}

/**
 * Says so where a large run has more differences, among those asked for, than the page holds.
 * @param {Case[]} cases
 * @param {Call[]} calls
 * @param {Query} query
 */
function sampleNotice(cases, calls, { implementation, op, finding }) {
  const isNarrowed = implementation || op || finding;
  const held = resultCount(isNarrowed ? matching(cases, { implementation, op, finding }) : cases);
  const total = FINDINGS[Number(finding) - 1]?.count ?? sum(calls.map(differing));
  return held < total && el("p.notice", prose(t("sampled", { n: held, total })));
}

/**
 * @param {Case[]} cases
 * @param {Query} query
 */
function tally(cases, query) {
  const finding = FINDINGS[Number(query.finding) - 1];
  const filtered = Object.keys(query).some((name) => name !== "lang");
  return [
    el(
      "span",
      t("tally", { n: resultCount(cases), inputs: cases.length }),
      query.vector && [" ", el("code", query.vector)],
      query.site && [" ", el("code", query.site)],
      finding && [" · ", ...effectOf(finding.cause, finding.culprit.op)],
    ),
    filtered ? elWith("a", { href: linkTo(here().view) }, t("clearFilters")) : "",
  ];
}

/**
 * The cases of these ops, with a search and filters that keep themselves in the address.
 * @param {string[]} ops
 * @param {Query} query
 */
export function caseBrowser(ops, query) {
  const held = CASES.filter(({ op }) => ops.includes(op));
  const [notices, count, list] = [el("div"), elWith("p.count", { role: "status" }), el("div")];
  const draw = (/** @type {Query} */ current) => {
    const [cases, calls] = [matching(held, current), callsWithin(ops, current)];
    const doubt = coverageNotice(calls, current.implementation);
    const subject = subjectNamed(current.implementation ?? "");
    const partial = subject && !current.site ? calls.map((call) => partsCard(subject, call)) : [];
    notices.replaceChildren(el("div", doubt, partial, sampleNotice(held, calls, current)));
    const mentions = methodMentions(ops, current, cases.length > 0);
    // "0 differences" would read as clean.
    const isBlank = (Boolean(doubt) || mentions.length > 0) && !cases.length;
    count.replaceChildren(...tally(cases, current).slice(isBlank ? 1 : 0));
    list.replaceChildren(
      ...mentions,
      cases.length ? caseList(cases) : isBlank ? "" : emptyState(t("noMatch")),
    );
  };
  draw(query);
  const update = (/** @type {Query} */ changes) => {
    history.replaceState(history.state, "", linkWith(changes));
    draw(here().query);
  };
  return [filters(ops, query, update), notices, count, list];
}

/** @param {Query} query */
export function differencesView(query) {
  return [
    pageHead(t("differences"), t("differencesLead")),
    caseBrowser(Object.keys(report.ops), query),
  ];
}
