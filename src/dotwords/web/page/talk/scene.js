// What stays in view around the answer: the title, the facts, the buttons, the players and the clock.

import { byId, fill, fillPart, make } from "../dom.js";
import { button, heard, notice, settings, worded } from "../look.js";

/** @import { Label, Offer, Scene } from "../types.js" */

let ticker = 0;

/**
 * @param {Scene} scene
 * @param {number} unread
 */
export function draw(scene, unread) {
  const { choices = [], offers = [], facts = [], words = [], players = [] } = scene;
  document.body.dataset.scene = scene.kind;
  document.title = scene.title.text;
  byId("title").replaceChildren(...worded(scene.title));
  const item = (/** @type {Label} */ label) => make("li", {}, ...worded(label));
  fillPart("facts", facts.map(item));
  fillPart("players", players.map(item));
  fillPart("words", words.map(([word, isBuilt]) => lessonWord(word, isBuilt)));
  fillPart("choices", choices.map(offered));
  const takesPicks = (/** @type {Offer} */ { line }) => line.endsWith("...");
  const news = unread ? [offered({ line: "news", label: notice("news-word") })] : [];
  fill(byId("offers"), [...offers.filter((it) => !takesPicks(it)).map(offered), ...news]);
  fill(byId("pick-offers"), offers.filter(takesPicks).map(offered));
  if (scene.wants === "cells") /** @type {HTMLDetailsElement} */ (byId("pad-part")).open = true;
  byId("pad-part").hidden = scene.kind !== "drill" || scene.wants !== "cells";
  // Only eyes get a ticking clock. Everyone else is warned, and can type time.
  runClock(settings().mode === "screen" ? scene.seconds_left : undefined, scene.clock_runs);
}

/** @param {Offer} offer */
const offered = ({ line, label }) => button(label, { value: line });

/**
 * @param {Label} word
 * @param {boolean} isBuilt
 */
function lessonWord(word, isBuilt) {
  if (!isBuilt) return make("li", {}, ...worded(word));
  const said = make("span", { class: "unseen" }, ` ${heard(notice("built"))}`);
  return make("li", { class: "built" }, ...worded(word), said);
}

export const stopClock = () => clearInterval(ticker);

/** @param {number | undefined} seconds */
export function runClock(seconds, isRunning = false) {
  stopClock();
  byId("clock").hidden = seconds === undefined;
  if (seconds === undefined) return;
  const since = Date.now();
  const tick = () => {
    const left = Math.max(0, Math.ceil(seconds - (Date.now() - since) / 1000));
    byId("clock").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  tick();
  if (isRunning) ticker = setInterval(tick, 500);
}
