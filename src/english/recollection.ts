/** Remembers what sentences came to. A reading holds for any vocabulary that agrees on all that it looked up. */

import { Vocabulary, type Name, type Spelling } from "./vocabulary.ts";

const MOST_SENTENCES = 1500;
/** A rule is read before and after its own names are known, and again beside a wording that is offered. */
const MOST_READINGS_OF_ONE = 4;

type Answer = readonly (Name | Spelling)[];

/** What a reading asked of its vocabulary. */
class Questions {
  readonly kinds = new Set<string>();
  readonly names = new Map<string, [kind: string, name: string]>();
  readonly words = new Set<string>();

  answersOf(vocabulary: Vocabulary): Answer[] {
    const answers: Answer[] = [];
    for (const kind of this.kinds) answers.push(vocabulary.entriesOf(kind));
    for (const [kind, name] of this.names.values()) answers.push(vocabulary.findAll(kind, name));
    for (const word of this.words) answers.push(vocabulary.spellingsFrom(word));
    return answers;
  }
}

function agree(answers: readonly Answer[], others: readonly Answer[]): boolean {
  return answers.every(
    (answer, at) => answer === others[at] || JSON.stringify(answer) === JSON.stringify(others[at]),
  );
}

class Witness extends Vocabulary {
  readonly questions = new Questions();
  readonly #asked: Vocabulary;
  readonly #spellings = new Map<string, readonly Spelling[]>();

  constructor(asked: Vocabulary) {
    super();
    this.#asked = asked;
  }

  override entriesOf(kind: string): readonly Name[] {
    this.questions.kinds.add(kind);
    return this.#asked.entriesOf(kind);
  }

  override findAll(kind: string, name: string): readonly Name[] {
    this.questions.names.set(`${kind} ${name}`, [kind, name]);
    return this.#asked.findAll(kind, name);
  }

  override spellingsFrom(word: string): readonly Spelling[] {
    let spellings = this.#spellings.get(word);
    if (spellings) return spellings;
    this.questions.words.add(word);
    this.#spellings.set(word, (spellings = this.#asked.spellingsFrom(word)));
    return spellings;
  }
}

export class Recollection<T> {
  readonly #byText = new Map<string, { questions: Questions; answers: Answer[]; reading: T }[]>();
  readonly #mostTexts: number;

  constructor(mostTexts: number = MOST_SENTENCES) {
    this.#mostTexts = mostTexts;
  }

  /** `read` may depend on nothing but `text` and the vocabulary that it is given. */
  recall(text: string, vocabulary: Vocabulary, read: (vocabulary: Vocabulary) => T): T {
    const earlier = this.#byText.get(text) ?? [];
    const known = earlier.find(({ questions, answers }) => agree(questions.answersOf(vocabulary), answers));
    if (known) return known.reading;
    const witness = new Witness(vocabulary);
    const [reading, { questions }] = [read(witness), witness];
    if (this.#byText.size >= this.#mostTexts) this.#byText.clear();
    const fresh = { questions, answers: questions.answersOf(vocabulary), reading };
    this.#byText.set(text, [fresh, ...earlier].slice(0, MOST_READINGS_OF_ONE));
    return reading;
  }
}
