// Implementations by op, and the same table narrowed to whole URLs or to signatures.

import { clientOf, countSetAside } from "./account.js";
import { linkTo } from "./address.js";
import { adapterProblem, doubtAbout, gapsOf, missingOutcome } from "./coverage.js";
import { WORST_FIRST, adapterOf, callOf, differing, isOwn, report } from "./data.js";
import { FINDINGS, gateOf, runtimeOf, testedCases, worstOf } from "./data.js";
import { caseBrowser } from "./differences.js";
import { el, elWith, groupBy, sum } from "./dom.js";
import { grid, gridRow } from "./grid.js";
import { t } from "./speak.js";
import { emptyState, facts, legend, opName, ownPolicyTag, pageHead, section } from "./widgets.js";
import { prose, shape, subjectName } from "./widgets.js";

/** @import { Query } from "./address.js" */
/** @import { Call, Subject, Verdict } from "./data.js" */
/** @import { Outcome } from "./widgets.js" */

/** @param {string[]} topics */
function opsAbout(...topics) {
  return Object.keys(report.ops).filter((op) => topics.includes(report.ops[op].topic));
}

export const URL_OPS = opsAbout("urls");
export const SIGN_OPS = opsAbout("signatures");

/**
 * A difference stands whatever else went wrong, but agreement only if the run can be relied on.
 * @param {Subject} subject
 * @param {Call} call
 * @returns {Outcome}
 */
function outcomeOf(subject, call) {
  return differing(call) || !doubtAbout(subject) ? worstOf(call) : missingOutcome(subject);
}

/**
 * What fails as not reached is in a finding, and what the config sets aside is only in the account.
 * @param {Subject} subject
 * @param {Call} call
 */
function untestedParts(subject, call) {
  const gaps = sum(gapsOf(call).map(({ count }) => count));
  if (!report.ops[call.op].hasSites) return gaps;
  const failing = FINDINGS.filter(
    (it) => it.subject === subject && it.verdict === "unreached" && gateOf(it.standing) === "fails",
  );
  return gaps + sum(failing.map(({ count }) => count)) + countSetAside(clientOf(subject, call.op));
}

/**
 * @param {Subject} subject
 * @param {string} op
 */
function overviewCell(subject, op) {
  const call = callOf(subject, op);
  if (!call) return null;
  const outcome = outcomeOf(subject, call);
  const worst = differing(call) && (call.verdicts[worstOf(call)] ?? 0);
  const parts = untestedParts(subject, call);
  const milder =
    differing(call) - worst - (outcome === "unreached" ? 0 : (call.verdicts.unreached ?? 0));
  const content = [
    shape(outcome),
    worst > 0 && `${worst}`,
    milder > 0 && el("small", `+${milder}`),
    parts > 0 && el("small", t("partsUntested", { n: parts })),
  ];
  const counts = /** @type {[Verdict, number][]} */ (Object.entries(call.verdicts));
  const accepted = call.required ? differing(call) - call.failing - call.known : 0;
  const about = [
    (outcome === "error" || !testedCases(call)) && t(outcome),
    ...counts.map(([verdict, count]) => `${t(verdict)} ${count}`),
    accepted > 0 && `${t("accepted")} ${accepted}`,
    parts > 0 && t("partsUntested", { n: parts }),
    call.required && t("required"),
  ];
  const label = about.filter(Boolean).join(", ");
  const href = linkTo("differences", { implementation: subject.name, op });
  const classes = `${outcome}.${call.required ? "required" : ""}`;
  return elWith(`a.cell.${classes}`, { href, title: label, "aria-label": label }, content);
}

/**
 * The implementations with any of these ops that ran, were meant to, or are required.
 * @param {string[]} ops
 */
export function implementationsWith(ops) {
  return report.subjects.filter(
    (it) => it.adapter && (it.selected || it.required) && ops.some((op) => callOf(it, op)),
  );
}

/**
 * @param {Subject[]} members the implementations of one adapter
 * @param {string[]} ops
 */
function adapterRows(members, ops) {
  const [first] = members;
  const adapter = adapterOf(first);
  const problem = adapter ? adapterProblem(adapter) : doubtAbout(first);
  const title = el(
    "div.adapter",
    [first.adapter, " ", el("span.aside", runtimeOf(adapter)), ownPolicyTag(first)],
    problem && el("p.reason", prose(problem)),
  );
  const cells = (/** @type {Subject} */ subject) => ops.map((op) => overviewCell(subject, op));
  return [
    el("tr.group", elWith("th", { colspan: ops.length + 1, scope: "rowgroup" }, title)),
    ...members.map((subject) => gridRow(subjectName(subject.name), cells(subject))),
  ];
}

