// Loads the review, and keeps the coach's remark beside the position that it is about.

import { fetchPage } from "./fetch.js";

const TIMEOUT_MS = 30_000;

/** @returns {HTMLAnchorElement[]} */
const mistakes = () => [...document.querySelectorAll("a")].filter((link) => link.dataset.step);

/** Shows the remark on the replay's present step, and marks it in the list and the graph. */
export function showRemark() {
  const remark = document.querySelector("#remark p");
  if (!(remark instanceof HTMLElement)) return;
  const step = document.querySelector("#stepper [name=step]")?.getAttribute("value");
  for (const mark of document.querySelectorAll("[data-step]")) {
    mark.ariaCurrent = mark.getAttribute("data-step") === step ? "true" : null;
  }
  const link = mistakes().find(({ ariaCurrent }) => ariaCurrent);
  const words = link?.firstElementChild?.cloneNode(true).childNodes ?? [remark.dataset.idle ?? ""];
  remark.replaceChildren(...words);
  // scrollIntoView would move the page as well as the list.
  const list = link?.closest("ul");
  if (link && list) list.scrollTop = link.offsetTop - (list.clientHeight - link.offsetHeight) / 2;
}

/** The mistake so many places on in the list, which has no end. @param {number} places */
function neighbour(places) {
  const links = mistakes();
  const present = links.findIndex(({ ariaCurrent }) => ariaCurrent);
  return links.at(present < 0 ? Math.min(places, 0) : (present + places) % links.length);
}

/** @param {HTMLElement} placeholder */
async function load(placeholder) {
  const page = await fetchPage(placeholder.dataset.load ?? "", TIMEOUT_MS);
  if (!page) return placeholder.remove();
  for (const part of [...page.body.children]) document.getElementById(part.id)?.replaceWith(part);
  showRemark();
}

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  const places = target.closest("[data-browse]")?.getAttribute("data-browse");
  if (places) neighbour(Number(places))?.click();
  const step = target.closest("[data-step]")?.getAttribute("data-step");
  if (!step) return;
  if (target instanceof SVGElement)
    mistakes()
      .find((link) => link.dataset.step === step)
      ?.click();
  else document.getElementById("position")?.scrollIntoView();
});

const placeholder = document.querySelector("[data-load]");
if (placeholder instanceof HTMLElement) load(placeholder);
