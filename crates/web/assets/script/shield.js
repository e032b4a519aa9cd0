// Keeps a second click or tap from landing on whatever has replaced the first one's button. An
// invisible shield (see base.css) briefly covers the place of that button whenever another control
// turns up there, also on the next page. The rest of the page stays open to quick play.

const CONTROLS = "a[href], button:enabled, input, label, select, summary";
/** Buttons that send a form or open a popup. A double click on one counts once. */
const ACTIONS = "form button:not([type=button]), button[form], [popovertarget]";
const DOUBLE_CLICK_MS = 350;
/** A click that comes sooner than this after a control appeared was not meant for it. */
const REACTION_MS = 500;
/** How long after a click its place is watched. */
const WATCH_MS = 5000;
/** A second tap may fall this many pixels beside the button. */
const MARGIN = 6;

/** @typedef {{ top: number, right: number, bottom: number, left: number }} Box */

/** @type {{ box: Box, time: number } | null} */
let lastClick = null;
/** @type {string[]} */
let known = [];
let raisedUntil = 0;
let timer = 0;

/** Names the controls in a box by what they say, since patching reuses elements. @param {Box} box */
function controlsIn({ top, right, bottom, left }) {
  const overlaps = (/** @type {DOMRect} */ other) =>
    other.left < right && other.right > left && other.top < bottom && other.bottom > top;
  return [...document.querySelectorAll(CONTROLS)]
    .filter((control) => overlaps(control.getBoundingClientRect()))
    .map((control) => `${control.id} ${control.getAttribute("value")} ${control.textContent}`);
}

/** @param {Box} box @param {number} duration */
function raise({ top, right, bottom, left }, duration) {
  const { style, clientWidth } = document.documentElement;
  const inset = [top, clientWidth - right, innerHeight - bottom, left];
  style.setProperty("--shield", inset.map((edge) => `${edge - MARGIN}px`).join(" "));
  raisedUntil = Math.max(raisedUntil, Date.now() + duration);
  clearTimeout(timer);
  timer = setTimeout(() => style.removeProperty("--shield"), raisedUntil - Date.now());
}

function checkPlace() {
  if (!lastClick || Date.now() - lastClick.time > WATCH_MS) return;
  const present = controlsIn(lastClick.box);
  if (present.some((control) => !known.includes(control))) raise(lastClick.box, REACTION_MS);
  known = present;
}

/** @param {MouseEvent} event */
function noteClick({ target, detail }) {
  const control = target instanceof Element && target.closest(CONTROLS);
  // A click that a key made has no place.
  if (!control || detail === 0) return;
  lastClick = { box: control.getBoundingClientRect(), time: Date.now() };
  [known, raisedUntil] = [controlsIn(lastClick.box), 0];
  if (control.matches(ACTIONS)) raise(lastClick.box, DOUBLE_CLICK_MS);
  // By then a popup that the click opens is there.
  requestAnimationFrame(checkPlace);
}

export function shieldSecondClicks() {
  document.addEventListener("click", noteClick, { capture: true });
  const changes = { subtree: true, childList: true, attributes: true };
  new MutationObserver(checkPlace).observe(document.body, changes);
  addEventListener("pagehide", () => sessionStorage.setItem("click", JSON.stringify(lastClick)));
  lastClick = JSON.parse(sessionStorage.getItem("click") ?? "null");
  checkPlace();
}
