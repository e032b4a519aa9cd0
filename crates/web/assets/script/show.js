// Shows the server's updates, one after another.

import { animate, settle } from "./motion.js";
import { forgetPick } from "./pick.js";

/**
 * @typedef {object} Update
 * @property {string} [parts] elements that replace those with the same ids
 * @property {string[]} [lines] new lines for the log
 * @property {number} [hold] milliseconds until the next update may be shown
 * @property {string} [go] a page to move on to
 * @property {boolean} [answer] this ends the wait for an action
 * @property {string} [notice]
 * @property {number} [arrived] clocks count from then, however much later it is shown
 * @property {boolean} [instead] nothing that is still waiting needs to be shown
 */

const LOG_LINES = 300;
/** With more updates waiting than this, as in a tab that was hidden, they are hurried through. */
const BACKLOG = 40;
/** Buttons that offer no move: disabled ones, and cards that can only be read. */
const SPENT = ":disabled, [data-pick]:not(.ready, .target, [aria-pressed=true])";

/** @type {Update[]} */
const queue = [];
let holding = 0;
let awaitingAnswer = false;
let focusWasOnTable = false;
let noticeTimer = 0;

/** From an action until all that it did is on show, the buttons belong to a past decision. */
export const isBusy = () => awaitingAnswer;

/** Whoever acts has seen enough of the present picture. */
export function awaitAnswer() {
  awaitingAnswer = true;
  drain();
}

/** @param {Update} update */
export function enqueue(update) {
  if (update.instead) {
    queue.length = 0;
    clearTimeout(holding);
    holding = 0;
  }
  queue.push({ ...update, arrived: performance.now() });
  showWaiting();
}

/** @param {string} words @param {boolean} [stays] */
export function notify(words, stays = false) {
  clearTimeout(noticeTimer);
  document.getElementById("notice")?.replaceChildren(words);
  if (words && !stays) noticeTimer = setTimeout(() => notify(""), 6000);
}

function drain() {
  clearTimeout(holding);
  holding = 0;
  showWaiting();
}

/** Shows updates until one must stay. Only new parts wait for it, so moves can be made at once. */
function showWaiting() {
  while (!holding || !queue[0]?.parts) {
    const update = queue.shift();
    if (!update) break;
    show(update);
    if (update.hold && queue.length < BACKLOG && !document.hidden) {
      holding = setTimeout(drain, update.hold);
    }
  }
  markBusy();
  // Not sooner, or a second Enter would press a button that has only just appeared.
  if (!isBusy() && !holding) restoreFocus();
  document.dispatchEvent(new Event("shown"));
}

function markBusy() {
  document.body.toggleAttribute("data-busy", isBusy());
}

/** @param {Update} update */
function show({ parts = "", lines = [], go, answer, notice, arrived = 0 }) {
  focusWasOnTable ||= document.activeElement?.matches(".table :focus-visible") ?? false;
  const template = document.createElement("template");
  template.innerHTML = parts;
  for (const fresh of [...template.content.children]) {
    const part = document.getElementById(fresh.id);
    if (!part) continue;
    const kept = fresh.getAttribute("data-keep");
    if (kept) fresh.append(...[...part.querySelectorAll(kept)].map((old) => old.cloneNode(true)));
    settle(part);
    patch(part, fresh);
    animate(part);
    if (part.querySelector("#prompt")) forgetPick();
    startClocks(part, arrived);
    document.getElementById(part.dataset.scroll ?? "")?.scrollIntoView({ block: "nearest" });
  }
  appendToLog(lines);
  if (answer) awaitingAnswer = false;
  if (notice) notify(notice);
  if (go) location.assign(go);
}

/**
 * Makes a node like another in place, so that focus, typing and a click under way survive.
 * @param {ChildNode} node @param {ChildNode} fresh
 */
function patch(node, fresh) {
  if (node.isEqualNode(fresh) && !(node instanceof HTMLFormElement)) return;
  const same = node instanceof Element && fresh instanceof Element && node.id === fresh.id;
  if (!same || node.tagName !== fresh.tagName) return node.replaceWith(fresh);
  for (const name of node.getAttributeNames()) {
    if (!fresh.hasAttribute(name)) node.removeAttribute(name);
  }
  for (const { name, value } of fresh.attributes) {
    if (node.getAttribute(name) !== value) node.setAttribute(name, value);
  }
  const [old, wanted] = [[...node.childNodes], [...fresh.childNodes]];
  for (const surplus of old.slice(wanted.length)) surplus.remove();
  for (const [index, child] of wanted.entries()) {
    const present = old[index];
    if (present) patch(present, child);
    else node.append(child);
  }
  if (node instanceof HTMLFormElement && node.dataset.swap) node.reset();
}

/** @param {string[]} lines */
export function appendToLog(lines) {
  const log = document.getElementById("log");
  if (!log) return;
  for (const textContent of lines) {
    log.append(Object.assign(document.createElement("p"), { textContent }));
  }
  while (log.children.length > LOG_LINES) log.firstElementChild?.remove();
  log.scrollTop = log.scrollHeight;
}

/** Keeps a keyboard on the table when the button that it was on has gone. */
function restoreFocus() {
  const focused = document.activeElement;
  const lost = focused === document.body || focused?.matches(SPENT);
  if (focusWasOnTable && lost) {
    const next = ["[data-first]", ".ready:enabled", ".primary:enabled", "[form=move]:enabled"]
      .map((selector) => document.querySelector(`.table ${selector}`))
      .find((element) => element instanceof HTMLElement);
    if (!next) return;
    next.focus();
  }
  focusWasOnTable = false;
}

/** @param {Element} part @param {number} since */
function startClocks(part, since) {
  for (const clock of part.querySelectorAll("[data-left]")) {
    const end = since + Number(clock.getAttribute("data-left"));
    clock.setAttribute("data-end", `${end}`);
  }
  tick();
}

function tick() {
  for (const clock of document.querySelectorAll("[data-end]")) {
    const left = Math.ceil((Number(clock.getAttribute("data-end")) - performance.now()) / 1000);
    clock.textContent = `${Math.min(Math.max(left, 0), Number(clock.getAttribute("data-most")))}`;
    clock.parentElement?.classList.toggle("urgent", left <= 5);
  }
}

setInterval(tick, 250);
