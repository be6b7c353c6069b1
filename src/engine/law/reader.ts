import { inPlainWords } from "../../english/everyday.ts";
import { Sentence, type Parser } from "../../english/parser.ts";
import { Recollection } from "../../english/recollection.ts";
import { sayNearest, sayStop, whereItStopped } from "../../english/stop.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";

export const MOST_TOKENS = 160;
const LONGEST_MENDED = 250;
const LONGEST_REMEMBERED = 400;
const MOST_REMEMBERED = 200;

export interface Stopping {
  readonly fewestRead?: number;
  /** Given this, it looks for the nearest wording that does. */
  readonly runs?: ((text: string) => boolean) | undefined;
}

/** Reads texts by one part of the grammar. It remembers them, since a draft is read again at each keystroke. */
export class Reader<T> {
  readonly parser: Parser<T>;
  readonly #readings = new Recollection<{ readings: T[]; effort: number }>(MOST_REMEMBERED);
  readonly #stops = new Recollection<string | null>(MOST_REMEMBERED);

  constructor(parser: Parser<T>) {
    this.parser = parser;
  }

  /** Every reading, and the sentence with the work of finding them counted. */
  read(text: string, vocabulary: Vocabulary): { sentence: Sentence; readings: readonly T[] } {
    const parse = (names: Vocabulary) => {
      const sentence = new Sentence(text, names, MOST_TOKENS);
      return { readings: this.parser.readings(sentence), effort: sentence.effort };
    };
    const { readings, effort } =
      text.length > LONGEST_REMEMBERED ? parse(vocabulary) : this.#readings.recall(text, vocabulary, parse);
    const sentence = new Sentence(text, vocabulary, MOST_TOKENS);
    sentence.spend(effort);
    return { sentence, readings };
  }

  /** Where the reading of a text that is not in the grammar stopped. Null if it hardly began. */
  sayStop(text: string, vocabulary: Vocabulary, { fewestRead = 0, runs }: Stopping = {}): string | null {
    const find = (names: Vocabulary): string | null => {
      const sentence = new Sentence(inPlainWords(text.slice(0, 2000), names), names, MOST_TOKENS);
      this.parser.readings(sentence);
      if (sentence.farthest < fewestRead) return null;
      const stop = whereItStopped(this.parser, sentence);
      return sayStop(stop) + (runs && text.length <= LONGEST_MENDED ? sayNearest(stop, runs) : "");
    };
    return runs || text.length > LONGEST_REMEMBERED
      ? find(vocabulary)
      : this.#stops.recall(`${fewestRead} ${text}`, vocabulary, find);
  }
}
