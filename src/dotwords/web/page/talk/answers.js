// Answers and news: lasting text for the eye or the fingers, and the same words aloud.

import { byId, make } from "../dom.js";
import * as field from "./field.js";
import { heard, settings, worded } from "../look.js";
import { drawBoard } from "../board/tiles.js";
import { announce } from "./voice.js";

/** @import { Label, Output } from "../types.js" */

const HISTORY_KEPT = 200;
const CELLS = /([\u2800-\u28ff]+)/;

/**
 * @param {Output} output
 * @param {string | null} typed
 */
export function show(output, typed) {
  if (output.clears) wipe();
  const { mode } = settings();
  const pages = (output.pages ?? []).map((page) => page.cells);
  const isNews = output.kind === "news";
  // A braille reader asks for news, so that the line under their fingers stays.
  const mark = output.time_mark ?? "";
  if (isNews && mark) markTime(mark);
  if (isNews && mode === "braille") return;
  const lasting = mode === "screen" || output.is_only_heard ? output.text : pages.join("\n") || output.speech;
  byId("news").replaceChildren(...(isNews ? lines(lasting, output) : mark ? lines(mark) : []));
  if (!isNews) {
    byId("answer").replaceChildren(...lines(lasting, output));
    byId("answer").dataset.earcon = output.earcon ?? "";
    byId("answer").scrollTop = 0;
    drawBoard("shown", output.shown);
  }
  if (isNews || !field.carry(pages, output.speech, mark)) {
    announce(mode === "braille" ? `${lasting} ${mark}`.trim() : output.speech, output.kind === "urgent");
  }
  const asked = typed && !output.clears ? [make("b", {}, `${typed}: `)] : [];
  const entry = make("li", {}, ...asked, ...lines(mode === "both" ? output.speech : lasting));
  byId("history").prepend(entry);
  byId("history").children[HISTORY_KEPT]?.remove();
}

/**
 * Puts the mark that time is short beside the answer, which stays.
 * @param {string} mark
 */
function markTime(mark) {
  byId("news").replaceChildren(...lines(mark));
  if (!field.markTime(mark) && settings().mode === "braille") announce(mark);
}

/** Scrolls to the start of the answer. Someone busy in the settings is left there. */
export function bringIntoView() {
  const { top } = byId("answer").getBoundingClientRect();
  const isInView = top >= 0 && top < innerHeight / 2;
  if (isInView || document.activeElement?.closest("#rest")) return;
  if (top + scrollY < innerHeight / 4) scrollTo(0, 0);
  else byId("answer").scrollIntoView();
}

/**
 * Says something of the page's own, such as that the connection is lost.
 * @param {Label} label
 */
export function showNotice(label, after = "") {
  const line = make("span", {}, ...worded(label), after);
  if (byId("news").textContent === line.textContent) return;
  byId("news").replaceChildren(line);
  const said = heard(label) + after;
  if (!label.cells || !field.carry(label.cells.split("\n"), said)) announce(said);
}

export function wipe() {
  for (const id of ["answer", "news", "history", "polite", "assertive"]) byId(id).replaceChildren();
  drawBoard("shown", undefined);
}

/**
 * One span a line. In print, what is also drawn as a board or as buttons is not shown twice.
 * @param {string} text
 * @param {Output} [output]
 */
function lines(text, output) {
  const isPrint = settings().mode === "screen";
  const gridAt = isPrint ? text.split("\n").findIndex((line) => /^ +-?\d/.test(line)) : -1;
  return text.split("\n").map((line, at) => {
    const isGrid = gridAt >= 0 && at >= gridAt && /^( |-?\d+ )/.test(line);
    const isChoice = isPrint && output?.scene.kind === "menu" && /^\d+, /.test(line);
    const isDrawn = isChoice || (isGrid && output?.shown);
    const parts = line.split(CELLS).filter(Boolean);
    const marked = parts.map((part) => (CELLS.test(part) ? cellsOf(part, isGrid) : part));
    const kind = isDrawn ? "unseen" : isGrid ? "line grid" : "line";
    return make("span", { class: kind }, ...marked, "\n");
  });
}

/**
 * In a grid each cell gets a box one letter wide, whatever font supplies it.
 * @param {string} cells
 * @param {boolean} isGrid
 */
function cellsOf(cells, isGrid) {
  const parts = isGrid ? [...cells].map((cell) => make("span", {}, cell)) : [cells];
  return make("span", { class: "cells" }, ...parts);
}
