// What survives a reload. A browser may forbid storage; the game still works without it.

function memory(storage, key) {
  let value = {};
  try {
    value = JSON.parse(window[storage].getItem(key)) ?? {};
  } catch {}
  return {
    get: () => value,
    set(changes) {
      value = { ...value, ...changes };
      try {
        window[storage].setItem(key, JSON.stringify(value));
      } catch {}
    },
  };
}

/** The player's name and settings, kept for the next game. */
export const player = memory("localStorage", "dotwords-player-1");

/** The seat. It belongs to this tab, and goes when the tab is closed. */
export const seat = memory("sessionStorage", "dotwords-seat-1");
