// Joins the parts: first the door, then the game.

import * as answers from "./answers.js";
import { byId } from "./dom.js";
import { Link } from "./link.js";
import { player, seat } from "./memory.js";
import * as settingsForm from "./settings.js";
import { play } from "./sounds.js";
import * as standing from "./standing.js";
import * as tiles from "./tiles.js";
import * as typing from "./typing.js";

const LOGO = { d: "⠙", o: "⠕", t: "⠞", s: "⠎" };
const door = byId("door");
let isExploring = false;

const link = new Link({
  welcomed(settings) {
    useSettings(settings);
    if (!byId("game").hidden) return;
    door.hidden = true;
    byId("game").hidden = false;
    byId("line").focus();
  },

  told({ output }, typed) {
    // Drawn after a refused change too, so that the form shows what is true.
    if (output.settings || typed?.startsWith("set ")) {
      useSettings(output.settings ?? player.get().settings);
    }
    const { settings } = player.get();
    if (output.leaves) return showDoor(output.speech);
    const byKeyboard = document.activeElement.matches(":focus-visible") && document.activeElement;
    answers.show(output, typed, settings.mode);
    standing.draw(output, settings.mode);
    if (output.picture) tiles.draw(output.picture, settings);
    isExploring = Boolean(output.picture?.cursor);
    markPicked();
    if (byKeyboard && !byKeyboard.isConnected) byId("line").focus();
    play(output.earcon);
  },

  turned({ reason, sentence }) {
    // Settings that the table cannot read must not shut the player out for good.
    if (reason === "frame") player.set({ settings: undefined });
    showDoor(sentence, reason === "code" ? "code" : "name");
  },

  lost() {
    if (byId("game").hidden) showDoor("The host does not answer.");
    else answers.showNotice("Connection lost. Trying again.");
  },
});

const send = (line) => link.send(line);
const markPicked = typing.listen(send, () => isExploring);
settingsForm.listen(send);

function useSettings(settings) {
  player.set({ settings });
  settingsForm.draw(settings);
}

function showDoor(message, field) {
  if (door.hidden) {
    answers.wipe();
    standing.runClock(null);
    byId("game").hidden = true;
    door.hidden = false;
    byId("name").value = seat.get().name ?? player.get().name ?? "";
    byId("code").value = seat.get().code ?? "";
    settingsForm.drawAtDoor(player.get().settings ?? {});
    field ??= "name";
  }
  if (field) byId(field).focus();
  if (message === byId("door-message").textContent && !field) return;
  byId("door-message").textContent = message;
  if (message) answers.announce(message);
}

door.addEventListener("submit", (event) => {
  event.preventDefault();
  const name = byId("name").value;
  // On a shared tablet, another name is another child: they do not get the last one's seat.
  if (name !== seat.get().name) seat.set({ token: "", heard: 0 });
  seat.set({ name, code: byId("code").value });
  player.set({ name, settings: { ...player.get().settings, ...settingsForm.chosenAtDoor() } });
  byId("door-message").textContent = "";
  link.connect();
});

byId("logo").append(...Object.entries(LOGO).map((tile) => tiles.drawTile(...tile)));
if (seat.get().isKept) link.connect();
else showDoor("");
