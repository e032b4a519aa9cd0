// Wires the page up. The server draws everything, so nothing here knows a game's rules.

import "./files.js";
import "./hint.js";
import "./keys.js";
import "./study.js";
import { fieldsOf } from "./form.js";
import { connect, send } from "./live.js";
import { choose, pick } from "./pick.js";
import { shieldSecondClicks } from "./shield.js";
import { appendToLog, isBusy, notify } from "./show.js";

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
  if (clicked.dataset.copy) {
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

// The browser's own complaint would be in the browser's language, which may not be the page's.
document.addEventListener(
  "invalid",
  (event) => {
    if (!(event.target instanceof HTMLElement) || !event.target.dataset.invalid) return;
    event.preventDefault();
    event.target.focus();
    notify(event.target.dataset.invalid);
  },
  { capture: true },
);

// A page that the back button brings out of the cache would show a game that has moved on.
addEventListener("pageshow", ({ persisted }) => persisted && location.reload());

appendToLog([]);
const live = document.querySelector("[data-live]")?.getAttribute("data-live");
if (live) connect(live);
shieldSecondClicks();
