// Makes a line from taps on tiles and squares, or from dragging a tile to a square.

import { byId, fill, hit, make, setOrRemove } from "../dom.js";
import { button, heard, notice, usesEyes, worded } from "../look.js";
import * as field from "../talk/field.js";
import { announce } from "../talk/voice.js";
import { copyTile, shown } from "./tiles.js";

/** @import { Offer } from "../types.js" */

const DRAG_PIXELS = 12;

/** @type {Offer[]} The buttons that act on what is picked. */
let offers = [];
/** @type {string[]} For each picked tile, its square, or "" if it is from the rack. */
let squares = [];
/** The line as taps left it. Any other was typed. */
let tapped = "";
/** @type {(line: string) => void} */
let send;

const words = () => field.input().value.split(" ").filter(Boolean);
const squareAt = (/** @type {number[]} */ where) => byId("board").querySelector(`[data-square="${where.join(" ")}"]`);

/** What has been picked or typed, for a button that acts on it. */
export const picked = () => field.input().value.replace(/^put\b/, "").trim();

/** @param {Offer[]} given */
export function offer(given) {
  offers = given;
  mark();
}

/** Shows what is picked, and the buttons that act on it. */
function mark() {
  const isTapped = Boolean(tapped) && tapped === field.input().value;
  const left = words().slice(1).filter((_, at) => !(isTapped && squares[at]));
  for (const tile of byId("rack").querySelectorAll("button")) {
    const at = left.indexOf(tile.dataset.tile ?? "");
    if (tile.toggleAttribute("data-picked", at >= 0)) left.splice(at, 1);
  }
  const focused = byId("picks").querySelector(":focus");
  const tiles = isTapped && usesEyes() ? words().slice(1).filter((it) => !/\d/.test(it)) : [];
  setOrRemove(byId("talk"), "data-picking", tiles.length > 0 && (shown()?.panel.grid.of_letters ? "letter" : "word"));
  byId("enter").replaceChildren(...worded(notice(tiles.length ? "play-word" : "enter-word")));
  byId("spelling").replaceChildren(...tiles.map(copyTile), ...markClue(tiles));
  byId("tip").hidden = Boolean(field.input().value);
  byId("picks").toggleAttribute("data-idle", !picked());
  fill(byId("pick-offers"), listButtons(tiles));
  if (focused) field.catchFocus(focused);
}

/**
 * One tile of a laid word stands for each word through it.
 * @param {string[]} tiles
 */
function listButtons(tiles) {
  const isLaid = tiles.length === 1 && squares[0];
  const through = (shown()?.panel.words ?? []).filter(
    ([, under]) => isLaid && under.some((it) => it.join(" ") === squares[0]),
  );
  for (const it of byId("board").querySelectorAll(".chosen")) it.classList.remove("chosen");
  for (const where of through.flatMap(([, under]) => under)) squareAt(where)?.classList.add("chosen");
  const place = tiles.length ? (isLaid ? "board" : tiles.length === 1 ? "rack" : "") : null;
  return offers
    .filter((it) => place === null || it.takes === place)
    .flatMap(({ line, label }) =>
      through.length
        ? through.map(([word]) => button({ text: `${label.text} ${word}` }, { value: line.replace("...", word) }))
        : [button(label, { value: line })],
    );
}

/**
 * Shows a picked letter's clue, and marks the placed letters that the host says are in it.
 * @param {string[]} tiles
 */
function markClue(tiles) {
  const { clues = [], ties = [] } = shown()?.panel ?? {};
  const [letter, clue] = (tiles.length === 1 && clues.find(([it]) => it === tiles[0])) || [];
  for (const it of byId("felt").querySelectorAll(".tied")) it.classList.remove("tied");
  if (!clue) return [];
  const tied = (ties.find(([it]) => it === letter)?.[1] ?? []).map(squareAt);
  for (const it of [...tied, byId("notes").children[clues.findIndex(([it]) => it === letter)]]) {
    it?.classList.add("tied");
  }
  const placed = tied.map((it) => it?.getAttribute("data-tile"));
  return [make("span", { class: "clue" }, ...[...clue].map((it) => (placed.includes(it) ? make("mark", {}, it) : it)))];
}

