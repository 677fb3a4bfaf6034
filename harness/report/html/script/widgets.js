// The small pieces that the views share.

import { linkTo } from "./address.js";
import { adviceOn, report } from "./data.js";
import { el, elWith } from "./dom.js";
import { say, sentence, t } from "./speak.js";

/** @import { Shown, Standing, Subject, Verdict } from "./data.js" */
/** @import { Child } from "./dom.js" */

/** Each verdict has a shape, so that nothing is told by colour alone. */
const SHAPES = {
  same: "✓",
  equivalent: "≈",
  corrupt: "✕",
  rejects: "⊘",
  accepts: "△",
  fault: "!",
  unreached: "○",
  unsupported: "–",
  error: "?",
};

/** @typedef {keyof typeof SHAPES} Outcome a verdict, or `error` for no decision */

/** @param {Outcome} verdict */
export function shape(verdict) {
  return elWith("span.shape", { "aria-hidden": true }, SHAPES[verdict]);
}

/**
 * @param {Outcome} verdict
 * @param {string} label
 */
export function badge(verdict, label = t(verdict)) {
  return el(`span.badge.${verdict}`, shape(verdict), label);
}

/** @param {Standing | null} standing */
export function standingTag(standing) {
  const tone = standing === "known" ? "" : standing === "accepted" ? "warning" : "alarm";
  return standing && el(`span.tag.${tone}`, t(standing));
}

/** @param {Subject} subject */
export function ownRules({ ownRules }) {
  const text = (/** @type {unknown} */ it) => (typeof it === "string" ? it : JSON.stringify(it));
  return ownRules.map(([key, setting]) => `${key}: ${text(setting)}`);
}

/** @param {Subject | undefined} subject */
export function ownPolicyTag(subject) {
  if (!subject?.ownRules.length) return null;
  return elWith("span.tag.own", { title: ownRules(subject).join("\n") }, t("ownPolicy"));
}

/** @param {[Outcome, string, string?][]} entries a verdict, its meaning, and another label for it */
export function legend(entries) {
  const items = entries.map(([verdict, meaning, label]) =>
    el("li", badge(verdict, label), meaning),
  );
  return el("ul.legend", items);
}

/**
 * A value, with what differs marked.
 * @param {Shown} shown
 * @param {Verdict} verdict
 */
export function value(shown, verdict = "same") {
  const text = say(report.strings[shown]);
  if (text.startsWith("\t")) {
    return el(
      "span.refusal",
      el("i", t("refusal")),
      " ",
      text !== "\t*" && el("code", text.slice(1)),
    );
  }
  const pieces = text.split("\n");
  const marked = pieces.map((piece, index) => (index % 2 ? el("mark", piece) : piece));
  return el(`code.value.${verdict}`, marked);
}

/** @param {string} text prose with `code` between backticks */
export function prose(text) {
  return text.split("`").map((piece, index) => (index % 2 ? el("code", piece) : piece));
}

/**
 * @param {string} cause
 * @param {string} op
 */
export function effectOf(cause, op) {
  return prose(sentence(say(adviceOn(cause, op).effect)));
}

/** @param {string} cause */
export function causeLink(cause) {
  return elWith("a.cause", { href: linkTo("differences", { cause }) }, cause);
}

/** @param {string} op */
export function opName(op) {
  return say(report.ops[op].title);
}

/** @param {string} name `adapter/name`, whose adapter is drawn fainter */
export function subjectName(name) {
  const start = name.includes(" -> ") ? 0 : name.indexOf("/") + 1;
  const rest = name.slice(start).replaceAll(" -> ", " → ");
  const words = rest
    .replace(/[_-]|[A-Za-z](?=[A-Z][a-z])|[a-z]{6}(?=(?:en|de)code)/g, "$&\n")
    .split("\n")
    .map((word, position) => (position > 0 ? [el("wbr"), word] : word));
  return el("span.name", el("span.faint", name.slice(0, start)), words);
}

/**
 * A few names of a group that behaves alike, and how many more there are.
 * @param {string[]} names
 * @param {number} most
 * @param {string} first
 */
