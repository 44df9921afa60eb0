// The conversation with the host: numbered lines out, numbered outputs in. It is client.py's twin.

import { PHRASES } from "./look.js";
import { seat } from "./memory.js";

/** @import { Dial, Frame, Told, Turned, Welcome, Wire } from "./types.js" */

/**
 * @typedef {object} Listeners
 * @property {(linesLost: boolean) => void} welcomed
 * @property {(told: Told, typed: string | null) => void} told
 * @property {(turned: Turned) => void} turned
 * @property {() => void} lost
 */

const VERSION = 1;
const RETRY_MS = 1000;

export class Link {
  /**
   * @param {Dial} dial
   * @param {Listeners} on
   */
  constructor(dial, on) {
    this.dial = dial;
    this.on = on;
    this.isSeated = false;
    this.timer = 0;
    /** @type {Wire | null} */
    this.wire = null;
  }

  connect() {
    this.hangUp();
    this.wire = this.dial({
      opened: () => {
        const { name, code, token, heard, link, settings } = seat.get();
        const hello = { name, code, token, heard, link, settings: settings ?? undefined };
        this.wire?.send({ do: "hello", version: VERSION, phrases: PHRASES, site: location.href.split("#")[0], ...hello });
      },
      received: (frame) => this.receive(frame),
      closed: () => {
        this.hangUp();
        this.on.lost();
        if (seat.get().isKept) this.timer = setTimeout(() => this.connect(), RETRY_MS);
      },
    });
  }

  /**
   * Sends a line. Lines wait here until they are answered, through any cut or reload.
   * @param {string} text
   * @param {Record<string, string>} [fields] Set for a view's own button.
   */
  send(text, isButton = false, fields = undefined) {
    const { lines, lastLine } = seat.get();
    const number = lastLine + 1;
    const line = /** @type {const} */ ({ do: "line", number, text, is_button: isButton, fields });
    seat.set({ lines: [...lines, line], lastLine: number });
    if (!lines.length) this.sendNext();
  }

  leave() {
    this.hangUp(true);
    seat.clear();
  }

  /** @param {Frame} frame */
  receive(frame) {
    if (frame.do === "welcome") this.welcome(frame);
    else if (frame.do === "told" && this.take(frame)) this.sendNext();
    else if (frame.do === "turned") {
      this.leave();
      this.on.turned(frame);
    }
  }

  /** @param {Welcome} welcome */
  welcome({ token, last_line, told }) {
    // With a new token the old numbers mean nothing.
    const isNew = token !== seat.get().token;
    const linesLost = isNew && seat.get().lines.length > 0;
    if (isNew) seat.set({ token, lines: [], lastLine: 0 });
    seat.set({ isKept: true, lastLine: Math.max(last_line, seat.get().lastLine) });
    this.isSeated = true;
    told.forEach((one) => this.take(one));
    if (this.isSeated) this.on.welcomed(linesLost);
    this.sendNext();
  }

  /**
   * Passes an output on. True if it answered the line that was waiting.
   * @param {Told} told
   */
  take(told) {
    const [waiting, ...lines] = seat.get().lines;
    const isAnswer = told.answers === waiting?.number;
    seat.set(isAnswer ? { heard: told.serial, lines } : { heard: told.serial });
    if (told.look) seat.set({ look: told.look, settings: told.look.settings });
    if (isAnswer || !told.answers) this.on.told(told, isAnswer ? waiting.text : null);
    return isAnswer;
  }

  sendNext() {
    const [line] = seat.get().lines;
    if (line && this.isSeated) this.wire?.send(line);
  }

  hangUp(onPurpose = false) {
    clearTimeout(this.timer);
    this.isSeated = false;
    this.wire?.close(onPurpose);
    this.wire = null;
  }
}
