import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import { sightOf } from "../../engine/sight.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { LARGEST_NUMBER } from "../../language/run/fraction.ts";
import type { Held } from "../../language/run/scene.ts";
import type { Beat } from "../../language/syntax/effects.ts";
import { isThing, OWNER } from "../../language/syntax/things.ts";
import { attributeIn, isKindOf, natureOf } from "../../language/terms.ts";
import { marksOn } from "../scene/limits.ts";
import { withCause, type Grounds } from "../state/ledger.ts";
import { labelOf, thingsOf } from "../state/things.ts";
import { attributeDefinition } from "../state/features.ts";
import {
  attributeChanged,
  attributeOf,
  attributes,
  conferredUntil,
  fits,
  isConferred,
  ownerKindOf,
  sayChange,
  sayEnd,
  secretChanged,
  shapeOf,
  startOf,
  storedFor,
  type AttributeChange,
  type End,
  type Holder,
} from "../state/attributes.ts";

function write(
  play: Play,
  change: Pick<AttributeChange, "player" | "name" | "value" | "until">,
  { rule, reason, cause, isOpening }: Grounds,
): void {
  const { player: holder, name, value, until } = change;
  const line = {
    ...change,
    ...(holder !== null && isThing(holder) && { label: labelOf(play, holder) }),
    ...(typeof value === "string" &&
      shapeOf(play, holder, name)?.kind === "thing" && { valueLabel: labelOf(play, value) }),
    reason,
    ...(cause && { cause }),
    ...(isOpening && { isOpening }),
  };
  const before = sightOf(play, { holder, name });
  play.record(before ? secretChanged : attributeChanged, line, rule);
  // A secret thing that changes hands is news to both.
  const sight = before && [...before, ...(sightOf(play, { holder, name }) ?? [])];
  if (!isOpening)
    play.disclose(sight, withCause(`${sayChange(line)}${sayEnd(play, until)} (${reason}).`, cause));
}

/** The nearest number that the rules allow. One that is already past a bound may stay there. */
export function withinBounds(
  game: Game,
  holder: Holder,
  name: string,
  wanted: number,
  before: number,
): number {
  const highest = Math.max(before, Math.min(LARGEST_NUMBER, ...marksOn(game, holder, name, "above")));
  const lowest = Math.min(before, Math.max(-LARGEST_NUMBER, ...marksOn(game, holder, name, "below")));
  return Math.max(lowest, Math.min(highest, wanted));
}

/** A thing is in a pile or has an owner, never both. */
function displacedBy({ law }: Game, name: string): string[] {
  const piles = law.namesOf("sort").filter((sort) => natureOf(law.vocabulary, sort) === "pile");
  return name === OWNER || piles.includes(name) ? [OWNER, ...piles].filter((other) => other !== name) : [];
}

export function setAttribute(play: Play, holder: Holder, name: string, wanted: Held, grounds: Grounds): void {
  const before = attributeOf(play, holder, name);
  const value =
    typeof wanted === "number" ? withinBounds(play, holder, name, wanted, Number(before)) : wanted;
  if (value === before) return;
  write(play, { player: holder, name, value }, grounds);
  if (value !== null && holder !== null && isThing(holder))
    for (const other of displacedBy(play, name))
      if (attributeOf(play, holder, other) !== null)
        write(play, { player: holder, name: other, value: null }, { ...grounds, isOpening: true });
}

function outlasts(end: End | undefined, other: End | undefined): boolean {
  if (other === undefined || end === undefined) return other !== undefined;
  if (typeof end === "number" || typeof other === "number") return typeof end !== typeof other || end > other;
  return end.of !== other.of || end.left > other.left;
}

/** Of two ends, the later holds, or the newer if they cannot be compared. `until` is null for none. */
export function confer(play: Play, holder: string, name: string, until: End | null, grounds: Grounds): void {
  if (!isConferred(play, holder, name) || outlasts(until ?? undefined, conferredUntil(play, holder, name)))
    write(play, { player: holder, name, value: true, ...(until !== null && { until }) }, grounds);
}

export function lift(play: Play, holder: string, name: string, grounds: Grounds): void {
  if (isConferred(play, holder, name)) write(play, { player: holder, name, value: false }, grounds);
}

/** Writes down each starting value, so that amending it later changes nobody who has already started. */
export function openAttributesOf(play: Play, holder: Holder): void {
  for (const { value, rule, source } of play.law.all(attributeDefinition)) {
    const { name, owner, shape } = value;
    const stored = storedFor(play, holder, name);
    const own = ownerKindOf(holder);
    const isIts =
      owner === own ||
      (isKindOf(play.law.vocabulary, own, owner) &&
        attributeIn(play.law.vocabulary, name, own)?.owner === owner);
    if (!isIts || fits(stored, shape)) continue;
    const isOpening = stored === undefined;
    const reason = `${isOpening ? "to start with" : "what it was is no longer possible"}, ${source}`;
    const isHeld = displacedBy(play, name).length > 0 && attributeOf(play, holder, OWNER) !== null;
    write(
      play,
      { player: holder, name, value: isHeld ? null : startOf(play, shape) },
      { reason, rule, isOpening },
    );
  }
}

export function openAttributes(play: Play): void {
  const owners = new Set(play.law.all(attributeDefinition).map(({ value }) => value.owner));
  const holders = [
    ...(owners.has("game") ? [null] : []),
    ...(owners.has("player") ? playerNames(play) : []),
    ...play.law.namesOf("sort").flatMap((sort) => (owners.has(sort) ? thingsOf(play, sort) : [])),
  ];
  for (const holder of holders) openAttributesOf(play, holder);
}

function expire(play: Play, holder: string, name: string): void {
  const isOpening = !play.law.defines("conferred", name);
  write(play, { player: holder, name, value: false }, { reason: "its time is up", rule: null, isOpening });
}

export function expiries(game: Game): Appointment[] {
  let at = Infinity;
  for (const { end } of game.get(attributes).ends.values())
    if (typeof end === "number") at = Math.min(at, end);
  const run = (play: Play): void => {
    for (const { holder, name, end } of play.get(attributes).ends.values())
      if (typeof end === "number" && end <= at) expire(play, holder, name);
  };
  return at === Infinity ? [] : [{ at, run }];
}

export function countDownStatuses(play: Play, beat: Beat): void {
  for (const { holder, name, end } of play.get(attributes).ends.values()) {
    if (typeof end === "number" || end.of !== beat) continue;
    if (end.left <= 1) expire(play, holder, name);
    else
      write(
        play,
        { player: holder, name, value: true, until: { ...end, left: end.left - 1 } },
        { reason: `a ${beat} has gone by`, rule: null, isOpening: true },
      );
  }
}
