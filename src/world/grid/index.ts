/** The `nog` game's grid. It is built in, and not written in the rule language, since stored games hold its events. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import { defineSetting, type Slot } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook, type Play } from "../../engine/play.ts";
import { played, refused } from "../../engine/move.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { playerJoined, playerLeft, playerNames } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";
import { routinesHook } from "../../engine/time/schedule.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { dice, diceFlaw, diceSchema, sayDice, type Dice } from "../../english/dice.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { mark, signedNumber } from "../../english/numbers.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { DAILY } from "../../english/recurrence.ts";
import { MAY } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { sayWho } from "../../language/print/expressions.ts";
import { roll } from "../dice/cup.ts";
import { isHolder } from "../scene/holders.ts";
import { workedOut } from "../scene/settings.ts";
import { cellSort } from "./cells.ts";
import { point, pointSchema, sayPoint, type Point } from "./point.ts";

const origin = defineSetting({
  name: "grid-origin",
  slots: { at: slot.plain(pointSchema, point, sayPoint) },
  wordings: [
    "(everyone|(each|every) player|[all] players) (starts?|begins?) at [location|position] {at} [on the grid]",
  ],
  examples: ["Everyone starts at (0, 0, 0) on the grid."],
  says: "A player who has not moved on the grid is at {at}.",
  flaw: ({ at }) => amountFlaw(Math.max(...at.map(Math.abs))),
  isLasting: true,
});

const UNITS = "(units?|steps?|spaces?|squares?)";

const A_DAY = "([on the grid] (a|per|each|every) day|(a|per|each|every) day on the grid)";

const steps = slot.count("unit");

const isDice = (units: slot.Count | Dice): units is Dice => typeof units === "object" && !("kind" in units);

/** A range is set once a day, so it may be rolled. */
const distance: Slot<slot.Count | Dice, number | Dice> = {
  type: "count",
  schema: z.union([steps.schema, diceSchema]),
  reads: (grammar, gap) => oneOf<slot.Count | Dice>(steps.reads(grammar, gap), around("", dice, gap.noun)),
  check: (units, scope) => (isDice(units) ? units : (steps.check?.(units, scope) ?? units)),
  flaw: (units) => (isDice(units) ? diceFlaw(units) : amountFlaw(Number(units))),
  says: (units, voice, law) => (isDice(units) ? `${sayDice(units)} units` : steps.says(units, voice, law)),
  work: (units, working) => (isDice(units) ? units : steps.work(units, working)),
};

const range = defineSetting({
  name: "grid-range",
  slots: { who: slot.players, units: distance, isExtra: slot.flag() },
  wordings: [
    `{who} ${MAY} move [up to] {units ${UNITS}} ${A_DAY}`,
    [
      `{who} ${MAY} move [up to] (an (additional|extra)|a further) {units ${UNITS}} ${A_DAY}`,
      { isExtra: true },
    ],
    [`{who} ${MAY} move [up to] {units (more|extra|additional) ${UNITS}} ${A_DAY}`, { isExtra: true }],
  ],
  examples: [
    "A player may move up to 1d6 units a day on the grid.",
    "The Treasurer may move 2 more units a day.",
  ],
  says: ({ units }, { who, isExtra }, law) =>
    `${capitalise(sayWho(who, voiceOf(law)))} may move up to ${isExtra ? units.replace(/\bunit/, "more unit") : units} a day, measured along the axes; the range is set at the start of each day, and does not carry over.`,
  key: ({ who, isExtra, units }) => JSON.stringify(isExtra ? [who, units] : who),
});

interface Traveller {
  at: Point | null;
  /** How far they may still go today. */
  range: number;
}

const travellers = defineSlice("grid", new Map<string, Traveller>());

const rangeSet = travellers.event({
  name: "range-set",
  schema: z.object({ player: z.string(), range: z.int() }),
  apply: (draft, { player, range: units }) =>
    draft.set(player, { at: draft.get(player)?.at ?? null, range: units }),
});

export const travelled = travellers.event({
  name: "travelled",
  schema: z.object({ player: z.string(), to: pointSchema, range: z.int() }),
  apply: (draft, { player, to, range: units }) => draft.set(player, { at: to, range: units }),
});

