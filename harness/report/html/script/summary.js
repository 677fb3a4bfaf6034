// The first screen: the decision, what to change, and what was not tested.

import { linkTo } from "./address.js";
import { caseCard } from "./cases.js";
import { gapLines, reachOf } from "./coverage.js";
import { CASES, FINDINGS, gateOf, plain, report, runtimeOf, testedCases } from "./data.js";
import { el, elWith, groupBy, sum } from "./dom.js";
import { findingCards } from "./findings.js";
import { pairCounts } from "./matrix.js";
import { say, t } from "./speak.js";
import { symptomTiles } from "./symptoms.js";
import { chip, codeBlock, emptyState, facts, opName, prose, section } from "./widgets.js";
import { ownRules, subjectName } from "./widgets.js";

/** @import { Finding } from "./data.js" */

const SIGNS = { pass: "✓", fail: "✕", error: "?", survey: "i" };

/** @param {ReturnType<typeof gateOf>} gate */
function findingsThat(gate) {
  return FINDINGS.filter(({ standing }) => gateOf(standing) === gate);
}

/** @param {Finding[]} findings */
function casesIn(findings) {
  return sum(findings.map(({ count }) => count));
}

/**
 * @param {"unreachedLead" | "excusedLead"} key
 * @param {Finding[]} findings
 */
function countsByOp(key, findings) {
  return groupBy(findings, ({ op }) => op).map(([op, own]) => t(key, { n: casesIn(own) }, op));
}

function hero() {
  // What was not reached has no case that differs, so it is counted apart.
  const isUnreached = (/** @type {Finding} */ it) => it.verdict === "unreached";
  const judged = (/** @type {ReturnType<typeof gateOf>} */ gate) =>
    findingsThat(gate).filter((it) => !isUnreached(it));
  const failing = judged("fails");
  const [known, accepted] = [casesIn(judged("known")), casesIn(judged("accepted"))];
  const unreached = findingsThat("fails").filter(isUnreached);
  const excused = FINDINGS.filter((it) => isUnreached(it) && gateOf(it.standing) !== "fails");
  const required = report.subjects.filter((it) => it.required && it.selected);
  const { decision } = report;
  const pass = known
    ? "passKnownLead"
    : accepted || excused.length
      ? "passAcceptedLead"
      : "passLead";
  const lead = {
    pass: t(pass, { known }),
    fail: t("failLead", {
      findings: failing.length,
      n: casesIn(failing),
      guilty: new Set(failing.map(({ subject }) => subject)).size,
      required: required.length,
    }),
    error: t("errorLead"),
    survey: t("surveyLead"),
  }[decision];
  const names = required.map(({ name }) => el("li", chip(name)));
  const narrowed = report.only.map((pattern) => [" ", el("code", pattern)]);
  return el(
    `header.hero.${decision}`,
    elWith("span.sign", { "aria-hidden": true }, SIGNS[decision]),
    el(
      "div",
      el("h1", t(decision)),
      (decision !== "fail" || failing.length > 0) && el("p.lead", prose(lead)),
      countsByOp("unreachedLead", unreached).map((words) => el("p.lead", words)),
      countsByOp("excusedLead", excused).map((words) => el("p.warned", words)),
      accepted > 0 && el("p.warned", prose(t("acceptedLead", { n: accepted }))),
      decision === "pass" && el("ul.chips", names),
      report.noSandbox && el("p.warned", prose(t("noSandbox"))),
      narrowed.length > 0 && el("p.narrowed", prose(t("narrowed")), narrowed),
    ),
  );
}

function untested() {
  const reaches = report.subjects.flatMap((subject) =>
    subject.calls.flatMap((call) => {
      const reach = reachOf(subject, call);
      return reach ? [el("li", subjectName(subject.name), reach)] : [];
    }),
  );
  const items = [...reaches, ...report.gaps.map((gap) => el("li", gapLines(gap)))];
  if (!report.subjects.some(({ calls }) => calls.some(testedCases)))
    items.unshift(el("li", t("allGaps")));
  const body = items.length ? el("ul.gaps", items) : el("p.faint", t("noGaps"));
  return section(t("notTested"), el("div.card.padded", body));
}

