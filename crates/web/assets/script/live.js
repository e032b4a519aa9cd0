// The connection to a room. It comes back by itself, and the server then sends the whole room.

import { awaitAnswer, enqueue, notify } from "./show.js";

/** Without an answer for this long, the connection counts as dead. */
const PATIENCE = 15000;

/** @type {WebSocket | null} */
let socket = null;
let unanswered = 0;
let lostAnswer = false;
let everConnected = false;

/** @param {"offline" | "unanswered"} name */
const words = (name) => document.getElementById("notice")?.dataset[name] ?? "";

/** @param {string} path @param {number} [failures] */
export function connect(path, failures = 0) {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const attempt = new WebSocket(url);
  attempt.onmessage = ({ data }) => {
    const update = JSON.parse(data);
    if (socket !== attempt) {
      [socket, failures, everConnected] = [attempt, 0, true];
      document.body.dataset.connected = "";
      notify(lostAnswer ? words("unanswered") : "");
      lostAnswer = false;
      Object.assign(update, { instead: true, answer: true });
    }
    if (update.answer) {
      clearTimeout(unanswered);
      unanswered = 0;
    }
    enqueue(update);
  };
  attempt.onclose = () => {
    attempt.onmessage = attempt.onclose = socket = null;
    attempt.close();
    delete document.body.dataset.connected;
    lostAnswer ||= unanswered !== 0;
    clearTimeout(unanswered);
    if (failures > 0) notify(words("offline"), true);
    // The chance keeps a whole class from coming back in the same instant.
    const pause = Math.min(250 * 2 ** failures, 4000) * (0.5 + Math.random());
    setTimeout(() => connect(path, failures + 1), pause);
  };
}

/** Says whether the connection has dealt with the fields. @param {URLSearchParams} fields */
export function send(fields) {
  if (!socket) {
    if (everConnected) notify(words("offline"), true);
    return everConnected;
  }
  socket.send(fields.toString());
  awaitAnswer();
  unanswered = setTimeout(() => socket?.dispatchEvent(new Event("close")), PATIENCE);
  return true;
}
