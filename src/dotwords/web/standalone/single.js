// Starts the one-file page. Everything that it needs is inside it, gzipped and in base 64.

import { byId } from "../page/dom.js";
import { sounds } from "../page/talk/sounds.js";
import { start } from "./start.js";

// From a file, a worker can be made only from a data address. That has a limit on its length, so
// this one is then sent its real source.
const LOADER = `
  const early = [];
  onmessage = async ({ data }) => {
    onmessage = (event) => early.push(event);
    await import("data:text/javascript," + encodeURIComponent(data)).catch(() => postMessage({ do: "failed" }));
    early.forEach((event) => onmessage(event));
  };`;

/** @param {string} name */
function embedded(name) {
  const binary = atob(byId(`part:${name}`).textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let at = 0; at < binary.length; at++) bytes[at] = binary.charCodeAt(at);
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

let source = "";

sounds.fetch = (name) => embedded(`sounds/${name}.wav`).arrayBuffer();
start({
  async parts() {
    source = await embedded("worker.js").text();
    const [wasm, pack] = ["python.wasm", "dotwords.bin"].map((it) => embedded(it).arrayBuffer());
    return { "python.wasm": await wasm, "dotwords.bin": await pack };
  },
  newWorker() {
    const worker = new Worker(`data:text/javascript,${encodeURIComponent(LOADER)}`, { type: "module" });
    worker.postMessage(source);
    return worker;
  },
});
