// What became of a client's method and of each of its arguments: the cells of its row.

import { isUntested, methodsLink, reasonOf, serviceOf, stateTitle } from "./account.js";
import { linkTo } from "./address.js";
import { doubtAbout } from "./coverage.js";
import { FINDINGS, plain, report } from "./data.js";
import { el, elWith, groupBy } from "./dom.js";
import { say, t } from "./speak.js";
import { badge, prose, standingTag } from "./widgets.js";

/** @import { Method, Part } from "./account.js" */
/** @import { Remark, Subject } from "./data.js" */

/** @param {string} state */
function stateTag(state) {
  if (state === "not-reached") return badge("unreached", stateTitle(state));
  return el(state === "tested" ? "span.tag.tested" : "span.tag", stateTitle(state));
}

/**
 * One tested argument makes a method "tested", so this also says where the rest of it is not.
 * @param {Method} method
 */
export function stateTags({ state, isPartial }) {
  return el("span.states", stateTag(state), isPartial && el("span.tag.warning", t("inPart")));
}

/**
 * Each leads to its cases, or to its cure where it has none.
 * @param {Subject} subject
 * @param {Part} part
 */
function markLinks(subject, { marks, site }) {
  return marks.map(([verdict, cause, number]) => {
    const standing = number === null ? null : FINDINGS[number].standing;
    const finding = number === null ? undefined : `${number + 1}`;
    const cases = { implementation: subject.name, finding, site };
    const cure = linkTo("summary", { at: `finding-${finding}` });
    const link =
      verdict === "unreached" && finding
        ? elWith("a.onward", { href: cure }, t("howToReach"))
        : elWith("a", { href: linkTo("differences", cases) }, badge(verdict, cause));
    return el("span.mark", link, " ", standing !== "new" && standingTag(standing));
  });
}

/** @param {Remark} remark */
function reasonLine([reason, error]) {
  const detail = error !== null && [t("colon"), el("code.call", plain(error))];
  return el("span.aside", prose(say(report.reasons[reason])), detail);
}

/**
 * @param {Subject} subject
 * @param {Part} part
 * @param {boolean} withReason
 */
function notesOn(subject, part, withReason) {
  const { reason, error, remarks } = part;
  return [
    ...(withReason && reason !== null ? [reasonLine([reason, error])] : []),
    ...markLinks(subject, part),
    ...remarks.map((it) => el("span.remark", el("b", t("notAllTested")), " ", reasonLine(it))),
  ];
}

/**
 * @param {Subject} subject
 * @param {Method} method
 * @param {Part} part
 * @param {boolean} isExplained whether the method's own line gives this argument's reason
 */
function fateOf(subject, method, part, isExplained) {
  const service = serviceOf(method, part);
  if (service) {
    const href = methodsLink(subject, { q: service });
    return [stateTag(part.state), elWith("a.aside", { href }, t("inService", { service }))];
  }
  const notes = notesOn(subject, part, isUntested(part) && !isExplained);
  if (isUntested(part)) return [stateTag(part.state), ...notes];
  if (part.state !== "tested") return [el("span.aside", stateTitle(part.state)), ...notes];
  if (notes.length) return notes;
  // Agreement counts only if cases ran, and the run can be relied on.
  return [part.site && !doubtAbout(subject) ? badge("same") : badge("unsupported")];
}

/**
 * @param {Subject} subject
 * @param {Method} method
 */
export function argumentList(subject, method) {
  const { state, reason, error, marks, parts } = method;
  const isOwnReason =
    error !== null ||
    marks.some(([verdict]) => verdict === "unreached") ||
    (state !== "not-text" && !parts.some((it) => isUntested(it) && it.reason === reason));
  const own = notesOn(subject, method, isOwnReason);
  // Arguments that fared alike share a line.
  const likeness = (/** @type {Part} */ it) =>
    it.marks.length || it.remarks.length
      ? it
      : [it.state, reasonOf(it), it.error, !it.site].join("\n");
  const lines = groupBy(parts, likeness).map(([, alike]) => {
    const [first] = alike;
    const isFaint = first.state === "not-in-url" || first.state === "not-text";
    const names = el(isFaint ? "code.faint" : "code", alike.map(({ name }) => name).join(", "));
    const fate = fateOf(subject, method, first, isOwnReason && first.reason === reason);
    return el("li", names, el("div.fate", fate));
  });
  return el("ul.arguments", own.length > 0 && el("li", el("div.fate", own)), lines);
}
