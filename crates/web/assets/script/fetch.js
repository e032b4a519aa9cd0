// Fetches a page, and keeps trying while the server cannot be reached or is busy.

import { notify } from "./show.js";

/** Too many requests, and what a server or its proxy says when it cannot answer just now. */
const PASSING_FAULTS = [429, 502, 503, 504];
const FIRST_PAUSE_MS = 500;
/** Pauses and timeouts double with each try, up to this factor. */
const MAX_BACKOFF = 8;

/** @param {string} url @param {number} timeout in milliseconds */
async function tryOnce(url, timeout) {
  const response = await fetch(url, { signal: AbortSignal.timeout(timeout) });
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  return { page, ok: response.ok, passing: PASSING_FAULTS.includes(response.status) };
}

/**
 * @param {string} url @param {number} timeout of the first try, in milliseconds
 * @param {() => boolean} [isWanted]
 * @returns {Promise<Document | null>} null if it is refused for good, or no longer wanted
 */
export async function fetchPage(url, timeout, isWanted = () => true) {
  for (let backoff = 1; isWanted(); backoff = Math.min(2 * backoff, MAX_BACKOFF)) {
    const answer = await tryOnce(url, timeout * backoff).catch(() => null);
    if (!isWanted()) break;
    const offline = document.getElementById("notice")?.dataset.offline;
    const complaint = answer?.page.querySelector("main p")?.textContent ?? offline ?? "";
    notify(answer?.ok ? "" : complaint, true);
    if (answer && !answer.passing) return answer.ok ? answer.page : null;
    await new Promise((resume) => setTimeout(resume, FIRST_PAUSE_MS * backoff));
  }
  return null;
}
