/** A rest that ends by itself, on the day that the player named. */

import { DateTime } from "luxon";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { defineSlice } from "../../engine/state.ts";
import { comingDay, nextDay } from "../../language/days.ts";
import { DAY, duration } from "../../language/durations.ts";
import { longest, Sentence } from "../../language/parser.ts";
import { around } from "../../language/phrase.ts";

/** When each resting player is active again. */
export const returns = defineSlice("returns", new Map<string, number>());

export const returnSet = returns.event({
  name: "return-set",
  schema: z.object({ player: z.string(), at: z.number().nullable() }),
  apply: (draft, { player, at }) => (at === null ? draft.delete(player) : draft.set(player, at)),
});

export function forgetReturn(play: Play, { player }: { player: string }): void {
  if (play.get(returns).has(player)) play.record(returnSet, { player, at: null });
}

const until = longest(around("until|till|til", comingDay));
const lasting = longest(around("for [the next]", duration));

/** When a rest "until 27 January" or "for 2 weeks" ends; null if the words name no time. */
export function endOfRest(game: Game, words: string): number | Verdict | null {
  const sentence = new Sentence(words, game.law.vocabulary);
  const [[day], [length]] = [until.run(sentence, 0), lasting.run(sentence, 0)];
  const now = DateTime.fromMillis(game.time, { zone: game.world.timezone });
  const end = day
    ? nextDay(day.value, now)?.toMillis()
    : length && game.time + game.law.lengthOf(length.value);
  if (!day && !length) return null;
  return end !== undefined && end > game.time && end <= game.time + 366 * DAY
    ? end
    : refused('A rest can end on any day in the coming year. For one with no end, write "I am inactive."');
}
