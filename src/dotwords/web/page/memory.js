// What survives a reload. A browser may forbid storage; the game still works without it.

/** @import { Control, Line, Look, Settings } from "./types.js" */

/**
 * @template {object} T
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {T} empty
 */
function memory(storage, key, empty) {
  let value = empty;
  try {
    value = { ...empty, ...JSON.parse(window[storage].getItem(key) ?? "{}") };
  } catch {
    // It starts empty.
  }
  /** @param {Partial<T>} changes */
  const set = (changes) => {
    value = { ...value, ...changes };
    try {
      window[storage].setItem(key, JSON.stringify(value));
    } catch {
      // It lasts until the page is closed.
    }
  };
  return { get: () => value, set, clear: () => set(empty) };
}

/** Each guest's settings by name, for their next game. An older page kept one name's alone. */
export const guests = memory("localStorage", "dotwords-player-1", {
  name: "",
  settings: /** @type {Settings | null} */ (null),
  named: /** @type {Record<string, {settings: Settings, form: Control[]}>} */ ({}),
});

/** With no host: the last link that was followed, and the settings if a line has changed them since. */
export const lastLink = memory("localStorage", "dotwords-link-1", {
  hash: "",
  settings: /** @type {Settings | null} */ (null),
});

/** With no host: the game in this tab, to which a reload returns. */
export const lastPlace = memory("sessionStorage", "dotwords-place-1", { place: "" });

/** What has been typed into forms in this tab, and not yet taken. */
export const drafts = memory("sessionStorage", "dotwords-drafts-1", {
  typed: /** @type {Record<string, string>} */ ({}),
});

/** The seat. It belongs to this tab, and goes when the tab is closed or the player leaves. */
export const seat = memory("sessionStorage", "dotwords-seat-1", {
  isKept: false,
  name: "",
  code: "",
  token: "",
  heard: 0,
  lastLine: 0,
  lines: /** @type {Line[]} */ ([]),
  link: /** @type {Record<string, string>} */ ({}),
  settings: /** @type {Settings | null} */ (null),
  look: /** @type {Look | null} */ (null),
});
