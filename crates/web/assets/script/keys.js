// Keys press the buttons that name them in aria-keyshortcuts.

import { cancelPick } from "./pick.js";
import { isBusy } from "./show.js";

/** A key that comes during the wait for an answer counts, if the wait ends within this time. */
const TYPE_AHEAD_MS = 500;

/** @type {{ button: HTMLElement, time: number } | null} */
let typedAhead = null;

document.addEventListener("keydown", (event) => {
  const typing = event.target instanceof Element && event.target.matches("input, select");
  if (typing || event.ctrlKey || event.altKey || event.metaKey) return;
  if (document.querySelector(":popover-open")) return;
  if (event.key === "Escape") return cancelPick();
  const button = document.querySelector(`[aria-keyshortcuts="${CSS.escape(event.key)}" i]`);
  if (!(button instanceof HTMLElement) || (event.repeat && button.matches("button"))) return;
  event.preventDefault();
  if (isBusy()) typedAhead = { button, time: performance.now() };
  else button.click();
});

document.addEventListener("shown", () => {
  if (!typedAhead || isBusy()) return;
  const { button, time } = typedAhead;
  typedAhead = null;
  if (button.isConnected && performance.now() - time < TYPE_AHEAD_MS) button.click();
});
