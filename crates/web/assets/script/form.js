// Reads forms.

/** @param {HTMLFormElement} form @param {HTMLElement | null} [submitter] */
export const fieldsOf = (form, submitter) =>
  new URLSearchParams([...new FormData(form, submitter)].map(([key, text]) => [key, `${text}`]));
