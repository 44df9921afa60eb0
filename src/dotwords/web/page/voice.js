// Says things aloud: through a live region for a screen reader, or else in the browser's own voice.

import { byId, make } from "./dom.js";
import { settings } from "./look.js";

const LIVE_MS = 10000;
const USUAL_RATE = 175; // Words a minute.

export const hasVoice = () => "speechSynthesis" in window;
/** At the door there are no settings yet, so the choice made there is read from its form. */
const isChosenAtDoor = () => Boolean(document.querySelector("#door:not([hidden]) [value=voice]:checked"));
const isVoiced = () => (settings().mode === "voice" || isChosenAtDoor()) && hasVoice();

/** @param {string} text */
export function announce(text, isUrgent = false) {
  if (isVoiced()) return void speak(text, isUrgent);
  // A new node each time, so that the same words twice are spoken twice.
  const said = make("p", {}, text);
  byId(isUrgent ? "assertive" : "polite").append(said);
  setTimeout(() => said.remove(), LIVE_MS);
}

/** @param {string} text */
export function speak(text, interrupts = false) {
  if (!hasVoice()) return;
  if (interrupts) speechSynthesis.cancel();
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  utterance.rate = (settings().rate ?? USUAL_RATE) / USUAL_RATE;
  speechSynthesis.speak(utterance);
  return utterance;
}

/**
 * With no screen reader, the page itself must say what has the focus.
 * @param {Element} element
 */
function nameOf(element) {
  const named = /** @type {HTMLInputElement} */ (element).labels?.[0] ?? element;
  const value = element instanceof HTMLSelectElement || element instanceof HTMLInputElement;
  const name = (named.querySelector(".unseen") ?? named).textContent;
  return value ? `${name}, ${element.value}` : (name ?? "");
}

document.addEventListener("keydown", ({ key }) => {
  if (!isVoiced() || key === "Shift") return;
  speechSynthesis.cancel();
  if ((settings().echo ?? true) && (key.length === 1 || key === "Backspace")) speak(key.trim() || "space");
});
document.addEventListener("keyup", ({ key }) => {
  if (key === "Tab" && isVoiced() && document.activeElement) speak(nameOf(document.activeElement));
});
