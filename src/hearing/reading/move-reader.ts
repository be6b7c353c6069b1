import type { Game } from "../../engine/game.ts";
import type { Post } from "../../engine/move.ts";
import { perRegistry } from "../../engine/registry.ts";
import { vocabularyOf } from "../../engine/vocabulary.ts";
import { movesOf, type MoveEntry } from "../../engine/wording.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { isNumberWord } from "../../english/numbers.ts";
import { Sentence } from "../../english/parser.ts";
import { Recollection } from "../../english/recollection.ts";
import { tokenize } from "../../english/tokens.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { vote } from "../../procedure/ballots/vote.ts";
import type { WrittenMove } from "../finds/find.ts";
import { fragmentsOf, type Fragment } from "../text/fragments.ts";
import { countWords, defers, hedges, setsTerms } from "../text/markers.ts";
import type { LineReader } from "../text/outline.ts";
import { paraphrasesOf, respellingsOf, type Paraphrase } from "../text/paraphrase.ts";
import { grammarOf, type Grammar } from "./grammar.ts";
import { withAntecedents } from "./pronouns.ts";

/** Some words that read, whole, as one move or several. */
export interface Reading extends Paraphrase {
  readonly moves: readonly WrittenMove[];
  /** It has no "I". */
  readonly isBare: boolean;
}

/** The start of a move that ends in free text. */
export interface Opening extends Paraphrase {
  readonly build: (text: string) => WrittenMove;
  /** The words before the free text. */
  readonly head: string;
  /** As much of the free text as is in this sentence. */
  readonly rest: string;
}

/** A reading of the fragments from `first` up to `next`. */
export interface Span extends Reading {
  readonly first: number;
  readonly next: number;
}

