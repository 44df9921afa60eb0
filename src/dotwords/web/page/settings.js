// The settings form. The host describes it, and each change goes back as a `set` line.

import { byId, make } from "./dom.js";
import { heard, phrase, worded } from "./look.js";

/** @import { Control } from "./types.js" */

const form = byId("settings");

/** @param {(line: string) => void} send */
export function listen(send) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", (event) => {
    const { name, value } = /** @type {HTMLInputElement} */ (event.target);
    send(`set ${name} ${value}`);
  });
}

/**
 * Draws the form. The control that has the focus is kept, so that the focus is too.
 * @param {Control[]} controls
 */
export function draw(controls) {
  const busy = [...form.children].find((row) => row.contains(document.activeElement));
  const rows = controls.map(rowOf);
  const at = rows.findIndex((row) => row.id === busy?.id);
  if (!busy || at < 0) return form.replaceChildren(...rows);
  for (const row of [...form.children]) if (row !== busy) row.remove();
  busy.before(...rows.slice(0, at));
  busy.after(...rows.slice(at + 1));
  const select = busy.querySelector("select");
  if (select) select.value = controls[at].value;
}

/** @param {Control} control */
function rowOf({ name, label, choices, value }) {
  const names = { id: `set-${name}`, name };
  const options = choices.map((it) => new Option(heard(phrase(it)), it, false, it === value));
  const typed = { value, autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  const control = choices.length ? make("select", names, ...options) : make("input", { ...names, ...typed });
  const labelled = make("label", { for: names.id }, ...worded(phrase(label)));
  return make("div", { id: `row-${name}` }, labelled, control);
}
