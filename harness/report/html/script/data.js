// The data block that `view.rs` writes, and its types.

import { byId, sum } from "./dom.js";
import { say } from "./speak.js";

/** @import { Phrase } from "./speak.js" */

/**
 * @typedef {"same" | "equivalent" | "corrupt" | "rejects" | "accepts" | "fault" | "unreached"
 *   | "unsupported"} Verdict
 * @typedef {"new" | "changed" | "new-vector" | "expired" | "known" | "accepted"} Standing
 * @typedef {number} Shown an index into `strings`; `strings.rs` says how one is marked up
 *
 * @typedef {object} Call one op of an implementation or route
 * @property {string} op
 * @property {string | null} code
 * @property {string | null} place the line of the config that has the call
 * @property {boolean} required
 * @property {Partial<Record<Verdict, number>>} verdicts
 * @property {Record<string, number>} causes
 * @property {number} failing
 * @property {number} known
 * @property {number} sites how many arguments reached a URL, for results that have no account
 * @property {number} methods
 * @property {number | null} remedy the one that can replace it
 * @property {Record<string, { fix: Phrase, setting: string | null }>} appFixes by cause, for an app
 *
 * @typedef {object} Subject an implementation or a route, whether or not it ran
 * @property {string} name
 * @property {string | null} adapter null for a route
 * @property {string[] | null} stations a route's sender, hops and receiver
 * @property {boolean} selected
 * @property {boolean} required
 * @property {Phrase | null} problem
 * @property {[key: string, value: unknown][]} ownRules where its policy is not that of the run
 * @property {Call[]} calls
 *
 * @typedef {{ name: string, runtime: string | null, status: "ok" | "missing" | "broken",
 *   own: boolean, language: string | null, problem: Phrase | null }} Adapter
 * @typedef {{ name: string, language: string, op: string, ran: boolean, code: string,
 *   file: string | null }} Remedy
 * @typedef {{ effect: Phrase, fix: Phrase }} Advice
 * @typedef {{ steps: [hop: string, wire: Shown][], lostAt: string }} Trace
 * @typedef {{ place: Shown, outline: Shown | null }} Destination
 * @typedef {number | [subject: number, finding: number | null, sites: Shown[]]} PackedWriter
 * @typedef {[PackedWriter[], Verdict, string[], Shown, Shown, Trace | Destination | null]} PackedOutput
 * @typedef {[string, Shown, Shown, number[], PackedOutput[]]} PackedCase
 * @typedef {ReturnType<typeof unpackWriter>} Writer
 * @typedef {ReturnType<typeof unpackOutput>} Output
 * @typedef {ReturnType<typeof unpackCase>} Case
 * @typedef {(typeof FINDINGS)[number]} Finding
 * @typedef {[owner: string | null, reason: string | null, expires: string | null]} Note
 * @typedef {{ name: string, code: string, caveat: Phrase | null } | null} SafeForm
 * @typedef {{ words: Phrase, of: { name: string, op: string } | null, count: number,
 *   parts: [name: string, detail: Phrase | null][] }} Gap
 * @typedef {{ hint: Phrase } | { safeForm: SafeForm } | { remedy: number }} Offer
 *
 * @typedef {object} PackedFinding
 * @property {Standing} standing
 * @property {string} cause
 * @property {Phrase} effect
 * @property {number} count
 * @property {number} tested
 * @property {[cause: string, cases: number][]} others the milder causes of the same mistake
 * @property {string | null} place the line of the config that has the culprit's call
 * @property {{ name: string, op: string }} culprit the call or hop that has to change
 * @property {boolean} endChanged whether a route's culprit is what changed since the baseline
 * @property {PackedCase} example with the one output of the subject
 * @property {[input: Shown, actual: Shown] | null} earlier the baseline's example
 * @property {[name: Shown, method: Shown, source: Shown | null, error: Shown | null][]} sites
 * @property {Shown | null} siteCall the call of a client's method that gives the example
 * @property {{ context: Phrase | null, words: Phrase, setting: string | null, offers: Offer[] }} fix
 * @property {Note[]} notes
 *
 * @typedef {{ sent: Shown, wire: Shown, received: Shown, causes: string[],
 *   culprit: "sender" | "receiver" | null }} Journey
 * @typedef {{ arrived: number, refused: number, changed: number, examples: Journey[],
 *   cures: number[] }} Cell with the remedies that would make every value arrive
 * @typedef {"param" | "segment" | "query" | "list"} Channel
 * @typedef {{ channel: Channel, senders: string[][], receivers: string[][], cells: Cell[][] }} Matrix
 * @typedef {{ sent: Shown, received: Shown | null, status: number | null,
 *   causes: string[] }} Passage
 * @typedef {{ verdict: Verdict, cause: string, targets: Passage[] }} Change
 * @typedef {{ name: string, kind: "client" | "gateway", status: string, version: string | null,
 *   code: string | null, problem: Phrase | null, maxLength: number | null,
 *   safeForm: SafeForm, total: number, intact: number, legal: number,
 *   tally: [Verdict, number][], changes: Change[], advisoryChanges: Change[] }} Hop
 * @typedef {[written: string, verdict: Verdict] | null} Spelling
 * @typedef {{ op: string, columns: { character: string, input: string, expected: string | null }[],
 *   rows: { subjects: string[], cells: Spelling[] }[] }} CharacterMap
 *
 * @typedef {[Verdict, cause: string, finding: number | null]} Mark
 * @typedef {[reason: string, error: Shown | null]} Remark what was not tested of a part that was
 * @typedef {[name: string, state: string, reason: string | null, error: Shown | null,
 *   site: Shown | null, Mark[], Remark[]]} PackedPart
 * @typedef {[own: PackedPart, service: Shown, source: string | null, PackedPart[]]} PackedMethod
 * @typedef {{ subject: number, op: string, methodCounts: [state: string, number][],
 *   argumentCounts: [state: string, number][], methods: PackedMethod[] }} PackedClient
 *
 * @typedef {object} Report
 * @property {string} tool
 * @property {string | null} project
 * @property {string | null} date
 * @property {"pass" | "fail" | "error" | "survey"} decision
 * @property {Phrase[]} errors
 * @property {boolean} noSandbox
 * @property {string[]} only
 * @property {{ words: Phrase, command: string | null }[]} waysOut
 * @property {string} baselineCommand
 * @property {Record<string, any>} policy as in results.json
 * @property {Record<string, { title: Phrase, topic: string, hasSites: boolean }>} ops
 * @property {Record<Channel, [encoder: string, decoder: string]>} channels
 * @property {Record<string, { title: Phrase, sign: Phrase }>} symptoms
 * @property {Record<string, Advice & { symptoms: string[], except: [string[], Advice][] }>} causes
 * @property {Adapter[]} adapters
 * @property {Subject[]} subjects
 * @property {Remedy[]} remedies
 * @property {PackedFinding[]} findings
 * @property {Gap[]} gaps
 * @property {string[]} unused names in the baseline that the config no longer has
 * @property {{ implementation: string, op: string, count: number }[]} fixed
 * @property {Matrix[]} matrices
 * @property {Record<string, string[]>} listStyles those that each receiver takes
 * @property {Record<string, string>} listExamples
 * @property {Hop[]} hops
 * @property {CharacterMap[]} characters
 * @property {PackedClient[]} clients
 * @property {Record<string, Phrase>} states of a client's methods and arguments
 * @property {Record<string, Phrase>} reasons why one was not tested
 * @property {PackedCase[]} cases
 * @property {(string | Phrase)[]} strings
 */

