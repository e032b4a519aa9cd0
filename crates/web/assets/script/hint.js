// Marks a hint's moves on the board. A hint for a whole turn is asked for again after each move,
// so that it follows what was really played, and the steps that were taken are ticked off.

import { waysToPlay } from "./pick.js";
import { isBusy } from "./show.js";

/** The steps of this turn that the player has taken as advised. @type {string[]} */
let done = [];
/** The step that the move under way takes. @type {string[]} */
let taking = [];

const advisedMoves = () => document.getElementById("hint")?.dataset.moves?.split(",") ?? [];

function markBoard() {
  const ways = waysToPlay(advisedMoves());
  for (const button of document.querySelectorAll(".board button")) {
    const [first, second] = [0, 1].map((click) => ways.some((way) => way[click] === button));
    button.classList.toggle("advised", first);
    button.classList.toggle("advised-target", second);
  }
}

/** @param {HTMLElement} hint */
function followLine(hint) {
  const [line, ask] = [hint.querySelector("ol"), document.getElementById("ask")];
  if (!line) {
    done = [];
  } else if (hint.hasAttribute("data-ask-again") && !isBusy() && ask instanceof HTMLFormElement) {
    hint.removeAttribute("data-ask-again");
    done.push(...taking.splice(0));
    ask.requestSubmit();
  } else if (hint.dataset.moves && !line.querySelector(".done")) {
    const ticked = (/** @type {string} */ textContent) =>
      Object.assign(document.createElement("li"), { className: "done", textContent });
    line.prepend(...done.map(ticked));
  }
}

document.addEventListener("submit", ({ submitter }) => {
  if (!(submitter instanceof HTMLButtonElement) || submitter.name !== "move") return;
  const step = document.querySelector("#hint li:not(.done)")?.textContent;
  taking = step && advisedMoves().includes(submitter.value) ? [step] : [];
});

document.addEventListener("shown", () => {
  const hint = document.getElementById("hint");
  if (!hint) return;
  markBoard();
  followLine(hint);
});
