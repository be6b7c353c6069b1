import type { Recurrence } from "../language/recurrence.ts";
import type { Name } from "../language/vocabulary.ts";
import type { Block } from "./document.ts";
import type { Game } from "./game.ts";
import type { ClauseType, OrderType, RetiredForm } from "./law/clause.ts";
import type { Law } from "./law/law.ts";
import type { Exports } from "./exports.ts";
import type { Play } from "./play.ts";
import type { MoveType, Objection, PlayerPost, Post, Verdict } from "./post/move.ts";
import type { Player } from "./roster.ts";
import { isEvent, type EventType, type GameEvent } from "./state.ts";
import type { WindowType } from "./time/windows.ts";

/** One part of the game, whole: what rules can say of it, what players can do, and what follows. */
export interface Mechanic {
  /** Its heading in docs/sentences.md and in help. */
  readonly name: string;
  readonly clauses?: readonly ClauseType[];
  readonly orders?: readonly OrderType[];
  readonly retired?: readonly RetiredForm[];
  /** What the rule language may test, forbid and react to. */
  readonly exports?: Exports;
  readonly moves?: readonly MoveType[];
  readonly objections?: readonly Objection[];
  readonly events?: readonly EventType[];
  readonly windows?: readonly WindowType[];
  readonly reactions?: readonly Reaction[];
  readonly upkeep?: Upkeep;
  /** What it does at recurring times. This may depend on the law alone. */
  routines?(law: Law): Routine[];
  /** What it does at set times. Running one must remove it. */
  appointments?(game: Game): Appointment[];
  /** Sentences to go by where a founding ruleset is silent. */
  assumptions?(law: Law): string[];
  /** The names of its own that a move may use. */
  names?(game: Game): Name[];
  /** The topics that a move could be about now, which a held mail keeps as its own. */
  openTopics?(game: Game): string[];
  /** Called before a player's first move in a mail; returns a line for the receipt. */
  greet?(play: Play, player: string): string | null;
  /** A word for a player whose mail has no move, though its thread waits for one from them. */
  nudge?(game: Game, post: PlayerPost): Verdict | null;
  /** Whether a mail may give away a secret, and so must not be passed on or quoted. */
  isSecret?(game: Game, post: Post): boolean;
  /** What is open and who has yet to act, for `status` and the digest. */
  agenda?(game: Game): Block[];
  /** What the game is waiting for from one player, and what they owe. */
  duties?(game: Game, player: string): string[];
  /** What there is to say of a player in the standings, beside their holdings. */
  standing?(game: Game, player: Player): string[];
}

export interface Reaction {
  /** Null for every event. */
  readonly event: string | null;
  run(play: Play, event: GameEvent): void;
}

export function on<T>(type: EventType<T>, react: (play: Play, data: T) => void): Reaction {
  return {
    event: type.name,
    run(play, event) {
      if (isEvent(type, event)) react(play, event.data);
    },
  };
}

/** Puts right what some events may have left undone, such as a vacancy. It runs once all reactions to them have. */
export interface Upkeep {
  /** Null for every event. */
  readonly after: readonly EventType[] | null;
  readonly run: (play: Play) => void;
}

export interface Routine {
  readonly when: Recurrence;
  /** The time from which an interval is counted. */
  readonly anchor?: number;
  run(play: Play): void;
}

export interface Appointment {
  readonly at: number;
  readonly run: (play: Play) => void;
  /** "the digest", for telling of a fault in it. */
  readonly what?: string;
  /** Removes it without keeping it, where passing it over would hold something up. */
  readonly abandon?: (play: Play) => void;
}
