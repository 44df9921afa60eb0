// How the page looks for this reader, and its words in print, in speech or in her own signs.

import { byId, make } from "./dom.js";

/** @import { Label, Look, Settings } from "./types.js" */

/** @type {Look} */
const PLAIN = {
  settings: /** @type {Settings} */ ({ mode: "screen", dots: true, print_size: 100 }),
  form: [],
  phrases: {},
};
const own = new Map(
  [...document.querySelectorAll("[data-say]")].map((it) => [it, it.textContent?.trim() ?? ""]),
);
let look = PLAIN;

/** The page's own words, which the host writes in the reader's signs. */
export const PHRASES = [...new Set(own.values())];

export const settings = () => look.settings;
/** Whether the page may add what only the eye gains by. It would be in a screen reader's way. */
export const usesEyes = () => ["screen", "voice"].includes(look.settings.mode);
export const usesCells = () => ["braille", "both"].includes(look.settings.mode);

/** @param {Look | null} given */
export function use(given) {
  look = given ?? PLAIN;
  const { mode, dots, bold, colours, print_size } = look.settings;
  const root = document.documentElement;
  Object.assign(root.dataset, { mode, dots, bold, colours: colours ?? "auto" });
  Object.assign(root.dataset, { eyes: usesEyes(), large: print_size > 150 });
  root.style.fontSize = `${print_size}%`;
  for (const [element, text] of own) element.replaceChildren(...worded(phrase(text)));
}

/** @param {string} text */
export const phrase = (text) => ({ text, cells: look.phrases[text] });

/**
 * One of the sentences that the page says for itself.
 * @param {string} id
 */
export const notice = (id) => phrase(own.get(byId(id)) ?? "");

/**
 * What a screen reader is to be given for a label.
 * @param {Label} label
 */
export function heard({ text, spoken, cells }) {
  const { mode } = look.settings;
  return (mode === "braille" ? cells : mode !== "screen" && spoken) || text;
}

/**
 * A label's nodes. The eye always gets print.
 * @param {Label} label
 */
export function worded(label) {
  if (heard(label) === label.text) return [label.text];
  const print = make("span", { "aria-hidden": "true" }, label.text);
  return [print, make("span", { class: "unseen" }, heard(label))];
}

/**
 * @param {Label} label
 * @param {Record<string, string>} attributes
 */
export function button(label, attributes) {
  const element = make("button", { type: "button", ...attributes }, ...worded(label));
  if (look.settings.mode === "both" && label.cells) {
    element.setAttribute("aria-braillelabel", label.cells);
  }
  return element;
}
