/** Keeps the form's fields in this browser, through a reload or a visit to another page. */

const KEY = `draft ${location.pathname}`;

type Field = HTMLInputElement | HTMLTextAreaElement;

export function keep(fields: readonly Field[]): void {
  try {
    localStorage.setItem(KEY, new URLSearchParams(fields.map(({ name, value }) => [name, value])).toString());
  } catch {
    // A browser may refuse storage, and the page works without it.
  }
}

export function kept(): URLSearchParams {
  try {
    return new URLSearchParams(localStorage.getItem(KEY) ?? "");
  } catch {
    return new URLSearchParams();
  }
}
