// Joins the parts: first the door, then the conversation.

import * as address from "./address.js";
import * as answers from "./talk/answers.js";
import { byId, hit } from "./dom.js";
import * as door from "./door.js";
import * as field from "./talk/field.js";
import { Link } from "./link.js";
import * as look from "./look.js";
import { drafts, lastLink, lastPlace, seat } from "./memory.js";
import { offer } from "./talk/offer.js";
import * as pad from "./talk/pad.js";
import * as picking from "./board/picking.js";
import * as scene from "./talk/scene.js";
import * as settingsForm from "./settings.js";
import { share } from "./talk/sharing.js";
import { play } from "./talk/sounds.js";
import * as taps from "./talk/taps.js";
import * as tiles from "./board/tiles.js";
import * as sections from "./views/sections.js";
import { drawSending, pressByName } from "./views/sending.js";
import { hasVoice } from "./talk/voice.js";

/** @import { Dial, Look, Output, Told } from "./types.js" */

const LOGO = { d: "⠙", o: "⠕", t: "⠞", s: "⠎" };

let unread = 0;
let asked = "";
let back = "";
let isUnsaved = false;

/**
 * Starts the page.
 * @param {Dial} dial
 * @param {(told: Told) => void} onTold
 */
export function run(dial, onTold = () => {}) {
  const link = new Link(dial, {
    welcomed(linesLost) {
      if (linesLost) answers.showNotice(look.notice("line-lost"));
    },
    told(told, typed) {
      if (told.output.leaves) leave(lastWords(told.output));
      else show(told, typed);
      onTold(told);
    },
    turned: ({ reason, sentence }) => leave(sentence, reason),
    lost() {
      scene.stopClock();
      if (byId("game").hidden) door.show(look.heard(look.notice("no-host")));
      else if (!seat.get().lines.length) answers.showNotice(look.notice("lost"));
      else showWaiting();
    },
  });
  /**
   * @param {string} line
   * @param {Record<string, string>} [fields]
   */
  const send = (line, isButton = false, fields = undefined) => {
    taps.endTurn();
    address.guard();
    link.send(line, isButton, fields);
    if (!link.isSeated) showWaiting();
  };
  /** @param {string} message */
  const leave = (message, about = "") => {
    taps.endTurn();
    link.leave();
    tidyUp();
    door.show(message, about);
  };

  const linked = address.takeLink();

  taps.listen();
  field.listen((line) => {
    if (!pressByName(line)) send(picking.complete(line), picking.complete(line) !== line);
  });
  settingsForm.listen((line) => send(line, true));
  door.listen(() => {
    taps.endTurn();
    link.connect();
  });
  // While a line waits, what is showing has had its answer. Only typing may run ahead.
  const isAnswered = () => seat.get().lines.length > 0;
  byId("enter").addEventListener("click", (event) => {
    if (taps.isTap(event) && isAnswered()) event.preventDefault();
  });
  /** @param {string} line */
  const press = (line) => {
    if (isAnswered()) return;
    send(line, true);
    if (/^put |^$/.test(field.input().value)) field.write("");
  };
  picking.listen(press);
  sections.listen((name, fields) => isAnswered() || send(name, false, fields));
  byId("talk").addEventListener("click", (event) => {
    const line = hit(event, "#choices [value], #offers [value], #pick-offers [value]")?.getAttribute("value");
    if (!line || isAnswered()) return;
    press(line.replace("...", picking.picked()));
    if (line.endsWith("...")) field.write("");
  });
  byId("leave").addEventListener("click", () => leave(look.heard(look.notice("left"))));
  address.listen(() => {
    if (back) press(back);
    else if (!byId("game").hidden) answers.showNotice(look.notice("back-again"));
  });
  addEventListener("beforeunload", (event) => isUnsaved && event.preventDefault());
  for (const id of ["logo", "banner"]) byId(id).append(...Object.entries(LOGO).map((it) => tiles.drawTile(...it)));

  if (!door.follow(linked)) return link;
  useLook(seat.get().look);
  link.connect();
  return link;
}

