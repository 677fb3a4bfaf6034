// What must change: a card for each implementation, with each finding, its example and its fix.

import { clientOf, methodsLink } from "./account.js";
import { here, linkTo } from "./address.js";
import { exampleLines } from "./cases.js";
import { report } from "./data.js";
import { el, elWith, groupBy, sum } from "./dom.js";
import { fixLines, remedyLines, safeFormLines } from "./fixes.js";
import { say, sentence, t } from "./speak.js";
import { badge, causeLink, effectOf, opName, ownPolicyTag, prose } from "./widgets.js";
import { standingTag, subjectName } from "./widgets.js";

/** @import { Finding, Offer } from "./data.js" */

/** @param {Finding} finding */
function noteLines({ notes, standing }) {
  return notes.map(([owner, reason, expires]) => {
    const term = expires && t(standing === "expired" ? "expiredAfter" : "expires", { expires });
    return el("p.note", [owner && t("owner", { owner }), reason, term].filter(Boolean).join(" · "));
  });
}

/** @param {Finding} finding */
function otherCauses({ others, culprit }) {
  const items = others.map(([cause, n]) =>
    el(
      "li",
      effectOf(cause, culprit.op),
      " ",
      causeLink(cause),
      " ",
      el("span.aside", t("cases", { n })),
    ),
  );
  return items.length > 0 && [el("p.note", t("sameMistake")), el("ul.why", items)];
}

/**
 * @param {Offer} offer
 * @param {Set<number>} printed the remedies of earlier findings, which paper does not repeat
 */
function offerLines(offer, printed) {
  if ("hint" in offer) return el("p.note", prose(sentence(say(offer.hint))));
  if ("safeForm" in offer) return safeFormLines(offer.safeForm);
  const repeats = printed.has(offer.remedy);
  printed.add(offer.remedy);
  return el(repeats ? "div.repeat" : "div", remedyLines(report.remedies[offer.remedy]));
}

/**
 * @param {Finding} finding
 * @param {boolean} open
 * @param {Set<number>} printed
 */
function findingItem(finding, open, printed) {
  const { subject, op, verdict, standing, effect, count, tested, fix, number } = finding;
  const href = linkTo("differences", {
    implementation: subject.name,
    op,
    finding: `${number + 1}`,
  });
  const table = methodsLink(subject, { finding: `${number + 1}` });
  const isUnreached = verdict === "unreached";
  const extent = isUnreached
    ? t("someParts", { n: count }, op)
    : t("someCases", { n: count, tested });
  const about = el("span.about", `${opName(op)} · ${extent}`);
  const anchor = `finding-${number + 1}`;
  const what = el("span.what", prose(sentence(say(effect))), about);
  return elWith(
    "details.finding",
    { id: `at-${anchor}`, open: open || here().query.at === anchor },
    el("summary", badge(verdict), what, standingTag(standing)),
    el(
      "div.body",
      exampleLines(finding),
      fix.context && el("p.note", say(fix.context)),
      fixLines(say(fix.words), fix.setting),
      fix.offers.map((offer) => offerLines(offer, printed)),
      otherCauses(finding),
      noteLines(finding),
      !isUnreached && elWith("a.onward", { href }, t("everyCase")),
      clientOf(subject, op) && elWith("a.onward", { href: table }, t("inTheTable", {}, op)),
    ),
  );
}

/**
 * @param {Finding[]} findings
 * @param {boolean} unfold whether each card shows its first finding in full
 */
export function findingCards(findings, unfold) {
  return groupBy(findings, ({ subject }) => subject).map(([subject, own]) => {
    const totals = groupBy(own, ({ verdict }) => verdict === "unreached").map(
      ([isUnreached, some]) =>
        t(isUnreached ? "someUnreached" : "cases", { n: sum(some.map(({ count }) => count)) }),
    );
    const title = el("h3", subjectName(subject.name), ownPolicyTag(subject));
    const printed = new Set();
    const items = own.map((finding, index) => findingItem(finding, unfold && index === 0, printed));
    return el("article.card", el("header", title, el("span.aside", totals.join(" · "))), items);
  });
}
