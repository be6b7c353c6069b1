import { inPlainWords } from "../../english/everyday.ts";
import { listOf, oneOf, optional, Parser, Sentence } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { Recollection } from "../../english/recollection.ts";
import type { Expected } from "../../english/sentence.ts";
import { expectedAfter } from "../../english/stop.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { withEachCue } from "../../language/alternatives.ts";
import { check, checkTest, type Draft } from "../../language/check/statements.ts";
import type { Mentions } from "../../language/check/cues.ts";
import { programGrammar, type Grammar, type Heading } from "../../language/grammar/index.ts";
import type { Sequel } from "../../language/grammar/sequels.ts";
import type { Natives } from "../../language/natives.ts";
import { print } from "../../language/print/statements.ts";
import { plainVoice } from "../../language/print/voice.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { spell, type Term } from "../../language/terms.ts";
import { perRegistry } from "../registry.ts";
import { asClause, type Clause } from "./clause.ts";
import { clausesOf } from "./forms.ts";
import type { ClauseType, Form } from "./law.ts";
import { ordersOf } from "./order-type.ts";
import { MOST_TOKENS, Reader, type Stopping } from "./reader.ts";
import { isSetting } from "./setting.ts";

const FROM_NOW_ON =
  "[from now on|henceforth|hereafter|also|additionally|in addition|furthermore|going forward]";
const FEWEST_WORDS = 3;
const LONGEST_REWORDED = 400;
/** What it costs to check one word of a reading, in the parser's steps. */
const CHECKING = 3;

/** A sentence's meaning, or the lack of one. A sentence that is just not in the grammar has no `problem`. */
export interface Reading {
  readonly clauses: Clause[];
  readonly problem?: string;
  /** As it was parsed, if it is one statement, for a later sentence to carry on. */
  readonly draft?: Draft;
}

/** One way to take a sentence, with its meaning or why that has none. */
export interface Candidate<T> {
  readonly value: T;
  readonly clauses: Clause[];
  readonly problem?: string | undefined;
  /** Of two readings, the one with the lower rank is meant. */
  readonly rank?: number;
}

/** A built-in move wins over an invented one, and a sentence that reads as one clause is not taken apart. */
function rankOf(piece: Clause | Draft, types: readonly ClauseType[]): number {
  if ("statement" in piece) {
    const ranks: Partial<Record<Statement["kind"], number>> = { trigger: 102, action: 104 };
    return ranks[piece.statement.kind] ?? 101;
  }
  if (piece.when) return 103;
  return types.some(({ name, isIdiom }) => name === piece.type && isIdiom) ? 100 : 101;
}

function takenApart(piece: Clause | Draft): (Clause | Draft)[] {
  return "statement" in piece ? withEachCue(piece) : [piece];
}

/** The one meaning among the candidates, or why there is none. Undefined if there was nothing to choose from. */
export function choose<T>(
  candidates: readonly Candidate<T>[],
  sentence: Sentence,
  say: (candidate: Candidate<T>) => string,
): Candidate<T> | string | undefined {
  if (!sentence.isWhole) return `it has more than ${MOST_TOKENS} words`;
  if (sentence.hasGivenUp) return "it is too tangled, and the bot gave up; split it, or use brackets";
  const sound = candidates.filter(({ problem }) => problem === undefined);
  const best = Math.min(...sound.map(({ rank = 0 }) => rank));
  const meanings = new Map(
    sound.filter(({ rank = 0 }) => rank === best).map((one) => [sentence.identities.of(one.clauses), one]),
  );
  const [first, second] = meanings.values();
  if (first && second)
    return `it can be read in more than one way: as ${say(first)} or as ${say(second)} Split it, or use brackets to show which you mean`;
  return first ?? candidates[0]?.problem;
}

function takesCondition(type: ClauseType): boolean {
  return (isSetting(type) || type.key !== undefined) && type.defines === undefined && type.mayVary !== false;
}

interface Parts {
  readonly natives: Natives;
  readonly clauses: { readonly all: readonly ClauseType[] };
  readonly orders: { readonly all: readonly Form[] };
}

/** The grammar of the sentences that the bot reads: the rule language, and every mechanic's own forms. */
export class Phrasebook {
  readonly natives: Natives;
  readonly grammar: Grammar;
  readonly headings: Reader<Heading>;
  readonly sequels: Reader<Sequel>;
  readonly #standing: Reader<(Clause | Draft)[]>;
  readonly #order: Reader<Clause>;
  /** A draft is read again at each keystroke, and most of its sentences are as they were. */
  readonly #lately = new Recollection<Reading>();
  readonly #types: readonly ClauseType[];

