/** What is said of words that will not be played as they stand. */

import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import { TALK, type PlayerPost, type Post, type Verdict } from "../../engine/move.ts";
import type { MoveEntry } from "../../engine/wording.ts";
import { shorten } from "../../english/inflection.ts";
import { isFindOf, type Find, type Hearing } from "./find.ts";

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

/** A verdict that is reached before any move is tried. */
export type Doubt =
  | Exclude<Verdict, { outcome: "unclear" | "ignored" }>
  | (Extract<Verdict, { outcome: "unclear" }> & {
      guess?: Guess;
      /** It may well be talk, so it is worth a letter only if any guess could be played. */
      isFaint?: boolean;
      /** It is a query about mere talk, which a player gets only once on this topic. */
      talkOn?: string;
    })
  | { outcome: "ignored"; hintsAtNothing?: boolean };

/** Its sentence is about someone else's move, or one that is not being made, so it is not even overheard. */
export const MERE_MENTION: Doubt = { outcome: "ignored", hintsAtNothing: true };

export function unsure(reason: string, guess: Guess | undefined): Doubt {
  return { outcome: "unclear", reason, ...(guess && { guess }) };
}

/** Most likely it is talk, so nothing is said unless the guess could be played. */
export function faintly(reason: string, guess: Guess | undefined): Doubt {
  return guess ? { outcome: "unclear", reason, guess, isFaint: true } : TALK;
}

export function aboutTalk(topic: string, doubt: Doubt): Doubt {
  return doubt.outcome === "unclear" ? { ...doubt, isFaint: true, talkOn: topic } : doubt;
}

/** The guess that these very words were meant, in the mail's own thread. */
export function guessing(words: string, { topic }: Post): Guess {
  return { says: `"${shorten(words.replace(/\s+/g, " ").replace(/[.!]+$/, ""), 120)}"`, words, topic };
}

/** Null if it has nothing against the move. */
export type Doubter<T = unknown> = (find: Find<T>, hearing: Hearing) => Doubt | null;
/** What the talk in a mail calls for, if it may have been meant as a move. */
export type Overhearer = (hearing: Hearing) => Doubt[];
/** A word for a player whose mail has no move, though its thread waits for one from them. */
export type Nudge = (game: Game, post: PlayerPost) => Doubt | null;

/** The same doubter, for one type of move alone. */
export function only<T>(type: MoveEntry<T>, doubter: Doubter<T>): Doubter {
  return (find, hearing) => (isFindOf(type, find) ? doubter(find, hearing) : null);
}

/** These two are for the moves of mechanics that stand above hearing/. */
export const doubtHook = defineHook<Doubter>();
export const overhearHook = defineHook<Overhearer>();