function setting() {
  // A run that could not read its config holds the default policy, not the team's.
  if (!report.adapters.length) return [];
  const { policy } = report;
  const rules = facts([
    [t("preset"), el("code", policy.preset)],
    [t("space"), el("code", policy.space)],
    [t("bare"), el("code", policy.bare || "–")],
    [t("charset"), el("code", policy.charset)],
    [t("lists"), el("code", policy.lists)],
    [t("malformed"), t(policy.malformed === "keep" ? "kept" : "refused")],
  ]);
  const overriding = report.subjects.filter(
    (it) => it.adapter && it.selected && it.ownRules.length,
  );
  const exceptions = groupBy(overriding, ({ adapter }) => adapter).map(([name, [subject]]) => {
    const lines = ownRules(subject).map((rule) => el("li", el("code.call", rule)));
    return el(
      "div.exception",
      el("p", prose(t("hasOwnPolicy", { name: name ?? "" }))),
      el("ul", lines),
    );
  });
  const link = elWith("a.onward", { href: linkTo("convention") }, t("readConvention"));
  const ran = report.adapters.filter((adapter) => adapter.status === "ok");
  const runtimes = facts(ran.map((it) => [it.name, el("code", runtimeOf(it) || "–")]));
  return [
    section(t("policy"), el("div.card.padded", rules, exceptions, link)),
    ran.length > 0 && section(t("ranOn"), el("div.card.padded", runtimes)),
  ];
}

function fixedEntries() {
  const items = report.fixed.map(({ implementation, op, count }) =>
    el("li", subjectName(implementation), ` · ${opName(op)} · ${t("cases", { n: count })}`),
  );
  for (const name of report.unused) items.push(el("li", subjectName(name), ` · ${t("unused")}`));
  const unused = report.unused.length ? " --unused" : "";
  const prune = codeBlock(`${report.baselineCommand} --prune${unused}`);
  const advice = report.decision !== "error" && [el("p", t("pruneLead")), prune];
  const card = el("div.card.padded", el("ul.plain", items), advice);
  return items.length > 0 && section(t("fixedTitle"), card);
}

/** What the survey found, and the short parameter with the most spellings. */
function survey() {
  const tiles = symptomTiles();
  const pairs = pairCounts();
  const matrix = elWith(
    "a.tile.banner",
    { href: linkTo("matrix") },
    el("b", t("harmfulPairs", pairs)),
    el("span.onward", t("matrix")),
  );
  const [divisive] = CASES.filter(
    ({ op, input }) => op === "encode-param" && plain(input).length <= 10,
  ).sort((a, b) => b.outputs.length - a.outputs.length);
  const spellings = divisive && t("spellings", { n: divisive.outputs.length + 1 });
  return [
    tiles && section(t("surveyTitle"), el("p.lead", t("surveyNote")), pairs.n > 0 && matrix, tiles),
    spellings && section(spellings, caseCard(divisive, false)),
  ];
}

export function summaryView() {
  const [known, accepted] = [findingsThat("known"), findingsThat("accepted")];
  const errors = report.errors.map((error) => el("p.card.problem", prose(say(error))));
  const isBroken =
    report.decision === "error" && report.adapters.some((it) => it.status === "broken");
  const todo = [
    ...errors,
    ...(isBroken ? [el("p.aside", t("seeTerminal"))] : []),
    ...findingCards(findingsThat("fails"), true),
  ];
  const adopt = report.waysOut.map(({ words, command }) => [
    el("p.note", prose(say(words))),
    command && codeBlock(command),
  ]);
  const nothing = emptyState(t(report.decision === "pass" ? "nothingToChange" : "nothingDecided"));
  const rest = [
    known.length > 0 && section(t("knownTitle"), el("div.cards", findingCards(known, false))),
    accepted.length > 0 &&
      section(
        t("acceptedTitle"),
        el("p.lead", prose(t("acceptedNote"))),
        el("div.cards", findingCards(accepted, false)),
      ),
    fixedEntries(),
    ...survey(),
  ];
  return [
    hero(),
    el(
      "div.summary",
      el("div.first", section(t("toChange"), todo.length ? el("div.cards", todo) : nothing, adopt)),
      el("div.side", untested(), ...setting()),
      el("div.rest", rest),
    ),
  ];
}
