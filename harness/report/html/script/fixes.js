// What to do about a cause: the fix in words, and tested code or config that has it.

import { linkTo } from "./address.js";
import { adapterOf, adviceOn, report, subjectNamed } from "./data.js";
import { el, elWith } from "./dom.js";
import { say, sentence, t } from "./speak.js";
import { codeBlock, prose } from "./widgets.js";

/** @import { Remedy, SafeForm } from "./data.js" */

/** @param {string} clause */
export function fixLine(clause) {
  return el("p.fix", el("b", t("fix")), prose(sentence(clause)));
}

/**
 * @param {string} cause
 * @param {{ name: string, op: string }} culprit
 */
export function appFix(cause, { name, op }) {
  return adapterOf(subjectNamed(name))?.appFixes.find(
    ({ causes, ops }) => causes.includes(cause) && (ops.length === 0 || ops.includes(op)),
  );
}

/**
 * The fix in words, and for an app its framework's setting.
 * @param {string} cause
 * @param {{ name: string, op: string }} culprit
 * @param {boolean} isOneOfSeveral whether the fix must say who has to change
 */
export function fixOf(cause, { name, op }, isOneOfSeveral) {
  const ofApp = appFix(cause, { name, op });
  const fix = say((ofApp ?? adviceOn(cause, op)).fix);
  return [
    fixLine(isOneOfSeveral ? t("fixIn", { name, fix }) : fix),
    ofApp?.code ? codeBlock(ofApp.code) : null,
  ];
}

/** @param {{ name: string, op: string }} culprit */
export function remedyFor({ name, op }) {
  const remedies = subjectNamed(name)?.remedies.map((position) => report.remedies[position]);
  return remedies?.find((remedy) => remedy.op === op);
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
