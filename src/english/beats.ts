/** Periods that the game counts, and no clock measures. */

import { z } from "zod";
import type { Parser } from "./parser.ts";
import { choice } from "./phrase.ts";

export const beatSchema = z.enum(["turn", "round", "vote"]);
export type Beat = z.infer<typeof beatSchema>;

export const beatsSchema = z.object({ beats: z.int(), of: beatSchema });
export type Beats = z.infer<typeof beatsSchema>;

/** A rule's own unit of time keeps its name, even if that is "round". */
function beatIn(words: Record<Beat, string>): Parser<Beat> {
  return choice(words).map((name, { vocabulary }) => (vocabulary.lookUp("unit", name) ? null : name));
}

export const oneBeat: Parser<Beat> = beatIn({ turn: "turn", round: "round [of turns]", vote: "vote" });
export const beat: Parser<Beat> = beatIn({ turn: "turns?", round: "rounds? [of turns]", vote: "votes?" });
