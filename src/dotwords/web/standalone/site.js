// Starts the static site. Its files are in a folder named for their version, beside this one.

import { sounds } from "../page/talk/sounds.js";
import { fetchAll } from "./fetching.js";
import { start } from "./start.js";

/** @type {{PARTS: import("./fetching.js").Sizes, loading: {progress: (got: number, total: number) => void}}} */
const { PARTS, loading } = /** @type {any} */ (self); // The build script writes PARTS in.
const beside = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** On a first visit, waits for the cache, so that nothing is fetched twice and offline is sure. */
async function keptForOffline() {
  const { serviceWorker } = navigator;
  const registering = serviceWorker?.register("offline.js").catch(() => undefined);
  if (serviceWorker?.controller) return;
  const installing = (await registering)?.installing;
  if (!installing) return;
  serviceWorker.onmessage = ({ data }) => loading.progress(data[0], data[1]);
  await new Promise((resolve) => {
    installing.onstatechange = () => /activated|redundant/.test(installing.state) && resolve(undefined);
  });
  serviceWorker.onmessage = null;
}

/** Where there is no cache, as over plain HTTP, the page fetches the large parts so as to count them. */
async function fetched() {
  const sizes = Object.entries(PARTS).map(([name, size]) => [beside(name), size]);
  const responses = await fetchAll(Object.fromEntries(sizes), loading.progress);
  const [wasm, pack] = await Promise.all(responses.map((it) => it.arrayBuffer()));
  return { "python.wasm": wasm, "dotwords.bin": pack };
}

const newWorker = () => new Worker(beside("worker.js"), { type: "module" });
// On a later visit the first worker reads its script while the page opens the player's files.
const early = navigator.serviceWorker?.controller ? [newWorker()] : [];
for (const worker of early) worker.onerror = () => early.pop();

sounds.fetch = async (name) => (await fetch(beside(`sounds/${name}.wav`))).arrayBuffer();
start({
  async parts() {
    await keptForOffline();
    const addresses = { "python.wasm": beside("python.wasm"), "dotwords.bin": beside("dotwords.bin") };
    // After a failure the worker tries once more, and says so if it cannot either.
    return navigator.serviceWorker?.controller ? addresses : fetched().catch(() => addresses);
  },
  newWorker: () => early.pop() ?? newWorker(),
});
