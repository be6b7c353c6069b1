/** Periods that the game counts, and no clock measures. */

import { z } from "zod";
import { quantity } from "./inflection.ts";
import type { Parser } from "./parser.ts";
import { choice } from "./phrase.ts";

export const beatSchema = z.enum(["turn", "round", "vote"]);
export type Beat = z.infer<typeof beatSchema>;

export const beatsSchema = z.object({ beats: z.int(), of: beatSchema });
export type Beats = z.infer<typeof beatsSchema>;

export const MOST_BEATS = 1000;

export function beatsFlaw({ beats, of }: Beats): string | null {
  return beats >= 1 && beats <= MOST_BEATS ? null : `a period is from 1 to ${quantity(MOST_BEATS, of)}`;
}

/** A rule's own unit of time keeps its name, even if that is "round". */
function beatIn(words: Record<Beat, string>): Parser<Beat> {
  return choice(words).map((name, { vocabulary }) => (vocabulary.lookUp("unit", name) ? null : name));
}

export const oneBeat: Parser<Beat> = beatIn({ turn: "turn", round: "round [of turns]", vote: "vote" });
export const beat: Parser<Beat> = beatIn({ turn: "turns?", round: "rounds? [of turns]", vote: "votes?" });
