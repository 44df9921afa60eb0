// The door: a name, a code, and how the player reads. The host reads whatever is typed here.

import { byId, inputById } from "./dom.js";
import { guests, seat } from "./memory.js";
import { offer, wasMade } from "./offer.js";
import { announce, speak } from "./voice.js";

/** @import { Look } from "./types.js" */

const OFFER = "This is Dotwords. If you want me to speak, press Enter.";
const VOICED = "Type your name. Then press Tab, type the code, and press Enter.";

const form = /** @type {HTMLFormElement} */ (byId("door"));
const kind = document.body.dataset.door;
const control = (/** @type {string} */ name) => /** @type {HTMLInputElement} */ (form.elements.namedItem(name));
/** The settings that were touched here. Any other stays as this guest last had it. */
const touched = new Set();

/** @param {string} name */
function rememberedFor(name) {
  const { named, name: last, settings } = guests.get();
  const older = settings && last === name ? { settings, form: [] } : undefined;
  return Object.hasOwn(named, name.toLowerCase()) ? named[name.toLowerCase()] : older;
}

/** @param {Look} look */
export function remember({ settings, form }) {
  if (kind !== "table") return;
  guests.set({ named: { ...guests.get().named, [seat.get().name.toLowerCase()]: { settings, form } } });
}

/**
 * Makes ready to join, with the form's answers and then a link's own keys.
 * @param {Record<string, string>} link
 */
export function prepare(link) {
  /** @type {Record<string, string>} */
  const typed = {};
  const { name = inputById("name").value, code = inputById("code").value, ...rest } = link;
  const settings = kind === "table" ? rememberedFor(name)?.settings : undefined;
  for (const [key, value] of kind === "table" ? new FormData(form) : []) {
    if (!settings || touched.has(key)) typed[key] = String(value);
  }
  // Away from a table, a name is the flag of a command.
  const flags = kind === "table" || !link.name || !link.do ? rest : { ...rest, name };
  seat.clear();
  seat.set({ name, code, settings: settings ?? null, link: { ...typed, ...flags } });
}

/** @param {() => void} join */
export function listen(join) {
  byId("name-part").hidden = byId("reads").hidden = kind !== "table";
  inputById("name").required = kind === "table";
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    byId("door-message").textContent = "";
    join();
  });
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !wasMade()) return;
    event.preventDefault();
    offer();
    control("mode").value = "voice";
    touched.add("mode");
    askAboutBraille();
    byId("name").focus();
    speak(VOICED, true);
  });
  form.addEventListener("input", () => offer());
  form.addEventListener("change", (event) => {
    const { id, name, value } = /** @type {HTMLInputElement} */ (event.target);
    touched.add(name);
    if (value === "voice") speak(control("mode").value, true);
    const known = id === "name" ? rememberedFor(value) : undefined;
    if (known && !touched.has("mode")) control("mode").value = known.settings.mode;
    for (const it of known?.form ?? []) {
      if (control(it.name) && !touched.has(it.name)) control(it.name).value = it.value;
    }
    askAboutBraille();
  });
}

/**
 * Shows the door, with a message beside the field that it is about.
 * @param {string} message
 * @param {string} about
 */
export function show(message, about = "") {
  if (form.hidden) {
    form.reset(); // The next child gets nothing of the last one's.
    touched.clear();
    askAboutBraille();
    form.hidden = false;
    offer(kind === "table" && !message ? OFFER : "");
  }
  const id = about === "code" || kind !== "table" ? "code" : "name";
  // Of a field that takes the focus as the page loads, Orca may say nothing, but it says the title.
  document.title = `Dotwords. ${inputById(id).labels?.[0].textContent}`;
  byId(`${id}-part`).prepend(byId("door-message"));
  byId("door-message").textContent = message;
  if (document.activeElement === byId(id) && message) announce(message);
  for (const other of ["name", "code"]) byId(other).removeAttribute("aria-describedby");
  byId(id).setAttribute("aria-describedby", "door-message");
  byId(id).focus({ preventScroll: true });
  if (message) byId("door-message").scrollIntoView();
}

function askAboutBraille() {
  const part = /** @type {HTMLFieldSetElement} */ (byId("door-braille"));
  part.hidden = part.disabled = !["braille", "both"].includes(control("mode").value);
}