/** @param {string[]} line */
function setLine(line) {
  tapped = line.join(" ");
  field.write(tapped);
  announce(picked() || heard(notice("empty")));
}

/** @param {HTMLElement | null} target */
function tap(target) {
  const { tile, square = "", choice } = target?.dataset ?? {};
  if (choice) return send(choice);
  const isOfLetters = shown()?.panel.grid.of_letters;
  const [, ...tiles] = words();
  // A word is spelled through the tiles that it crosses. A letter goes on a square, full or not.
  const isPlace = square && (!tile || isOfLetters);
  if (!usesEyes()) {
    if (isPlace || tile) setLine([...(words().length ? words() : ["put"]), isPlace ? square : String(tile)]);
    return;
  }
  if (tapped !== field.input().value) squares = tiles.map(() => "");
  if (isPlace && tiles.length && !squares.some(Boolean)) return send(`put ${tiles.join(" ")} ${placeAt(square)}`);
  if (!tile) return;
  // A second tap on the same tile puts it back.
  const isSpare = !square && byId("rack").querySelector(`[data-tile="${tile}"]:not([data-picked])`);
  const picks = tiles.map((it, at) => [it, squares[at]]);
  const again = isSpare ? -1 : picks.map(String).lastIndexOf(String([tile, square]));
  const next = again >= 0 ? picks.filter((_, at) => at !== again) : [...(isOfLetters ? [] : picks), [tile, square]];
  squares = next.map(([, it]) => it);
  setLine(next.length ? ["put", ...next.map(([it]) => it)] : []);
}

const placeAt = (/** @type {string} */ square) => `at ${square.replaceAll("-", "minus ")}`;

/**
 * A word that was begun by tapping a laid tile begins on that very tile.
 * @param {string} line
 */
export function complete(line) {
  const isBegun = line === tapped && usesEyes() && squares[0] && line.split(" ").length > 2;
  return isBegun ? `${line} ${placeAt(squares[0])}` : line;
}

/** @param {PointerEvent} down */
function drag(down) {
  const tile = hit(down, "[data-tile]")?.dataset.tile;
  if (!tile || !usesEyes() || !down.isPrimary) return;
  const ghost = make("div", { id: "dragged" }, copyTile(tile));
  const ending = new AbortController();
  const on = (/** @type {"pointermove" | "pointerup" | "pointercancel"} */ kind, /** @type {(event: PointerEvent) => void} */ run) =>
    addEventListener(kind, run, { signal: ending.signal });
  const end = () => (ending.abort(), ghost.remove());
  on("pointermove", ({ clientX: x, clientY: y }) => {
    if (Math.hypot(x - down.clientX, y - down.clientY) > DRAG_PIXELS) document.body.append(ghost);
    ghost.style.translate = `${x}px ${y}px`;
  });
  on("pointercancel", end);
  on("pointerup", ({ clientX: x, clientY: y }) => {
    const square = ghost.isConnected && document.elementFromPoint(x, y)?.closest("#board [data-square]");
    end();
    if (!(square instanceof HTMLElement)) return;
    squares = [""];
    setLine(["put", tile]);
    tap(square);
  });
}

/** @param {(line: string) => void} sendLine */
export function listen(sendLine) {
  send = sendLine;
  for (const id of ["rack", "board"]) byId(id).addEventListener("click", (event) => tap(hit(event, "[data-tile]")));
  byId("rack").addEventListener("pointerdown", drag);
  byId("move").addEventListener("input", mark);
  byId("unpick").addEventListener("click", () => {
    const kept = words().slice(0, /\d$/.test(picked()) ? -2 : -1);
    squares = squares.slice(0, kept.length - 1);
    setLine(String(kept) === "put" ? [] : kept);
  });
}