const LONGEST_MOVE = 1000;
/** A sentence is read whole, however many fragments it has. Within one, these bound the search. */
const MOST_FRAGMENTS = 24;
const MOST_FRAGMENTS_IN_A_SPAN = 8;
const MOST_WORDS_TO_RESPELL = 10;
const MOST_REMEMBERED = 200;
/** "I withdraw" and "I abstain" are moves by themselves, and also begin much talk. */
const FEWEST_WORDS_IN_A_MOVE = 3;
const GOODS = ["resource", "sort", "sorts", "thing", "fund"];
const LEAD = /^(?:in|on|upon|after|given|for|by|under|\p{L}+ing) [^,;:"]{1,80}? (I .+)$/iu;
/** Bytes that could not be decoded, where they may be part of a number or be quotation marks. */
const LOSS_THAT_MATTERS = /\d\uFFFD|\uFFFD\d|(?<!\S)\uFFFD\S.*\uFFFD/;
const REASON = / (?=(?:for|on|in|towards?|before|while|to celebrate) \p{L})/giu;
const SMILEY = /\s+(?:[:;]-?[)DP(]|[\p{Extended_Pictographic}\ufe0f ]{1,12})$/u;

interface Parse extends Pick<Reading, "isBare"> {
  readonly readings: readonly WrittenMove[][];
}

/** Most mail is votes, and most votes are in the same few words. */
const latelyParsed = perRegistry(() => new Recollection<Parse>(MOST_REMEMBERED));
const latelySpelt = perRegistry(() => new Recollection<ReadonlySet<string>>());

/** Reads single sentences of one mail. */
export class MoveReader implements LineReader {
  readonly names: readonly string[];
  readonly #game: Game;
  readonly #grammar: Grammar;
  readonly #vocabulary: Vocabulary;
  readonly #authorNames: string[];
  readonly #readings = new Map<string, Reading | undefined>();
  #lexicon: ReadonlySet<string> | undefined;

  constructor(game: Game, post: Pick<Post, "player" | "displayName">) {
    this.#game = game;
    this.#grammar = grammarOf(game.registry);
    this.#vocabulary = vocabularyOf(game);
    this.#authorNames = [post.player ?? "", post.displayName].filter((name) => name !== "");
    this.names = this.#vocabulary.namesOf("ballot");
  }

  isCourtesy(text: string): boolean {
    return isCourtesy(text, this.#authorNames);
  }

  isMove(text: string): boolean {
    return this.read(text) !== undefined;
  }

  beginsWithMove(text: string): boolean {
    return this.spansOf(text, fragmentsOf(text))[0]?.first === 0;
  }

  endsWithMove(text: string): boolean {
    const fragments = fragmentsOf(text);
    return this.spansOf(text, fragments).at(-1)?.next === fragments.length;
  }

  read(written: string): Reading | undefined {
    if (written.length > LONGEST_MOVE) return undefined;
    if (!this.#readings.has(written))
      this.#readings.set(
        written,
        this.#readAfresh(written) ??
          this.readAfter(undefined, written) ??
          this.#readPastLostMarks(written) ??
          this.#readPastReason(written) ??
          this.#readForEach(written),
      );
    return this.#readings.get(written);
  }

  /** With its pronouns standing for what was just named, in its own earlier clauses or by the `earlier` move. */
  readAfter(earlier: WrittenMove | undefined, written: string): Reading | undefined {
    if (written.length > LONGEST_MOVE) return undefined;
    const texts = withAntecedents(written, (text) => this.#readAfresh(text)?.moves.at(-1), earlier);
    return texts.flatMap((text) => this.#readAfresh(text) ?? [])[0];
  }

  /** The whole sentence if it is a move, and otherwise the longest runs of its fragments that are. */
  spansOf(text: string, fragments: readonly Fragment[]): Span[] {
    const whole = this.read(text);
    if (whole) return [{ ...whole, first: 0, next: fragments.length }];
    const spans: Span[] = [];
    for (let first = 0; first < Math.min(fragments.length, MOST_FRAGMENTS); first++) {
      for (let next = Math.min(fragments.length, first + MOST_FRAGMENTS_IN_A_SPAN); next > first; next--) {
        const words = text.slice(fragments[first]?.start, fragments[next - 1]?.end).trim();
        const isBracketOpen = words.lastIndexOf("(") > words.lastIndexOf(")");
        const reading = this.read(isBracketOpen ? `${words})` : words);
        if (!reading) continue;
        spans.push({ ...reading, first, next });
        first = next - 1;
        break;
      }
    }
    return spans;
  }

  /** What it would read as, but for a slip in the spelling of a name or of a word of a move. */
  readRespelt(written: string): Reading | undefined {
    if (countWords(written) > MOST_WORDS_TO_RESPELL || written.length > LONGEST_MOVE) return undefined;
    this.#lexicon ??= latelySpelt(this.#game.registry).recall("", this.#vocabulary, (vocabulary) => {
      const names = ["player", "resource", "ballot"].flatMap((kind) => vocabulary.namesOf(kind));
      return new Set([...this.#grammar.keywords, ...tokenize(names.join(" ")).map(({ word }) => word)]);
    });
    const [reading] = respellingsOf(written, this.#lexicon).flatMap((text) => this.read(text) ?? []);
    return reading && { ...reading, mood: "misspelt", isReworded: true };
  }

  /** The move after an opening phrase that has no comma: "On Cy's advice I withdraw it". */
  readPastLead(written: string): Reading | undefined {
    const [, move] = LEAD.exec(written) ?? [];
    const reading = move === undefined ? undefined : this.read(move);
    return reading && { ...reading, mood: "unsure", isReworded: true };
  }

  opening(written: string): Opening | undefined {
    for (const paraphrase of this.#paraphrases(written)) {
      if (paraphrase.mood === "imperative") continue;
      const sentence = new Sentence(paraphrase.text, this.#vocabulary);
      const [longest] = this.#grammar.opening.run(sentence, 0).toSorted((a, b) => b.end - a.end);
      if (!longest) continue;
      const head = sentence.text.slice(0, sentence.tokens[longest.end - 1]?.end ?? 0);
      const rest = sentence.text.slice(head.length).replace(/^[\s,]+|^[.!\s]+$/, "");
      return { ...paraphrase, build: longest.value, head, rest };
    }
    return undefined;
  }

  /** The move that these words begin like, though they cannot be read as it. */
  resembled(text: string): MoveEntry | undefined {
    const sentence = new Sentence(text, this.#vocabulary);
    const types = movesOf(this.#game.registry).all;
    const isInPlay = (type: MoveEntry): boolean => this.#rankOf(type) < 2;
    const whole = this.#grammar.firstPerson
      .run(sentence, 0)
      .filter(({ end }) => end >= FEWEST_WORDS_IN_A_MOVE);
    return (
      types.find((one) => one.wording.resembles?.run(sentence, 0).length && isInPlay(one)) ??
      whole.flatMap(({ value }) => value.map(({ type }) => type)).find(isInPlay) ??
      this.#sharingVerb(sentence, types)
    );
  }

  /** "I give up" has a move's verb. "I give the points away" also names something of this game's. */
  #sharingVerb({ tokens }: Sentence, types: readonly MoveEntry[]): MoveEntry | undefined {
    const [subject, verb] = tokens;
    if (subject?.word !== "i" || !verb || tokens.length > MOST_WORDS_TO_RESPELL) return undefined;
    const namesGoods = this.#names(GOODS, tokens, 2);
    if (!namesGoods && !this.#names(["player"], tokens, 2)) return undefined;
    return types.find(
      (type) =>
        (namesGoods || type.wording.rank === "invented") &&
        type.wording
          .usage?.(this.#game)
          .some((way) => way.toLowerCase().split(/[ .]/)[1] === verb.word && !way.startsWith("I am ")),
    );
  }

  #paraphrases(written: string): Iterable<Paraphrase> {
    if (written.length > LONGEST_MOVE) return [{ text: written, mood: "plain", isReworded: false }];
    const own = this.#authorNames.find((name) => written.startsWith(`${name} votes `));
    return paraphrasesOf(
      (own ? `I vote ${written.slice(`${own} votes `.length)}` : written).replace(SMILEY, ""),
    );
  }

  #readAfresh(written: string): Reading | undefined {
    for (const paraphrase of this.#paraphrases(written)) {
      const { readings, isBare } = this.#parse(paraphrase.text);
      const moves = this.#likeliest(readings);
      if (moves) return { moves, isBare, ...paraphrase };
    }
    return undefined;
  }

  #parse(text: string): Parse {
    return latelyParsed(this.#game.registry).recall(text, this.#vocabulary, (vocabulary) => {
      const sentence = new Sentence(text, vocabulary);
      return {
        readings: this.#grammar.moves.readings(sentence),
        isBare: !sentence.tokens.some(({ word }) => word === "i" || word === "my"),
      };
    });
  }

  /** A vote counts beside a space or an apostrophe that could not be decoded. */
  #readPastLostMarks(written: string): Reading | undefined {
    if (!written.includes("\uFFFD") || LOSS_THAT_MATTERS.test(written)) return undefined;
    return [" ", "'"]
      .map((mark) => this.#readAfresh(written.replaceAll("\uFFFD", mark).trim()))
      .find((reading) => reading?.moves.every(({ type }) => type.wording.isEveryday));
  }

  /** "I compliment Cy on a clear draft": what follows is only a reason if it names nothing of the game's, and sets no terms. */
  #readPastReason(written: string): Reading | undefined {
    if (!/^(\S+ ){0,3}I /i.test(written) || countWords(written) > MOST_FRAGMENTS) return undefined;
    for (const { index } of written.matchAll(REASON)) {
      const [head, reason] = [written.slice(0, index), written.slice(index)];
      const { tokens } = new Sentence(reason, this.#vocabulary);
      const isMere =
        fragmentsOf(reason).length === 1 &&
        ![setsTerms, hedges, defers].some((marks) => marks(reason)) &&
        !tokens.some(({ word }) => word !== "one" && isNumberWord(word)) &&
        !this.#names([...GOODS, "player"], tokens, 0);
      const reading =
        isMere && countWords(head) >= FEWEST_WORDS_IN_A_MOVE ? this.#readAfresh(head) : undefined;
      const isDeed = reading?.moves.every(({ type }) => type.wording.isRepeatable || type.wording.isEveryday);
      // A vote's last words may be what it is on.
      if (reading?.mood === "plain" && isDeed && !reading.moves.some(({ type }) => type === vote))
        return reading;
    }
    return undefined;
  }

  /** "I compliment Ada and Cy" is one invented move for each. */
  #readForEach(written: string): Reading | undefined {
    const [, verb, names] =
      /^(I (?:\p{L}+ ){1,2}?)((?:\p{Lu}\p{L}*, )*\p{Lu}\p{L}*,? and \p{Lu}\p{L}*)\W*$/u.exec(written) ?? [];
    const each = names?.split(/,? and |, /).map((name) => `${verb}${name}`);
    const reading = each && this.#readAfresh(each.join(" and "));
    return reading?.moves.every(({ type }) => type.wording.rank === "invented") ? reading : undefined;
  }

  #names(kinds: readonly string[], tokens: Sentence["tokens"], from: number): boolean {
    return kinds.some((kind) =>
      tokens.some((_, at) => at >= from && this.#vocabulary.match(kind, tokens, at).length > 0),
    );
  }

  #likeliest(readings: readonly WrittenMove[][]): WrittenMove[] | undefined {
    // Free text can swallow a second move, so the reading that finds the most is the one meant.
    const most = Math.max(...readings.map(({ length }) => length));
    const fullest = readings.filter(({ length }) => length === most);
    // "For helping me twice" is a reason, so a repeat is meant only where the words can be nothing else.
    const ranks = fullest.map(
      (moves) =>
        2 * Math.max(...moves.map(({ type }) => this.#rankOf(type))) +
        Number(moves.some(({ times }) => times)),
    );
    const [only, second] = fullest.filter((_, index) => ranks[index] === Math.min(...ranks));
    return second ? undefined : only;
  }

  /** Of two moves with the same words, the one with the lower rank is meant. */
  #rankOf(type: MoveEntry): number {
    if (type.wording.rank === "optional" && type.wording.usage?.(this.#game).length === 0) return 2;
    return type.wording.rank === "invented" ? 1 : 0;
  }
}
