// Forms that the host describes. A button sends every field, and the host says what is wrong.

import { arrange, fill, hit, make, setOrRemove } from "../dom.js";
import { drafts } from "../memory.js";

/** @import { Alternative, Field, Form, Press } from "../types.js" */

/** With no host, this takes a chosen file, and gives the name by which it can be read. */
export const files = { take: async (/** @type {File} */ file) => file.name };

let serial = 0;
/** @type {WeakMap<Element, Field>} */
const drawnFrom = new WeakMap();

/** @param {Element} row */
const controlsIn = (row) => /** @type {HTMLInputElement[]} */ ([...row.querySelectorAll("input, select, textarea")]);

/**
 * @param {HTMLElement} view
 * @param {(name: string, fields: Record<string, string>) => void} send
 */
export function listen(view, send) {
  view.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = /** @type {HTMLFormElement} */ (event.target);
    const button = event.submitter ?? form.querySelector("[type=submit]");
    /** @type {Record<string, string>} */
    const fields = {};
    for (const [name, value] of new FormData(form)) {
      const text = typeof value === "string" ? value : value.name && (await files.take(value));
      if (typeof value !== "string" && value.name && !text) return;
      fields[name] = Object.hasOwn(fields, name) ? `${fields[name]}\n${text}` : text;
    }
    send(button?.getAttribute("value") ?? "", fields);
  });
  view.addEventListener("input", ({ target }) => {
    const { dataset, value } = /** @type {HTMLInputElement} */ (target);
    if (dataset.draft) keepDraft(dataset.draft, value);
  });
  document.addEventListener("click", (event) => {
    const button = hit(event, "[data-ticks]");
    for (const box of button ? controlsIn(/** @type {Element} */ (button.closest("details"))) : []) {
      box.checked = button?.dataset.ticks === "all";
    }
  });
}

/**
 * @param {string} key
 * @param {string} value
 */
const keepDraft = (key, value) => drafts.set({ typed: { ...drafts.get().typed, [key]: value } });

/**
 * @param {Press} press
 * @param {string} type
 */
export const drawButton = ({ label, name, is_main }, type) =>
  make("button", { type, value: name, ...(is_main && { class: "main" }), ...(name.length > label.length && { "aria-label": name }) }, label);

/**
 * Draws a form, or brings the old one up to date.
 * @param {Form} form
 * @param {HTMLElement | undefined} old
 * @param {string} answer
 */
export function draw({ fields, buttons, heading, is_folded, is_done, errors }, old, answer) {
  const element = old ?? drawFrame(heading ?? "", Boolean(is_folded));
  const [rows, pressed, outcome] = /** @type {HTMLFormElement} */ (element.querySelector("form")).children;
  arrange(rows, fields.map((it) => drawField(rows, it, buttons[0].name, Boolean(is_done), errors?.[it.name] ?? "")));
  fill(pressed, buttons.map((it) => drawButton(it, "submit")));
  element.classList.toggle("is-sent", Boolean(is_done || errors));
  outcome.textContent = is_done ? answer : (errors?.[""] ?? "");
  outcome.className = is_done ? "outcome" : "error";
  return element;
}

/**
 * @param {string} heading
 * @param {boolean} isFolded
 */
function drawFrame(heading, isFolded) {
  const inside = [make("div"), make("div", { class: "buttons" }), make("p")];
  const form = make("form", { autocomplete: "off", novalidate: "" }, ...inside);
  if (isFolded) return make("details", {}, make("summary", {}, heading), form);
  return make("div", {}, ...(heading ? [make("h3", {}, heading)] : []), form);
}

/**
 * @param {Element} rows
 * @param {Field} field
 * @param {string} form
 * @param {boolean} isDone
 * @param {string} error
 */
function drawField(rows, field, form, isDone, error) {
  const old = [...rows.children].find((it) => drawnFrom.get(it)?.name === field.name);
  const before = old && drawnFrom.get(old);
  const shapeOf = (/** @type {Field | undefined} */ it) => JSON.stringify({ ...it, value: "" });
  const row = old && shapeOf(before) === shapeOf(field) ? old : drawRow(field);
  if (!old || isDone || before?.value !== field.value) write(row, (field.value ?? "").split("\n"));
  else if (row !== old) write(row, controlsIn(old).filter((it) => it.type !== "checkbox" || it.checked).map((it) => it.value));
  drawnFrom.set(row, field);
  // What is typed into an empty field outlasts a reload, and a visit to another view.
  if (!field.value && /text|lines/.test(field.kind)) {
    const key = (controlsIn(row)[0].dataset.draft = [document.title, form, field.name].join("\n"));
    if (isDone) keepDraft(key, "");
    else if (!old) write(row, [drafts.get().typed[key] ?? ""]);
  }
  /** @type {Element} */ (row.querySelector(".error")).textContent = error;
  setOrRemove(controlsIn(row)[0], "aria-invalid", Boolean(error) && "true");
  if (error) controlsIn(row)[0].closest("details")?.setAttribute("open", "");
  return row;
}

/**
 * @param {Element} row
 * @param {string[]} values
 */
function write(row, values) {
  for (const control of controlsIn(row)) {
    if (control.type === "checkbox") control.checked = values.includes(control.value);
    else control.value = control.type === "file" ? "" : values.join("\n");
  }
}

/** @param {Field} field */
function drawRow({ name, label, kind, hint, choices = [] }) {
  const id = `field-${++serial}`;
  const hinted = hint ? [make("p", { id: `${id}-hint`, class: "hint" }, hint)] : [];
  const error = make("p", { id: `${id}-error`, class: "error" });
  const described = { "aria-describedby": `${id}-error${hint ? ` ${id}-hint` : ""}` };
  /** @param {Alternative} choice */
  const box = ({ value, label, picture }) =>
    make("label", {}, make("input", { type: "checkbox", name, value, ...described }), label,
      make("span", { class: "cells", "aria-hidden": "true" }, picture ?? ""));
  if (kind === "tick") return make("div", {}, box({ value: "on", label }), ...hinted, error);
  if (kind === "ticks") {
    const groups = [...new Set(choices.map((it) => it.group ?? ""))].map((group) => {
      const boxes = make("div", { class: "ticks" }, ...choices.filter((it) => (it.group ?? "") === group).map(box));
      const wholes = ["all", "none"].map((it) => make("button", { type: "button", "data-ticks": it }, `Tick ${it}`));
      return group ? make("details", {}, make("summary", {}, group), make("div", { class: "buttons" }, ...wholes), boxes) : boxes;
    });
    return make("fieldset", {}, make("legend", {}, label), ...hinted, error, ...groups);
  }
  const typed = { id, name, ...described, autocorrect: "off", autocapitalize: "none", spellcheck: "false" };
  const control =
    kind === "choice" ? make("select", { id, name, ...described }, ...choices.map((it) => new Option(it.label, it.value)))
    : kind === "lines" ? make("textarea", { ...typed, rows: "4" })
    : make("input", { ...typed, type: kind });
  return make("div", {}, make("label", { for: id }, label), ...hinted, control, error);
}
