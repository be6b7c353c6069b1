/** Runs in the browser, and turns the drafting form into an editor. */

import { acceptCompletion, autocompletion, moveCompletionSelection } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, isolateHistory } from "@codemirror/commands";
import { EditorView, keymap, placeholder } from "@codemirror/view";
import { asking } from "./asking.ts";
import { keep, kept } from "./keeping.ts";
import { mark, marks, type Sentence } from "./marks.ts";
import { nextWords } from "./next-words.ts";
import { otherWork } from "./other-work.ts";
import { stepsFor } from "./recipe-steps.ts";
import { theme } from "./theme.ts";

const PAUSE = 300;

/** Tab takes the chosen word, or else the first. */
function acceptFirst(view: EditorView): boolean {
  return acceptCompletion(view) || (moveCompletionSelection(true)(view) && acceptCompletion(view));
}

function buttonFor(textContent: string, act: () => void): HTMLButtonElement {
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "button",
    textContent,
  });
  button.addEventListener("click", act);
  return button;
}

function start(
  form: HTMLFormElement,
  text: HTMLTextAreaElement,
  steps: HTMLTextAreaElement,
  preview: HTMLElement,
  answer: HTMLElement,
): void {
  const fields = [...form.querySelectorAll<HTMLInputElement | HTMLTextAreaElement>("input, textarea")];
  const url = form.action.replace(/[?#].*/, "");
  const recipe = new URLSearchParams(location.search).get("recipe");
  const earlier = kept(recipe);
  /** The texts that a button has replaced, the latest last. */
  const replaced = earlier.getAll("replaced");
  for (const field of fields) field.value = earlier.get(field.name) ?? field.value;
  let timer: number | undefined;
  let request: AbortController | undefined;
  const ask = asking(url, answer);
  const filledIn = (...more: string[][]): URLSearchParams =>
    new URLSearchParams([...fields.map(({ name, value }) => [name, value]), ["live", "json"], ...more]);

  async function refresh(isTried: boolean): Promise<void> {
    request?.abort();
    clearTimeout(timer);
    const { signal } = (request = new AbortController());
    const body = isTried ? filledIn(["try", ""]) : filledIn();
    try {
      const response = await fetch(url, { method: "POST", body, signal });
      if (response.status === 413) preview.textContent = await response.text();
      else {
        // oxlint-disable-next-line typescript/no-unsafe-assignment -- it is the site's own answer
        const { html, sentences }: { html: string; sentences: Sentence[] } = await response.json();
        preview.innerHTML = html;
        mark(view, sentences);
      }
    } catch {
      if (signal.aborted) return;
      preview.textContent = "There is no preview just now. Your text is safe here.";
    }
    preview.removeAttribute("aria-busy");
  }

  function changed(): void {
    keep(recipe, filledIn(...replaced.map((one) => ["replaced", one])));
    showState();
    request?.abort();
    clearTimeout(timer);
    preview.setAttribute("aria-busy", "true");
    timer = setTimeout(() => void refresh(false), PAUSE);
  }

  const host = Object.assign(document.createElement("div"), { className: "editor" });
  const caption = Object.assign(document.createElement("div"), { className: "label", textContent: "Text" });
  text.closest("label")?.replaceWith(caption, host);
  // In a shadow root the editor's styles need no exception to the content policy.
  const root = host.attachShadow({ mode: "open" });
  const view = new EditorView({
    doc: text.value,
    root,
    parent: root,
    extensions: [
      theme,
      marks,
      history(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": "Text",
        spellcheck: "true",
        autocapitalize: "sentences",
      }),
      placeholder("Say it as you would to a friend."),
      // Nothing is chosen until the player chooses, so that Enter is still a new line.
      autocompletion({
        override: [nextWords(`${url}/next`)],
        selectOnOpen: false,
        interactionDelay: 0,
        icons: false,
      }),
      keymap.of([{ key: "Tab", run: acceptFirst }, ...defaultKeymap, ...historyKeymap]),
      EditorView.updateListener.of(({ docChanged, state }) => {
        if (!docChanged) return;
        text.value = state.doc.toString();
        steps.value = stepsFor(text, steps);
        changed();
      }),
    ],
  });

  function write(insert: string): void {
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert },
      annotations: isolateHistory.of("full"),
    });
    view.focus();
  }

  function replaceAll(insert: string): void {
    if (text.value !== "" && text.value !== insert) replaced.push(text.value);
    write(insert);
  }

  const undo = buttonFor("Undo: bring back my words", () => write(replaced.pop() ?? text.value));
  const afresh = buttonFor("Start the recipe afresh", () => replaceAll(text.defaultValue));

  function showState(): void {
    const isChangedRecipe = recipe !== null && !["", text.value].includes(text.defaultValue);
    for (const [button, isWanted] of [
      [undo, replaced.length > 0],
      [afresh, isChangedRecipe],
    ] as const) {
      if (!isWanted) button.remove();
      else if (!button.isConnected) form.querySelector(".buttons")?.append(button);
    }
    // No trial is to follow steps that cannot be seen.
    if (steps.value !== "") steps.closest("details")?.setAttribute("open", "");
  }

  form.append(...otherWork(recipe));
  showState();
  // The form was sent before this script had loaded.
  if (recipe === null && text.defaultValue !== "") replaceAll(text.defaultValue);
  else if (text.value !== text.defaultValue) void refresh(false);

  for (const field of fields) field.addEventListener("input", changed);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const button = event.submitter instanceof HTMLButtonElement ? event.submitter : null;
    if (button?.name === "use") {
      replaceAll(button.value);
      answer.replaceChildren();
    } else if (button?.name === "ask") void ask(filledIn(["ask", button.value]));
    else void refresh(button?.name === "try").then(() => preview.scrollIntoView({ block: "nearest" }));
  });
}

const page = {
  form: document.querySelector<HTMLFormElement>("#draft"),
  text: document.querySelector<HTMLTextAreaElement>("#draft [name=text]"),
  steps: document.querySelector<HTMLTextAreaElement>("#draft [name=steps]"),
  preview: document.querySelector<HTMLElement>("#preview"),
  answer: document.querySelector<HTMLElement>("#answer"),
};
if (page.form && page.text && page.steps && page.preview && page.answer)
  start(page.form, page.text, page.steps, page.preview, page.answer);
