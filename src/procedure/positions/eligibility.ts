/** Who may not hold a position, and for how long anyone may. */

import { z } from "zod";
import { Game } from "../../engine/game.ts";
import { defineClause, type Provision } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { sayMeasured } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { DAY, duration, durationSchema, HOUR } from "../../english/durations.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { count } from "../../english/numbers.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { AT_MOST, MAY } from "../../english/words.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { EVERYONE } from "../../language/syntax/build.ts";
import { descriptionSchema, type Description } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";
import { barred, holders, isHolder, usedByHolders } from "../../world/scene/holders.ts";
import { thePosition } from "./clauses.ts";
import {
  holderOf,
  positionsOf,
  seat,
  seatChanged,
  seats,
  termEnded,
  type SeatChange,
} from "../../world/state/seats.ts";

const BE = "[also] (be|become|hold|serve as)";
const AT_ONCE = "[at (a|any|one|the same) time|at once]";
const POSITIONS = `(positions?|offices?) ${AT_ONCE}`;

export const disqualification = defineClause({
  name: "disqualification",
  schema: z.object({ who: descriptionSchema, position: z.string() }),
  examples: ["The Treasurer may not be the Referee.", "Cursed players may not be the Treasurer."],
  reads: (grammar) =>
    oneOf<[Description, string]>(
      phrase`${barred(grammar)} ${BE} ${thePosition} ${AT_ONCE}`,
      phrase`${barred(grammar).where((who) => isSame(who, EVERYONE))} ${BE} both ${thePosition} and ${thePosition} ${AT_ONCE}`.map(
        ([, title, name]) => [{ kind: "holder", title }, name],
      ),
    ).map(([who, position]) => ({ who, position })),
  says: ({ who, position }, law) =>
    `${capitalise(sayAnyOf(who, voiceOf(law)))} may not be the ${position}. No player can take a position that would break this, and one who comes to break it stops being the ${position}.`,
  uses: ({ who, position }, natives) => [
    ...usedByHolders(who, natives),
    { kind: "position", name: position },
  ],
  key: (ban) => JSON.stringify(ban),
});

export const positionLimit = defineClause({
  name: "position-limit",
  schema: z.object({ who: descriptionSchema, most: z.int() }),
  examples: ["No player may hold more than 2 positions."],
  reads: (grammar) =>
    oneOf(
      phrase`${barred(grammar)} (hold|have) more than ${count} ${POSITIONS}`,
      phrase`${holders(grammar)} ${MAY} ((hold|have) (${AT_MOST})|only (hold|have)) ${count} ${POSITIONS}`,
    ).map(([who, most]) => ({ who, most })),
  says: ({ who, most }, law) =>
    `${capitalise(sayAnyOf(who, voiceOf(law)))} may hold at most ${quantity(most, "position")}. What is held already stays.`,
  uses: ({ who }, natives) => usedByHolders(who, natives),
  key: ({ who }) => JSON.stringify(who),
});

const IN_A_ROW = "in a row|at a (time|stretch)|running|consecutively";

export const termLimit = defineClause({
  name: "term-limit",
  schema: z.object({ position: z.string(), length: durationSchema }),
  examples: ["No player may be the Treasurer for more than 8 weeks in a row."],
  reads: (grammar) =>
    oneOf(
      phrase`${barred(grammar).where((who) => isSame(who, EVERYONE))} ${BE} ${thePosition} for (more|longer) than ${duration} (${IN_A_ROW})`.map(
        ([, position, length]) => ({ position, length }),
      ),
      phrase`(a|any|each) player ${MAY} ${BE} ${thePosition} for (${AT_MOST}) ${around("", duration, IN_A_ROW)}`.map(
        ([position, length]) => ({ position, length }),
      ),
    ),
  says: ({ position, length }, law) =>
    `Whoever has been the ${position} for ${sayMeasured(length, law)} in a row stops, and cannot return until another has held it or as long again has passed.`,
  flaw: ({ length }, law) =>
    law.lengthOf(length) < HOUR || law.lengthOf(length) > 3650 * DAY
      ? "a term is from an hour to ten years"
      : null,
  key: ({ position }) => position,
});

function brokenBy(game: Game, player: string): Provision<{ who: Description; position: string }>[] {
  return game.law
    .all(disqualification)
    .filter(({ value }) => holderOf(game, value.position) === player && isHolder(game, player, value.who));
}

/** Why the player cannot take the position, as a clause that names its rule. */
export function barTo(game: Game, position: string, player: string): string | null {
  const { law } = game;
  const previous = holderOf(game, position);
  if (previous === player) return null;
  const [term, spent] = [law.get(termLimit, position), game.get(seats).get(position)?.spent];
  if (term && spent?.player === player && game.time < spent.at + law.lengthOf(term.value.length))
    return `${player} has just served a full term (${term.source})`;
  const limit = law
    .all(positionLimit)
    .find(({ value }) => positionsOf(game, player).length >= value.most && isHolder(game, player, value.who));
  if (limit) return `${player} may hold at most ${quantity(limit.value.most, "position")} (${limit.source})`;
  if (law.all(disqualification).length === 0) return null;
  const change = { position, holder: player, previous, how: "rule" } as const;
  const supposed = new Game(game.registry, game.world, seatChanged.evolve(game.state, change, game.time));
  const [ban] = brokenBy(supposed, player);
  return ban
    ? `${sayAnyOf(ban.value.who, voiceOf(law))} may not be the ${ban.value.position} (${ban.source})`
    : null;
}

/** Seats the player, or says why not. */
export function seatIfEligible(
  play: Play,
  position: string,
  player: string,
  how: SeatChange["how"],
  rule: number | null,
): void {
  const bar = barTo(play, position, player);
  if (bar) play.remark(`${player} does not become the ${position}, since ${bar}.`);
  else seat(play, position, player, how, rule);
}

export function unseatDisqualified(play: Play): void {
  for (const { value, rule } of play.law.all(disqualification)) {
    const holder = holderOf(play, value.position);
    if (holder !== null && isHolder(play, holder, value.who)) seat(play, value.position, null, "rule", rule);
  }
}

export function endsOfTerms(game: Game): Appointment[] {
  return game.law.all(termLimit).flatMap(({ value: { position, length }, rule, source }): Appointment[] => {
    const { holder: player, since = 0 } = game.get(seats).get(position) ?? {};
    if (!player) return [];
    const run = (play: Play): void => {
      play.announce({
        subject: `${player}'s term as ${position} is over`,
        blocks: [
          `Nobody may be the ${position} for more than ${sayMeasured(length, play.law)} in a row (${source}).`,
        ],
      });
      seat(play, position, null, "rule", rule);
      play.record(termEnded, { position, player }, rule);
    };
    return [{ at: since + game.law.lengthOf(length), what: `the end of a term as ${position}`, run }];
  });
}
