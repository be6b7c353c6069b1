/** Periods that the game counts, and no clock measures. */

import { z } from "zod";
import { quantity } from "./inflection.ts";
import { wholeNumber } from "./numbers.ts";
import { oneOf, type Parser } from "./parser.ts";
import { choice, phrase } from "./phrase.ts";

export const beatSchema = z.enum(["turn", "round", "vote"]);
export type Beat = z.infer<typeof beatSchema>;

export function isBeat(period: unknown): period is Beat {
  return beatSchema.options.some((one) => one === period);
}

export const beatsSchema = z.object({ beats: z.int(), of: beatSchema });
export type Beats = z.infer<typeof beatsSchema>;

/** A rule's own unit of time keeps its name, even if that is "round". */
function beatIn(words: Record<Beat, string>): Parser<Beat> {
  return choice(words).map((name, { vocabulary }) => (vocabulary.lookUp("unit", name) ? null : name));
}

export const oneBeat: Parser<Beat> = beatIn({ turn: "turn", round: "round [of turns]", vote: "vote" });
export const beat: Parser<Beat> = beatIn({ turn: "turns?", round: "rounds? [of turns]", vote: "votes?" });

/** "turn", "other round", "3 votes": what follows "every" or "the last". */
export const beats: Parser<Beats> = oneOf(
  oneBeat.map((of) => ({ beats: 1, of })),
  phrase`(other|second) ${oneBeat}`.map(([of]) => ({ beats: 2, of })),
  phrase`${wholeNumber.where((many) => many > 0)} ${beat}`.map(([many, of]) => ({ beats: many, of })),
);

export function sayBeats({ beats: many, of }: Beats): string {
  return many === 1 ? of : quantity(many, of);
}
