// The methods of each API client, and the words for their states.

import { linkTo } from "./address.js";
import { plain, report } from "./data.js";
import { say, t } from "./speak.js";

/** @import { Query } from "./address.js" */
/** @import { PackedMethod, PackedPart, Subject } from "./data.js" */

/**
 * @typedef {ReturnType<typeof unpackPart>} Part a method or an argument
 * @typedef {ReturnType<typeof unpackMethod>} Method
 * @typedef {(typeof CLIENTS)[number]} Client
 */

/** @param {PackedPart} packed */
function unpackPart([name, state, reason, error, site, marks]) {
  return { name, state, reason, error, site, marks };
}

/** @param {PackedMethod} packed */
function unpackMethod([own, service, source, packedArguments]) {
  const [method, parts] = [unpackPart(own), packedArguments.map(unpackPart)];
  const everyMark = [method, ...parts].flatMap(({ marks }) => marks);
  const words = [
    method.name,
    source,
    ...parts.map(({ name }) => `${method.name}(${name})`),
    ...everyMark.map(([, cause]) => cause),
  ];
  const searched = words.join("\n").toLowerCase();
  return { ...method, service: plain(service), source, parts, everyMark, searched };
}

export const CLIENTS = report.clients.map((client) => ({
  ...client,
  subject: report.subjects[client.subject],
  methods: client.methods.map(unpackMethod),
}));

/** @param {Subject | undefined} subject */
export function clientOf(subject) {
  return CLIENTS.find((client) => client.subject === subject);
}

/**
 * @param {Subject} subject
 * @param {Query} query
 */
export function methodsLink(subject, query = {}) {
  return linkTo("methods", { implementation: subject.name, ...query });
}

/** The value of the filter `state` for the methods that have a finding other than `not-reached`. */
export const WITH_FINDINGS = "findings";

/**
 * @param {Client} client
 * @param {Query} query
 */
export function methodsMatching({ methods }, { method, state, finding, q = "" }) {
  const sought = q.toLowerCase().split(/\s+/);
  const isInState = (/** @type {Method} */ it) =>
    state === WITH_FINDINGS
      ? it.everyMark.some(([verdict]) => verdict !== "unreached")
      : it.state === state ||
        (state === "not-reached" && it.parts.some((it) => it.state === state));
  return methods.filter(
    (it) =>
      (!method || it.name === method) &&
      (!state || isInState(it)) &&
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
 * How many methods, and how many arguments, are in each state.
 * @param {Client} client
 */
export function countLines({ methodCounts, argumentCounts }) {
  /** @type {(key: "methodCounts" | "argumentCounts", counts: [string, number][]) => string[]} */
  const line = (key, counts) => {
    const each = counts.map(([state, n]) => t("inState", { n, state: stateTitle(state) }));
    const n = counts.reduce((total, [, count]) => total + count, 0);
    return n ? [t(key, { n, each: each.join(t("comma")) })] : [];
  };
  return [...line("methodCounts", methodCounts), ...line("argumentCounts", argumentCounts)];
}
