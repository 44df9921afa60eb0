// Says things aloud: through a live region for a screen reader, or else in the browser's own voice.

import { byId, make } from "../dom.js";
import { settings } from "../look.js";

const LIVE_MS = 10000;
const USUAL_RATE = 175; // Words a minute.
const PIECE_SECONDS = 7; // Some voices stop after 14, and commas can double the time.

/** What was announced before the browser would speak. It is null once a key or a tap allows that. */
let unheard = /** @type {string | null} */ ("");

export const hasVoice = () => "speechSynthesis" in window;
/** At the door there are no settings yet, so the choice made there is read from its form. */
const isChosenAtDoor = () => Boolean(document.querySelector("#door:not([hidden]) [value=voice]:checked"));
const isVoiced = () => (settings().mode === "voice" || isChosenAtDoor()) && hasVoice();

/** @param {string} text */
export function announce(text, isUrgent = false) {
  if (isVoiced()) {
    if (unheard !== null) unheard = text;
    return speak(text, isUrgent)?.addEventListener("start", () => (unheard &&= ""));
  }
  // A new node each time, so that the same words twice are spoken twice.
  const said = make("p", {}, text);
  byId(isUrgent ? "assertive" : "polite").append(said);
  setTimeout(() => said.remove(), LIVE_MS);
}

/**
 * Returns the first utterance.
 * @param {string} text
 */
export function speak(text, interrupts = false) {
  if (!hasVoice()) return;
  if (interrupts) speechSynthesis.cancel();
  const rate = settings().rate ?? USUAL_RATE;
  const utterances = inPieces(text, Math.ceil((rate * PIECE_SECONDS) / 60)).map((piece) =>
    Object.assign(new SpeechSynthesisUtterance(piece), { lang: "en", rate: rate / USUAL_RATE }),
  );
  for (const utterance of utterances) speechSynthesis.speak(utterance);
  return utterances[0];
}

/**
 * Cuts a text after a sentence if it can, or else after a comma, or else after a word.
 * @param {string} text
 * @param {number} most Words in a piece.
 * @returns {string[]}
 */
function inPieces(text, most) {
  const fits = text.match(new RegExp(`^\\s*(\\S+\\s+){${most}}(?=\\S)`))?.[0];
  if (!fits) return [text];
  const [piece] = fits.match(/^.*[.?!]\s/s) ?? fits.match(/^.*[,;:]\s/s) ?? [fits];
  return [piece.trim(), ...inPieces(text.slice(piece.length), most)];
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
// iOS is mute until it has been asked to speak inside a key press or a tap, and answers come later.
// She may choose the voice at any time, so it is asked in every mode, if only to say nothing.
for (const gesture of ["keydown", "touchend", "click"]) {
  const wake = () => {
    speak(unheard ?? "");
    unheard = null;
  };
  document.addEventListener(gesture, wake, { once: true });
}
document.addEventListener("keyup", ({ key }) => {
  if (key === "Tab" && isVoiced() && document.activeElement) speak(nameOf(document.activeElement));
});
