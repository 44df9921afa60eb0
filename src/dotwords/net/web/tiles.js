// The board, the rack and the clues. The table sends all that is drawn here.

import { byId, fill, make } from "./dom.js";

const GAP = "⠤";
const DOTS_AS_DRAWN = [1, 4, 2, 5, 3, 6];

/** Print over dots. It is hidden from screen readers, which get one exact name instead. */
export function drawTile(letters, cells) {
  const dots = [...cells].map((cell) => {
    const bits = cell.codePointAt(0);
    const each = DOTS_AS_DRAWN.map((n) => make("i", (bits >> (n - 1)) & 1 ? { class: "on" } : {}));
    return make("span", { class: "cell" }, ...each);
  });
  const kind = letters.length > 1 ? "tile sign" : "tile";
  return make(
    "span",
    { class: kind, "aria-hidden": "true" },
    make("span", { class: "print" }, letters),
    make("span", { class: "dots" }, ...dots),
  );
}

export function draw({ panel, faces, braille_rows = [], cursor }, settings) {
  const { grid, rack, notes } = panel;
  const isFelt = settings.mode === "braille" || (settings.mode === "both" && !settings.name_tiles);
  // An empty square has a name too, or a screen reader's swipe would skip it.
  const gap = () => [make("span", { class: "unseen" }, isFelt ? GAP : "gap")];
  const face = (tile) => [
    drawTile(grid.of_letters ? tile.toUpperCase() : tile, faces[tile].cells),
    make("span", { class: "unseen" }, isFelt ? faces[tile].cells : faces[tile].spoken),
  ];
  const button = (tile) => {
    const exact = settings.mode === "both" ? { "aria-braillelabel": faces[tile].cells } : {};
    return make("button", { type: "button", "data-tile": tile, ...exact }, ...face(tile));
  };
  drawBoard(grid, cursor, (tile) => (tile ? face(tile) : gap()));
  fillPart("rack", (grid.of_letters ? rack : asSpoken(rack)).map(button));
  fillPart("rows", braille_rows.map((row) => make("p", { class: "cells" }, row.cells)));
  fillPart("notes", notes.map((note) => make("li", {}, note)));
}

/** Vowels, other letters, then signs. */
function asSpoken(rack) {
  const group = (tile) => (tile.length > 1 ? 2 : "aeiou".includes(tile) ? 0 : 1);
  return [...rack].sort((one, other) => group(one) - group(other));
}

function fillPart(id, children) {
  byId(`${id}-part`).hidden = !children.length;
  fill(byId(id), children);
}

function drawBoard({ rows, top, left, marked }, cursor, contents) {
  byId("no-board").hidden = rows.length > 0;
  byId("board-frame").hidden = !rows.length;
  byId("board").style.setProperty("--columns", rows[0]?.length ?? 1);
  const lastMove = new Set(marked.map(String));
  const square = (tile, row, column) => {
    const where = [row, column];
    const names = { "data-square": where.join(" "), "data-tile": tile };
    const cell = make("td", names, ...contents(tile));
    if (lastMove.has(String(where))) cell.className = "last";
    if (String(cursor) === String(where)) cell.setAttribute("aria-current", "location");
    return cell;
  };
  const numbers = (rows[0] ?? []).map((_, at) => make("th", { scope: "col" }, left + at));
  const body = rows.map((tiles, down) =>
    make(
      "tr",
      {},
      make("th", { scope: "row" }, top + down),
      ...tiles.map((tile, across) => square(tile, top + down, left + across)),
    ),
  );
  fill(byId("board"), [make("tbody", {}, make("tr", {}, make("td"), ...numbers), ...body)]);
}
