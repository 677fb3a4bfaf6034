// What must change: a card for each implementation, with each cause, its smallest example and its fix.

import { linkTo } from "./address.js";
import { exampleLines } from "./cases.js";
import { el, elWith, groupBy, sum } from "./dom.js";
import { appFix, fixLine, fixOf, remedyFor, remedyLines, safeFormLines } from "./fixes.js";
import { say, t } from "./speak.js";
import {
  badge,
  effectOf,
  opName,
  ownPolicyTag,
  prose,
  standingTag,
  subjectName,
} from "./widgets.js";

/** @import { Finding } from "./data.js" */

/** @param {Finding} finding */
function noteLines({ notes, standing }) {
  return notes.map(([owner, reason, expires]) => {
    const term = expires && t(standing === "expired" ? "expiredAfter" : "expires", { expires });
    return el("p.note", [owner && t("owner", { owner }), reason, term].filter(Boolean).join(" · "));
  });
}

/** @param {Finding} finding */
function remedyOf({ culprit, remedyOp }) {
  return remedyOp && remedyFor({ name: culprit.name, op: remedyOp });
}

/** @param {Finding} finding */
function fixOfFinding({ subject, cause, culprit, endChanged, list }) {
  if (endChanged) return fixLine(t("undoChange", { name: culprit.name }));
  const usual = fixOf(cause, culprit, subject.stations !== null);
  if (!list?.fix) return [list && el("p.note", say(list.takes)), ...usual];
  return [
    el("p.fix", el("b", t("fix")), prose(say(list.fix) + t("stop"))),
    ...(appFix(cause, culprit) ? usual : []),
  ];
}

/**
 * @param {Finding} finding
 * @param {boolean} open
 * @param {boolean} repeats whether an earlier finding has the same recipe, which paper then omits
 */
function findingItem(finding, open, repeats) {
  const { subject, op, verdict, standing, cause, count, tested, culprit, number } = finding;
  const href = linkTo("differences", {
    implementation: subject.name,
    op,
    finding: `${number + 1}`,
  });
  const about = el("span.about", `${opName(op)} · ${t("someCases", { n: count, tested })}`);
  const what = el("span.what", effectOf(cause, culprit.op), about);
  const remedy = remedyOf(finding);
  return elWith(
    "details.finding",
    { open },
    el("summary", badge(verdict), what, standingTag(standing)),
    el(
      "div.body",
      exampleLines(finding),
      fixOfFinding(finding),
      remedy && el(repeats ? "div.repeat" : "div", remedyLines(remedy)),
      safeFormLines(finding.safeForm),
      noteLines(finding),
      elWith("a.onward", { href }, t("everyCase")),
    ),
  );
}

/**
 * @param {Finding[]} findings
 * @param {boolean} unfold whether each card shows its first finding in full
 */
export function findingCards(findings, unfold) {
  return groupBy(findings, ({ subject }) => subject).map(([subject, own]) => {
    const total = t("cases", { n: sum(own.map((finding) => finding.count)) });
    const title = el("h3", subjectName(subject.name), ownPolicyTag(subject));
    const remedies = own.map(remedyOf);
    const items = own.map((finding, index) =>
      findingItem(finding, unfold && index === 0, remedies.indexOf(remedies[index]) < index),
    );
    return el("article.card", el("header", title, el("span.aside", total)), items);
  });
}
