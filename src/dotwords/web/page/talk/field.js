// The field that takes a line. A braille display rests on it, so its name carries the answer.

import { byId, inputById, setOrRemove } from "../dom.js";
import { settings, usesCells, usesEyes } from "../look.js";

const MORE = "⣿";
const BLANK = "\u2800";
const SPARE_CELLS = 6; // After the name NVDA writes " edt ", and then comes the cursor.
const FEWEST_CELLS = 3; // Of the answer, beside a time mark.
const DOT_KEYS = ["KeyF", "KeyD", "KeyS", "KeyJ", "KeyK", "KeyL"];
/** @type {Record<string, string>} */
const WHILE_EXPLORING = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Escape: "stop",
};

/** @type {string[]} */
let pages = [];
let page = 0;
let spoken = "";
let timeMark = "";
let isComposing = false;

export const input = () => inputById("line");
export const state = { isExploring: false, byPointer: false, takesLinks: false };

/** A phone's keyboard stays down until there is something to type, or the field is tapped. */
export function focus(mustType = false) {
  input().inputMode = mustType || !usesEyes() ? "" : "none";
  input().focus({ preventScroll: true });
}

/**
 * Takes the focus from something that had it and has vanished. After a tap the answer takes it.
 * @param {Element | null} had
 */
export function catchFocus(had, mustType = false) {
  if (had instanceof HTMLElement && had.offsetParent) return;
  if (mustType || !state.byPointer) focus(mustType);
  else if (document.activeElement !== input()) byId("answer").focus({ preventScroll: true });
}

/** @param {string} text */
export function write(text) {
  input().value = text;
  input().dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {number} dots One bit for each dot. */
export const cellOf = (dots) => String.fromCodePoint(0x2800 + dots);

/**
 * Puts an answer under the reader's fingers. True if the focus moved, which also speaks it.
 * @param {string[]} cells
 * @param {string} speech
 */
export function carry(cells, speech, mark = "") {
  const follows = usesCells() && settings().follows;
  [pages, page, spoken] = [follows ? [...cells] : [], 0, speech];
  makeRoomFor(mark);
  const moves = follows && mayMove();
  name(moves);
  return moves;
}

/**
 * Adds the mark that time is short to the present page. True if the display was moved to it.
 * @param {string} mark
 */
export function markTime(mark) {
  if (!pages.length) return false;
  makeRoomFor(mark);
  // One who also hears is told in words, and a fresh field would speak the old answer again.
  const moves = settings().mode === "braille" && mayMove() && document.activeElement === input();
  name(moves);
  return moves;
}

const mayMove = () => !document.activeElement?.closest("#rest, #view, #title") && !state.byPointer && !isComposing;

/**
 * Words that leave the mark and the typing no room become the next page.
 * @param {string} mark
 */
function makeRoomFor(mark) {
  timeMark = mark;
  const [cells = "", hasMore] = [pages[page], page + 1 < pages.length];
  const taken = SPARE_CELLS + (BLANK + mark + MORE + input().value).length;
  const room = Math.max(FEWEST_CELLS, settings().cells - taken);
  if (!mark || cells.length <= room + Number(!hasMore)) return;
  const blank = cells.lastIndexOf(BLANK, room);
  const end = blank > 0 ? blank : room;
  pages.splice(page, 1, cells.slice(0, end), cells.slice(end).replace(/^\u2800+/, ""));
}

/**
 * Names the field by the present page. A screen reader notices only if the field is a fresh one.
 * @param {boolean} isFresh
 */
function name(isFresh) {
  const old = input();
  const field = isFresh ? /** @type {HTMLInputElement} */ (old.cloneNode()) : old;
  const cells = pages[page] + (timeMark && BLANK + timeMark) + (page + 1 < pages.length ? MORE : "");
  const isHeard = settings().mode === "both";
  setOrRemove(field, "aria-label", pages.length > 0 && (isHeard ? spoken : cells));
  setOrRemove(field, "aria-braillelabel", pages.length > 0 && isHeard && cells);
  if (!isFresh) return;
  old.removeAttribute("id");
  old.after(field);
  field.focus({ preventScroll: true });
  field.setSelectionRange(old.selectionStart, old.selectionEnd);
  old.remove();
}

/**
 * Turns a page, if there is one. One who also hears has had the whole answer.
 * @param {number} step
 */
function turn(step) {
  if (settings().mode !== "braille" || !(page + step in pages)) return false;
  [page, timeMark] = [page + step, ""];
  name(true);
  return true;
}

/**
 * The letters whose keys made these cells.
 * @param {string} text
 */
function asKeys(text) {
  const keysOf = (/** @type {string} */ cell) =>
    [..."fdsjkl"].filter((_, dot) => (cell.charCodeAt(0) >> dot) & 1).join("");
  return text.replace(/[\u2801-\u283f]/g, keysOf);
}

/** @param {(line: string) => void} send */
export function listen(send) {
  const form = byId("move");
  let [held, chord] = [0, 0];
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const line = input().value;
    if (!line && turn(1)) return;
    write("");
    send(line);
  });
  form.addEventListener("keydown", (event) => {
    if (event.target !== input() || event.ctrlKey || event.metaKey || event.altKey) return;
    const isDots = settings().six_key && !/[a-z]/i.test(input().value);
    const dot = isDots ? DOT_KEYS.indexOf(event.code) : -1;
    // Any other letter shows that the line is print, so that "done" can still be typed.
    if (isDots && dot < 0 && /^[a-z]$/i.test(event.key)) {
      write(asKeys(input().value + (chord ? cellOf(chord) : "")));
      [held, chord] = [0, 0];
    }
    const isEmpty = !input().value;
    if (dot >= 0) chord |= held |= 1 << dot;
    else if (isEmpty && state.isExploring && event.key in WHILE_EXPLORING) {
      send(WHILE_EXPLORING[event.key]);
    } else if (!(isEmpty && event.key === "Backspace" && turn(-1))) return;
    event.preventDefault();
  });
  form.addEventListener("keyup", (event) => {
    held &= ~(1 << DOT_KEYS.indexOf(event.code));
    if (held || !chord) return;
    write(input().value + cellOf(chord));
    chord = 0;
  });
  form.addEventListener("paste", (event) => {
    const text = event.clipboardData?.getData("text") ?? "";
    if (state.takesLinks && text.includes("#")) {
      event.preventDefault(); // It is longer than the field holds, and mail may have wrapped it.
      return send(text);
    }
    const lines = text.split(/\r\n?|\n/);
    if (lines.length < 2) return;
    event.preventDefault();
    lines[0] = input().value + lines[0];
    write(lines.pop() ?? "");
    lines.forEach((line) => send(line));
  });
  form.addEventListener("compositionstart", () => (isComposing = true));
  form.addEventListener("compositionend", () => (isComposing = false));
  // After a tap the focus is left alone, or a tablet's keyboard would cover the tiles.
  document.addEventListener("pointerdown", ({ target }) => {
    state.byPointer = target !== input();
    if (!state.byPointer) input().inputMode = "";
  });
  document.addEventListener("keydown", () => (state.byPointer = false), true);
  byId("talk").addEventListener("keydown", ({ key, ctrlKey, metaKey }) => {
    if (/^\S$/.test(key) && !ctrlKey && !metaKey) focus(); // Typing always reaches the field.
  });
}
