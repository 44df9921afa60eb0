// Six dots to tap, so that a child with only a screen can write braille.

import { byId, hit } from "../dom.js";
import * as field from "./field.js";
import { announce } from "./voice.js";

const dots = [...byId("pad").querySelectorAll("button")];
const isRaised = (/** @type {Element} */ dot) => dot.getAttribute("aria-pressed") === "true";

/** Writes the cell that is being tapped, if any. True if there was one. */
export function finishCell() {
  const raised = dots.filter(isRaised);
  const bits = raised.reduce((sum, dot) => sum + 2 ** (Number(dot.value) - 1), 0);
  clear();
  if (bits) field.write(field.input().value + field.cellOf(bits));
  return bits > 0;
}

export function clear() {
  for (const dot of dots) dot.setAttribute("aria-pressed", "false");
}

byId("pad").addEventListener("click", (event) => {
  const dot = hit(event, "button");
  dot?.setAttribute("aria-pressed", String(!isRaised(dot)));
});
// As on a brailler, a second press with no dots is a space.
byId("next-cell").addEventListener("click", () => {
  if (finishCell()) announce(field.input().value);
  else field.write(`${field.input().value} `);
});
byId("rub-out").addEventListener("click", () => {
  finishCell();
  field.write(field.input().value.slice(0, -1));
});
byId("move").addEventListener("submit", finishCell, true);
