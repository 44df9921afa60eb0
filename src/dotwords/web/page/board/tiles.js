// The board, the rack and the clues. The host sends all that is drawn here.

import { byId, fill, fillPart, make } from "../dom.js";
import { heard, notice, settings, usesEyes, worded } from "../look.js";

/** @import { Offer, Picture } from "../types.js" */

const GAP = "⠤";
const DOTS_AS_DRAWN = [1, 4, 2, 5, 3, 6];
/** @type {Map<string, HTMLElement>} */
const drawnTiles = new Map();
const FIRST_BOARD = Array(3).fill(Array(3).fill(""));
let lastDrawn = "";
/** @type {Picture | undefined} */
let current;

export const shown = () => current;

/** @param {string} tile One of the present picture's. */
export const copyTile = (tile) =>
  drawTile(current?.panel.grid.of_letters ? tile.toUpperCase() : tile, current?.faces[tile]?.cells ?? "");

/**
 * Print over dots. It is hidden from screen readers, which get one exact name instead.
 * @param {string} letters
 * @param {string} cells
 */
export function drawTile(letters, cells) {
  const drawn = drawnTiles.get(letters + cells) ?? newTile(letters, cells);
  drawnTiles.set(letters + cells, drawn);
  return drawn.cloneNode(true);
}

/**
 * @param {string} letters
 * @param {string} cells
 */
function newTile(letters, cells) {
  const dots = [...cells].map((cell) => {
    const bits = cell.codePointAt(0) ?? 0;
    const each = DOTS_AS_DRAWN.map((n) => make("i", (bits >> (n - 1)) & 1 ? { class: "on" } : {}));
    return make("span", { class: "cell" }, ...each);
  });
  return make(
    "span",
    { class: letters.length > 1 ? "tile sign" : "tile", "aria-hidden": "true" },
    make("span", { class: "print" }, letters),
    make("span", { class: "dots" }, ...dots),
  );
}

/**
 * @param {Picture | undefined} picture
 * @param {Offer[]} choices Any that would lay tiles are shown on the board.
 * @param {{blamed?: number[][], named?: number[][]}} marks Squares that the answer is about.
 */
export function draw(picture, choices = [], { blamed = [], named = [] } = {}) {
  const drawing = JSON.stringify([picture, settings(), choices, blamed, named]);
  if (drawing === lastDrawn) return;
  [lastDrawn, current] = [drawing, picture];
  const { panel, braille_rows = [], clues = [] } = picture ?? {};
  byId("felt").hidden = !picture;
  byId("no-board").hidden = Boolean(panel?.grid.rows.length);
  const ghosts = usesEyes() ? choices.flatMap(({ line, lays = [] }) => lays.map((laid) => ({ line, laid }))) : [];
  drawBoard("board", picture && usesEyes() ? widen(picture, ghosts.map((it) => it.laid)) : picture);
  const squareAt = (/** @type {unknown[]} */ [row, column]) => byId("board").querySelector(`[data-square="${row} ${column}"]`);
  for (const where of blamed) squareAt(where)?.classList.add("blamed");
  for (const where of named) squareAt(where)?.classList.add("named");
  for (const { line, laid } of ghosts.reverse()) {
    squareAt(laid)?.setAttribute("data-choice", line);
    squareAt(laid)?.replaceChildren(copyTile(laid[2]));
  }
  fillPart("rack", picture ? rackOf(picture) : []);
  fillPart("rows", braille_rows.map((row) => make("p", { class: "cells" }, row.cells)));
  fillPart("notes", clues.map((clue) => make("li", {}, ...worded(clue))));
}

/**
 * Adds the empty squares round a board on which a tile could be put.
 * @param {Picture} picture
 * @param {[number, number, string][]} others More squares that must be there.
 * @returns {Picture}
 */
