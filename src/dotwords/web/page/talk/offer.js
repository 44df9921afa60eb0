// The browser's voice offers itself, once, to a newcomer who may have no screen reader.
// A page cannot tell whether one is running, so it waits for a long stillness.

import { speak } from "./voice.js";

const STILL_MS = 10000; // A screen reader has read the question by then.
const RETRY_MS = 1500;
const BY_KEY_MS = 500;

let words = "";
let [timer, wait, lastKey] = [0, STILL_MS, 0];
let isSpent = false;

/** Whether the standing offer has been spoken. */
export const wasMade = () => isSpent && Boolean(words);

/** @param {string} offered With none, the offer is withdrawn. */
export function offer(offered = "") {
  words = offered;
  waitAgain();
}

function waitAgain() {
  clearTimeout(timer);
  if (words && !isSpent) timer = setTimeout(say, wait);
}

function say() {
  if (document.hidden) return waitAgain();
  isSpent = true;
  speak(words)?.addEventListener("error", ({ error }) => {
    // A browser may stay mute until a key has been pressed.
    if (error === "not-allowed") [isSpent, wait] = [false, RETRY_MS];
  });
}

document.addEventListener("keydown", () => {
  lastKey = Date.now();
  waitAgain();
});
// Someone who points can see, or has a screen reader. Only a reader moves the focus with no key.
document.addEventListener("pointerdown", () => offer());
document.addEventListener("focusin", ({ target }) => {
  const isByPage = target instanceof HTMLElement && target.matches("#line, #name, #code");
  if (!isByPage && Date.now() - lastKey > BY_KEY_MS) offer();
});
