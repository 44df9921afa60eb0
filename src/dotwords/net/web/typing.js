// Makes lines: from the keyboard, from buttons, and from taps on tiles and squares.

import { announce } from "./answers.js";
import { byId } from "./dom.js";

const WHILE_EXPLORING = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Escape: "stop",
};

export function listen(send, isExploring) {
  const input = byId("line");

  // A tap leaves the focus alone, or a tablet's keyboard would cover the tiles.
  const setLine = (words) => {
    input.value = words.join(" ");
    markPicked();
    announce(input.value || "Empty.");
  };
  const words = () => input.value.split(" ").filter(Boolean);
  const tap = ({ target }) => {
    const { tile, square } = target.closest("[data-tile]")?.dataset ?? {};
    if (tile) setLine([...(words().length ? words() : ["put"]), tile]);
    else if (square) setLine([...words(), square]);
  };
  const markPicked = () => {
    const picked = words().slice(1);
    for (const button of byId("rack").children) {
      const at = picked.indexOf(button.dataset.tile);
      if (button.toggleAttribute("data-picked", at >= 0)) picked.splice(at, 1);
    }
  };
  const submit = (line) => {
    send(line);
    input.value = "";
    markPicked();
  };

  byId("rack").addEventListener("click", tap);
  byId("board").addEventListener("click", tap);
  byId("unpick").addEventListener("click", () => {
    const kept = words().slice(0, -1);
    setLine(String(kept) === "put" ? [] : kept);
  });
  byId("offers").addEventListener("click", ({ target: { value: line } }) => {
    if (!line || (line === "done" && !confirm("Finish your game now?"))) return;
    if (line.endsWith("...")) submit(line.replace("...", input.value.replace(/^put /, "")));
    else send(line);
  });
  byId("leave").addEventListener("click", () => send("quit"));
  byId("move").addEventListener("submit", (event) => {
    event.preventDefault();
    submit(input.value);
  });
  input.addEventListener("input", markPicked);
  input.addEventListener("keydown", (event) => {
    if (!isExploring() || input.value || !(event.key in WHILE_EXPLORING)) return;
    event.preventDefault();
    send(WHILE_EXPLORING[event.key]);
  });
  return markPicked;
}
