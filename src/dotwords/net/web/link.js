// The connection to the table: the browser's twin of client.py.

import { player, seat } from "./memory.js";

const VERSION = 1;
const RETRY_MS = 1000;
const SILENCE_MS = 8000;
const HEARTBEAT_MS = 20000;

export class Link {
  /** `on` has welcomed, told, turned and lost. */
  constructor(on) {
    this.on = on;
    const check = () => this.isSeated && !document.hidden && this.post({ do: "ping" });
    // After sleep a socket can look open and be dead.
    document.addEventListener("visibilitychange", check);
    window.addEventListener("online", check);
    setInterval(check, HEARTBEAT_MS);
  }

  connect() {
    this.hangUp();
    const scheme = location.protocol === "https:" ? "wss" : "ws";
    const socket = (this.socket = new WebSocket(`${scheme}://${location.host}/table`));
    socket.onopen = () => {
      const { name, code, token, heard } = seat.get();
      const { settings } = player.get();
      this.post({ do: "hello", version: VERSION, name, code, token, heard, settings });
    };
    socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    socket.onclose = () => this.retry();
    this.expectReply();
  }

  /** Lines wait here until they are answered, through any cut or reload. */
  send(text) {
    const { lines = [], lastLine } = seat.get();
    const line = { do: "line", number: lastLine + 1, text };
    seat.set({ lines: [...lines, line], lastLine: line.number });
    if (!lines.length) this.sendNext();
  }

  leave() {
    this.hangUp();
    seat.set({ isKept: false, lines: [] });
  }

  receive(frame) {
    clearTimeout(this.timer);
    this.timer = null;
    if (frame.do === "welcome") this.welcome(frame);
    else if (frame.do === "told" && this.take(frame)) this.sendNext();
    else if (frame.do === "turned") {
      this.leave();
      this.on.turned(frame);
    }
  }

  welcome({ token, last_line, settings, told }) {
    // With a new token the old numbers mean nothing.
    if (token !== seat.get().token) seat.set({ token, lines: [], lastLine: 0 });
    seat.set({ isKept: true, lastLine: Math.max(last_line, seat.get().lastLine) });
    this.isSeated = true;
    this.on.welcomed(settings);
    told.forEach((one) => this.take(one));
    this.sendNext();
  }

  /** True if it answered the line that was waiting. */
  take(told) {
    const [waiting, ...lines] = seat.get().lines;
    const isAnswer = told.answers === waiting?.number;
    seat.set(isAnswer ? { heard: told.serial, lines } : { heard: told.serial });
    if (told.output.leaves) this.leave();
    if (isAnswer || !told.answers) this.on.told(told, isAnswer ? waiting.text : null);
    return isAnswer;
  }

  sendNext() {
    const [line] = seat.get().lines;
    if (line && this.isSeated) this.post(line);
  }

  post(frame) {
    this.socket.send(JSON.stringify(frame));
    this.expectReply();
  }

  expectReply() {
    this.timer ??= setTimeout(() => this.retry(), SILENCE_MS);
  }

  retry() {
    this.hangUp();
    this.on.lost();
    if (seat.get().isKept) this.timer = setTimeout(() => this.connect(), RETRY_MS);
  }

  hangUp() {
    clearTimeout(this.timer);
    this.timer = null;
    this.isSeated = false;
    if (!this.socket) return;
    this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
  }
}