function widen(picture, others) {
  const { grid, margin } = picture.panel;
  if (!margin) return picture;
  const rows = grid.rows.length ? grid.rows : FIRST_BOARD;
  /** @type {(axis: 0 | 1, first: number, length: number) => number[]} */
  const span = (axis, first, length) => {
    const ends = [first - margin, first + length - 1 + margin, ...others.map((it) => it[axis])];
    const low = Math.min(...ends);
    return Array.from({ length: Math.max(...ends) - low + 1 }, (_, at) => low + at);
  };
  const [down, across] = [span(0, grid.top, rows.length), span(1, grid.left, rows[0].length)];
  const wider = down.map((row) => across.map((column) => rows[row - grid.top]?.[column - grid.left] ?? ""));
  return { ...picture, panel: { ...picture.panel, grid: { ...grid, rows: wider, top: down[0], left: across[0] } } };
}

/** Scrolls a board that is too large for its frame to the last move. */
export function showLastMove() {
  const [frame, last] = [byId("board-frame"), byId("board").querySelector(".last")];
  if (!last) return;
  const [outer, inner] = [frame, last].map((it) => it.getBoundingClientRect());
  frame.scrollBy(inner.x - outer.x - outer.width / 3, inner.y - outer.y - outer.height / 3);
  // Where the page itself must scroll, the move matters more than the words about it.
  if (inner.bottom > innerHeight) last.scrollIntoView({ block: "nearest", inline: "nearest" });
}

/**
 * @param {"board" | "shown"} id
 * @param {Picture | undefined} picture
 */
export function drawBoard(id, picture) {
  byId(`${id}-frame`).hidden = !picture?.panel.grid.rows.length;
  if (!picture) return byId(id).replaceChildren();
  const { rows, top, left, marked } = picture.panel.grid;
  const lastMove = new Set(marked.map(String));
  byId(id).style.setProperty("--columns", String(rows[0]?.length ?? 1));
  byId(id).style.setProperty("--rows", String(rows.length));
  /** @type {(tile: string, where: number[]) => HTMLElement} */
  const square = (tile, where) => {
    const names = { "data-square": where.join(" "), "data-tile": tile };
    const cell = make("td", names, ...faceOf(tile, picture));
    if (lastMove.has(String(where))) cell.className = "last";
    if (String(picture.cursor) === String(where)) cell.setAttribute("aria-current", "location");
    return cell;
  };
  const numbers = (rows[0] ?? []).map((_, at) => make("th", { scope: "col" }, `${left + at}`));
  const body = rows.map((tiles, down) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, `${top + down}`),
      ...tiles.map((tile, across) => square(tile, [top + down, left + across])),
    ),
  );
  fill(byId(id), [make("tbody", {}, make("tr", {}, make("td"), ...numbers), ...body)]);
}

/**
 * An empty square has a name too, or a screen reader's swipe would skip it.
 * @param {string} tile
 * @param {Picture} picture
 */
function faceOf(tile, { faces, panel }) {
  const { mode, name_tiles } = settings();
  const isFelt = mode === "braille" || (mode === "both" && !name_tiles);
  const { cells, spoken } = faces[tile] ?? { cells: GAP, spoken: heard(notice("gap")) };
  const name = make("span", { class: "unseen" }, isFelt ? cells : spoken);
  return tile ? [drawTile(panel.grid.of_letters ? tile.toUpperCase() : tile, cells), name] : [name];
}

/** @param {Picture} picture */
function rackOf(picture) {
  const { rack, clues } = picture.panel;
  // A used letter leaves its gap, so that no other moves under a finger.
  const places = usesEyes() && clues.length && rack.length ? clues.map(([letter]) => letter).sort() : rack;
  return places.map((tile) => {
    if (!rack.includes(tile)) return make("span", { class: "tile used" });
    const button = make("button", { type: "button", "data-tile": tile }, ...faceOf(tile, picture));
    if (settings().mode === "both") button.setAttribute("aria-braillelabel", picture.faces[tile].cells);
    return button;
  });
}
