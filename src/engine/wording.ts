/** How a move is written, as a mechanic declares it. The reading is done in hearing/. */

import { count } from "../english/numbers.ts";
import { oneOf, optional, token, type Parser } from "../english/parser.ts";
import { around, phrase } from "../english/phrase.ts";
import { position } from "../language/terms.ts";
import type { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import type { MoveType, Post } from "./move.ts";
import { Index, perRegistry } from "./registry.ts";

/** One use of a move that a rule provides. */
export interface Guide {
  /** "I buy 1 Lantern." */
  readonly written: string;
  /** For whom, at what cost, and what restricts it, with the rules that say so. */
  readonly terms: string;
}

export function guideLine({ written, terms }: Guide): string {
  return `"${written}"\n${terms}`;
}

/** A move is read by at least one of `says`, `bare`, `opens`, `heads` and `whole`. */
export interface Wording<T = unknown> {
  /** What it does, for help. */
  readonly purpose: string;
  /** They appear in help and in the guide, and run as tests. Names in them are made up. */
  readonly examples: readonly string[];
  /** Examples in this game's own terms, where those matter; none if no rule provides for the move. */
  usage?(game: Game): readonly string[];
  /** For `help` and the site: each use that the rules provide, where examples alone would not give its terms. */
  guide?(game: Game): readonly Guide[];

  /** What follows "I" or "I hereby". A list is several moves. */
  readonly says?: Parser<T | T[]>;
  /** A whole sentence with no "I". */
  readonly bare?: Parser<T | T[]>;
  /** What follows "I" and leads into free text, which runs on to the next move or the end of its paragraph. */
  readonly opens?: Parser<(text: string) => T>;
  /** The same with no "I", as in "Ruling: ..." */
  readonly heads?: Parser<(text: string) => T>;
  /** Its free text runs `onward` past its paragraph, or `around` it: onward, and over any reasons given first. */
  readonly extent?: "onward" | "around";
  /** A move that is the whole mail. Nothing else in it is read. */
  whole?(post: Post, game: Game): T | null;
  /** The opening of a sentence that is probably meant as this move, even if the rest is unreadable. */
  readonly resembles?: Parser<unknown>;
  /** The words for what it names, which "it" or "them" in the next move stands for. */
  names?(move: T): { readonly thing?: string | undefined; readonly player?: string | undefined };

  /**
   * What it gives way to.
   * - `invented`: the rules have made it up, so a built-in move with the same words comes first.
   * - `optional`: an invented move, unless its `usage` shows that a rule provides for it.
   * - `weak`: any move in the body, where its `whole` is only the subject.
   */
  readonly rank?: "invented" | "optional" | "weak";
  /** It is so common, and risks so little, that "I'll buy" or "Buying" plays it without a query. */
  readonly isEveryday?: boolean;
  /** It can be made "twice" or "5 times". */
  readonly isRepeatable?: boolean;
  /** It is for the bot's eyes only. */
  readonly isPrivate?: boolean;
}

export interface MoveEntry<T = unknown> extends MoveType<T> {
  readonly wording: Wording<T>;
}

export function defineMove<T>(entry: MoveEntry<T>): MoveEntry<T> {
  return entry;
}

export const moveHook = defineHook<MoveEntry>();
export const movesOf = perRegistry((registry) => new Index(registry.at(moveHook)));

export function usageOf({ wording }: MoveEntry, game: Game): readonly string[] {
  return [...new Set(wording.usage?.(game) ?? wording.examples)];
}

const FILLER = `[(ok|okay) [fine]|well|so|then|and|also|actually|fine|right|alright|yes|no|anyway|now|finally|therefore|sure|obviously|naturally
  |of course|no problem|never mind|nevermind|sorry [all|for the (delay|wait)]|oops|[oh] wait|oh|scratch that|in that case|on second thoughts?|i object]`;
export const HEREBY = "[do] [hereby|now|also|therefore|formally|officially|happily|gladly|reluctantly|too]";

const I = phrase`${FILLER} ${optional(around("as [the|your]", position))} i ${HEREBY}`.as(true).shared();

export function afterI<T>(parser: Parser<T>): Parser<T> {
  return phrase`${I} ${parser}`.map(([, value]) => value);
}

/** A parser for `resembles`: "I", then the pattern. */
export function beginning(pattern: string): Parser<unknown> {
  return phrase`${I} ${pattern}`;
}

/** "2x" or "x2". */
export const multiplier: Parser<number> = oneOf(
  token((word) => (/^(\d{1,9}x|x\d{1,9})$/.test(word) ? Number(word.replace("x", "")) : null)),
  around("x|×", count),
  around("", count, "x|×"),
);

/** The moves that this game's own rules provide for. */
export function guidesOf(game: Game): Guide[] {
  return movesOf(game.registry).all.flatMap(({ wording }) => wording.guide?.(game) ?? []);
}
