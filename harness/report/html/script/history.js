// Keeps each view as the reader left it, so that Back and Forward return to the same place.

import { byId } from "./dom.js";

const MOST_KEPT = 20;

/** @type {Map<string, () => void>} what puts the view of each history entry back */
const KEPT = new Map();
let entry = "";

history.scrollRestoration = "manual";

/** Remembers the view that is on the screen. */
function keepView() {
  const main = byId("main");
  const [content, focused] = [[...main.children], document.activeElement];
  const frames = [...main.querySelectorAll(".scroll")];
  const sideways = frames.map((frame) => frame.scrollLeft);
  // Cases out of sight have only estimated heights, so a distance from the page's top would not do.
  const landmarks = [...main.querySelectorAll("h1, h2, .card, .finding, tr")];
  const landmark = landmarks.find((it) => it.getBoundingClientRect().top > 0) ?? main;
  const { top } = landmark.getBoundingClientRect();
  const inSight = [...main.querySelectorAll(".case")].filter((card) => {
    const box = card.getBoundingClientRect();
    return box.bottom > 0 && box.top < innerHeight;
  });
  for (const card of inSight) card.classList.add("seen");
  KEPT.delete(entry);
  KEPT.set(entry, () => {
    main.replaceChildren(...content);
    frames.forEach((frame, index) => (frame.scrollLeft = sideways[index]));
    const isInView = focused instanceof HTMLElement && main.contains(focused);
    (isInView ? focused : main).focus({ preventScroll: true });
    scrollBy(0, landmark.getBoundingClientRect().top - top);
  });
  for (const oldest of [...KEPT.keys()].slice(0, -MOST_KEPT)) KEPT.delete(oldest);
}

/** To be called once the address has changed. Returns what restores its view, if it had one. */
export function changeEntry() {
  if (entry) keepView();
  entry = history.state?.entry ?? `${Math.random()}`;
  history.replaceState({ entry }, "");
  return KEPT.get(entry);
}