export function nameStack(names, most, first = names[0]) {
  const rest = names.length - most;
  const more = rest > 0 && el("span.more", t("andMore", { n: rest }));
  const shown = [...new Set([first, ...names])].slice(0, most).map(subjectName);
  return elWith("span.stack", { title: names.join("\n") }, shown, more);
}

/**
 * @param {string} name
 * @param {import("./address.js").Query} query
 */
export function chip(name, query = {}) {
  const href = linkTo("differences", { implementation: name, ...query });
  return elWith("a.chip", { href }, subjectName(name));
}

/**
 * @param {string} label
 * @param {() => string} text
 */
export function copyButton(label, text) {
  const button = elWith("button.copy", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    const copied = await navigator.clipboard.writeText(text()).then(
      () => t("copied"),
      () => t("copyDenied"),
    );
    button.textContent = copied;
    setTimeout(() => (button.textContent = label), 2000);
  });
  // Browsers give no clipboard to a page that is served over plain HTTP.
  button.hidden = !isSecureContext;
  return button;
}

/** @param {string} code */
export function codeBlock(code) {
  const pre = elWith("pre", { tabindex: 0 }, el("code", code));
  return el(
    "div.code",
    pre,
    copyButton(t("copy"), () => code),
  );
}

/**
 * @param {string} title
 * @param {string} lead
 */
export function pageHead(title, lead) {
  return el("header.page", el("h1", title), el("p.lead", prose(lead)));
}

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function section(title, ...children) {
  return el("section", el("h2", title), ...children);
}

/**
 * A list that shows its first items, and the rest on request.
 * @param {string} selector
 * @param {HTMLElement[]} items
 * @param {number} most
 */
export function foldedList(selector, items, most) {
  if (items.length <= most + 1) return el(selector, items);
  const summary = el("summary", t("howManyMore", { n: items.length - most }));
  const rest = el("details.folded", summary, el(selector, items.slice(most)));
  return el("div", el(selector, items.slice(0, most)), rest);
}

/**
 * The same for lines of code. There may be thousands, so they are two texts and not a list.
 * @param {string[]} lines
 * @param {number} most
 */
export function foldedLines(lines, most = 5) {
  const text = (/** @type {string[]} */ some) => el("code.call.many", some.join("\n"));
  if (lines.length <= most + 1) return lines.length > 0 && text(lines);
  const summary = el("summary", t("howManyMore", { n: lines.length - most }));
  return el(
    "div",
    text(lines.slice(0, most)),
    el("details.folded", summary, text(lines.slice(most))),
  );
}

/** @param {string} text */
export function emptyState(text) {
  return el("p.empty", prose(text));
}

/** @param {[Child, Child][]} rows */
export function facts(rows) {
  return el(
    "dl.facts",
    rows.map(([term, detail]) => [el("dt", term), el("dd", detail)]),
  );
}

/** @param {{ label: string, href: string, current: boolean }[]} choices */
export function tabs(choices) {
  const links = choices.map(({ label, href, current }, index) =>
    elWith("a", { id: `tab-${index}`, href, "aria-current": current }, label),
  );
  return el("div.tabs", links);
}

/**
 * @param {string} id
 * @param {string} label
 * @param {[value: string, label: string][]} options
 * @param {string | undefined} chosen
 * @param {(value: string) => void} choose
 */
export function picker(id, label, options, chosen, choose) {
  const items = options.map(([value, text]) =>
    elWith("option", { value, selected: value === chosen }, text),
  );
  const select = elWith("select", { id, change: (event) => choose(event.target.value) }, items);
  return el("div.field", elWith("label", { for: id }, label), select);
}

/**
 * @param {string} label
 * @param {string | undefined} value
 * @param {(text: string) => void} search
 */
export function searchField(label, value, search) {
  const input = (/** @type {any} */ event) => search(event.target.value);
  const field = elWith("input", { id: "q", type: "search", spellcheck: "false", value, input });
  return el("div.field.search", elWith("label", { for: "q" }, label), field);
}
