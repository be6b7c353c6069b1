import { splitSentences, withoutBullet } from "../../english/sentences.ts";
import type { Wording } from "./rules.ts";

/** A sentence of a rule, and where it stands. */
export interface Line {
  readonly text: string;
  readonly paragraph: number;
  /** The number of its list item, if it is in one. */
  readonly item: number | null;
  readonly start: number;
  readonly end: number;
}

export function sentencesOf(text: string): Line[] {
  const lines: Line[] = [];
  let [searched, items] = [0, 0];
  for (const [paragraph, block] of text.split("\n\n").entries()) {
    for (const written of block.split("\n")) {
      const bare = withoutBullet(written);
      const item = bare === written ? null : items++;
      for (const sentence of splitSentences(bare)) {
        const start = text.indexOf(sentence, searched);
        searched = start + sentence.length;
        lines.push({ text: sentence, paragraph, item, start, end: searched });
      }
    }
  }
  return lines;
}

/**
 * A rule's text, to be shown. Unwrapping joins the line after a list to its last item, so a sentence there that runs
 * by itself gets its line back. Tidying this gives the stored text again.
 */
export function laidOut({ text, sentences }: Pick<Wording, "text" | "sentences">): string {
  let [shown, searched, isInLastStep] = [text, 0, false];
  for (const sentence of sentences) {
    const start = text.indexOf(sentence.text, searched);
    if (start < 0) continue;
    if (text.slice(searched, start) !== " ") isInLastStep = false;
    if (isInLastStep && sentence.clauses.length > 0) {
      shown = `${shown.slice(0, searched)}\n${shown.slice(start)}`;
      isInLastStep = false;
    }
    isInLastStep ||= sentence.text.includes("\n");
    searched = start + sentence.text.length;
  }
  return shown;
}
