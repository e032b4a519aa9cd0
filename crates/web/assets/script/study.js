// The replay, review and strategy pages, which fetch new parts instead of loading a new page.

import { fetchPage } from "./fetch.js";
import { fieldsOf } from "./form.js";
import { showRemark } from "./review.js";
import { enqueue } from "./show.js";

const AUTOPLAY_PAUSE_MS = 450;
const TIMEOUT_MS = 8000;
let swaps = 0;
let autoplay = 0;

/**
 * Takes some parts from another address instead of going there.
 * @param {string} url @param {string} ids @param {boolean} [animated]
 * @returns {Promise<number | null>} how long showing them takes, if they came
 */
async function swap(url, ids, animated = false) {
  const ticket = ++swaps;
  // Until the new parts replace them, the old ones answer another question than the one on show.
  for (const id of ids.split(" ")) document.getElementById(id)?.setAttribute("aria-busy", "true");
  const page = await fetchPage(url, TIMEOUT_MS, () => ticket === swaps);
  if (!page) return null;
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
  showRemark();
  return stills.reduce((sum, still) => sum + still.hold, 0);
}

/** @param {string} id */
function stepLink(id) {
  const link = document.getElementById(id);
  return link instanceof HTMLAnchorElement && link.ariaDisabled !== "true" ? link : null;
}

/** @param {HTMLAnchorElement} link */
const follow = (link) => swap(link.href, link.dataset.swap ?? "", link.id === "next");

/** Plays on from a link to the game's end, or stops. @param {HTMLAnchorElement | null} link */
async function playFrom(link) {
  clearTimeout(autoplay);
  document.body.toggleAttribute("data-autoplay", link !== null);
  const showing = link && (await follow(link));
  if (showing !== null && document.body.hasAttribute("data-autoplay")) {
    autoplay = setTimeout(() => playFrom(stepLink("next")), showing + AUTOPLAY_PAUSE_MS);
  }
}

document.addEventListener("click", (event) => {
  const clicked = event.target instanceof Element && event.target.closest("a, button");
  if (!(clicked instanceof HTMLElement) || event.ctrlKey || event.metaKey) return;
  if (clicked instanceof HTMLAnchorElement && clicked.dataset.swap) {
    event.preventDefault();
    playFrom(null);
    if (clicked.ariaDisabled !== "true") follow(clicked);
  } else if (clicked.id === "autoplay") {
    const isPlaying = document.body.hasAttribute("data-autoplay");
    playFrom(isPlaying ? null : (stepLink("next") ?? stepLink("first")));
  }
});

document.addEventListener("change", ({ target }) => {
  const form = target instanceof Element ? target.closest("form") : null;
  if (!form?.dataset.swap) return;
  playFrom(null);
  const fields = fieldsOf(form);
  fields.delete("form-id");
  swap(`?${fields}`, form.dataset.swap);
});
