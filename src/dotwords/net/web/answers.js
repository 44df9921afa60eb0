// Answers and news: lasting text for the eye or the fingers, and live text for a screen reader.

import { byId, make } from "./dom.js";

const HISTORY_KEPT = 200;
const LIVE_MS = 10000;
const CELLS = /([\u2800-\u28ff]+)/;

export function show(output, typed, mode) {
  if (output.clears) wipe();
  const cells = (output.pages ?? []).map((page) => page.cells).join("\n");
  const isNews = output.kind === "news";
  // A braille reader asks for news, so that the line under their fingers stays.
  if (isNews && mode === "braille") return;

  const lasting = mode === "screen" ? output.text : cells || output.speech;
  byId("news").replaceChildren(...(isNews ? lines(lasting, mode) : []));
  if (!isNews) {
    byId("answer").replaceChildren(...lines(lasting, mode));
    byId("answer").dataset.earcon = output.earcon ?? "";
  }
  keepInView(isNews);
  announce(mode === "braille" ? cells : output.speech, output.kind === "urgent");

  const history = byId("history");
  const asked = typed && !output.clears ? [make("b", {}, `${typed}: `)] : [];
  history.prepend(make("li", {}, ...asked, ...lines(mode === "both" ? output.speech : lasting, mode)));
  history.children[HISTORY_KEPT]?.remove();
}

export function showNotice(sentence) {
  if (byId("news").textContent === sentence) return;
  byId("news").textContent = sentence;
  announce(sentence);
}

/** A new node each time, so that the same words twice are spoken twice. */
export function announce(text, isUrgent = false) {
  const said = make("p", {}, text);
  byId(isUrgent ? "assertive" : "polite").append(said);
  setTimeout(() => said.remove(), LIVE_MS);
}

export function wipe() {
  for (const id of ["answer", "news", "history", "polite", "assertive"]) byId(id).replaceChildren();
}

/** At high zoom only a few lines fit. Someone busy elsewhere on the page is left there. */
function keepInView(isNews) {
  const focused = document.activeElement;
  if (isNews ? focused !== byId("line") : focused.closest("#settings")) return;
  for (const id of ["move", isNews ? "news" : "answer"]) byId(id).scrollIntoView({ block: "nearest" });
}

function lines(text, mode) {
  const isGrid = mode === "screen" && /^ +-?\d.*\n/m.test(text);
  return text.split("\n").map((line) => {
    const parts = line.split(CELLS).filter(Boolean);
    const marked = parts.map((part) => (CELLS.test(part) ? cellsOf(part, isGrid) : part));
    return make("span", { class: isGrid ? "line grid" : "line" }, ...marked, "\n");
  });
}

/** In a grid each cell gets a box one letter wide, whatever font supplies it. */
function cellsOf(cells, isGrid) {
  const parts = isGrid ? [...cells].map((cell) => make("span", {}, cell)) : [cells];
  return make("span", { class: "cells" }, ...parts);
}
