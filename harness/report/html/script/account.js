// The methods of each API client or the endpoints of an app, and the words for their states.

import { linkTo } from "./address.js";
import { FINDINGS, gateOf, plain, report } from "./data.js";
import { sum } from "./dom.js";
import { say, t } from "./speak.js";

/** @import { Query } from "./address.js" */
/** @import { PackedMethod, PackedPart, Subject } from "./data.js" */

/**
 * @typedef {ReturnType<typeof unpackPart>} Part a method or an argument
 * @typedef {ReturnType<typeof unpackMethod>} Method
 * @typedef {(typeof CLIENTS)[number]} Client
 */

/** @param {PackedPart} packed */
function unpackPart([name, state, reason, error, site, marks, remarks]) {
  return { name, state, reason, error, site: site === null ? "" : plain(site), marks, remarks };
}

/**
 * Whether it may put anything into a URL, for all that the run knows.
 * @param {{ state: string }} part
 */
export function isUntested({ state }) {
  return state === "not-reached" || state === "left-out";
}

/** @param {PackedMethod} packed */
function unpackMethod([own, service, source, packedArguments]) {
  const [method, parts] = [unpackPart(own), packedArguments.map(unpackPart)];
  const all = [method, ...parts];
  const everyMark = all.flatMap(({ marks }) => marks);
  const isPartial = !isUntested(method) && all.some((it) => isUntested(it) || it.remarks.length);
  const words = [
    method.name,
    source,
    ...parts.map(({ name, site }) => site || `${method.name}(${name})`),
    ...everyMark.map(([, cause]) => cause),
  ];
  const searched = words.join("\n").toLowerCase();
  return { ...method, service: plain(service), source, parts, everyMark, isPartial, searched };
}

export const CLIENTS = report.clients.map((client) => ({
  ...client,
  subject: report.subjects[client.subject],
  methods: client.methods.map(unpackMethod),
}));

/**
 * @param {Subject | undefined} subject
 * @param {string} op
 */
export function clientOf(subject, op) {
  return CLIENTS.find((client) => client.subject === subject && client.op === op);
}

/**
 * @param {Subject} subject
 * @param {Query} query
 */
export function methodsLink(subject, query = {}) {
  return linkTo("methods", { implementation: subject.name, ...query });
}

/**
 * The service in whose methods an argument was judged, as `uid` is in those of `index(uid)`.
 * @param {Method} method
 * @param {Part} argument
 */
export function serviceOf(method, { reason, site }) {
  return reason === null && !site ? `${method.name}()` : "";
}

/**
 * @param {Method} method
 * @param {string} state a state, or one of the filter's three other choices
 */
function isInState(method, state) {
  const { everyMark, isPartial, parts } = method;
  if (state === "fails") {
    return everyMark.some(([, , at]) => at !== null && gateOf(FINDINGS[at].standing) === "fails");
  }
  if (state === "findings") return everyMark.some(([verdict]) => verdict !== "unreached");
  if (state === "partial") return isPartial;
  return [method, ...parts.filter(isUntested)].some((it) => it.state === state);
}

/**
 * @param {Client} client
 * @param {Query} query
 */
export function methodsMatching({ methods }, { method, state, finding, q = "" }) {
  const sought = q.toLowerCase().split(/\s+/);
  return methods.filter(
    (it) =>
      (!method || it.name === method) &&
      (!state || isInState(it, state)) &&
      (!finding || it.everyMark.some((mark) => mark[2] === Number(finding) - 1)) &&
      sought.every((word) => it.searched.includes(word)),
  );
}

/** @param {string} state */
export function stateTitle(state) {
  return say(report.states[state]);
}

/**
 * Why it was not tested, without its error.
 * @param {Part} part
 */
export function reasonOf({ reason }) {
  return reason === null ? "" : say(report.reasons[reason]);
}

/**
 * How many methods and arguments the config's `methods` and `given` leave out. No gap lists them.
 * @param {Client | undefined} client
 */
export function countSetAside(client) {
  const count = (/** @type {Method} */ { reason, parts }) =>
    reason === "excluded" ? 1 : parts.filter((it) => it.reason === "given").length;
  return sum((client?.methods ?? []).map(count));
}

/**
 * How many methods, and how many arguments, are in each state.
 * @param {Client} client
 */
export function countLines({ op, methodCounts, argumentCounts }) {
  /** @type {(key: "methodCounts" | "argumentCounts", counts: [string, number][]) => string[]} */
  const line = (key, counts) => {
    const each = counts.map(([state, n]) => t("inState", { n, state: stateTitle(state) }));
    const n = sum(counts.map(([, count]) => count));
    return n ? [t(key, { n, each: each.join(t("comma")) }, op)] : [];
  };
  return [...line("methodCounts", methodCounts), ...line("argumentCounts", argumentCounts)];
}