  constructor({ natives, clauses, orders }: Parts) {
    const grammar = programGrammar(natives);
    const anyOf = (forms: readonly Form[]): Parser<Clause> =>
      oneOf(
        ...forms.flatMap(({ name, reads }) =>
          reads
            ? (reads instanceof Parser ? reads : reads(grammar)).map((data) => ({ type: name, data }))
            : [],
        ),
      ).shared();
    const condition = optional(grammar.words.standing);
    const varying = anyOf(clauses.all.filter(takesCondition));
    const fixed = anyOf(clauses.all.filter((type) => !takesCondition(type)));
    const variant = phrase`${condition} ${varying} ${condition}`.map(
      ([before, clause, after], { vocabulary }) => {
        const written = before && after ? undefined : (before ?? after);
        const checked = written && checkTest(written, natives, vocabulary);
        return checked?.findings.problems.length === 0 ? { ...clause, when: checked.program } : null;
      },
    );
    this.natives = natives;
    this.grammar = grammar;
    this.#types = clauses.all;
    this.headings = new Reader(grammar.heading);
    this.sequels = new Reader(grammar.sequel);
    const standing = around(
      FROM_NOW_ON,
      listOf(
        oneOf<(Clause | Draft)[]>(
          oneOf<Clause | Draft>(fixed, varying, variant, grammar.statement).map((piece) => [piece]),
          grammar.several,
        ).shared(),
        phrase`and|; [and]`,
      ).map((lists) => lists.flat()),
    );
    this.#standing = new Reader(standing);
    this.#order = new Reader(around("[also|then|and|finally]", anyOf(orders.all)));
  }

  sentence(text: string, vocabulary: Vocabulary): Sentence {
    return new Sentence(text, vocabulary, MOST_TOKENS);
  }

  /** `aliases` are the names that earlier sentences of the rule have given in brackets. */
  weigh<T>(
    value: T,
    pieces: readonly (Clause | Draft)[],
    vocabulary: Vocabulary,
    aliases: Mentions["aliases"],
  ): Candidate<T> {
    const clauses: Clause[] = [];
    for (const piece of pieces.flatMap(takenApart)) {
      const clause =
        "statement" in piece ? this.#stated(piece, vocabulary, aliases) : this.#set(piece, vocabulary);
      if (typeof clause === "string") return { value, clauses: [], problem: clause };
      clauses.push(clause);
    }
    return { value, clauses };
  }

