// What stays in view around the board: the title, the players, the buttons and the clock.

import { byId, fill, make } from "./dom.js";

let ticker;

export function draw({ scene: standing, choices = [], unread }, mode) {
  byId("title").textContent = document.title = standing.title;
  fill(byId("players"), standing.players.map((player) => make("li", {}, player)));
  const button = (line, label = line[0].toUpperCase() + line.slice(1).replace(" ...", "")) =>
    make("button", { type: "button", value: line }, label);
  const news = unread ? [button("news", `News ${unread}`)] : [];
  fill(byId("offers"), [...standing.offers.map((line) => button(line)), ...choices.map((name, at) => button(String(at + 1), name)), ...news]);
  // Only eyes get a ticking clock. Everyone else is warned, and can type time.
  runClock(mode === "screen" ? standing.seconds_left : null, standing.clock_runs);
}

export function runClock(seconds, isRunning) {
  clearInterval(ticker);
  byId("clock").hidden = seconds === null;
  if (seconds === null) return;
  const since = Date.now();
  const tick = () => {
    const left = Math.max(0, Math.ceil(seconds - (Date.now() - since) / 1000));
    byId("clock").textContent = `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;
  };
  tick();
  if (isRunning) ticker = setInterval(tick, 500);
}
