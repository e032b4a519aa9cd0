// The replay, review and strategy pages, which fetch new parts instead of loading a new page.

import { fieldsOf } from "./form.js";
import { enqueue, notify } from "./show.js";

const AUTOPLAY_PAUSE = 450;
let swaps = 0;
let autoplay = 0;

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

document.addEventListener("click", (event) => {
  const clicked = event.target instanceof Element && event.target.closest("a, button");
  if (!(clicked instanceof HTMLElement)) return;
  const { swap: ids, reveal } = clicked.dataset;
  if (clicked instanceof HTMLAnchorElement && ids && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    setAutoplay(false);
    if (clicked.ariaDisabled !== "true") swap(clicked.href, ids, clicked.id === "next");
    if (reveal) document.getElementById(reveal)?.scrollIntoView({ block: "center" });
  } else if (clicked.id === "autoplay") {
    setAutoplay(!document.body.hasAttribute("data-autoplay"));
  }
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (!form?.dataset.swap) return;
  setAutoplay(false);
  swap(`?${fieldsOf(form)}`, form.dataset.swap);
});

const late = document.querySelector("[data-load]")?.getAttribute("data-load");
if (late) fetchPage(late).then((page) => enqueue({ parts: page?.body.innerHTML }));
