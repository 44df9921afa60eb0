// What stays in view around the answer: the title, the facts, the buttons, the players and the clock.

import * as picking from "../board/picking.js";
import { shown } from "../board/tiles.js";
import { byId, fill, fillPart, make } from "../dom.js";
import { button, heard, notice, settings, usesEyes, worded } from "../look.js";

/** @import { Label, Offer, Scene } from "../types.js" */

let ticker = 0;
/** @type {Promise<WakeLockSentinel | undefined> | undefined} */
let wakeLock;

/** Keeps the screen on for as long as the scene asks. A browser lets go whenever the page is hidden. */
function keepAwake() {
  const isWanted = document.body.hasAttribute("data-awake") && !document.hidden;
  if (isWanted) wakeLock ??= navigator.wakeLock?.request("screen").catch(() => (wakeLock = undefined));
  else wakeLock = void wakeLock?.then((it) => it?.release());
}
document.addEventListener("visibilitychange", keepAwake);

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
  fillPart("glossary", (scene.glossary ?? []).map(item));
  const leads = usesEyes() ? (scene.leads ?? []) : [];
  fillPart("choices", leads.length ? rank(choices, leads) : choices.map(offered));
  document.body.toggleAttribute("data-home", leads.length > 0);
  document.body.toggleAttribute("data-won", Boolean(scene.has_won));
  byId("table").classList.toggle("playing", usesEyes() && Boolean(shown()) && scene.kind !== "lobby");
  // It is no placeholder, which a screen reader would speak.
  byId("tip").textContent = usesEyes() ? tipFor(scene) : "";
  document.body.style.setProperty("--header", `${document.querySelector("header")?.offsetHeight}px`);
  const takesPicks = (/** @type {Offer} */ { line }) => line.endsWith("...");
  const news = unread ? [offered({ line: "news", label: notice("news-word") })] : [];
  fill(byId("offers"), [...offers.filter((it) => !takesPicks(it)).map(offered), ...news]);
  picking.offer(offers.filter(takesPicks));
  if (scene.wants === "cells") /** @type {HTMLDetailsElement} */ (byId("pad-part")).open = true;
  byId("pad-part").hidden = scene.kind !== "drill" || scene.wants !== "cells";
  document.body.toggleAttribute("data-awake", Boolean(scene.stays_awake));
  keepAwake();
  // Only eyes get a ticking clock. Everyone else is warned, and can type time.
  runClock(settings().mode === "screen" ? scene.seconds_left : undefined, scene.clock_runs);
}

/** @param {Offer} offer */
const offered = ({ line, label, caption, lays }) =>
  button(label, { value: line, ...(caption && { "data-caption": caption }), ...(lays && { "data-lays": "" }) });

/**
 * Home: what she came for, then the games, and then the rest.
 * @param {Offer[]} choices
 * @param {Offer[]} leads
 */
function rank(choices, leads) {
  /** @type {(name: string, more?: Offer[]) => HTMLElement[]} */
  const ranked = (name, more = []) =>
    [...choices.filter((it) => (it.rank ?? "") === name), ...more].map((it) => {
      const made = offered(it);
      made.dataset.rank = name;
      return made;
    });
  return [...ranked("lead", leads), make("hr"), ...ranked(""), make("hr"), ...ranked("apart")];
}

/** @param {Scene} scene */
function tipFor({ kind }) {
  const panel = shown()?.panel;
  if (kind === "result" || !panel?.rack.length) return /menu|desk/.test(kind) ? "Or type here" : "Type here";
  return panel.grid.of_letters ? "Tap a letter, then a square" : "Tap tiles to spell a word";
}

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
