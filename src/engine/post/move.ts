import type { Parser } from "../../language/parser.ts";
import type { Block, Notice } from "../document.ts";
import type { Game } from "../game.ts";
import type { Authority } from "../law/clause.ts";
import type { Play } from "../play.ts";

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
  /** The text to take as a proposal's. */
  readonly body: string;
  /** It went to the list. */
  readonly isPublic: boolean;
  /** What its thread is about. */
  readonly topic: string | null;
  /** When the letter that it answers was written: nothing newer can be what it means. */
  readonly answersLetterOf: number | null;
  /** For a mail that was held: when it came, and the topics that were open then. */
  readonly held: { readonly since: number; readonly openTopics: readonly string[] } | null;
}

export interface PlayerPost extends Post {
  readonly player: string;
}

export type Verdict =
  | {
      outcome: "played";
      /** For the author. */
      receipt: string;
      /** For the list, if it has seen neither the mail nor an announcement. Null if it is nobody's business. */
      news: string | null;
      topic?: string;
    }
  | { outcome: "answered"; answer: Notice }
  | { outcome: "refused" | "unclear"; reason: string; advice?: Block[] }
  /** On a closer look, it was only talk. */
  | { outcome: "ignored" };

export function played(receipt: string, news: string | null, topic?: string): Verdict {
  return { outcome: "played", receipt, news, ...(topic === undefined ? {} : { topic }) };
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

export const TALK: Verdict = { outcome: "ignored" };

/** It quotes nothing, since the move may be a secret. */
export const TAKEN_BACK: Verdict = unclear(
  "What follows your move seems to take it back, to correct it or to set a condition, so it changed nothing. Send what you mean by itself.",
);

export const REPLACED: Verdict = unclear(
  "One of your moves seems to be corrected by a later one, so it changed nothing. If you meant both, send it again by itself.",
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
  /** Given a mail that `opens` this move, another to play in its place, which takes all the rest of the mail. */
  runsOn?(mail: string, game: Game): Move | null;
  /** A move that is the whole mail. Nothing else in it is read. */
  whole?(post: Post, game: Game): T | null;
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
  /** Why a move cannot be trusted, given the rest of its mail. `fellows` are the mail's others of its kind. */
  doubt?(move: T, context: { game: Game; post: Post; fellows: readonly T[]; talk: Talk }): Verdict | null;
}

/** What stands around a move in its mail, greetings and signatures aside. */
export interface Talk {
  /** The mail has sentences that are no move. */
  readonly isAmongTalk: boolean;
  /** The next few sentences. Those that read as moves are among them, since "Wait, no." could be a vote. */
  readonly after: readonly string[];
  /** Those of them up to and including another try at the same kind of move; none if there is no such try. */
  readonly untilRepeat: readonly string[];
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