/** @param {string[]} wanted */
function overviewTable(wanted) {
  const subjects = implementationsWith(wanted).sort((a, b) => +isOwn(b) - +isOwn(a));
  const ops = wanted.filter((op) => subjects.some((subject) => callOf(subject, op)));
  const groups = groupBy(subjects, ({ adapter }) => adapter);
  const rows = groups.flatMap(([, members]) => adapterRows(members, ops));
  const headings = ops.map((op) => [opName(op), el("code.sub", op)]);
  return grid("overview", t("implementations"), [t("implementation"), ...headings], rows);
}

/** @param {HTMLElement[]} tables */
function explained(tables) {
  /** @type {Outcome[]} */
  const outcomes = [
    "same",
    ...WORST_FIRST.filter((it) => it !== "unreached").reverse(),
    "unsupported",
  ];
  const calls = report.subjects.flatMap((subject) => subject.calls);
  if (calls.some((call) => call.verdicts.unreached)) outcomes.push("unreached");
  if (report.decision === "error") outcomes.push("error");
  const leftOut = report.only.length && report.subjects.filter((it) => !it.selected).length;
  return [
    legend(outcomes.map((outcome) => [outcome, t(`${outcome}Means`)])),
    ...tables,
    el("p.note", t("overviewNote"), leftOut > 0 && [" ", ...prose(t("leftOut", { n: leftOut }))]),
  ];
}

export function overviewView() {
  /** @type {[title: string, ops: string[]][]} */
  const families = [
    [t("buildOps"), opsAbout("links", "finished-urls", "downloads")],
    [t("valueOps"), opsAbout("values", "requests")],
    [t("listOps"), opsAbout("lists")],
  ];
  // Whole URLs and signatures have views of their own, but all of a team's code is also here.
  const hasOwn = (/** @type {string[]} */ ops) => implementationsWith(ops).some(isOwn);
  if (hasOwn(URL_OPS)) families.push([t("urls"), URL_OPS]);
  if (hasOwn(SIGN_OPS)) families.push([t("signatures"), SIGN_OPS]);
  const tables = families
    .filter(([, ops]) => implementationsWith(ops).length)
    .sort(([, a], [, b]) => +hasOwn(b) - +hasOwn(a))
    .map(([title, ops]) => section(title, overviewTable(ops)));
  return [
    pageHead(t("implementations"), t("overviewLead")),
    tables.length ? explained(tables) : emptyState(t("nothingRan")),
  ];
}

/**
 * @param {string[]} ops
 * @param {Query} query
 */
function topic(ops, query) {
  if (!implementationsWith(ops).length) return [emptyState(t("nothingRan"))];
  return [...explained([overviewTable(ops)]), section(t("disagreements"), caseBrowser(ops, query))];
}

/** @param {Query} query */
export function urlsView(query) {
  const syntax = report.policy.syntax === "whatwg" ? "WHATWG URL Standard" : "RFC 3986";
  return [pageHead(t("urls"), t("urlsLead", { syntax })), topic(URL_OPS, query)];
}

/** @param {Record<string, any>} signature */
function signingRules({ preset, encoding, order, blanks, repeats, exclude, path }) {
  return facts([
    [t("preset"), el("code", preset)],
    [t("signEncoding"), el("code", encoding)],
    [t("signOrder"), el("code", order)],
    [t("signBlanks"), el("code", blanks)],
    [t("signRepeats"), el("code", repeats)],
    [t("signExclude"), el("code", exclude.join(", ") || "–")],
    [t("signPath"), el("code", path)],
  ]);
}

/** @param {Query} query */
export function signaturesView(query) {
  const signers = implementationsWith(SIGN_OPS).filter(isOwn);
  const ownSchemes = groupBy(signers, ({ adapter }) => adapter).flatMap(
    ([name, [{ ownRules }]]) => {
      const own = ownRules.filter(([key]) => key.startsWith("signature."));
      const keys = Object.fromEntries(own.map(([key, setting]) => [key.split(".")[1], setting]));
      const rules = signingRules({ ...report.policy.signature, ...keys });
      const title = el("h3", t("ownScheme", { name: name ?? "" }));
      return own.length ? [el("div.card.padded.across.spaced", title, rules)] : [];
    },
  );
  return [
    pageHead(t("signatures"), t("signaturesLead")),
    el("div.card.padded.across", signingRules(report.policy.signature)),
    ownSchemes,
    !signers.length && el("p.empty.spaced", prose(t("ownSignerHint"))),
    topic(SIGN_OPS, query),
  ];
}
