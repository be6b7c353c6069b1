/** What a mechanic gives the rule language: the words for each thing, and how to tell when it is so. */

import { z } from "zod";
import { inflected, thirdPerson } from "../english/inflection.ts";
import type { Parser } from "../english/parser.ts";
import { phrase } from "../english/phrase.ts";
import type {
  ActWords,
  DeedWords,
  FactWords,
  FigureWords,
  OccasionWords,
  PastWords,
  SortWords,
} from "../language/natives.ts";
import type { Bindings } from "../language/run/scene.ts";
import type { Particulars } from "../language/syntax/expressions.ts";
import type { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import type { Authority } from "./law/clause.ts";
import type { Entry, Law } from "./law/law.ts";
import type { Play } from "./play.ts";
import type { MoveType, PlayerPost } from "./move.ts";
import { perRegistry } from "./registry.ts";
import { defineEvent, isEvent, type EventType, type GameEvent } from "./state.ts";

/** The players who have a part in something that happened, by the name of that part. */
export type Roles = Bindings["roles"];

export interface Happened {
  readonly bindings: Bindings;
  /** "proposal #3 passes", where the words of the occasion would not say which. */
  readonly cause: string | undefined;
}

/** Something that happens in a game, on which a rule can hang steps. */
export interface Occasion extends OccasionWords {
  readonly event: string;
  /** Its steps are part of the move that causes it, which runs them itself. */
  readonly isPartOfMove?: boolean;
  /** Null unless this event is the occasion that the particulars mean. */
  happenedIn(event: GameEvent, particulars: Particulars): Happened | null;
}

export function defineOccasion<T>(
  definition: Omit<Occasion, "event" | "happenedIn"> & {
    on: EventType<T>;
    cast: (data: T, particulars: Particulars) => Roles | null;
    gives?: (data: T) => Omit<Bindings, "roles">;
    tells?: (data: T) => string;
  },
): Occasion {
  const { on, cast, gives, tells } = definition;
  return {
    ...definition,
    event: on.name,
    happenedIn(event, particulars) {
      if (!isEvent(on, event)) return null;
      const roles = cast(event.data, particulars);
      return roles && { bindings: { roles, ...gives?.(event.data) }, cause: tells?.(event.data) };
    },
  };
}

/** Words that name an occasion with no particulars. */
export function plainly(pattern: string): Parser<Particulars> {
  return phrase`${pattern}`.as({});
}

export interface Fact extends FactWords {
  holds(game: Game, member: string): boolean;
  /** For a `relation`: the things of which it is so. */
  objects?(game: Game, member: string): string[];
}

export interface Figure extends FigureWords {
  of(game: Game): number;
}

export interface Past<T = unknown> extends PastWords {
  readonly on: EventType<T>;
  /** Who did it, if this event is what the particulars mean. */
  by(data: T, particulars: Particulars, game: Game): string | null;
}

export function definePast<T>(past: Past<T>): Past<T> {
  return past;
}

export interface NativeDeed<T = unknown> extends DeedWords {
  /** None for what is no move, such as winning. */
  readonly moves: readonly MoveType<T>[];
  /** Whether this use of the move is the deed, if not every use is. */
  covers?(game: Game, move: T, post: PlayerPost): boolean;
  /** For a deed that `isOfThings`: the thing to which this use of the move is done. */
  thing?(game: Game, move: T, post: PlayerPost): string | undefined;
  /** The sentence that allows it, if one does. */
  grant?(law: Law): Entry | undefined;
}

export function defineDeed<T>(deed: NativeDeed<T>): NativeDeed<T> {
  return deed;
}

export const deedDone = defineEvent({
  name: "deed-done",
  schema: z.object({ player: z.string(), deed: z.string() }),
});

export function occasionNameOf({ name }: DeedWords): string {
  return `deed-${name}`;
}

function occasionsOfDeed(deed: DeedWords): Occasion[] {
  if (deed.does === undefined) return [];
  const says = `a player ${inflected(deed.says, thirdPerson)}`;
  return [
    defineOccasion({
      name: occasionNameOf(deed),
      on: deedDone,
      examples: [`Whenever ${says}, they gain 1 point.`],
      roles: { player: { says: "the player concerned" } },
      actor: "player",
      does: plainly(deed.does),
      says: () => says,
      cast: (done) => (done.deed === deed.name ? { player: [done.player] } : null),
    }),
  ];
}

export interface Act extends ActWords {
  run(play: Play, member: string, particulars: Particulars, by: Authority): void;
}

/** Each is known by a number, which for a rule is the first that it had. */
export interface NativeSort extends SortWords {
  all(game: Game): number[];
  /** For a sort with a `key`. */
  numberOf?(name: string): number;
  /** For a `personal` sort. */
  heldBy?(game: Game, player: string, on?: number): number[];
  find(
    game: Game,
    number: number,
  ): { number: number; label: string; text: string; owner: string | null } | undefined;
}

export interface Exports {
  readonly occasions?: readonly Occasion[];
  readonly facts?: readonly Fact[];
  readonly figures?: readonly Figure[];
  readonly pasts?: readonly Past[];
  readonly deeds?: readonly NativeDeed[];
  readonly acts?: readonly Act[];
  readonly sorts?: readonly NativeSort[];
}

export const exportsHook = defineHook<Exports>();

export function joinExports(all: readonly Exports[]): Required<Exports> {
  return {
    occasions: all.flatMap(({ occasions = [], deeds = [] }) => [
      ...occasions,
      ...deeds.flatMap(occasionsOfDeed),
    ]),
    facts: all.flatMap(({ facts }) => facts ?? []),
    figures: all.flatMap(({ figures }) => figures ?? []),
    pasts: all.flatMap(({ pasts }) => pasts ?? []),
    deeds: all.flatMap(({ deeds }) => deeds ?? []),
    acts: all.flatMap(({ acts }) => acts ?? []),
    sorts: all.flatMap(({ sorts }) => sorts ?? []),
  };
}

export const exportsOf = perRegistry((registry) => joinExports(registry.at(exportsHook)));
