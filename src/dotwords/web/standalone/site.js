// Starts the static site. Its files are in a folder named for their version, beside this one.

import { sounds } from "../page/talk/sounds.js";
import { start } from "./start.js";

const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** On a first visit, waits for the cache, so that nothing is fetched twice and offline is sure. */
async function keptForOffline() {
  const { serviceWorker } = navigator;
  const registering = serviceWorker?.register("offline.js").catch(() => undefined);
  if (serviceWorker?.controller) return;
  const installing = (await registering)?.installing;
  if (!installing) return;
  await new Promise((resolve) => {
    installing.onstatechange = () => /activated|redundant/.test(installing.state) && resolve(undefined);
  });
}

sounds.fetch = async (name) => (await fetch(beside(`sounds/${name}.wav`))).arrayBuffer();
start({
  async parts() {
    await keptForOffline();
    return { "python.wasm": beside("python.wasm"), "dotwords.bin": beside("dotwords.bin") };
  },
  newWorker: () => new Worker(beside("worker.js"), { type: "module" }),
});
