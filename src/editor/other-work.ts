/** The way back to the work that is kept, and is not on this page. */

import { allKept, type Recipe } from "./keeping.ts";

function linkTo(recipe: Recipe): HTMLAnchorElement {
  return Object.assign(document.createElement("a"), {
    href: location.pathname + (recipe === null ? "" : `?${new URLSearchParams({ recipe })}`),
    textContent: recipe === null ? "your own draft" : `your version of “${recipe}”`,
  });
}

export function otherWork(current: Recipe): HTMLElement[] {
  const links = allKept()
    .filter((recipe) => recipe !== current)
    .map(linkTo);
  if (links.length === 0) return [];
  const note = Object.assign(document.createElement("p"), { className: "note" });
  note.append("Also kept in this browser: ", ...links.flatMap((link) => [", ", link]).slice(1), ".");
  return [note];
}
