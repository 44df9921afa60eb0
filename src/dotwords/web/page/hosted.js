// The page as a host serves it: its conversation goes over a socket.

import { run } from "./main.js";

const SILENCE_MS = 8000;
const HEARTBEAT_MS = 20000;
const [LEFT, GOING_AWAY] = [1000, 4001];

run((ends) => {
  const scheme = location.protocol === "https:" ? "wss" : "ws";
  const socket = new WebSocket(`${scheme}://${location.host}/table`);
  const watching = new AbortController();
  let silence = setTimeout(ends.closed, SILENCE_MS);
  let isHeard = false;

  /** @param {object} frame */
  const send = (frame) => {
    socket.send(JSON.stringify(frame));
    silence ||= setTimeout(ends.closed, SILENCE_MS);
  };
  // After sleep a socket can look open and be dead.
  const check = () => isHeard && !document.hidden && send({ do: "ping" });
  const heartbeat = setInterval(check, HEARTBEAT_MS);
  document.addEventListener("visibilitychange", check, watching);
  window.addEventListener("online", check, watching);
  socket.addEventListener("open", ends.opened, watching);
  socket.addEventListener("close", ends.closed, watching);
  socket.addEventListener(
    "message",
    (event) => {
      clearTimeout(silence);
      [silence, isHeard] = [0, true];
      ends.received(JSON.parse(event.data));
    },
    watching,
  );
  return {
    send,
    close(onPurpose) {
      watching.abort();
      clearTimeout(silence);
      clearInterval(heartbeat);
      socket.close(onPurpose ? LEFT : GOING_AWAY);
    },
  };
});
