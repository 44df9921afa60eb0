// The settings form. Each change is sent as a `set` line, so the table checks and confirms it.

import { byId } from "./dom.js";

const form = byId("settings");
const door = byId("door");
const usesCells = (mode) => ["braille", "both"].includes(mode);
const knownAsText = (known, letters) =>
  [...(letters ?? []), ...(known ?? ["all"])].join(", ") || "none";

export function listen(send) {
  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("change", ({ target }) => {
    const value = target.type === "checkbox" ? (target.checked ? "on" : "off") : target.value;
    send(`set ${target.name} ${value}`);
  });
}

export function draw(settings) {
  for (const control of form.querySelectorAll("[name]")) {
    if (control.matches("#known:focus, #cells:focus")) continue; // They are typing there.
    const value = settings[control.dataset.field ?? control.name];
    if (control.type === "checkbox") control.checked = value;
    else if (control.name === "known") control.value = knownAsText(value, settings.letters);
    else control.value = value;
  }
  byId("braille-settings").hidden = !usesCells(settings.mode);
  document.body.dataset.mode = settings.mode;
}

/** The box is chosen before the deal, so a braille reader says at the door what they know. */
export function drawAtDoor({ mode = "screen", cells = 40, known, letters }) {
  door.elements.mode.value = mode;
  byId("door-cells").value = cells;
  byId("door-known").value = knownAsText(known, letters);
  askAboutBraille();
}

export function chosenAtDoor() {
  const mode = door.elements.mode.value;
  if (!usesCells(mode)) return { mode };
  const named = byId("door-known").value.toLowerCase().match(/[a-z]{1,12}/g) ?? ["all"];
  const known = named.includes("all") ? null : named.slice(0, 206);
  const letters = named.filter((name) => name.length === 1).slice(0, 26);
  const cells = Number(byId("door-cells").value);
  return { mode, cells, known, letters: letters.length ? letters : null };
}

function askAboutBraille() {
  const part = byId("door-braille");
  part.hidden = part.disabled = !usesCells(door.elements.mode.value);
}

door.addEventListener("change", askAboutBraille);
