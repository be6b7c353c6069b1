/** A mail's moves and its talk, each with what stands around it. */

import type { Game } from "../../engine/game.ts";
import type { Move, Post } from "../../engine/move.ts";
import { playerNames } from "../../engine/roster.ts";
import type { MoveEntry } from "../../engine/wording.ts";
import { withLink, type Fragment } from "../text/fragments.ts";
import type { Part } from "../text/outline.ts";
import type { Paraphrase } from "../text/paraphrase.ts";

/** How many sentences on a second thought is looked for. */
export const REACH = 6;

export interface WrittenMove<T = unknown> extends Move<T> {
  readonly type: MoveEntry<T>;
  /** How many times it was asked for, and how many of those the mail has room for. */
  readonly times?: { readonly asked: number; readonly allowed: number } | undefined;
}

/** Words that are no move: a sentence, or what is left of one beside a move. */
export interface Utterance {
  readonly text: string;
  readonly part: Part;
  readonly place: number;
  readonly isBesideMove: boolean;
}

/** Words that read as a move, and where they stand. */
export interface Find<T = unknown> extends WrittenMove<T>, Paraphrase {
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
  readonly talk: readonly Utterance[];
}

export function isFindOf<T>(type: MoveEntry<T>, find: Find): find is Find<T> {
  return find.type === type;
}

/** What is said after a move, beginning with the rest of its own sentence. */
export function sequelOf({ after, place }: Find, { parts }: Hearing): string[] {
  const rest = after.map(withLink).join(", ");
  return [
    ...(rest === "" ? [] : [rest]),
    ...parts.slice(place + 1, place + 1 + REACH).map(({ text }) => text),
  ];
}

export function namesAnother(text: string, { game, post }: Hearing): boolean {
  const words = ` ${text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, " ")} `;
  return playerNames(game).some((name) => name !== post.player && words.includes(` ${name.toLowerCase()} `));
}