export function hasGrid({ law }: Game): boolean {
  return law.all(range).length > 0 || law.get(origin) !== undefined;
}

export function whereIs(game: Game, player: string): { at: Point; range: number } {
  const traveller = game.get(travellers).get(player);
  return {
    at: traveller?.at ?? game.law.get(origin)?.value.at ?? [0, 0, 0],
    range: game.law.all(range).length > 0 ? (traveller?.range ?? 0) : 0,
  };
}

function isAnyoneAbroad(game: Game): boolean {
  const home = sayPoint(game.law.get(origin)?.value.at ?? [0, 0, 0]);
  return playerNames(game).some((player) => sayPoint(whereIs(game, player).at) !== home);
}

function setRanges(play: Play, players: readonly string[]): void {
  const grants = play.law.all(range);
  if (grants.length === 0) return;
  for (const player of players) {
    const own = workedOut(
      play,
      range,
      grants.filter(({ value }) => isHolder(play, player, value.who)),
      player,
    );
    const rolled = own.map(({ value: { units, isExtra }, rule }) => ({
      isExtra,
      units:
        typeof units === "number" ? units : Math.max(0, roll(play, units, `${player}'s range`, rule).total),
    }));
    const base = Math.max(0, ...rolled.flatMap(({ isExtra, units }) => (isExtra ? [] : [units])));
    play.record(
      rangeSet,
      { player, range: rolled.reduce((total, { isExtra, units }) => total + (isExtra ? units : 0), base) },
      own[0]?.rule ?? null,
    );
  }
}

const travel = defineMove({
  name: "travel",
  wording: {
    purpose: "move on the grid",
    examples: ["I move to (1, 0, 2)."],
    usage: ({ law }) => (law.all(range).length > 0 ? ["I move to (1, 0, 2)."] : []),
    says: around("(move|go|travel) to", point, "[on the grid]").map((to) => ({ to })),
    resembles: phrase`${beginning("move to")} ${oneOf<unknown>(mark("("), signedNumber)}`,
  },
  decide(play, { to }, { player }) {
    const [rule] = play.law.all(range);
    if (!rule) return refused("No rule lets a player move on a grid.");
    const { at, range: left } = whereIs(play, player);
    const far = to.reduce((total, coordinate, axis) => total + Math.abs(coordinate - (at[axis] ?? 0)), 0);
    if (far === 0) return refused(`You are already at ${sayPoint(at)}.`);
    if (far > left)
      return refused(
        `That is ${quantity(far, "unit")} from ${sayPoint(at)}, and you have ${left} left today.`,
        rule,
      );
    play.record(travelled, { player, to, range: left - far }, rule.rule);
    return played(
      `You are at ${sayPoint(to)}, with ${quantity(left - far, "unit")} left today.`,
      `${player} moves to ${sayPoint(to)}.`,
    );
  },
});

export const gridMechanic: Mechanic = {
  name: "The grid",
  clauses: [origin, range],
  moves: [travel],
  exports: {
    sorts: [cellSort((game, player) => whereIs(game, player).at)],
    deeds: [
      {
        name: "travel",
        says: "move on the grid",
        does: "moves? on the grid",
        pattern: "move|travel",
        doing: "moving on the grid",
        moves: [travel],
        grant: (law) => law.all(range)[0],
      },
    ],
  },
  events: [rangeSet, travelled],
  reactions: [
    on(playerLeft, (play, { player }) => {
      if (play.get(travellers).has(player)) play.record(rangeSet, { player, range: 0 });
    }),
  ],
  hooks: [
    routinesHook((law) =>
      law.all(range).length > 0
        ? [{ when: DAILY, isForMoves: true, run: (play) => setRanges(play, playerNames(play)) }]
        : [],
    ),
    // Nobody waits for midnight to get their first range.
    upkeepHook({
      after: [playerJoined, ruleChanged],
      run: (play) =>
        setRanges(
          play,
          playerNames(play).filter((player) => !play.get(travellers).has(player)),
        ),
    }),
    standingsHook((game, { name }, length) => {
      if (length === "brief" && !isAnyoneAbroad(game)) return [];
      const { at, range: left } = whereIs(game, name);
      return hasGrid(game) ? [`at ${sayPoint(at)}${left > 0 ? `, range ${left}` : ""}`] : [];
    }),
  ],
};
