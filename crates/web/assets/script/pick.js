// Moves of two clicks. The server marks what can be picked with data-pick, and lists in each
// target's data-takes the picks that it takes and the moves that they make.

/** @type {{ id: string, prompt: string } | null} */
let picked = null;

/** @param {Element} target */
const takenBy = (target) => new URLSearchParams(target.getAttribute("data-takes") ?? "");

/** @param {Element} target */
const moveOnto = (target) => picked && takenBy(target).get(picked.id);

/** The one or two buttons to click for each of some moves. @param {string[]} moves */
export function waysToPlay(moves) {
  const single = [...document.querySelectorAll("[form=move]")]
    .filter((button) => moves.includes(button.getAttribute("value") ?? ""))
    .map((button) => [button]);
  const double = [...document.querySelectorAll("[data-takes]")].flatMap((target) =>
    [...takenBy(target)]
      .filter(([, move]) => moves.includes(move))
      .map(([source]) => [document.getElementById(source), target]),
  );
  return [...single, ...double];
}

/** @param {HTMLElement | null} source */
export function pick(source) {
  const prompt = document.getElementById("prompt");
  if (!prompt || !(source || picked)) return;
  const usual = picked?.prompt ?? prompt.textContent ?? "";
  picked = source && { id: source.id, prompt: usual };
  prompt.textContent = source?.dataset.pick ?? usual;
  for (const other of document.querySelectorAll("[data-pick]")) {
    other.setAttribute("aria-pressed", `${other === source}`);
  }
  for (const target of document.querySelectorAll("[data-takes]")) {
    const takes = Boolean(moveOnto(target));
    target.classList.toggle("target", takes);
    target.toggleAttribute("disabled", !takes && !target.hasAttribute("data-pick"));
  }
}

/** A new picture has replaced the marks of a pick. */
export function forgetPick() {
  picked = null;
}

/**
 * Handles a click on a button, and gives the move that it completes.
 * @param {HTMLElement} button @param {boolean} byKeyboard
 */
export function choose(button, byKeyboard) {
  const move = moveOnto(button);
  if (move || button.dataset.pick === undefined) return move;
  pick(picked?.id === button.id ? null : button);
  const target = document.querySelector(".target:not(#sacrifice)");
  if (byKeyboard && target instanceof HTMLElement) target.focus();
  return null;
}

/** Puts the pick back, and the focus on it. */
export function cancelPick() {
  const source = picked && document.getElementById(picked.id);
  pick(null);
  source?.focus();
}
