// Runs Python. One worker holds the conversation, and a second one its searches.

import { loadPyodide } from "pyodide";
// @ts-expect-error It has no types.
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";

import { HOME, watch, write } from "./files.js";

/** @import { PyodideAPI } from "pyodide" */
/** @import { Change, FromWorker, Parts, ToWorker } from "./types.js" */

const NOWHERE = "https://dotwords.invalid/"; // Pyodide's own requests are answered from here.
const UPLOADS = "/files";
const GZIP_MARK = 0x1f;
const SAVING_MS = 1000;
const OBJECTS_BETWEEN_COLLECTIONS = 50_000;

/** @type {PyodideAPI} */
let pyodide;
/** @type {any} */
let python;

const post = (/** @type {FromWorker} */ message) => self.postMessage(message);

/** @param {unknown} cause */
function fail(cause) {
  console.error(cause);
  post({ do: "failed" });
}

/** @param {MessageEvent<ToWorker>} event */
self.onmessage = async ({ data }) => {
  try {
    if (data.do === "boot") await boot(data.parts, data.files);
    else if (data.do === "frame") python.receive(data.text);
    else if (data.do === "lasts") python.note_storage(data.lasts);
    else if (data.do === "upload") write(pyodide.FS, `${UPLOADS}/${data.name}`, new Uint8Array(data.bytes));
    else if (data.do === "thought") python.take_thought(data.bytes);
    else post({ do: "thought", bytes: think(data.bytes) });
  } catch (error) {
    fail(error);
  }
};
self.onunhandledrejection = ({ reason }) => fail(reason);

/**
 * @param {Parts} parts
 * @param {Change[] | null} files The player's own, or null for the worker that only searches.
 */
async function boot(parts, files) {
  const network = self.fetch.bind(self);
  /** @param {string | ArrayBuffer} part */
  const get = async (part) => {
    const headers = { "Content-Type": "application/wasm" };
    const response = typeof part === "string" ? await network(part) : new Response(part, { headers });
    if (!response.ok) throw new Error(`${part} is missing.`);
    // Streaming needs that type, which some hosts do not give.
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    return isTyped ? response : new Response(response.body, { headers });
  };
  const [wasm, pack] = [get(parts["python.wasm"]), get(parts["dotwords.bin"]).then(unpack)];
  self.fetch = async (url) =>
    String(url).endsWith(".wasm") ? wasm : new Response((await pack).get("stdlib.zip"));
  // If the wasm cannot be compiled, the loader only warns.
  console.warn = fail;
  pyodide = await loadPyodide({
    indexURL: NOWHERE,
    packageBaseUrl: NOWHERE,
    lockFileContents: /** @type {any} */ ({ info: lock.info, packages: {} }),
    createPyodideModule,
    env: { DOTWORDS_HOME: HOME, DOTWORDS_LIBLOUIS: "none", HOME: UPLOADS, PYTHONPATH: "/app:/app/libraries.zip" },
  });
  install(await pack);
  for (const [path, bytes] of files ?? []) if (bytes) write(pyodide.FS, `${HOME}/${path}`, bytes);
  // /app was not there when Python began. invalidate_caches would import dozens of modules to say so.
  pyodide.pyimport("sys").path_importer_cache.clear();
  const gc = pyodide.pyimport("gc");
  gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS);
  python = pyodide.pyimport(files ? "dotwords.web.worker" : "dotwords.conversation.thinker");
  gc.freeze(); // Modules last, so no collection need look through them while someone waits.
  if (files) {
    const takeChanges = watch(pyodide.FS);
    python = python.Worker({
      post: (/** @type {string} */ text) => post({ do: "frame", text, changes: takeChanges() }),
      download: (/** @type {string} */ name, /** @type {any} */ data) =>
        post({ do: "download", name, bytes: data.toJs() }),
      think: (/** @type {any} */ call) => post({ do: "think", bytes: call.toJs() }),
      fail,
    });
    // A game's clock is noted between answers.
    setInterval(() => {
      const changes = takeChanges();
      if (changes.length) post({ do: "save", changes });
    }, SAVING_MS);
  }
  post({ do: "ready" });
}

/**
 * Makes each folder once and copies no bytes, since a child is waiting.
 * @param {Map<string, Uint8Array>} pack
 */
function install(pack) {
  const FS = /** @type {any} */ (pyodide.FS);
  const folders = new Set([...pack.keys()].map((path) => `/app/${path}`.replace(/[^/]*$/, "")));
  for (const folder of folders) FS.mkdirTree(folder);
  for (const [path, bytes] of pack) if (path !== "stdlib.zip") FS.writeFile(`/app/${path}`, bytes, { canOwn: true });
}

/** @param {Uint8Array} call */
function think(call) {
  const given = pyodide.toPy(call);
  const found = python.work_out(given);
  const bytes = found.toJs();
  given.destroy();
  found.destroy();
  return bytes;
}

/**
 * Reads the build's archive: a line of JSON with each path and its length, and then their bytes.
 * @param {Response} response
 */
async function unpack(response) {
  let bytes = new Uint8Array(await response.arrayBuffer());
  // The service worker keeps it unzipped.
  if (bytes[0] === GZIP_MARK) {
    const inflated = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
    bytes = new Uint8Array(await new Response(inflated).arrayBuffer());
  }
  let at = bytes.indexOf(10) + 1;
  /** @type {[string, number][]} */
  const index = JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)));
  return new Map(index.map(([path, length]) => [path, bytes.subarray(at, (at += length))]));
}
