import { Sentence } from "../../language/parser.ts";
import { withoutBullet } from "../../language/sentences.ts";
import type { Vocabulary } from "../../language/vocabulary.ts";
import type { Game } from "../game.ts";
import { vocabularyOf } from "../vocabulary.ts";
import { grammarOf, type Grammar } from "./move-grammar.ts";
import type { Move, MoveType, Post, Talk } from "./move.ts";
import { isCourtesy, passagesOf, type Passage } from "./passages.ts";

export type Utterance =
  | { kind: "move"; move: Move; talk: Talk }
  /** It looks like a move, but cannot be read as one. */
  | { kind: "near-miss"; type: MoveType; text: string };

/** A move or a near miss, and how many sentences had been said by its end. */
interface Find {
  readonly type: MoveType;
  readonly move: Move | null;
  readonly text: string;
  readonly place: number;
}

/** What follows such a line is someone else's words, or an example. */
const REPORTING =
  /\b(sent|said|says|wrote|writes?|told|replied|how|example|like this|type|quote|message|mail)\b[^.!?]*:$/i;
const SMILEY = /\s+(?:[:;]-?[)DP(]|[\p{Extended_Pictographic}\ufe0f ]{1,12})$/u;
/** "Nothing from me, I pass, sorry." */
const CLAUSE_AFTER_TALK = /^[^"]{1,200}?, (I [^,]{1,200})(?:,|$)/;
/** How many sentences on a second thought is looked for. */
const REACH = 6;
const NO_TALK: Talk = { isAmongTalk: false, after: [], untilRepeat: [] };

/** Finds the moves in one mail. */
class MoveReader {
  readonly #game: Game;
  readonly #grammar: Grammar;
  readonly #vocabulary: Vocabulary;
  readonly #authorNames: string[];

  constructor(game: Game, post: Post) {
    this.#game = game;
    this.#grammar = grammarOf(game.registry);
    this.#vocabulary = vocabularyOf(game);
    this.#authorNames = [post.player ?? "", post.displayName].filter((name) => name !== "");
  }

  /** `mail` is the same words as a proposal's text would have them. */
  read(words: string, mail: string = words): Utterance[] {
    const passages = passagesOf(words, {
      names: this.#vocabulary.namesOf("ballot"),
      isMove: (text) => this.#movesIn(this.#sentence(text)) !== undefined,
      isAside: (text) => isCourtesy(text, this.#authorNames),
    });
    const said: string[] = [];
    let isAmongTalk = false;
    const found: Find[] = [];
    // One past the limit is enough to refuse the mail.
    const most = this.#game.world.limits.movesPerMail + 1;
    for (let index = 0; index < passages.length && found.length < most; index++) {
      const { text } = passages[index] ?? { text: "" };
      const [sentence, first] = [this.#sentence(text), index];
      const moves = this.#movesIn(sentence) ?? [];
      const opening = moves.length === 0 ? this.#opening(sentence) : undefined;
      if (opening) {
        const sequel = this.#sequel(passages, index, opening.text !== "");
        const move = opening.build([opening.text, ...sequel].join(" ").trim());
        const longer = move.type.runsOn?.(mail, this.#game);
        moves.push(longer ?? move);
        index = longer ? passages.length : index + sequel.length;
      }
      if (moves.length === 0 && isCourtesy(text, this.#authorNames)) continue;
      const place = said.push(text);
      const isReported = REPORTING.test(passages[first - 1]?.text.slice(-200) ?? "");
      found.push(...moves.map((move) => ({ type: move.type, move: isReported ? null : move, text, place })));
      if (moves.length > 0) continue;
      isAmongTalk = true;
      const type = this.#resembled(sentence);
      if (type) found.push({ type, move: null, text, place });
    }
    return found.map(({ type, move, text, place }) => {
      if (!move) return { kind: "near-miss", type, text };
      const after = said.slice(place, place + REACH);
      const repeat = found.find((other) => other.type === type && other.place > place);
      const untilRepeat = repeat && repeat.place <= place + REACH ? said.slice(place, repeat.place) : [];
      return { kind: "move", move, talk: { isAmongTalk, after, untilRepeat } };
    });
  }

  #sentence(text: string): Sentence {
    return new Sentence(text.length < 1000 ? text.replace(SMILEY, "") : text, this.#vocabulary);
  }

  #movesIn(sentence: Sentence): Move[] | undefined {
    const readings = this.#grammar.moves.readings(sentence);
    // Free text can swallow a second move, so the reading that finds the most is the one meant.
    const most = Math.max(...readings.map(({ length }) => length));
    const fullest = readings.filter(({ length }) => length === most);
    const ranks = fullest.map((moves) => Math.max(...moves.map(({ type }) => this.#rankOf(type))));
    const [only, second] = fullest.filter((_, index) => ranks[index] === Math.min(...ranks));
    return second ? undefined : only;
  }

  /** Of two moves with the same words, the one with the lower rank is meant. */
  #rankOf(type: MoveType): number {
    if (type.isOptional && type.usage?.(this.#game).length === 0) return 2;
    return type.isInvented ? 1 : 0;
  }

  #opening(sentence: Sentence): { build: (text: string) => Move; text: string } | undefined {
    const longest = this.#grammar.opening.run(sentence, 0).toSorted((a, b) => b.end - a.end)[0];
    const end = longest && sentence.tokens[longest.end - 1]?.end;
    return (
      longest && { build: longest.value, text: sentence.text.slice(end).replace(/^[\s,]+|^[.!\s]+$/, "") }
    );
  }

  /** The sentences that carry on a move's free text: to the paragraph's end, or the next move. */
  #sequel(passages: readonly Passage[], index: number, hasBegun: boolean): string[] {
    const paragraph = passages[hasBegun ? index : index + 1]?.paragraph;
    const sequel: string[] = [];
    for (
      let next = passages[index + 1];
      next && next.paragraph === paragraph;
      next = passages[index + 1 + sequel.length]
    ) {
      const sentence = this.#sentence(next.text);
      const isMove = this.#grammar.firstPerson.readings(sentence).length > 0 || this.#opening(sentence);
      if (isMove || isCourtesy(next.text, this.#authorNames)) break;
      sequel.push(withoutBullet(next.text));
    }
    return sequel;
  }

  #resembled(sentence: Sentence): MoveType | undefined {
    if (sentence.text.endsWith("?")) return undefined;
    const type = this.#game.registry.moves.all.find(
      (one) => one.resembles && one.resembles.run(sentence, 0).length > 0 && this.#rankOf(one) < 2,
    );
    if (type) return type;
    const clause = CLAUSE_AFTER_TALK.exec(sentence.text)?.[1];
    if (clause === undefined) return undefined;
    return this.#grammar.firstPerson.readings(this.#sentence(clause))[0]?.[0]?.type;
  }
}

export function isTooLongToRead(game: Game, { words }: Post): boolean {
  return words.length > game.world.limits.proposalCharacters;
}

export function readMoves(game: Game, post: Post): Utterance[] {
  for (const type of game.registry.moves.all) {
    const data = type.whole?.(post, game) ?? null;
    if (data !== null) return [{ kind: "move", move: { type, data }, talk: NO_TALK }];
  }
  if (isTooLongToRead(game, post)) return [];
  const reader = new MoveReader(game, post);
  const utterances = reader.read(post.words, post.isReply ? post.words : post.body);
  // On a phone, the subject is the easiest place for a short move.
  return utterances.length > 0 || post.isReply
    ? utterances
    : reader.read(post.subject).filter(isFirstPerson(post));
}

function isFirstPerson({ subject, words }: Post): (utterance: Utterance) => boolean {
  return ({ kind }) => kind === "move" && (/^i\b/i.test(subject) || words.trim() === "");
}
