// What to do about a cause: the fix in words, and tested code or config that has it.

import { linkTo } from "./address.js";
import { adviceOn, callOf, subjectNamed } from "./data.js";
import { el, elWith } from "./dom.js";
import { say, sentence, t } from "./speak.js";
import { codeBlock, prose } from "./widgets.js";

/** @import { Remedy, SafeForm } from "./data.js" */

/**
 * @param {string} clause
 * @param {string | null} setting the code that the clause speaks of
 */
export function fixLines(clause, setting) {
  // A clause may begin with a name, whose letter case must stay.
  const words = /^[a-z]+[ ,]/.test(clause) ? sentence(clause) : clause + t("stop");
  return [el("p.fix", el("b", t("fix")), prose(words)), setting && codeBlock(setting)];
}

/**
 * Looks up the fix for a cause that is only surveyed, and so has no finding.
 * @param {string} cause
 * @param {{ name: string, op: string }} culprit
 * @param {boolean} isOneOfSeveral whether the fix must say who has to change
 */
export function fixOf(cause, { name, op }, isOneOfSeveral) {
  const ofApp = callOf(subjectNamed(name), op)?.appFixes[cause];
  const fix = say((ofApp ?? adviceOn(cause, op)).fix);
  return fixLines(isOneOfSeveral ? t("fixIn", { name, fix }) : fix, ofApp?.setting ?? null);
}

/** @param {Remedy} remedy */
export function remedyLines({ name, language, ran, code, file }) {
  const link = elWith("a", { href: linkTo(language) }, t("wholeRecipe"));
  return [
    el("p.note", t(ran ? "useRecipe" : "useUntestedRecipe", { name })),
    codeBlock(code),
    el("p.note", link, file && prose(t("recipeFile", { file }))),
  ];
}

/** @param {SafeForm} form */
export function safeFormLines(form) {
  if (!form) return null;
  const caveat = form.caveat && el("p.note", prose(say(form.caveat)));
  return [el("p.note", t("useSafeForm", { name: form.name })), codeBlock(form.code), caveat];
}
