import type { Block, Notice } from "./document.ts";
import type { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import type { Authority } from "./law/clause.ts";
import type { Play } from "./play.ts";
import { isSecret } from "./sight.ts";
import type { Subject } from "./subject.ts";

/** A run of the author's own words, and the quoted text just above it, if any. */
export interface Stretch {
  readonly quote: string;
  readonly words: string;
  /** The quoted text that ends the mail, if this is its last run. */
  readonly below?: string;
}

/** A wording that the drafter offered to a player. */
export interface Offered {
  readonly name: string;
  readonly text: string;
  /** The version of their proposal that it would replace. Null if it would be a new one. */
  readonly basis: string | null;
  /** A stamp of the rules under which it was read. */
  readonly rules: string;
}

/** What can be told of an offer whose wording a restore has lost. */
export interface DoubtedOffer {
  readonly name: string | null;
  /** The rules seem to have changed since it was made. */
  readonly isStale: boolean;
}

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
  /** The moves that it reads as, once it has been read. */
  readonly moves?: readonly MoveType[];
  /** It went to the list. */
  readonly isPublic: boolean;
  /** What its thread is about. */
  readonly topic: string | null;
  /** When the digest that it answers was written: nothing newer can be what it means. */
  readonly answersLetterOf: number | null;
  /** When the mail that it replies to was written, in any thread. */
  readonly repliesToLetterOf?: number | undefined;
  /** The wording in the letter that it replies to. */
  readonly offer?: Offered | "lost";
  /** It is played again after a restore, and what it was offered then is not known. */
  readonly doubtedOffer?: DoubtedOffer;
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

/** Whether a change came while this mail was held, other than by the earlier mails that were released with it. */
export function cameWhileHeld({ held }: Pick<Post, "held">, changedAt: number): boolean {
  return held !== null && changedAt > held.since && changedAt !== held.releasedAt;
}

/** Whether a mail may give away a secret, and so must not be passed on or quoted. */
export const secrecyHook = defineHook<(game: Game, post: Post) => boolean>();
/** The same of words that were not played, which may be a secret move that the bot could not read. */
export const secretHintHook = defineHook<(game: Game, words: string) => boolean>();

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
  | { outcome: "unclear"; reason: string; advice?: Block[] }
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

export function unclear(reason: string): Verdict {
  return { outcome: "unclear", reason };
}

export function answered(answer: Notice): Verdict {
  return { outcome: "answered", answer };
}

/** It is not the move that it reads as, though its sentence may still hint at one. */
export const TALK: Verdict = { outcome: "ignored" };

/** It quotes nothing, since the move may be a secret. */
export const TAKEN_BACK: Verdict = unclear(
  "What follows your move seems to take it back, to correct it or to set a condition, so it changed nothing. Send what you mean by itself.",
);

export function isVerdict(value: object): value is Verdict {
  return "outcome" in value;
}

/** What a move does. How it is written is its `Wording`, and whether it was meant is for hearing/ to say. */
export interface MoveType<T = unknown> {
  readonly name: string;
  /** It changes nothing, and is answered even when the game is over. */
  readonly isInquiry?: boolean;
  /** Whether it can be made although the game is over. */
  outlastsGame?(game: Game): boolean;
  /** If this is a secret, the move is not taken on the list, passed on or made news. `move` is null for a near miss. */
  about?(game: Game, move: T | null, post: Post): Subject;
  decide(play: Play, move: T, post: PlayerPost): Verdict;
  /** Without this, the move is for players only. */
  decideForStranger?(play: Play, move: T, post: Post): Verdict;
}

export interface Move<T = unknown> {
  readonly type: MoveType<T>;
  readonly data: T;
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

export function isSecretMove(game: Game, type: MoveType, move: unknown, post: Post): boolean {
  return isSecret(game.law, type.about?.(game, move, post) ?? []);
}
