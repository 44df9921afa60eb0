// The service worker. It keeps one whole version, and a newer one waits until every tab has closed.

import { fetchAll } from "./fetching.js";

const worker = /** @type {any} */ (self);
/** @type {{version: string, files: import("./fetching.js").Sizes}} The build script writes this in. */
const { version, files } = worker.BUILD;
// Other sites may share this origin, as on GitHub Pages.
const prefix = `dotwords ${worker.registration.scope} `;

worker.oninstall = (/** @type {any} */ event) => event.waitUntil(keep());
worker.onactivate = (/** @type {any} */ event) => event.waitUntil(dropOthers());
worker.onfetch = (/** @type {any} */ event) => event.respondWith(answer(event.request));

async function keep() {
  /** @type {MessagePort[]} */
  const tabs = await worker.clients.matchAll({ includeUncontrolled: true });
  const responses = await fetchAll(files, (...counts) => tabs.forEach((tab) => tab.postMessage(counts)));
  const names = Object.keys(files);
  // A host that is half way through an update may serve another version's page.
  const page = await responses[names.indexOf("index.html")].clone().text();
  if (!page.includes(version)) throw new Error("The page is of another version.");
  const cache = await caches.open(prefix + version);
  await Promise.all(names.map((name, at) => cache.put(name, readied(name, responses[at]))));
}

/**
 * Unzips the archive once, since Python cannot begin until that is done.
 * @param {string} name
 * @param {Response} response
 */
function readied(name, response) {
  if (!name.endsWith(".bin")) return response;
  return new Response(response.body?.pipeThrough(new DecompressionStream("gzip")));
}

async function dropOthers() {
  const others = (await caches.keys()).filter((it) => it.startsWith(prefix) && it !== prefix + version);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(url, { cacheName: prefix + version, ignoreVary: true });
  // Many hosts redirect index.html, and a browser refuses a page that still bears the mark of that.
  return kept?.redirected ? new Response(kept.body, kept) : (kept ?? fetch(request));
}
