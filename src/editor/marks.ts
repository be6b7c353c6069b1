/** Marks the sentences that the bot would enforce, and underlines the others. */

import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";

export interface Sentence {
  readonly text: string;
  readonly enforced: boolean;
  readonly meaning: string | null;
  readonly reason: string | null;
}

const marked = StateEffect.define<DecorationSet>();

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (old, { effects, changes }) =>
    effects.find((effect) => effect.is(marked))?.value ?? old.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** The bot tidies spaces and quotes, so a sentence is found by its letters and digits. */
function placeOf(sentence: string, text: string, start: number): { from: number; to: number } | undefined {
  const words = sentence.match(/[\p{L}\p{N}]+/gu) ?? [];
  const pattern = new RegExp(`${words.join("[^\\p{L}\\p{N}]+")}[.!?%)]*`, "giu");
  pattern.lastIndex = start;
  const found = words.length > 0 ? pattern.exec(text) : null;
  return found ? { from: found.index, to: pattern.lastIndex } : undefined;
}

export function mark(view: EditorView, sentences: readonly Sentence[]): void {
  const text = view.state.doc.toString();
  let searched = 0;
  const placed = sentences.flatMap((sentence) => {
    const place = placeOf(sentence.text, text, searched);
    searched = place?.to ?? searched;
    return place ? [{ ...sentence, ...place }] : [];
  });
  const read = placed
    .filter(({ enforced }) => enforced)
    .map(({ from, to, meaning }) =>
      Decoration.mark({ class: "enforced", attributes: { title: meaning ?? "" } }).range(from, to),
    );
  const unread = placed
    .filter(({ enforced }) => !enforced)
    .map(({ from, to, reason }): Diagnostic => ({ from, to, severity: "warning", message: reason ?? "" }));
  view.dispatch(setDiagnostics(view.state, unread), { effects: marked.of(Decoration.set(read)) });
}
