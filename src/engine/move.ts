import { shorten } from "../english/inflection.ts";
import type { Parser } from "../english/parser.ts";
import type { Block, Notice } from "./document.ts";
import type { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import type { Authority } from "./law/clause.ts";
import type { Play } from "./play.ts";
import { Index, perRegistry } from "./registry.ts";
import type { Fragment } from "../hearing/fragments.ts";
import type { Part, Stretch } from "../hearing/outline.ts";
import type { Paraphrase } from "../hearing/paraphrase.ts";

/** A mail, as the game sees it. */
export interface Post {
  /** The player who wrote it; null for a stranger. */
  readonly player: string | null;
  readonly address: string;
  readonly displayName: string;
  /** Without Re: and list tags. */
  readonly subject: string;
  readonly isReply: boolean;
  /** The author's own words. */
  readonly words: string;
  /** The same words, with the quotes that they answer. Left out where there are none. */
  readonly stretches?: readonly Stretch[];
  /** The text to take as a proposal's. */
  readonly body: string;
  /** It went to the list. */
  readonly isPublic: boolean;
  /** What its thread is about. */
  readonly topic: string | null;
  /** When the digest that it answers was written: nothing newer can be what it means. */
  readonly answersLetterOf: number | null;
  /** When the mail that it replies to was written, in any thread. */
  readonly repliesToLetterOf?: number | undefined;
  /** For a mail that was held, or a guess that has been confirmed: when it came, and the topics that were open then. */
  readonly held: {
    readonly since: number;
    readonly openTopics: readonly string[];
    /** When its author owned it. */
    readonly releasedAt?: number | undefined;
  } | null;
}

export interface PlayerPost extends Post {
  readonly player: string;
}

/** What a player may have meant, as the mail that would have said it plainly. */
export interface Guess {
  /** It completes "Did you mean ...?" */
  readonly says: string;
  readonly words: string;
  readonly subject?: string | undefined;
  readonly topic: string | null;
  /** Its topic is not to be closed early while the player has yet to answer. */
  readonly holdsOpen?: boolean | undefined;
}

/** A draft that is to be previewed in private. */
export interface MailedDraft {
  readonly name: string;
  readonly text: string;
  readonly author: string;
}

export type Verdict =
  | {
      outcome: "played";
      /** For the author. */
      receipt: string;
      /** For the list, if it has seen neither the mail nor an announcement. Null if it is nobody's business. */
      news: string | null;
      topic?: string;
      advice?: Block[];
    }
  /** With a `draft`, the answer is only a subject: the letter is too much work to write in the course of play. */
  | { outcome: "answered"; answer: Notice; draft?: MailedDraft }
  | { outcome: "refused"; reason: string; advice?: Block[] }
  | {
      outcome: "unclear";
      reason: string;
      advice?: Block[];
      guess?: Guess;
      /** It may well be talk, so it is worth a letter only if any guess could be played. */
      isFaint?: boolean;
      /** It is a question about mere talk, which a player gets only once on this topic. */
      talkOn?: string;
    }
  /** On a closer look, it was only talk. */
  | { outcome: "ignored" };

export function played(receipt: string, news: string | null, topic?: string, advice: Block[] = []): Verdict {
  return { outcome: "played", receipt, news, advice, ...(topic === undefined ? {} : { topic }) };
}

export function refused(reason: string, authority?: Authority): Verdict {
  return {
    outcome: "refused",
    reason: authority ? reason.replace(/\.(?= |$)/, ` (${authority.source}).`) : reason,
  };
}

export function unclear(reason: string, guess?: Guess): Verdict {
  return { outcome: "unclear", reason, ...(guess && { guess }) };
}

/** Most likely it is talk, so nothing is said unless the guess could be played. */
export function faintly(reason: string, guess: Guess | undefined): Verdict {
  return guess ? { outcome: "unclear", reason, guess, isFaint: true } : TALK;
}

export function aboutTalk(topic: string, verdict: Verdict): Verdict {
  return verdict.outcome === "unclear" ? { ...verdict, isFaint: true, talkOn: topic } : verdict;
}

/** The guess that these very words were meant, in the mail's own thread. */
export function guessing(words: string, { topic }: Post): Guess {
  return { says: `"${shorten(words.replace(/\s+/g, " ").replace(/[.!]+$/, ""), 120)}"`, words, topic };
}

export function answered(answer: Notice): Verdict {
  return { outcome: "answered", answer };
}

/** It is not the move that it reads as, though its sentence may still hint at one. */
export const TALK: Verdict = { outcome: "ignored" };

/** Its sentence is about someone else's move, or one that is not being made, so it hints at none either. */
export const MERE_MENTION: Verdict = { outcome: "ignored" };

/** It quotes nothing, since the move may be a secret. */
export const TAKEN_BACK: Verdict = unclear(
  "What follows your move seems to take it back, to correct it or to set a condition, so it changed nothing. Send what you mean by itself.",
);

export function isVerdict(value: object): value is Verdict {
  return "outcome" in value;
}

/** How a move is written. It has at least one of these forms. */
interface Wording<T> {
  /** What follows "I" or "I hereby". A list is several moves. */
  readonly says?: Parser<T | T[]>;
  /** A whole sentence with no "I". */
  readonly bare?: Parser<T | T[]>;
  /** What follows "I" and leads into free text, which runs on to the next move. */
  readonly opens?: Parser<(text: string) => T>;
  /** The same with no "I", as in "Ruling: ..." */
  readonly heads?: Parser<(text: string) => T>;
  /** Its free text runs on past the end of its paragraph. */
  readonly isLong?: boolean;
  /** Reasons that come before it are part of its free text. */
  readonly takesPreamble?: boolean;
  /** It is so common, and risks so little, that "I'll buy" or "Buying" plays it without a question. */
  readonly isEveryday?: boolean;
  /** It can be made "twice" or "5 times". */
  readonly isRepeatable?: boolean;
  /** The words for what it names, which "it" or "them" in the next move stands for. */
  names?(move: T): { readonly thing?: string | undefined; readonly player?: string | undefined };
  /** Given a mail that `opens` this move, another to play in its place, which takes all the rest of the mail. */
  runsOn?(mail: string, game: Game): Move | null;
  /** A move that is the whole mail. Nothing else in it is read. */
  whole?(post: Post, game: Game): T | null;
  /** Its `whole` may be only the mail's subject, which does not hide a move in the body. */
  readonly yieldsToMoves?: boolean;
  /** The opening of a sentence that is probably meant as this move, even if the rest is unreadable. */
  readonly resembles?: Parser<unknown>;
}

interface Definition<T> extends Wording<T> {
  readonly name: string;
  /** What it does, for help. */
  readonly purpose: string;
  /** They appear in help and in the guide, and run as tests. Names in them are made up. */
  readonly examples: readonly string[];
  /** Examples in this game's own terms, where those matter; none if no rule provides for the move. */
  usage?(game: Game): readonly string[];
  /** The rules have made it up, so a built-in move with the same words comes first. */
  readonly isInvented?: boolean;
  /** For `help`: a line for each use that the rules provide, where examples alone would not give its terms. */
  guide?(game: Game): readonly string[];
  /** It is for the bot's eyes only. */
  readonly isPrivate?: boolean;
  /** It gives way to an invented move with the same words, unless its `usage` shows that a rule provides for it. */
  readonly isOptional?: boolean;
  /** Whether this use of it would give away a secret. `move` is null for a near miss. */
  isSecret?(game: Game, move: T | null, post: Post): boolean;
  /** It changes nothing, and is answered even when the game is over. */
  readonly isQuestion?: boolean;
  /** Whether it can be made although the game is over. */
  outlastsGame?(game: Game): boolean;
  /** Completes it from what it stands under, which may make several moves of it. */
  situate?(find: Find<T>, hearing: Hearing): Find<T>[];
  /** Its own rows in the table of checks. */
  readonly checks?: readonly Check<T>[];
  /** How to ask whether it was meant, where its own words would not do. */
  guess?(find: Find<T>, hearing: Hearing): Guess | undefined;
  /** What the talk in a mail calls for: a question, if it may have been meant as this move. */
  overhear?(hearing: Hearing): Verdict[];
}

/** Words that are no move: a sentence, or what is left of one beside a move. */
export interface Remark {
  readonly text: string;
  readonly part: Part;
  readonly place: number;
  readonly isBesideMove: boolean;
}

/** Words that read as a move, and where they stand. */
export interface Find<T = unknown> extends Move<T>, Paraphrase {
  readonly part: Part;
  /** Which of the mail's sentences it is in. */
  readonly place: number;
  /** It has no "I". */
  readonly isBare: boolean;
  /** What joins it to the words before it in its sentence. */
  readonly link: string;
  /** The talk that begins its sentence. */
  readonly opener: readonly Fragment[];
  /** The talk in its sentence on each side of it, as far as any other move. */
  readonly before: readonly Fragment[];
  readonly after: readonly Fragment[];
}

/** A mail that has been read, and not yet played. */
export interface Hearing {
  readonly game: Game;
  readonly post: Post;
  readonly parts: readonly Part[];
  readonly finds: readonly Find[];
  readonly talk: readonly Remark[];
}

export interface Check<T = unknown> {
  readonly name: string;
  /** Null if it has nothing against the move. */
  doubt(find: Find<T>, hearing: Hearing): Verdict | null;
}

/** A mail's moves of one type. */
export function findsOf<T>(type: MoveType<T>, { finds }: Pick<Hearing, "finds">): Find<T>[] {
  return finds.filter((find): find is Find<T> => find.type === type);
}

export interface MoveType<T = unknown> extends Definition<T> {
  decide(play: Play, move: T, post: PlayerPost): Verdict;
  /** Without this, the move is for players only. */
  decideForStranger?(play: Play, move: T, post: Post): Verdict;
}

export function defineMove<T>(definition: MoveType<T>): MoveType<T> {
  return definition;
}

export interface Move<T = unknown> {
  readonly type: MoveType<T>;
  readonly data: T;
  /** How many times it was asked for, and how many of those the mail has room for. */
  readonly times?: { readonly asked: number; readonly allowed: number } | undefined;
}

/** One mechanic's ground for refusing another's move. */
export interface Objection<T = unknown> {
  /** Null for every move. */
  readonly to: MoveType<T> | null;
  raise(play: Play, move: T, post: PlayerPost, type: MoveType<T>): Verdict | null;
}

export function objectTo<T>(to: MoveType<T>, raise: Objection<T>["raise"]): Objection<T> {
  return { to, raise };
}

export const objectionsHook = defineHook<readonly Objection[]>();
export const moveHook = defineHook<MoveType>();

export const movesOf = perRegistry((registry) => new Index(registry.at(moveHook)));
