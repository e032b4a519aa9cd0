// File fields: stops a file that is too large, and keeps a list beside the field in step with it.

/** @param {HTMLInputElement} input */
function checkSize(input) {
  const [file, limit] = [input.files?.[0], input.form?.querySelector("template")?.dataset];
  const isTooLarge = file && file.size > Number(limit?.maxBytes);
  const words = isTooLarge ? (limit?.tooLarge?.replace("{}", () => file.name) ?? "") : "";
  input.setCustomValidity(words);
  input.ariaInvalid = words ? "true" : null;
  const field = input.closest("label");
  if (field?.nextElementSibling?.matches(".complaint")) field.nextElementSibling.remove();
  const complaint = { className: "complaint", role: "alert", textContent: words };
  if (words) field?.after(Object.assign(document.createElement("p"), complaint));
}

/** @param {Event} event */
function noteChange({ target }) {
  if (!(target instanceof Element)) return;
  const group = target.closest("[data-file-choice]");
  const [list, choice] = [group?.querySelector("select"), group?.getAttribute("data-file-choice")];
  const input = group?.querySelector("[type=file]") ?? target;
  if (!(input instanceof HTMLInputElement) || input.type !== "file") return;
  if (list && choice && target === input) list.value = choice;
  if (list && list.value !== choice) input.value = "";
  checkSize(input);
}

/** The complaint is on the page already, and the browser's bubble would cover it. @param {Event} event */
function returnToField(event) {
  if (!(event.target instanceof HTMLInputElement) || event.target.type !== "file") return;
  event.preventDefault();
  event.target.focus();
}

document.addEventListener("invalid", returnToField, { capture: true });
// Captured, so that it comes before any listener that sends the form.
document.addEventListener("change", noteChange, { capture: true });
