/** The `nog` game's revenue. It is built in, and not written in the rule language, since stored games hold its events. */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";
import { nextOnCalendar } from "../../engine/time/calendar.ts";
import type { Share } from "../../english/numbers.ts";
import { END_OF_DAY } from "../../english/moments.ts";
import { bounded } from "../../language/run/fraction.ts";
import { denominations } from "../state/exchange.ts";
import { sumSchema, type Sum } from "../state/sums.ts";

/** What players spent on purchases, for the two latest days on which they spent anything. */
const revenue = defineSlice<{ dayEnd: number; totals: Map<string, number> }[]>("revenue", []);

export const revenueTaken = revenue.event({
  name: "revenue-taken",
  schema: z.object({ dayEnd: z.number(), sum: sumSchema }),
  apply(days, { dayEnd, sum: { count, resource } }) {
    if (days.at(-1)?.dayEnd !== dayEnd) days.push({ dayEnd, totals: new Map() });
    if (days.length > 2) days.shift();
    const totals = days.at(-1)?.totals;
    totals?.set(resource, (totals.get(resource) ?? 0) + count);
  },
});

function endOfDay(game: Game, time: number): number {
  return nextOnCalendar({ every: "day", minute: END_OF_DAY }, time, game);
}

export function takeRevenue(play: Play, sum: Sum): void {
  play.record(revenueTaken, { dayEnd: endOfDay(play, play.at), sum });
}

/** A share of the last whole day's revenue, rounded down in the smallest unit of each currency. */
export function shareOfRevenue(game: Game, share: Share): Sum[] {
  const today = endOfDay(game, game.state.time);
  const yesterday = game.get(revenue).find(({ dayEnd }) => endOfDay(game, dayEnd) === today);
  const totals = new Map<string, bigint>();
  for (const [name, spent] of yesterday?.totals ?? []) {
    const chain = denominations(game.law, name);
    const smallest = chain.at(-1)?.resource ?? name;
    const worth = chain.reduce((total, { count }) => total * BigInt(count), BigInt(spent));
    totals.set(smallest, (totals.get(smallest) ?? 0n) + worth);
  }
  return [...totals].map(([resource, total]) => ({
    resource,
    count: bounded((total * BigInt(share.numerator)) / BigInt(share.denominator)),
  }));
}
