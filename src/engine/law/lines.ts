import { splitSentences, withoutBullet } from "../../english/sentences.ts";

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
