/** What one event adds to the story: a deed, something that came of one, or a roll. */

import type { Game } from "../../engine/game.ts";
import { inPresentNames } from "../../engine/law/renaming.ts";
import { type EventType, type GameEvent, isEvent } from "../../engine/state.ts";

export type Kind = "rule" | "result" | "ruling" | "people" | "move" | "happening" | "routine";

export type Change =
  | { readonly is: "sum"; readonly subject: string; readonly resource: string; readonly count: number }
  /** A later one `about` the same matter replaces it. */
  | {
      readonly is: "state";
      readonly subject: string;
      readonly did: string;
      readonly about: string;
      /** Its subject takes over the position that it is `about`. */
      readonly isHandover?: boolean;
    }
  | { readonly is: "words"; readonly words: string };

export interface Effect {
  readonly form: "effect";
  readonly change: Change;
  readonly rule: number | null;
  readonly reason: string;
  /** What set its rule off: "when Ada robs Bo", "every day". */
  readonly cause?: string | undefined;
  /** The player or the thing that it concerns, if that is not its subject. */
  readonly concerns?: string | undefined;
}

export interface Roll {
  readonly form: "roll";
  readonly faces: readonly number[];
  readonly rule: number | null;
  /** A rule that says "roll" has a `cause`. Other dice only settle an amount, or pick one of several. */
  readonly use: { readonly cause: string } | "amount" | "pick";
}

export interface Deed {
  readonly form: "deed";
  readonly kind: Kind;
  readonly actor: string | null;
  /** What the actor did: "raided Bo". With no actor, or with `isWhole`, it is the whole sentence. */
  readonly did: string;
  readonly isWhole?: boolean;
  /** What it is called when several are summed up: "bought hats". Without this, none is. */
  readonly habit?: string;
  readonly targets?: readonly string[];
  readonly rule?: number | null;
  /** The `cause` that its effects give. */
  readonly cause?: string;
  readonly ballot?: { readonly id: number; readonly number: number | null };
  /** The proposal that it makes or revises. */
  readonly tables?: number;
  /** Whether its own words already say an effect. */
  readonly implies?: (effect: Effect) => boolean;
  /** A price is paid before the deed is recorded. */
  readonly hasPrice?: boolean;
  /** It is itself a roll of the dice. */
  readonly isRoll?: boolean;
}

export interface Revision {
  readonly form: "revision";
  readonly how: string;
  readonly rule: number | null;
  /** "rule 4 (Piracy)". */
  readonly name: string;
  /** The proposal or motion that made it. */
  readonly number: number | undefined;
  /** "by its own terms". */
  readonly by: string;
}

export type Fact = Deed | Effect | Roll | Revision;

/** An event's type, and how to tell it. */
export type Teller = readonly [string, (event: GameEvent, game: Game) => Fact | null];

export function teller<T>(
  type: EventType<T>,
  tell: (data: T, rule: number | null, game: Game) => Fact | null,
): Teller {
  return [
    type.name,
    (event, game) =>
      isEvent(type, event) ? tell(inPresentNames(game, event.data, event.at), event.rule, game) : null,
  ];
}

/** Some events store a line that the bot wrote as it happened. */
export function inThePast(line: string): string {
  const past: Record<string, string> = {
    "has lapsed": "lapsed",
    "falls due": "fell due",
    "stakes go back": "stakes went back",
    repays: "repaid",
    accepts: "accepted",
    offers: "offered",
    bets: "bet",
    is: "was",
  };
  return line.replace(
    /\b(has lapsed|falls due|stakes go back|repays|accepts|offers|bets|is(?= (won|off|kept|not met|repaid|declined|withdrawn|over|no longer)\b))\b/g,
    (words) => past[words] ?? words,
  );
}
