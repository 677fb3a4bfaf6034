// The table of an API client's methods, by service.

import { CLIENTS, WITH_FINDINGS, countLines, methodsLink } from "./account.js";
import { methodsMatching, reasonOf, stateTitle } from "./account.js";
import { here, linkTo, linkWith } from "./address.js";
import { doubtAbout, missingOutcome, untestedNotice } from "./coverage.js";
import { FINDINGS, plain, report } from "./data.js";
import { el, elWith, groupBy } from "./dom.js";
import { say, sentence, t } from "./speak.js";
import { badge, copyButton, emptyState, pageHead, picker, prose, searchField } from "./widgets.js";
import { standingTag, stateTag, subjectName, tabs } from "./widgets.js";

/** @import { Client, Method, Part } from "./account.js" */
/** @import { Query } from "./address.js" */
/** @import { Subject } from "./data.js" */

/** So many are drawn at first, which keeps a search instant. */
const FIRST_METHODS = 100;
const METHOD_COLUMNS = /** @type {const} */ (["method", "state", "arguments", "source"]);

/**
 * Each leads to its cases, or to its cure where it has none.
 * @param {Subject} subject
 * @param {Part} part
 */
function markLinks(subject, { marks, site }) {
  return marks.map(([verdict, cause, number]) => {
    const standing = number === null ? null : FINDINGS[number].standing;
    const finding = number === null ? undefined : `${number + 1}`;
    const cases = { implementation: subject.name, finding, site: plain(site ?? 0) };
    const link =
      verdict === "unreached" && finding
        ? elWith("a", { href: linkTo("summary", { at: `finding-${finding}` }) }, t("howToReach"))
        : elWith("a", { href: linkTo("differences", cases) }, badge(verdict, cause));
    return el("span.mark", link, " ", standing !== "new" && standingTag(standing));
  });
}

/** @param {Part} part */
function reasonLine(part) {
  const error = part.error !== null && [" ", el("code.call", plain(part.error))];
  return el("span.aside", prose(reasonOf(part)), error);
}

/**
 * @param {Subject} subject
 * @param {Method} method
 */
function argumentList(subject, method) {
  const isNotable = (/** @type {Part} */ it) => it.marks.length > 0 || it.error !== null;
  const notable = method.parts.filter(isNotable).map((part) => {
    const state = part.state !== "tested" && [stateTag(part.state), reasonLine(part)];
    return el("li", el("code", part.name), state, markLinks(subject, part));
  });
  // Arguments that fared alike share a line.
  const rest = method.parts.filter((it) => !isNotable(it));
  const alike = groupBy(rest, (it) => `${it.state} ${it.reason}`).map(([, parts]) => {
    const [{ state, reason }] = parts;
    const names = parts.map(({ name }) => name).join(", ");
    const why = state === "left-out" || state === "not-reached";
    const words = why && reason !== method.reason ? reasonOf(parts[0]) : stateTitle(state);
    const fate = state === "tested" ? badge("same") : el("span.aside", prose(words));
    return el("li", el(state === "tested" ? "code" : "code.faint", names), fate);
  });
  const isExplained = method.reason !== null && !notable.length;
  const own = (isExplained || method.marks.length > 0) && [
    reasonLine(method),
    ...markLinks(subject, method),
  ];
  return el("ul.arguments", own && el("li", own), notable, alike);
}

/**
 * @param {Subject} subject
 * @param {Method} method
 */
function methodRow(subject, method) {
  const { name, service, state, source } = method;
  const start = name.startsWith(service) ? service.length : 0;
  const title = el("code.name", el("span.faint", name.slice(0, start)), name.slice(start));
  return el(
    "tr",
    elWith("th", { scope: "row" }, title),
    el("td", stateTag(state)),
    el("td", argumentList(subject, method)),
    el("td", el("code.call.faint", source ?? "")),
  );
}

/** @type {WeakMap<Element, (count: number) => void>} what makes each table show so many methods */
const METHOD_RESIZERS = new WeakMap();

/**
 * @param {Subject} subject
 * @param {Method[]} methods
 */
function methodTable(subject, methods) {
  const headings = METHOD_COLUMNS.map((key) => elWith("th", { scope: "col" }, t(key)));
  const head = el("thead", el("tr", headings));
  const table = elWith("table.list.methods", { "aria-label": t("methods") });
  const services = groupBy(methods, ({ service }) => service);
  const resize = (/** @type {number} */ count) => {
    let left = count;
    const bodies = services.map(([service, members]) => {
      if (left <= 0) return null;
      const rows = members.slice(0, left).map((method) => methodRow(subject, method));
      left -= rows.length;
      const title = [
        service ? el("code", service) : t("clientItself"),
        el("span.aside", t("someMethods", { n: members.length })),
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
 * Tab-separated, as a spreadsheet takes it: a line for each method, and one for each of its arguments.
 * @param {Method[]} methods
 */
function methodsAsText(methods) {
  const keys = /** @type {const} */ (["service", "method", "argument", "state", "findings", "why"]);
  const lines = methods.flatMap((method) =>
    [method, ...method.parts].map((part) => [
      method.service,
      method.name,
      part === method ? "" : part.name,
      stateTitle(part.state),
      part.marks.map(([, cause]) => cause).join(" "),
      [reasonOf(part), part.error !== null && plain(part.error)].filter(Boolean).join(": "),
      method.source ?? "",
    ]),
  );
  const headings = [...keys.map((key) => t(key)), t("source")];
  return [headings, ...lines].map((cells) => `${cells.join("\t")}\n`).join("");
}

/**
 * @param {Client} client
 * @param {Method[]} methods
 * @param {Query} query
 */
function methodTally(client, methods, { method, state, finding, q }) {
  const effect = FINDINGS[Number(finding) - 1]?.effect;
  const count = t("methodTally", { n: methods.length, total: client.methods.length });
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
    const table = methods.length > 0 && methodTable(client.subject, methods);
    list.replaceChildren(table || emptyState(t("noMethod")));
  };
  const update = (/** @type {Query} */ changes) => {
    history.replaceState(history.state, "", linkWith({ ...changes, method: undefined }));
    draw(here().query);
  };
  draw(query);
  /** @type {[string, string][]} */
  const states = Object.keys(report.states).map((state) => [state, stateTitle(state)]);
  states.unshift(["", t("all")], [WITH_FINDINGS, t("withFindings")]);
  const filters = elWith(
    "div.card.padded.filters.two",
    { role: "search" },
    searchField(t("searchMethods"), query.q, (q) => update({ q })),
    picker("state", t("state"), states, query.state, (state) => update({ state })),
  );
  const copy = copyButton(t("copyTable"), () => methodsAsText(methods));
  return [filters, el("p.count", count, copy), list];
}

/** @param {Query} query */
export function methodsView(query) {
  const head = pageHead(t("methods"), t("methodsLead"));
  const name = query.implementation ?? CLIENTS[0]?.subject.name;
  const client = CLIENTS.find(({ subject }) => subject.name === name);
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
