// The connection to a room. It comes back by itself, and the server then sends the whole room.
// A connection can die without a sound, so a heartbeat tests it whenever it has been quiet.

import { watchAttention } from "./attention.js";
import { pendingSave } from "./seat.js";
import { awaitAnswer, enqueue, notify } from "./show.js";

/** After this long without a message, the server is asked for one. */
const QUIET_MS = 2500;
/** Without the message that is due, the connection counts as dead after this long. */
const TIMEOUT_MS = 6000;
/** An action that takes longer than this says so. */
const SLOW_MS = 2000;

/** @type {WebSocket | null} */
let socket = null;
let everConnected = false;
let watchdog = 0;
let messageIsDue = false;
/** Whether an action has been sent and not answered. */
let unanswered = false;
let slowTimer = 0;

/** @param {"offline" | "unanswered" | "slow"} name */
const words = (name) =>
  document.querySelector(`[data-${name}]`)?.getAttribute(`data-${name}`) ?? "";
const isDealt = () => document.getElementById("board") !== null;

/** @param {string} path */
export function connect(path) {
  watchAttention(() => socket && transmit(socket, "do=seen"));
  dial(path, 0);
}

/** Says whether the connection has dealt with the fields. @param {URLSearchParams} fields */
export function send(fields) {
  const saving = pendingSave();
  if (!socket) {
    if (everConnected) notify(words("offline"), true);
    return everConnected;
  }
  if (saving) {
    // A name or a deck must arrive before the click that deals.
    saving.then((saved) => saved && send(fields));
  } else if (fields.get("do") !== "hint") {
    transmit(socket, `${fields}`);
    unanswered = true;
    awaitAnswer();
    clearTimeout(slowTimer);
    slowTimer = setTimeout(() => notify(words("slow"), true), SLOW_MS);
  } else if (!("thinking" in document.body.dataset)) {
    // A hint may take its time, so the heartbeat goes on beside it.
    socket.send(`${fields}`);
    document.body.dataset.thinking = "";
  }
  return true;
}

/** @param {string} path @param {number} failures */
function dial(path, failures) {
  const url = new URL(path, location.href);
  url.protocol = url.protocol.replace("http", "ws");
  const attempt = new WebSocket(url);
  expectMessage(attempt);
  attempt.onmessage = ({ data }) => {
    const update = JSON.parse(data);
    if (socket !== attempt) {
      [socket, failures, everConnected] = [attempt, 0, true];
      document.body.dataset.connected = "";
      notify(unanswered ? words("unanswered") : "");
      Object.assign(update, { instead: true, answer: true });
    }
    if (update.last) attempt.onclose = null;
    stopWatchdog();
    if (attempt.onclose) watchdog = setTimeout(() => transmit(attempt, "do=ping"), QUIET_MS);
    receive(update);
  };
  attempt.onclose = (event) => {
    const timedOut = !(event instanceof CloseEvent);
    attempt.onmessage = attempt.onclose = socket = null;
    attempt.close();
    stopWatchdog();
    clearTimeout(slowTimer);
    delete document.body.dataset.connected;
    delete document.body.dataset.thinking;
    if (failures > 0 || timedOut) notify(words("offline"), true);
    if (failures > 0 && !timedOut) reloadIfGone();
    // The chance keeps a whole class from coming back in the same instant.
    const pause = Math.min(250 * 2 ** failures, 3000) * (0.5 + Math.random());
    setTimeout(() => dial(path, failures + 1), pause);
  };
}

/** @param {import("./show.js").Update & { background?: string }} update */
function receive({ background, ...update }) {
  if (background === "hint") delete document.body.dataset.thinking;
  if (background && !update.parts && !update.notice) return;
  const answer = update.answer && !background;
  if (answer) {
    unanswered = false;
    clearTimeout(slowTimer);
    if (document.getElementById("notice")?.textContent === words("slow")) notify("");
  }
  const wasDealt = isDealt();
  enqueue({ ...update, answer });
  if (isDealt() && !wasDealt) scrollTo(0, 0);
}

/** @param {WebSocket} connection @param {string} form */
function transmit(connection, form) {
  connection.send(form);
  expectMessage(connection);
}

/** @param {WebSocket} connection */
function expectMessage(connection) {
  if (messageIsDue) return;
  stopWatchdog();
  messageIsDue = true;
  watchdog = setTimeout(() => connection.dispatchEvent(new Event("close")), TIMEOUT_MS);
}

function stopWatchdog() {
  clearTimeout(watchdog);
  messageIsDue = false;
}

/** A refused connection gives no reason, but the page of a table that has been cancelled does. */
async function reloadIfGone() {
  const request = { method: "HEAD", signal: AbortSignal.timeout(TIMEOUT_MS) };
  const response = await fetch(location.href, request).catch(() => null);
  if (response?.status === 404) location.reload();
}