/** @type {Report} */
export const report = JSON.parse(byId("data").textContent);

const SUBJECTS = new Map(report.subjects.map((subject) => [subject.name, subject]));
const ADAPTERS = new Map(report.adapters.map((adapter) => [adapter.name, adapter]));

/** @param {Exclude<PackedWriter, number>} packed */
function detailedWriter([index, finding, sites]) {
  const standing = finding === null ? null : report.findings[finding].standing;
  return { subject: report.subjects[index], finding, standing, sites };
}

/** Most writers are only surveyed, and a large run has tens of thousands, so these are shared. */
const SURVEYED = report.subjects.map((_, index) => detailedWriter([index, null, []]));

/** @param {PackedWriter} packed */
function unpackWriter(packed) {
  return typeof packed === "number" ? SURVEYED[packed] : detailedWriter(packed);
}

/** @param {PackedOutput} packed */
function unpackOutput([writers, verdict, causes, expected, actual, way]) {
  const trace = way && "steps" in way ? way : null;
  const destination = way && "place" in way ? way : null;
  return {
    writers: writers.map(unpackWriter),
    verdict,
    causes,
    expected,
    actual,
    trace,
    destination,
  };
}

/** @param {PackedCase} packed */
function unpackCase([op, vector, input, indexes, outputs]) {
  const agreeing = indexes.map((index) => report.subjects[index]);
  return { op, vector, input, agreeing, outputs: outputs.map(unpackOutput) };
}

