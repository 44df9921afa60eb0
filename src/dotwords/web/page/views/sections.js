// A view's sections: notes, tables, forms, drawings and previews. What has not changed is left alone,
// so the focus, a screen reader's place and half-typed text all stay.

import { arrange, byId, drawSvg, hit, make } from "../dom.js";
import * as forms from "./forms.js";
import { drawSending } from "./sending.js";

/** @import { Part, Press, Row, Scene, Section } from "../types.js" */

const CELLS = /^[\u2800-\u28ff]+$/;

/** @type {{serial?: number, element: HTMLElement, left?: {name: string, at: number}}[]} The views that led here, and this one. */
let trail = [];
/** @type {WeakMap<Element, string>} What each part was drawn from. */
const drawnFrom = new WeakMap();

/** @param {Element} view */
const buttonsIn = (view) => /** @type {HTMLButtonElement[]} */ ([...view.querySelectorAll("button[value]")]);

/** @param {(name: string, fields: Record<string, string>) => void} press */
export function listen(press) {
  /** @type {typeof press} */
  const send = (name, fields) => {
    const view = trail[trail.length - 1];
    view.left = { name, at: buttonsIn(view.element).findIndex((it) => it.value === name) };
    press(name, fields);
  };
  // A screen reader would call everything in the view clickable, if it were what listened.
  document.addEventListener("click", (event) => {
    const name = hit(event, "#view button[type=button][value]")?.getAttribute("value");
    if (name) send(name, {});
  });
  forms.listen(byId("view"), send);
}

/**
 * Draws a scene's sections, if it has any. True if that is a different view from before.
 * @param {Scene} scene
 * @param {string} answer
 */
export function draw({ view: serial, sections, back }, answer) {
  if (!sections) {
    if (!back) trail = [];
    byId("view").replaceChildren();
    return false;
  }
  const at = trail.findIndex((it) => it.serial === serial);
  trail = at < 0 ? [...trail, { serial, element: make("div") }] : trail.slice(0, at + 1);
  const { element } = trail[trail.length - 1];
  const isNew = !element.isConnected;
  const keyOf = keying();
  arrange(element, sections.map((it) => drawSection(element, it, keyOf(it.heading), answer)));
  if (isNew) byId("view").replaceChildren(element);
  return isNew;
}

/** Puts the focus on a field at fault, or else where it was, or else on the title. */
export function settleFocus(isNew = false) {
  const { element, left } = trail[trail.length - 1];
  const wrong = /** @type {HTMLElement | null} */ (element.querySelector(".is-sent [aria-invalid]"));
  const buttons = buttonsIn(element);
  // What is in its place will do after another view. Straight after a press, it may be pressed again.
  const pressed = left && [buttons.find((it) => it.value === left.name), isNew ? buttons[left.at] : undefined].find((it) => it?.offsetParent);
  const isKept = !isNew && element.contains(document.activeElement);
  (wrong ?? (isKept ? null : (pressed ?? byId("title"))))?.focus();
  // A form shows its own answer. Any other is at the top.
  if (!isNew && !element.querySelector(".is-sent")) byId("answer").scrollIntoView({ block: "nearest" });
}

/** Returns a function that makes each name different from those that it was given before. */
function keying() {
  /** @type {string[]} */
  const given = [];
  return (/** @type {string} */ name) => `${name} ${(given.push(name), given.filter((it) => it === name).length)}`;
}

/**
 * @param {Element} parent
 * @param {string} key
 */
const childBy = (parent, key) =>
  /** @type {HTMLElement | undefined} */ ([...parent.children].find((it) => it.getAttribute("data-key") === key));

/**
 * @param {Element} view
 * @param {Section} section
 * @param {string} key
 * @param {string} answer
 */
function drawSection(view, { heading, parts, is_narrow }, key, answer) {
  const element = childBy(view, key) ?? make("div", { "data-key": key, class: is_narrow ? "card narrow" : "card" });
  const keyOf = keying();
  const drawn = parts.map((part) => {
    const name = keyOf(part.part === "form" ? part.buttons[0].name : part.part);
    const old = childBy(element, name);
    const source = JSON.stringify(part);
    const isSame = old && drawnFrom.get(old) === source;
    const made = part.part === "form" ? forms.draw(part, old, answer) : isSame ? old : drawPart(part);
    drawnFrom.set(made, source);
    made.dataset.key = name;
    return made;
  });
  arrange(element, heading ? [element.querySelector("h2") ?? make("h2", {}, heading), ...drawn] : drawn);
  return element;
}

/** @param {Exclude<Part, {part: "form"}>} part */
function drawPart(part) {
  if (part.part === "sending") return drawSending(part);
  if (part.part === "drawing") return make("figure", {}, make("figcaption", {}, part.caption), drawSvg(part.svg));
  if (part.part === "preview") return drawPreview(part.title, part.html);
  if (part.part === "rows") {
    const head = make("tr", {}, ...part.columns.map((it) => make("th", { scope: "col" }, it)));
    const body = make("tbody", {}, ...part.rows.map((it) => drawRow(it, part.columns)));
    const table = make("table", {}, make("caption", {}, part.caption), make("thead", {}, head), body);
    return make("div", { class: "rows", role: "group", "aria-label": part.caption, tabindex: "0" }, table);
  }
  const { heading, sentences = [], buttons = [], is_urgent } = part;
  return make(
    "div",
    { class: is_urgent ? "note urgent" : "note" },
    ...(heading ? [make("h3", {}, heading)] : []),
    ...sentences.map((it) => make("p", {}, it)),
    ...(buttons.length ? [make("div", { class: "buttons" }, ...buttons.map(drawButton))] : []),
  );
}

/** @param {Press} press */
const drawButton = (press) => forms.drawButton(press, "button");

/**
 * @param {Row} row
 * @param {string[]} columns
 */
function drawRow({ cells: [first, ...cells], opens, buttons, is_urgent }, columns) {
  const lines = (/** @type {string} */ text) =>
    text.split("\n").flatMap((line) => [make("br"), CELLS.test(line) ? make("span", { class: "cells" }, line) : line]).slice(1);
  return make(
    "tr",
    is_urgent ? { class: "urgent" } : {},
    make("th", { scope: "row" }, opens ? drawButton(opens) : first),
    ...cells.map((it, at) => make("td", it ? { "data-column": columns[at + 1] } : {}, ...lines(it))),
    ...(buttons ? [make("td", {}, ...buttons.map(drawButton))] : []),
  );
}

/**
 * @param {string} title
 * @param {string} html
 */
function drawPreview(title, html) {
  // No script runs in it. The page must be able to reach in, and open its print dialog.
  const frame = /** @type {HTMLIFrameElement} */ (
    make("iframe", { title, sandbox: "allow-same-origin allow-modals", srcdoc: html })
  );
  const print = make("button", { type: "button" }, "Print");
  print.addEventListener("click", () => frame.contentWindow?.print());
  return make("div", { class: "preview" }, make("div", { class: "buttons" }, print), frame);
}
