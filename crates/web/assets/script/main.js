// Wires the page up. The server draws everything, so nothing here knows a game's rules.

import { connect, send } from "./live.js";
import { cancelPick, choose, pick } from "./pick.js";
import { appendToLog, enqueue, isBusy, notify } from "./show.js";

const AUTOPLAY_PAUSE = 450;
let swaps = 0;
let autoplay = 0;

/** @param {HTMLFormElement} form @param {HTMLElement | null} [submitter] */
const fieldsOf = (form, submitter) =>
  new URLSearchParams([...new FormData(form, submitter)].map(([key, text]) => [key, `${text}`]));

/** Gives the page at an address, or says why not. @param {string} url */
async function fetchPage(url) {
  const response = await fetch(url).catch(() => null);
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  if (response?.ok) return page;
  const offline = document.getElementById("notice")?.dataset.offline;
  notify(page.querySelector("main p")?.textContent ?? offline ?? "");
  return null;
}

/**
 * Takes some parts from another address instead of going there.
 * @param {string} url @param {string} ids @param {boolean} [animated]
 * @returns {Promise<number>} how long showing them takes
 */
async function swap(url, ids, animated = false) {
  const ticket = ++swaps;
  const page = await fetchPage(url);
  if (!page || ticket !== swaps) return 0;
  history.replaceState(null, "", url);
  for (const back of document.getElementsByName("back")) {
    back.setAttribute("value", location.pathname + location.search);
  }
  const stills = [...page.querySelectorAll("template")]
    .filter(() => animated)
    .map((still) => ({ parts: still.innerHTML, hold: Number(still.dataset.hold) }));
  const parts = (/** @type {(id: string) => boolean} */ wanted) =>
    ids.split(" ").map((id) => (wanted(id) && page.getElementById(id)?.outerHTML) || "");
  // What would give the outcome of a step away comes after its pictures.
  enqueue({ parts: parts((id) => !animated || id === "stepper").join(""), instead: true });
  for (const still of stills) enqueue(still);
  if (animated) enqueue({ parts: parts((id) => id !== "board").join("") });
  return stills.reduce((sum, still) => sum + still.hold, 0);
}

/** @param {boolean} on */
async function setAutoplay(on) {
  clearTimeout(autoplay);
  const next = document.getElementById("next");
  const goes = on && next instanceof HTMLAnchorElement && next.ariaDisabled !== "true";
  document.body.toggleAttribute("data-autoplay", goes);
  if (!goes) return;
  const showing = await swap(next.href, next.dataset.swap ?? "", true);
  if (document.body.hasAttribute("data-autoplay")) {
    clearTimeout(autoplay);
    autoplay = setTimeout(() => setAutoplay(true), showing + AUTOPLAY_PAUSE);
  }
}

/** @param {HTMLElement} button */
async function copy(button) {
  const link = document.getElementById(button.dataset.copy ?? "");
  if (!(link instanceof HTMLInputElement)) return;
  link.select();
  // Browsers keep the clipboard from a server in the local network, which has no TLS.
  if (navigator.clipboard) await navigator.clipboard.writeText(link.value);
  else document.execCommand("copy");
  notify(button.dataset.copied ?? "");
}

document.addEventListener("submit", (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || !form.closest("[data-live]")) return;
  if (form.hasAttribute("data-post")) return;
  if (isBusy() && form.closest("#turn")) return event.preventDefault();
  // Where no connection has ever come about, the browser posts the form.
  if (!send(fieldsOf(form, event.submitter))) return;
  event.preventDefault();
  /** @type {HTMLElement | null} */ (form.closest(":popover-open"))?.hidePopover();
});

document.addEventListener("click", (event) => {
  const clicked = event.target instanceof Element && event.target.closest("a, button");
  if (!(clicked instanceof HTMLElement)) return pick(null);
  const { swap: ids, reveal } = clicked.dataset;
  if (clicked instanceof HTMLAnchorElement && ids && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    setAutoplay(false);
    if (clicked.ariaDisabled !== "true") swap(clicked.href, ids, clicked.id === "next");
    if (reveal) document.getElementById(reveal)?.scrollIntoView({ block: "center" });
  } else if (clicked.id === "autoplay") {
    setAutoplay(!document.body.hasAttribute("data-autoplay"));
  } else if (clicked.dataset.copy) {
    copy(clicked);
  } else if (!isBusy()) {
    const [move, form] = [choose(clicked, event.detail === 0), document.getElementById("move")];
    if (!move || !(form instanceof HTMLFormElement)) return;
    const submitter = Object.assign(document.createElement("button"), {
      name: "move",
      value: move,
    });
    form.requestSubmit(form.appendChild(submitter));
    submitter.remove();
  }
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (!form?.dataset.swap) return;
  setAutoplay(false);
  swap(`?${fieldsOf(form)}`, form.dataset.swap);
});

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, select");
  if (typing || event.ctrlKey || event.altKey || event.metaKey) return;
  if (document.querySelector(":popover-open")) return;
  if (event.key === "Escape") return cancelPick();
  const shortcut = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (!(shortcut instanceof HTMLElement) || (event.repeat && shortcut.matches("button"))) return;
  event.preventDefault();
  shortcut.click();
});

// A page that the back button brings out of the cache would show a game that has moved on.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

appendToLog([]);
const live = document.querySelector("[data-live]")?.getAttribute("data-live");
if (live) connect(live);
const late = document.querySelector("[data-load]")?.getAttribute("data-load");
if (late) fetchPage(late).then((page) => enqueue({ parts: page?.body.innerHTML }));
