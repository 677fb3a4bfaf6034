// Draws the view that the address names.

import { CLIENTS } from "./account.js";
import { here, linkTo, linkWith } from "./address.js";
import { showEveryCase } from "./cases.js";
import { charactersView } from "./characters.js";
import { LANGUAGES, conventionView } from "./convention.js";
import { noDecisionBanner } from "./coverage.js";
import { CASES, report } from "./data.js";
import { differencesView } from "./differences.js";
import { byId, el, elWith } from "./dom.js";
import { changeEntry } from "./history.js";
import { matrixView } from "./matrix.js";
import { methodsView, showEveryMethod } from "./methods.js";
import { SIGN_OPS, URL_OPS, implementationsWith } from "./overview.js";
import { overviewView, signaturesView, urlsView } from "./overview.js";
import { routesView } from "./routes.js";
import { locale, t, updateLocale } from "./speak.js";
import { summaryView } from "./summary.js";
import { symptomTiles, symptomsView } from "./symptoms.js";
import { copyButton } from "./widgets.js";

const VIEWS = {
  summary: summaryView,
  methods: methodsView,
  matrix: matrixView,
  routes: routesView,
  symptoms: symptomsView,
  implementations: overviewView,
  characters: charactersView,
  urls: urlsView,
  signatures: signaturesView,
  differences: differencesView,
  convention: conventionView,
};
const VIEW_NAMES = /** @type {(keyof typeof VIEWS)[]} */ (Object.keys(VIEWS));

/** @type {Record<keyof typeof VIEWS, unknown>} */
const HAS_CONTENT = {
  summary: true,
  methods: CLIENTS.length,
  matrix: report.matrices.some(({ cells }) => cells.flat().length),
  routes: report.hops.length || report.subjects.some(({ stations }) => stations),
  symptoms: symptomTiles(),
  implementations: implementationsWith(Object.keys(report.ops)).length,
  characters: report.characters.length,
  urls: implementationsWith(URL_OPS).length,
  signatures: implementationsWith(SIGN_OPS).length,
  differences: CASES.length,
  convention: true,
};

/** @param {keyof typeof VIEWS} current */
function drawFrame(current) {
  // An empty view still opens from a link, and says why it is empty.
  const listed = VIEW_NAMES.filter((view) => HAS_CONTENT[view] || view === current);
  const links = listed.map((view) =>
    elWith(
      "a",
      { href: linkTo(view), "aria-current": view === current && "page" },
      t(view, {}, CLIENTS[0]?.op),
    ),
  );
  byId("views").replaceChildren(...links);
  byId("views").ariaLabel = t("views");
  byId("skip").textContent = t("skip");
  const other = locale() === "en" ? "zh" : "en";
  const click = () => (location.hash = linkWith({ lang: other }));
  const name = other === "zh" ? "中文" : "English";
  byId("tools").replaceChildren(
    elWith("button", { id: "language", type: "button", lang: other, click }, name),
    copyButton(t("copyLink"), () => location.href),
  );
  const date = report.date && el("span", t("runOn", { date: report.date }));
  byId("run").replaceChildren(report.project ? el("b", report.project) : "", date ?? "");
  byId("made-by").textContent = t("madeBy", { tool: report.tool });
  const title = [
    t(current === "summary" ? report.decision : current, {}, CLIENTS[0]?.op),
    report.project,
    "urlconform",
  ];
  document.title = title.filter(Boolean).join(" · ");
  const [menu, link] = [byId("views"), links[listed.indexOf(current)]];
  menu.scrollLeft += link.getBoundingClientRect().left - menu.clientWidth / 3;
}

let drawn = "";

/**
 * @param {keyof typeof VIEWS} view
 * @param {string} focused the id of the control that was used
 * @param {string | undefined} at the part of the view to show
 */
function drawView(view, focused, at) {
  const main = byId("main");
  const scrolled = view === drawn ? main.querySelector(".scroll")?.scrollLeft : 0;
  const banner = view !== "summary" && noDecisionBanner();
  main.replaceChildren(el("div", banner, ...VIEWS[view](here().query)));
  main.querySelector(".scroll")?.scrollTo(scrolled ?? 0, 0);

  // Drawing replaces the control that was used, so its successor takes the focus, or what it shows.
  const control = view === drawn ? document.getElementById(focused) : null;
  const shown = document.getElementById(control?.dataset.shows ?? "");
  if (drawn) (shown ?? control ?? main).focus({ preventScroll: true });
  const target = document.getElementById(`at-${at}`);
  if (target) target.scrollIntoView();
  else if (!control || control === main) scrollTo(0, 0);
  else shown?.scrollIntoView({ block: "nearest" });
}

function draw() {
  const restore = changeEntry();
  document.documentElement.lang = updateLocale() === "zh" ? "zh-CN" : "en";
  const address = here();
  const anchor = LANGUAGES.find((language) => language === address.view);
  const view = anchor ? "convention" : (VIEW_NAMES.find((it) => it === address.view) ?? "summary");
  const focused = document.activeElement?.id ?? "";
  drawFrame(view);
  if (restore) restore();
  else drawView(view, focused, anchor ?? address.query.at);
  drawn = view;
}

/** Paper cannot be clicked, so it gets every case and method, and findings unfold. */
function unfoldForPrint() {
  const shorteners = [showEveryCase(), showEveryMethod()];
  const folded = [...document.querySelectorAll("details:not([open], .case *)")];
  const show = (/** @type {boolean} */ open) => {
    for (const details of folded) details.toggleAttribute("open", open);
  };
  const undo = () => {
    show(false);
    for (const shorten of shorteners) shorten();
  };
  show(true);
  addEventListener("afterprint", undo, { once: true });
}

byId("skip").addEventListener("click", () => byId("main").focus());
addEventListener("hashchange", draw);
addEventListener("beforeprint", unfoldForPrint);
draw();
