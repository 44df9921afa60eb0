// The settings form. Each change is sent as a `set` line, so the table checks and confirms it.

import { byId } from "./dom.js";

const form = byId("settings");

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
    else if (control.name === "known") control.value = value ? value.join(" ") || "none" : "all";
    else control.value = value;
  }
  byId("braille-settings").hidden = !["braille", "both"].includes(settings.mode);
  document.body.dataset.mode = settings.mode;
}
