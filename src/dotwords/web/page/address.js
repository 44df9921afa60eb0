// The address and its history: the link that it carries, reloads, and the Back button.

import { lastLink, lastPlace } from "./memory.js";

// When a load ends, Orca reads the whole page aloud unless the address has a fragment. While it reads
// it will not go into focus mode, and afterwards it takes typing for navigation. So there is always one.
const NO_LINK = "#play";
const [FOLLOWED, GUARD] = ["followed", "guard"];

if (!location.hash) history.replaceState(null, "", NO_LINK);
history.scrollRestoration = "manual";

/**
 * Reads the address's fragment. A reload must not follow it again.
 * @returns {Record<string, string>}
 */
export function takeLink() {
  const { hash } = location;
  const pairs = hash === NO_LINK ? [] : [...new URLSearchParams(hash.slice(1))];
  const keys = Object.fromEntries(pairs.map(([key, value]) => [key.toLowerCase(), value]));
  if (document.body.dataset.door !== "none") {
    history.replaceState(history.state, "", NO_LINK);
    return keys;
  }
  // With no host to remember them, its student and settings must stay in the address.
  const isLast = lastLink.get().hash === hash;
  const wasFollowed = Boolean(history.state) || (isLast && isReturn());
  if (!isLast || !wasFollowed) lastLink.set({ hash, settings: null });
  history.replaceState(history.state ?? FOLLOWED, "");
  if (!wasFollowed) return keys;
  const followed = pairs.length > 0 && { followed: lastLink.get().settings ? "changed" : "" };
  return { ...keys, ...followed, ...(lastPlace.get().place && lastPlace.get()) };
}

/** Enter in the address bar wipes the history's state, and a Home Screen copy starts with none. */
function isReturn() {
  const [load] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
  return load?.type !== "navigate" || matchMedia("(display-mode: standalone)").matches;
}

/** Gives Back one step to take within the page. A browser honours that only after a key or a tap. */
export function guard() {
  if (history.state !== GUARD) history.pushState(GUARD, "");
}

/** @param {() => void} onBack */
export function listen(onBack) {
  const { hash } = location;
  addEventListener("hashchange", () => location.reload());
  addEventListener("popstate", ({ state }) => state !== GUARD && location.hash === hash && onBack());
}
