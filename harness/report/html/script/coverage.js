// What did not run, and why. Every view asks here before it draws anything as clean.

import { clientOf, countLines, methodsLink } from "./account.js";
import { linkTo } from "./address.js";
import { adapterOf, callOf, report, subjectNamed, testedCases } from "./data.js";
import { el, elWith } from "./dom.js";
import { say, t } from "./speak.js";
import { badge, prose } from "./widgets.js";

/** @import { Adapter, Call, Gap, Subject } from "./data.js" */

/** @param {Adapter | undefined} adapter */
export function adapterProblem(adapter) {
  if (!adapter || (adapter.status === "ok" && !adapter.problem)) return null;
  const { name, status, problem } = adapter;
  return t(`${status}Adapter`, { name, problem: say(problem ?? "") });
}

/**
 * Why a subject's results are missing or cannot be relied on, if that is so.
 * @param {Subject} subject
 */
export function doubtAbout(subject) {
  if (!subject.selected) {
    return t(
      report.only.length ? "leftOutByOnly" : subject.required ? "noJobRanIt" : "notSurveyed",
    );
  }
  const hosts = (subject.stations ?? [subject.name]).map((name) => adapterOf(subjectNamed(name)));
  const problem = hosts.map(adapterProblem).find(Boolean) ?? say(subject.problem ?? "");
  return problem || (subject.calls.some(testedCases) ? null : t("ranNoCase"));
}

/**
 * What stands in place of a result. Only what the gate waits for makes it "no decision".
 * @param {Subject} subject
 */
export function missingOutcome(subject) {
  const isAwaited = subject.required && (subject.selected || !report.only.length);
  return isAwaited && report.decision === "error" ? "error" : "unsupported";
}

/**
 * @param {import("./widgets.js").Outcome} outcome
 * @param {string} reason
 */
export function untestedNotice(outcome, reason) {
  return el("p.untested", badge(outcome), el("span", prose(reason)));
}

/** @param {Gap} gap */
export function gapLines({ words, count, parts }) {
  const lines = parts.map(([name, detail]) => (detail ? `${name}: ${say(detail)}` : name));
  const unnamed =
    count > parts.length && el("p.aside", t("andOthers", { n: count - parts.length }));
  const all = el("code.call.many", lines.join("\n"));
  return [
    el("p", prose(say(words))),
    count > 0 && el("details", el("summary", t("howMany", { n: count })), all, unnamed),
  ];
}

/**
 * The gaps of one call.
 * @param {Call} call
 */
export function gapsOf(call) {
  return report.gaps.filter(({ of }) => of && callOf(subjectNamed(of.name), of.op) === call);
}

/**
 * How much of an API client or an app was tested. Older results have no account, and give only their sites.
 * @param {Subject | undefined} subject
 * @param {Call} call
 */
export function reachOf(subject, { op, methods, sites }) {
  const client = clientOf(subject, op);
  if (!client) return sites > 0 && el("p", t("reached", { methods, sites }));
  const link = elWith("a.onward", { href: methodsLink(client.subject) }, t("everyMethod", {}, op));
  const lines = countLines(client).map((line) => el("p", line));
  return el("div", lines, link);
}

/** For the top of every view but the summary, which says it all. */
export function noDecisionBanner() {
  if (report.decision !== "error") return null;
  const [first = ""] = report.errors;
  const why = elWith(
    "a",
    { href: linkTo("summary") },
    t("allReasons", { n: report.errors.length }),
  );
  return elWith(
    "aside.notice.undecided",
    { role: "note" },
    el("p", badge("error"), " ", t("incomplete"), " ", why),
    el("p.reason", prose(say(first))),
  );
}
