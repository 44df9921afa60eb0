// The door: a name, a code, and how the player reads. The host reads whatever is typed here.

import { byId, inputById } from "./dom.js";
import { guests, lastLink, seat } from "./memory.js";
import { offer, wasMade } from "./talk/offer.js";
import { announce, speak } from "./talk/voice.js";

/** @import { Look } from "./types.js" */

const form = /** @type {HTMLFormElement} */ (byId("door"));
const kind = document.body.dataset.door;
const OFFER = "This is Dotwords. If you want me to speak, press Enter.";
const WAY_IN = `Type your ${kind === "table" ? "name. Then press Tab, type the " : ""}code, and press Enter.`;
const control = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** The settings that were touched here. Any other stays as this guest last had it. */
const touched = new Set();
/** A link's keys. They are for the first child who gets in. */
let linked = /** @type {Record<string, string>} */ ({});
/** The last child used the voice. The next may not, so it is offered again, with no wait. */
let wasVoiced = false;
const isVoiced = () => control("mode").value === "voice";

/** @param {string} name */
function rememberedFor(name) {
  const { named, name: last, settings } = guests.get();
  const older = settings && last === name ? { settings, form: [] } : undefined;
  return Object.hasOwn(named, name.toLowerCase()) ? named[name.toLowerCase()] : older;
}

/**
 * Notes the settings of the child who is in.
 * @param {Look} look
 */
export function remember({ settings, form }) {
  [linked, wasVoiced] = [{}, settings.mode === "voice"];
  if (kind !== "table") return;
  guests.set({ named: { ...guests.get().named, [seat.get().name.toLowerCase()]: { settings, form } } });
}

/**
 * Takes up the page's link, if any. True if the page may connect; otherwise the door is shown.
 * @param {Record<string, string>} link
 */
export function follow(link) {
  const { isKept, code } = seat.get();
  const isLink = Object.keys(link).length > 0;
  // In a class, a link with no code is for whoever is signed in.
  linked = kind === "class" && isKept && isLink ? { code, ...link } : link;
  const mayEnter = kind === "none" || Boolean(linked.code && (linked.name || kind === "class"));
  if (mayEnter && (isLink || !isKept)) prepare(linked);
  else if (!isKept) show("");
  return mayEnter || isKept;
}

/**
 * Makes ready to join, with the form's answers and then a link's own keys.
 * @param {Record<string, string>} link
 */
function prepare(link) {
  /** @type {Record<string, string>} */
  const typed = {};
  const { name = "", code = "", ...rest } = link;
  const settings = kind === "table" ? rememberedFor(name)?.settings : undefined;
  for (const [key, value] of new FormData(form)) {
    if ((kind === "table" && !settings) || touched.has(key)) typed[key] = String(value);
  }
  // Away from a table, a name is the flag of a command.
  const flags = kind === "table" || !link.name || !link.do ? rest : { ...rest, name };
  seat.clear();
  const kept = link.followed ? lastLink.get().settings : settings;
  seat.set({ name, code, settings: kept ?? null, link: { ...typed, ...flags } });
}

/** @param {() => void} join */
export function listen(join) {
  byId("name-part").hidden = byId("reads").hidden = kind !== "table";
  inputById("name").required = kind === "table";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("door-message").textContent = "";
    const name = kind === "table" ? inputById("name").value : linked.name;
    prepare({ ...linked, name, code: inputById("code").value });
    join();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(wasMade() || wasVoiced)) return;
    event.preventDefault();
    event.stopPropagation(); // Any other key stops the voice.
    withdrawOffer();
    control("mode").value = "voice";
    touched.add("mode");
    askAboutBraille();
    byId(kind === "table" ? "name" : "code").focus();
    speak(WAY_IN, true);
  });
  form.addEventListener("input", withdrawOffer);
  // A browser's own complaint about an empty field is only shown.
  form.addEventListener("invalid", () => isVoiced() && speak(WAY_IN, true), true);
  form.addEventListener("change", (event) => {
    const { id, name, value } = /** @type {HTMLInputElement} */ (event.target);
    touched.add(name);
    delete linked[name];
    if (value === "voice") speak(control("mode").value, true);
    if (id === "name") recall();
    askAboutBraille();
  });
}

/**
 * Shows the door, with a message beside the field that it is about.
 * @param {string} message
 * @param {string} about
 */
export function show(message, about = "") {
  if (form.hidden) open();
  else if (byId("door-message").textContent === message) return;
  if (about === "link") linked = {}; // It would be refused again.
  offer(message || isVoiced() ? "" : OFFER);
  const id = about === "code" || kind !== "table" ? "code" : "name";
  // Of a field that takes the focus as the page loads, Orca may say nothing, but it says the title.
  document.title = `Dotwords. ${inputById(id).labels?.[0].textContent}`;
  byId(`${id}-part`).prepend(byId("door-message"));
  byId("door-message").textContent = message;
  // A screen reader says the message as the focus arrives. The voice must be given it.
  if (wasVoiced) speak(`${message} ${OFFER}`, true);
  else if (isVoiced()) speak(message || WAY_IN, true);
  else if (document.activeElement === byId(id) && message) announce(message);
  for (const other of ["name", "code"]) byId(other).removeAttribute("aria-describedby");
  byId(id).setAttribute("aria-describedby", "door-message");
  byId(id).focus({ preventScroll: true });
  if (message) byId("door-message").scrollIntoView();
}

/** Opens the form with what the link gives, and nothing of the last child's. */
function open() {
  form.reset();
  touched.clear();
  for (const [key, value] of Object.entries(linked)) {
    if (!control(key)) continue;
    control(key).value = value;
    touched.add(key);
  }
  recall();
  askAboutBraille();
  form.hidden = false;
}

/** Shows how the guest who is named last read. */
function recall() {
  const known = rememberedFor(inputById("name").value);
  if (known && !touched.has("mode")) control("mode").value = known.settings.mode;
  for (const it of known?.form ?? []) {
    if (control(it.name) && !touched.has(it.name)) control(it.name).value = it.value;
  }
}

function withdrawOffer() {
  wasVoiced = false;
  offer();
}

function askAboutBraille() {
  const part = /** @type {HTMLFieldSetElement} */ (byId("door-braille"));
  part.hidden = part.disabled = kind !== "table" || !["braille", "both"].includes(control("mode").value);
}
