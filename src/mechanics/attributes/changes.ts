import type { Game } from "../../engine/game.ts";
import type { Appointment } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import { LARGEST_NUMBER } from "../../program/run/fraction.ts";
import type { Held } from "../../program/run/scene.ts";
import { withCause, type Grounds } from "../holdings/ledger.ts";
import { attributeDefinition, bound } from "./clauses.ts";
import {
  attributeChanged,
  attributeOf,
  attributes,
  conferredUntil,
  fits,
  isConferred,
  sayChange,
  type AttributeChange,
} from "./state.ts";

function write(
  play: Play,
  change: Pick<AttributeChange, "player" | "name" | "value" | "until">,
  { rule, reason, cause, isOpening }: Grounds,
): void {
  const line = { ...change, reason, ...(cause && { cause }), ...(isOpening && { isOpening }) };
  const until = change.until === undefined ? "" : ` until ${play.sayTime(change.until)}`;
  play.record(attributeChanged, line, rule);
  if (!isOpening) play.remark(withCause(`${sayChange(line)}${until} (${reason}).`, cause));
}

/** The nearest number that the rules allow. One that is already past a bound may stay there. */
export function withinBounds(game: Game, name: string, wanted: number, before: number): number {
  const mark = (side: string): number | undefined =>
    game.law.get(bound, JSON.stringify([name, side]))?.value.mark;
  const highest = Math.max(before, mark("above") ?? LARGEST_NUMBER);
  return Math.max(Math.min(before, mark("below") ?? -LARGEST_NUMBER), Math.min(highest, wanted));
}

export function setAttribute(
  play: Play,
  player: string | null,
  name: string,
  wanted: Held,
  grounds: Grounds,
): void {
  const before = attributeOf(play, player, name);
  const value = typeof wanted === "number" ? withinBounds(play, name, wanted, Number(before)) : wanted;
  if (value !== before) write(play, { player, name, value }, grounds);
}

/** Of two ends, the later holds. `until` is null for none. */
export function confer(
  play: Play,
  player: string,
  name: string,
  until: number | null,
  grounds: Grounds,
): void {
  const soFar = isConferred(play, player, name)
    ? (conferredUntil(play, player, name) ?? Infinity)
    : -Infinity;
  if ((until ?? Infinity) > soFar)
    write(play, { player, name, value: true, ...(until !== null && { until }) }, grounds);
}

export function lift(play: Play, player: string, name: string, grounds: Grounds): void {
  if (isConferred(play, player, name)) write(play, { player, name, value: false }, grounds);
}

/** Writes down each starting value, so that amending it later changes nobody who has already started. */
export function openAttributes(play: Play): void {
  for (const {
    value: { name, owner, shape },
    rule,
    source,
  } of play.law.all(attributeDefinition)) {
    for (const player of owner === "game" ? [null] : playerNames(play)) {
      const stored = play.get(attributes).get(player)?.get(name);
      if (stored && fits(stored.value, shape)) continue;
      const reason = stored ? `what it was is no longer possible, ${source}` : `to start with, ${source}`;
      write(play, { player, name, value: shape.start }, { reason, rule, isOpening: !stored });
    }
  }
}

function* timed(game: Game): Generator<{ player: string; name: string; until: number }> {
  for (const [player, own] of game.get(attributes)) {
    for (const [name, { until }] of own)
      if (player !== null && until !== undefined) yield { player, name, until };
  }
}

export function expiries(game: Game): Appointment[] {
  const at = [...timed(game)].reduce((soonest, { until }) => Math.min(soonest, until), Infinity);
  const run = (play: Play): void => {
    for (const { player, name } of [...timed(play)].filter(({ until }) => until <= at)) {
      write(
        play,
        { player, name, value: false },
        { reason: "its time is up", rule: null, isOpening: !play.law.defines("conferred", name) },
      );
    }
  };
  return at === Infinity ? [] : [{ at, run }];
}
