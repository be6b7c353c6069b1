/** The drafter's answer has a place of its own, so that typing neither cancels it nor wipes it. */

function say(place: HTMLElement, textContent: string): void {
  place.replaceChildren(Object.assign(document.createElement("p"), { className: "note", textContent }));
}

/** Gives a function that sends the form to the drafter, unless it is still at work on the last. */
export function asking(url: string, place: HTMLElement): (form: URLSearchParams) => Promise<void> {
  let isWaiting = false;
  return async (body) => {
    if (isWaiting) return;
    isWaiting = true;
    say(place, "The drafter is looking for a wording. It can take a minute or two.");
    place.scrollIntoView({ block: "nearest" });
    try {
      const response = await fetch(url, { method: "POST", body });
      // oxlint-disable-next-line typescript/no-unsafe-assignment -- it is the site's own answer
      const { answer }: { answer: string } = await response.json();
      place.innerHTML = answer;
    } catch {
      say(place, "The drafter's answer did not arrive. Your text is safe here.");
    }
    isWaiting = false;
  };
}
