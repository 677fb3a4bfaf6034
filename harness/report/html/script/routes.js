// Declared routes, and what each HTTP client and gateway does to a request target.

import { linkTo } from "./address.js";
import { doubtAbout, missingOutcome, untestedNotice } from "./coverage.js";
import { FINDINGS, differing, report, testedCases } from "./data.js";
import { el, elWith, groupBy } from "./dom.js";
import { findingCards } from "./findings.js";
import { safeFormLines } from "./fixes.js";
import { say, t } from "./speak.js";
import { badge, codeBlock, effectOf, emptyState, legend, opName } from "./widgets.js";
import { pageHead, section, subjectName, value } from "./widgets.js";

/** @import { Call, Change, Channel, Finding, Hop, Subject, Verdict } from "./data.js" */

/**
 * @param {Subject} route
 * @param {Call} call
 */
function routeOutcome(route, call) {
  const { op } = call;
  const [total, lost] = [testedCases(call), differing(call)];
  const href = linkTo("differences", { implementation: route.name, op });
  const arrived = total && !doubtAbout(route) && badge("same", t("allArrive", { n: total }));
  const result = lost
    ? elWith("a", { href }, badge("corrupt", t("someLost", { n: lost, total })))
    : arrived || badge("unsupported");
  const channels = /** @type {Channel[]} */ (Object.keys(report.channels));
  const channel = channels.find((it) => report.channels[it][0] === op);
  return el("li", el("span.label", channel ? t(channel) : opName(op)), result);
}

/**
 * @param {Subject} route
 * @param {Finding[]} findings
 */
function routeCard(route, findings) {
  const stations = route.stations ?? [];
  const stops = stations.map((name, position) => {
    // One implementation may be both ends, and then the op tells which is meant.
    const blames = (/** @type {Finding} */ { op, culprit }) =>
      culprit.name === name && (culprit.op === op ? position === 0 || op === "send" : position > 0);
    const blaming = findings.filter(blames);
    const label = blaming.some(({ endChanged }) => endChanged) ? "changedHere" : "lostHere";
    const mark = blaming.length > 0 && badge("corrupt", t(label));
    return el(mark ? "li.loses" : "li", subjectName(name), mark);
  });
  const doubt = doubtAbout(route);
  const outcomes = route.calls.map((call) => routeOutcome(route, call));
  return el(
    `article.card.padded.${doubt ? "idle" : ""}`,
    el("ol.journey", stops),
    route.calls.some(testedCases) && el("ul.outcomes", outcomes),
    doubt && untestedNotice(missingOutcome(route), doubt),
  );
}

/** @param {Verdict} verdict */
function passageLabel(verdict) {
  return t(verdict === "equivalent" ? "respelled" : verdict === "rejects" ? "refused" : "silent");
}

/**
 * @param {Change} change
 * @param {boolean} advisory
 */
function passageRows({ verdict, cause, targets }, advisory) {
  const why = el("span", effectOf(cause, "send"), advisory && [" ", t("advisory")]);
  const heading = el("p", badge(verdict, passageLabel(verdict)), " ", why);
  const rows = targets.map(({ sent, received, status }) => {
    const refusal = el("code.value", status ? `HTTP ${status}` : "–");
    const arrived = received === null ? refusal : value(received, verdict);
    return el("tr", el("td", value(sent)), el("td", arrived));
  });
  return el("tbody", el("tr", elWith("th", { colspan: 2, scope: "rowgroup" }, heading)), rows);
}

/**
 * @param {Hop} hop
 * @param {boolean} open
 */
function hopItem(hop, open) {
  const { name, status, version, code, problem, maxLength, safeForm } = hop;
  const counts = hop.tally.map(([verdict, n]) => badge(verdict, `${passageLabel(verdict)} ${n}`));
  const sound = status === "ok" && hop.legal ? badge("same", t("untouched")) : badge("unsupported");
  const rows = [
    ...hop.changes.map((change) => passageRows(change, false)),
    ...hop.advisoryChanges.map((change) => passageRows(change, true)),
  ];
  const headings = [t("sent"), t("atBackend")].map((it) => el("th", it));
  const table = el("table.list.passages", el("thead", el("tr", headings)), rows);
  const about = [version, maxLength && t("maxLength", { n: maxLength })].filter(Boolean);
  const title = el("span.what", subjectName(name), el("span.about", about.join(" · ")));
  const intact = t("intact", { n: hop.intact, total: hop.total });
  return elWith(
    "details.finding",
    { open, id: `at-${name}` },
    el("summary", title, el("span.badges", counts.length ? counts : sound)),
    el(
      "div.body",
      problem && untestedNotice("unsupported", say(problem)),
      code && codeBlock(code),
      rows.length > 0 && el("div.scroll", table),
      hop.total > 0 && el("p.note", intact),
      counts.length > 0 && safeFormLines(safeForm),
      elWith("a.onward", { href: linkTo("routes", { at: name }) }, t("linkHere")),
    ),
  );
}

/** @param {import("./address.js").Query} query */
export function routesView(query) {
  const hops = (/** @type {Hop["kind"]} */ kind) => {
    const ofKind = report.hops.filter((hop) => hop.kind === kind);
    const items = ofKind.map((hop) => hopItem(hop, hop.name === query.at || ofKind.length === 1));
    return section(t(kind), items.length ? el("div.card", items) : emptyState(t(`${kind}None`)));
  };
  const onRoutes = FINDINGS.filter(({ subject }) => subject.stations);
  const byRoute = new Map(groupBy(onRoutes, ({ subject }) => subject));
  const declared = report.subjects.filter(({ stations }) => stations);
  const cards = declared.map((route) => routeCard(route, byRoute.get(route) ?? []));
  const routes = cards.length
    ? el("div.cards", cards, findingCards(onRoutes, true))
    : emptyState(t("routesNone"));
  return [
    pageHead(t("routes"), t("routesLead")),

    section(t("declaredRoutes"), routes),
    hops("gateway"),
    hops("client"),
    report.hops.length > 0 &&
      legend([
        ["equivalent", t("respelledMeans"), t("respelled")],
        ["rejects", t("refusedMeans"), t("refused")],
        ["corrupt", t("silentMeans"), t("silent")],
      ]),
  ];
}
