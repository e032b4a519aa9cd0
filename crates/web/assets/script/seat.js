// Saves a player's name and deck in the waiting room as they change, since a guest may bring about
// the deal at any moment. It posts them, because only a response can set the name's cookie.

import { notify } from "./show.js";

const TIMEOUT_MS = 30000;

/** @type {Promise<boolean> | null} */
let saving = null;

/** The saves under way, if any, and whether the last of them works. */
export const pendingSave = () => saving;

/** @param {HTMLFormElement} form @param {FormData} body */
async function post(form, body) {
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const sent = fetch(form.action, { method: "POST", body, redirect: "manual", signal });
  const response = await sent.catch(() => null);
  if (response?.type === "opaqueredirect") return true;
  const page = new DOMParser().parseFromString((await response?.text()) ?? "", "text/html");
  const offline = document.getElementById("notice")?.dataset.offline;
  notify(page.querySelector("main p")?.textContent ?? offline ?? "");
  return false;
}

/** Saves one at a time, so that the last change wins. @param {() => Promise<boolean>} save */
function enqueueSave(save) {
  const last = (saving ?? Promise.resolve()).then(save).finally(() => {
    if (saving === last) saving = null;
  });
  saving = last;
}

/** @param {Event} event */
function saveChange({ target, type }) {
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  const { form, name, value } = target;
  if (form?.id !== "own-seat" || (name === "name") !== (type === "input")) return;
  // The list's entry for a file is no choice yet.
  if (value === target.closest("[data-file-choice]")?.getAttribute("data-file-choice")) return;
  if (name === "name") {
    const body = new FormData();
    body.set(name, value);
    // A later keystroke makes this one needless.
    enqueueSave(async () => target.value !== value || post(form, body));
  } else if (form.reportValidity()) {
    const body = new FormData(form);
    // The server draws what the seat has now, and a file left in its field would overrule that.
    enqueueSave(() => post(form, body).finally(() => form.reset()));
  }
}

document.addEventListener("input", saveChange);
document.addEventListener("change", saveChange);