export const CASES = report.cases.map(unpackCase);

export const FINDINGS = report.findings.map(({ example, ...finding }, number) => {
  const { op, vector, input, outputs } = unpackCase(example);
  const { writers, ...output } = outputs[0];
  return { ...finding, ...output, number, subject: writers[0].subject, op, vector, input };
});

/** @type {Verdict[]} */
export const WORST_FIRST = ["fault", "corrupt", "rejects", "unreached", "accepts", "equivalent"];

/** @param {Shown} shown */
export function plain(shown) {
  return say(report.strings[shown]).replaceAll("\n", "");
}

/** @param {string} name */
export function subjectNamed(name) {
  return SUBJECTS.get(name);
}

/** @param {Subject | undefined} subject */
export function adapterOf(subject) {
  return ADAPTERS.get(subject?.adapter ?? "");
}

/** @param {Adapter | undefined} adapter */
export function runtimeOf(adapter) {
  const language = adapter?.language !== adapter?.name && adapter?.language;
  return [language, adapter?.runtime].filter(Boolean).join(" ");
}

/**
 * Whether it is a team's own code or route.
 * @param {Subject | undefined} subject
 */
export function isOwn(subject) {
  return Boolean(subject?.stations || subject?.calls.some((call) => call.place));
}

/**
 * The words for a cause that fit the op of whoever is at fault.
 * @param {string} cause
 * @param {string} op
 * @returns {Advice}
 */
export function adviceOn(cause, op) {
  const usual = report.causes[cause];
  return usual.except.find(([ops]) => ops.includes(op))?.[1] ?? usual;
}

/** @param {Standing | null} standing */
export function gateOf(standing) {
  return standing === "known" || standing === "accepted"
    ? standing
    : standing
      ? "fails"
      : "surveyed";
}

/**
 * @param {Subject | undefined} subject
 * @param {string} op
 */
export function callOf(subject, op) {
  return subject?.calls.find((call) => call.op === op);
}

/** @param {Call} call */
export function differing(call) {
  return sum(WORST_FIRST.map((verdict) => call.verdicts[verdict] ?? 0));
}

/** @param {Call} call */
export function testedCases(call) {
  return differing(call) - (call.verdicts.unreached ?? 0) + (call.verdicts.same ?? 0);
}

/**
 * @param {Call} call
 * @returns {Verdict}
 */
export function worstOf(call) {
  const worst = WORST_FIRST.find((verdict) => call.verdicts[verdict]);
  return worst ?? (call.verdicts.same ? "same" : "unsupported");
}
