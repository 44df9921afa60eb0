// The page with no host: its conversation goes to a worker, and is saved before it is shown.

import { showNotice } from "../page/talk/answers.js";
import { byId } from "../page/dom.js";
import { notice, settings, use } from "../page/look.js";
import { run } from "../page/main.js";
import { seat } from "../page/memory.js";
import { speak } from "../page/talk/voice.js";
import * as handing from "./handing.js";
import * as storage from "./storage.js";

/** @import { Ends } from "../page/types.js" */
/** @import { Build, FromWorker, Parts, ToWorker } from "./types.js" */

const THINKER_DELAY_MS = 300; // So that it does not slow the first answer.
const CARRYING = /=[\w-]{60}/;

/** @type {{say: (id: string) => void, wait: () => void, end: () => void}} */
const loading = /** @type {any} */ (window).loading;

/** @param {Build} build */
export async function start(build) {
  if (!(/** @type {any} */ (window).canRun)) return;
  addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
  use(seat.get().look); // After a reload we know how she reads.
  let onTakenOver = () => loading.say("taken-over");
  // A link that carries something was tapped in a message, and must open though a tab is in use.
  const isUrgent = CARRYING.test(location.hash);
  await storage.haveAlone(isUrgent, () => loading.say("other-tab"), () => onTakenOver());
  loading.wait();
  const [parts, files] = await Promise.all([build.parts(), storage.load()]);
  const worker = build.newWorker();
  const post = (/** @type {ToWorker} */ message) => worker.postMessage(message);
  const thinker = new Thinker(build, parts, (bytes) => post({ do: "thought", bytes }));
  /** @type {Ends} */
  let ends;
  let fault = "";
  let queue = Promise.resolve();

  /** @param {string} why */
  const stop = (why) => {
    worker.terminate();
    byId("game").hidden = true;
    loading.say(why);
    if (settings().mode === "voice") speak(notice(why).text, true);
  };

  onTakenOver = () => stop("taken-over");

  /** @param {FromWorker} data */
  async function receive(data) {
    if (data.do === "ready") converse();
    else if (data.do === "failed") stop(ends ? "stopped" : "failed");
    else if (data.do === "think") thinker.think(data.bytes);
    else if (data.do === "download") handing.download(data.name, data.bytes);
    else if (data.do === "save") await storage.save(data.changes);
    else if (data.do === "frame") {
      const before = fault;
      fault = await storage.save(data.changes);
      if (fault !== before) post({ do: "lasts", lasts: !fault });
      for (const id of ["full", "unsaved"]) byId(id).hidden = id !== fault;
      loading.end();
      if (!thinker.ready) setTimeout(thinker.start, THINKER_DELAY_MS);
      ends.received(JSON.parse(data.text));
      if (fault && !before) showNotice(notice(fault));
    }
  }

  function converse() {
    seat.clear();
    const link = run(
      (given) => {
        ends = given;
        queueMicrotask(ends.opened);
        return { send: (frame) => post({ do: "frame", text: JSON.stringify(frame) }), close() {} };
      },
      ({ output }) => (byId("file-part").hidden = output.scene.wants !== "file"),
    );
    handing.listen(
      (name, bytes) => post({ do: "upload", name, bytes }),
      (line) => link.send(line),
    );
    navigator.storage?.persist?.().then((isKept) => (byId("may-delete").hidden = isKept), () => {});
  }

  worker.onmessage = ({ data }) => {
    queue = queue
      .then(() => receive(data))
      .catch((error) => stop(error instanceof storage.TakenOver ? "taken-over" : "stopped"));
  };
  worker.onerror = () => stop(ends ? "stopped" : "failed");
  // WebKit would otherwise keep the lock.
  addEventListener("pagehide", () => worker.terminate());
  post({ do: "boot", parts, files: files ?? [] });
}

/** The second worker. If it fails, an empty thought tells Python to search in place. */
class Thinker {
  /**
   * @param {Build} build
   * @param {Parts} parts
   * @param {(thought: Uint8Array) => void} onThought
   */
  constructor(build, parts, onThought) {
    /** @type {Promise<Worker | null> | undefined} */
    this.ready = undefined;
    this.isBusy = false;
    this.answer = (/** @type {Uint8Array} */ thought) => {
      if (this.isBusy) onThought(thought);
      this.isBusy = false;
    };
    this.start = () =>
      (this.ready ??= new Promise((resolve) => {
        const worker = build.newWorker();
        const fail = () => {
          worker.terminate();
          resolve(null);
          this.ready = Promise.resolve(null);
          this.answer(new Uint8Array());
        };
        worker.onerror = fail;
        worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
          if (data.do === "ready") resolve(worker);
          else if (data.do === "thought") this.answer(data.bytes);
          else fail();
        };
        worker.postMessage({ do: "boot", parts, files: null });
      }));
  }

  /** @param {Uint8Array} bytes */
  async think(bytes) {
    this.isBusy = true;
    const worker = await this.start();
    if (worker) worker.postMessage({ do: "think", bytes });
    else this.answer(new Uint8Array());
  }
}
