// Makes a line from taps on tiles and squares.

import { byId, hit } from "../dom.js";
import * as field from "../talk/field.js";
import { heard, notice } from "../look.js";
import { announce } from "../talk/voice.js";

const words = () => field.input().value.split(" ").filter(Boolean);

/** What has been picked or typed, for a button that acts on it. */
export const picked = () => field.input().value.replace(/^put\b/, "").trim();

/** Shows which tiles are picked, and the buttons that need some. */
export function mark() {
  const left = words().slice(1);
  for (const button of byId("rack").querySelectorAll("button")) {
    const at = left.indexOf(button.dataset.tile ?? "");
    if (button.toggleAttribute("data-picked", at >= 0)) left.splice(at, 1);
  }
  const focused = byId("picks").querySelector(":focus");
  byId("picks").toggleAttribute("data-idle", !picked());
  if (focused) field.catchFocus(focused);
}

/** @param {string[]} line */
function setLine(line) {
  field.write(line.join(" "));
  announce(picked() || heard(notice("empty")));
}

/** @param {Event} event */
function tap(event) {
  const { tile, square } = hit(event, "[data-tile]")?.dataset ?? {};
  // A word is spelled through the tiles that it crosses. A letter goes on a square, full or not.
  const added = square && (!tile || byId("board").dataset.ofLetters === "true") ? square : tile;
  if (added) setLine([...(words().length ? words() : ["put"]), added]);
}

byId("rack").addEventListener("click", tap);
byId("board").addEventListener("click", tap);
byId("move").addEventListener("input", mark);
byId("unpick").addEventListener("click", () => {
  const kept = words().slice(0, /\d$/.test(picked()) ? -2 : -1);
  setLine(String(kept) === "put" ? [] : kept);
});
