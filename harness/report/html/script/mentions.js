// The methods that a search of the differences names. One without a case may never have been tested.

import { CLIENTS, isUntested, methodsLink, methodsMatching, reasonOf } from "./account.js";
import { report } from "./data.js";
import { el, elWith } from "./dom.js";
import { stateTags } from "./fates.js";
import { say, t } from "./speak.js";
import { prose } from "./widgets.js";

/** @import { Client } from "./account.js" */
/** @import { Query } from "./address.js" */
/** @import { Gap } from "./data.js" */

const MOST_METHODS = 5;

/**
 * @param {Client} client
 * @param {string} q
 * @param {boolean} hasCases
 */
function mentionsInAccount(client, q, hasCases) {
  const methods = methodsMatching(client, { q }).filter(
    (it) => !hasCases || isUntested(it) || it.isPartial,
  );
  if (!methods.length) return [];
  const items = methods.slice(0, MOST_METHODS).map((it) => {
    const why = el("span.aside", prose(reasonOf(it)));
    return el("li", el("code", it.name), el("div.fate", stateTags(it), why));
  });
  const [n, { name }, { op }] = [methods.length, client.subject, client];
  const title = el("h3", t(hasCases ? "untestedFound" : "methodsFound", { n, name }, op));
  const link = elWith(
    "a.onward",
    { href: methodsLink(client.subject, { q }) },
    t("inTheTable", {}, op),
  );
  const rest = n > items.length && el("p.aside", t("andOthers", { n: n - items.length }));
  return [[title, el("ul.arguments.spaced", items), rest, link]];
}

/**
 * Older results have no account, and name such methods only in their gaps.
 * @param {Gap} gap
 * @param {string} q
 */
function mentionsInGap({ words, parts }, q) {
  const names = parts.map(([name]) => name);
  const found = names.filter((name) => name.toLowerCase().includes(q.toLowerCase()));
  const lines = [el("code.call.many", found.join("\n")), el("p.aside", prose(say(words)))];
  return found.length ? [[el("h3", t("notTested")), ...lines]] : [];
}

/**
 * @param {string[]} ops
 * @param {Query} query
 * @param {boolean} hasCases beside cases, only what was not fully tested is worth a mention
 */
export function methodMentions(ops, { implementation, op, q = "" }, hasCases) {
  if (!q.trim()) return [];
  const isAsked = (/** @type {string} */ name, /** @type {string} */ its) =>
    ops.includes(its) && (!op || op === its) && (!implementation || name === implementation);
  const clients = CLIENTS.filter((it) => isAsked(it.subject.name, it.op));
  const gaps = report.gaps.filter(
    ({ of }) =>
      of?.op === "client" &&
      isAsked(of.name, of.op) &&
      !clients.some((it) => it.subject.name === of.name),
  );
  return [
    ...clients.flatMap((client) => mentionsInAccount(client, q, hasCases)),
    ...gaps.flatMap((gap) => mentionsInGap(gap, q)),
  ].map((content) => el("div.card.padded.mentions", content));
}