/**
 * @param {Told} told
 * @param {string | null} typed
 */
function show({ output, look: newLook }, typed) {
  const hadFocus = document.activeElement;
  const isAnswer = !output.kind || output.kind === "urgent";
  const asking = JSON.stringify([output.scene.kind, output.scene.choices]);
  if (isAnswer || asking !== asked) taps.endTurn();
  asked = asking;
  // After a refused change the form is drawn again too, so that it shows what is true.
  if (newLook || typed?.startsWith("set ")) useLook(newLook ?? seat.get().look);
  if (newLook && typed !== null && lastLink.get().hash) lastLink.set({ settings: newLook.settings });
  const isArriving = byId("game").hidden;
  byId("game").hidden = false;
  byId("door").hidden = true;
  if (isArriving) field.state.byPointer = false;
  // What was picked or half typed in one game must not pass to the next.
  const isOver = /game|tutorial|drill/.test(document.body.dataset.scene ?? "");
  if (isOver && output.scene.kind !== document.body.dataset.scene) {
    if (typed === null || field.input().value.startsWith("put ")) field.write("");
  }
  if (typed !== null || output.kind === "urgent") pad.clear();
  if (output.kind !== "scene") {
    unread = output.unread ?? 0;
    field.state.isExploring = Boolean(output.picture?.cursor);
    tiles.draw(output.picture, output.scene.choices, output);
  }
  scene.draw(output.scene, unread);
  back = output.scene.back ?? "";
  isUnsaved = Boolean(output.scene.is_unsaved);
  field.state.takesLinks = output.scene.wants === "link";
  lastPlace.set({ place: output.scene.place ?? "" });
  const isNewView = sections.draw(output.scene, output.text);
  if (isAnswer) byId("sending").replaceChildren(...(output.link ? [drawSending({ link: output.link })] : []));
  // One who types at a view stays in the field.
  const isAtView = Boolean(output.scene.sections) && (isArriving || hadFocus !== field.input());
  if (isAtView && isAnswer && !hadFocus?.closest("#rest")) sections.settleFocus(isNewView);
  if (output.kind !== "scene") answers.show(output, typed);
  const mustType = output.scene.kind === "question" && !output.scene.wants && output.scene.offers?.length === 1;
  if (isArriving && !isAtView) field.focus(mustType);
  else if (!isAtView) field.catchFocus(hadFocus, mustType);
  if (isAnswer && !isAtView) answers.bringIntoView();
  if (isAnswer && output.board) tiles.showLastMove();
  if (output.to_share) share(output.link ?? output.text.replaceAll("\n", " "));
  if (newLook?.settings.mode === "voice" && !hasVoice()) answers.showNotice(look.notice("no-voice"));
  offer(output.voice_offer);
  play(output.earcon, look.settings().volume);
}

/** @param {Look | null} given */
function useLook(given) {
  look.use(given);
  settingsForm.draw(given?.form ?? []);
  if (given) door.remember(given);
}

/** @param {Output} output */
function lastWords({ pages = [], speech }) {
  return look.settings().mode === "braille" ? pages.map((it) => it.cells).join(" ") : speech;
}

function showWaiting() {
  const typed = seat.get().lines.map((line) => line.text);
  answers.showNotice(look.notice("waiting"), ` ${typed.join(", ")}`);
}

/** Leaves nothing of one child's visit for the next. */
function tidyUp() {
  [back, isUnsaved] = ["", false];
  answers.wipe();
  drafts.clear();
  byId("sending").replaceChildren();
  field.write("");
  pad.clear();
  useLook(null);
  field.carry([], "");
  tiles.draw(undefined);
  scene.draw({ kind: "door", title: { text: "Dotwords" } }, 0);
  byId("game").hidden = true;
}