  /** Its clause, or the problem with it. */
  #stated(draft: Draft, vocabulary: Vocabulary, aliases: Mentions["aliases"]): Clause | string {
    const { program, findings } = this.#check(draft, vocabulary, aliases);
    return findings.problems[0] ?? asClause(program);
  }

  #set(clause: Clause, vocabulary: Vocabulary): Clause | string {
    const type = this.#types.find(({ name }) => name === clause.type);
    if (!type?.check) return clause;
    const { program, findings } = type.check(clause.data, this.natives, vocabulary);
    return findings.problems[0] ?? { ...clause, data: type.schema.parse(program) };
  }

  /** One way to take a sentence, in quotes. A built-in form can be worded only under a law, so its example stands for it. */
  sayReading(
    pieces: readonly (Clause | Draft)[],
    vocabulary: Vocabulary,
    aliases: Mentions["aliases"],
  ): string {
    const said = pieces.flatMap(takenApart).map((piece) => {
      if (!("statement" in piece))
        return `a sentence like "${this.#types.find(({ name }) => name === piece.type)?.examples[0]}"`;
      const { program } = this.#check(piece, vocabulary, aliases);
      return `"${print(program, plainVoice(this.natives, vocabulary))}"`;
    });
    return said.join(" with ");
  }

  #check(draft: Draft, vocabulary: Vocabulary, aliases: Mentions["aliases"]): ReturnType<typeof check> {
    const mentions = { ...draft.mentions, aliases: [...aliases, ...draft.mentions.aliases] };
    return check({ ...draft, mentions }, this.natives, vocabulary);
  }

  /** A standing sentence has clauses only if all of it is read, and in one way. */
  readSentence(text: string, vocabulary: Vocabulary, aliases: Mentions["aliases"] = []): Reading {
    if (text.length > LONGEST_REWORDED) return this.readExactly(text, vocabulary, aliases);
    const reading = this.#lately.recall(JSON.stringify([text, aliases]), vocabulary, (names) =>
      this.#readLoosely(text, names, aliases),
    );
    // A copy, since the law tells two like sentences apart by their clauses' identity.
    return { ...reading, clauses: structuredClone(reading.clauses) };
  }

  #readLoosely(text: string, vocabulary: Vocabulary, aliases: Mentions["aliases"]): Reading {
    const written = this.readExactly(text, vocabulary, aliases);
    if (written.clauses.length > 0 || written.problem) return written;
    const plain = inPlainWords(text, vocabulary);
    const reading = plain === text ? written : this.readExactly(plain, vocabulary, aliases);
    const coined = reading.clauses.length > 0 ? [] : this.#coinedAtStartOf(plain, vocabulary);
    return coined.length > 0
      ? this.readExactly(plain, vocabulary.with(coined.flatMap(spell)), aliases)
      : reading;
  }

  /** In "There is a currency called the Acorn and everyone starts with 5 Acorns", the second half needs the first. */
  #coinedAtStartOf(text: string, vocabulary: Vocabulary): Term[] {
    const [, opening] = /^(.*?\b(?:called|named)\b.*?),? and /i.exec(text) ?? [];
    const clauses = opening === undefined ? [] : this.readExactly(opening, vocabulary).clauses;
    return clauses.flatMap(
      ({ type, data }) => this.#types.find(({ name }) => name === type)?.defines?.(data) ?? [],
    );
  }

  /** The same, with no allowance for everyday wording. */
  readExactly(text: string, vocabulary: Vocabulary, aliases: Mentions["aliases"] = []): Reading {
    const sentence = this.sentence(text, vocabulary);
    const readings = sentence.tokens.length < FEWEST_WORDS ? [] : this.#standing.parser.readings(sentence);
    const candidates = sentence.spend(readings.length * sentence.tokens.length * CHECKING)
      ? readings.map((pieces) => ({
          ...this.weigh(pieces, pieces, vocabulary, aliases),
          rank: pieces.reduce((sum, piece) => sum + rankOf(piece, this.#types), 0),
        }))
      : [];
    const chosen = choose(candidates, sentence, ({ value }) => this.sayReading(value, vocabulary, aliases));
    if (typeof chosen !== "object") return { clauses: [], ...(chosen && { problem: chosen }) };
    const [only, second] = chosen.value;
    return { clauses: chosen.clauses, ...(only && !second && "statement" in only && { draft: only }) };
  }

  read(text: string, vocabulary: Vocabulary): Clause[] {
    return this.readSentence(text, vocabulary).clauses;
  }

  /** The clauses of a row in a table, if that is what the heading opens. */
  readRow(heading: string, row: string, vocabulary: Vocabulary): Clause[] {
    return this.#types.flatMap((form) => {
      const sentence = form.row?.(heading, row);
      return sentence ? this.read(sentence, vocabulary) : [];
    });
  }

  /** Whether a list after these words would be the steps of a rule. */
  opensSteps(text: string, vocabulary: Vocabulary): boolean {
    const isHeading =
      this.headings.read(text, vocabulary).readings.length > 0 ||
      this.sequels.read(text, vocabulary).readings.some(({ kind }) => kind === "draw");
    return isHeading || this.readSentence(text.slice(0, -1), vocabulary).draft !== undefined;
  }

  readOrder(text: string, vocabulary: Vocabulary): Clause | undefined {
    return this.#order.parser.read(this.sentence(text, vocabulary));
  }

  /** What could follow the words with which a sentence begins. As a step, it carries on the sentence before. */
  expectedAfter(opening: string, vocabulary: Vocabulary, isStep: boolean): Expected {
    const parsers = isStep ? [this.grammar.sequel] : [this.#standing.parser, this.grammar.heading];
    return expectedAfter(oneOf<unknown>(...parsers), this.sentence(opening, vocabulary));
  }

  /** Where the reading of a sentence that is not in the grammar stopped. Null if it hardly began. */
  sayStop(text: string, vocabulary: Vocabulary, stopping?: Stopping): string | null {
    return this.#standing.sayStop(text, vocabulary, stopping);
  }

  /** The same, for a sentence that is no order. */
  sayStopInOrder(text: string, vocabulary: Vocabulary): string | null {
    const runs = (mend: string): boolean => this.readOrder(mend, vocabulary) !== undefined;
    return this.#order.sayStop(text, vocabulary, { fewestRead: 1, runs });
  }
}

export const phrasebookOf = perRegistry(
  (registry) =>
    new Phrasebook({ natives: registry.natives, clauses: clausesOf(registry), orders: ordersOf(registry) }),
);
