// The table of an API client's methods, by service, or of an app's endpoints.

import { CLIENTS, countLines, methodsLink, methodsMatching, stateTitle } from "./account.js";
import { here, linkWith } from "./address.js";
import { doubtAbout, missingOutcome, untestedNotice } from "./coverage.js";
import { FINDINGS, report } from "./data.js";
import { el, elWith, groupBy } from "./dom.js";
import { argumentList, stateTags } from "./fates.js";
import { say, sentence, t } from "./speak.js";
import { methodsAsText } from "./spreadsheet.js";
import { copyButton, emptyState, pageHead, picker, prose, searchField } from "./widgets.js";
import { subjectName, tabs } from "./widgets.js";

/** @import { Client, Method } from "./account.js" */
/** @import { Query } from "./address.js" */
/** @import { Subject } from "./data.js" */

/** So many are drawn at first, which keeps a search instant. */
const FIRST_METHODS = 100;
const METHOD_COLUMNS = /** @type {const} */ (["method", "state", "arguments"]);

/**
 * @param {Subject} subject
 * @param {Method} method
 */
function methodRow(subject, method) {
  const { name, service, source } = method;
  const start = name.startsWith(service) ? service.length : 0;
  const title = el(
    "code.name",
    el("span.faint", name.slice(0, start), el("wbr")),
    name.slice(start),
  );
  // A long path breaks at a folder, and not within the line's number.
  const steps = source?.split(/(?<=\/)/).map((step) => [step, el("wbr")]);
  return el(
    "tr",
    elWith("th", { scope: "row" }, title, steps && el("code.source", steps)),
    el("td", stateTags(method)),
    el("td", argumentList(subject, method)),
  );
}

/** @type {WeakMap<Element, (count: number) => void>} what makes each table show so many methods */
const METHOD_RESIZERS = new WeakMap();

/**
 * @param {Client} client
 * @param {Method[]} methods
 */
function methodTable({ subject, op }, methods) {
  const headings = METHOD_COLUMNS.map((key) => elWith("th", { scope: "col" }, t(key, {}, op)));
  const head = el("thead", el("tr", headings));
  const table = elWith("table.list.methods", { "aria-label": t("methods", {}, op) });
  const services = groupBy(methods, ({ service }) => service);
  const resize = (/** @type {number} */ count) => {
    let left = count;
    const bodies = services.map(([service, members]) => {
      if (left <= 0) return null;
      const rows = members.slice(0, left).map((method) => methodRow(subject, method));
      left -= rows.length;
      const title = [
        service ? el("code", service) : t("clientItself", {}, op),
        el("span.aside", t("someMethods", { n: members.length }, op)),
      ];
      const props = { colspan: METHOD_COLUMNS.length, scope: "rowgroup" };
      return el("tbody", el("tr.group", elWith("th", props, title)), rows);
    });
    table.replaceChildren(head, ...bodies.filter((body) => body !== null));
    more.hidden = count >= methods.length;
  };
  const click = () => {
    resize(Infinity);
    const next = table.querySelectorAll("th[scope=row]")[FIRST_METHODS];
    next.setAttribute("tabindex", "-1");
    /** @type {HTMLElement} */ (next).focus();
  };
  const label = t("howMany", { n: methods.length });
  const more = elWith("button.wide", { type: "button", click }, label);
  METHOD_RESIZERS.set(table, resize);
  resize(FIRST_METHODS);
  return el("div", el("div.scroll", table), more);
}

/** Draws the whole of the view's table of methods, and returns what undoes that. */
export function showEveryMethod() {
  const table = document.querySelector(".methods");
  const resize = table && METHOD_RESIZERS.get(table);
  const shown = table?.querySelectorAll("th[scope=row]").length ?? 0;
  resize?.(Infinity);
  return () => resize?.(shown);
}

/**
 * @param {Client} client
 * @param {Method[]} methods
 * @param {Query} query
 */
function methodTally(client, methods, { method, state, finding, q }) {
  const effect = FINDINGS[Number(finding) - 1]?.effect;
  const count = t("methodTally", { n: methods.length, total: client.methods.length }, client.op);
  const isFiltered = Boolean(method || state || finding || q);
  return el(
    "span",
    count,
    effect && [" · ", ...prose(sentence(say(effect)))],
    isFiltered && [" ", elWith("a", { href: methodsLink(client.subject) }, t("clearFilters"))],
  );
}

/**
 * The table, with a search and a filter that keep themselves in the address.
 * @param {Client} client
 * @param {Query} query
 */
function methodBrowser(client, query) {
  const [count, list] = [elWith("span", { role: "status" }), el("div")];
  let methods = client.methods;
  const draw = (/** @type {Query} */ current) => {
    methods = methodsMatching(client, current);
    count.replaceChildren(methodTally(client, methods, current));
    const table = methods.length > 0 && methodTable(client, methods);
    list.replaceChildren(table || emptyState(t("noMethod", {}, client.op)));
  };
  const update = (/** @type {Query} */ changes) => {
    history.replaceState(history.state, "", linkWith({ ...changes, method: undefined }));
    draw(here().query);
  };
  draw(query);
  /** @type {[string, string][]} */
  const states = Object.keys(report.states).map((state) => [state, stateTitle(state)]);
  states.unshift(
    ["", t("all")],
    ["fails", t("failing")],
    ["findings", t("withFindings")],
    ["partial", t("inPart")],
  );
  const filters = elWith(
    "div.card.padded.filters.two",
    { role: "search" },
    searchField(t("searchMethods", {}, client.op), query.q, (q) => update({ q })),
    picker("state", t("state"), states, query.state, (state) => update({ state })),
  );
  const copy = copyButton(t("copyTable"), () => methodsAsText(methods, client.op));
  return [filters, el("p.count", count, copy), list];
}

/** @param {Query} query */
export function methodsView(query) {
  const name = query.implementation ?? CLIENTS[0]?.subject.name;
  const client = CLIENTS.find(({ subject }) => subject.name === name);
  const head = pageHead(t("methods", {}, client?.op), t("methodsLead", {}, client?.op));
  const choices = CLIENTS.map((it) => ({
    label: it.subject.name,
    href: methodsLink(it.subject),
    current: it === client,
  }));
  const others = choices.some(({ current }) => !current) && tabs(choices);
  if (!client) return [head, others, emptyState(t("noAccount"))];
  const { subject } = client;
  const doubt = doubtAbout(subject);
  const counts = countLines(client).map((line) => el("p", line));
  return [
    head,
    others,
    el("div.account", el("h2", subjectName(subject.name)), counts),
    doubt && untestedNotice(missingOutcome(subject), doubt),
    methodBrowser(client, query),
  ];
}
