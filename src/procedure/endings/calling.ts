/** A step that ends the game. It takes effect once any win that came with it has been decided. */

import { z } from "zod";
import { plainly, type Act } from "../../engine/exports.ts";
import { defineSlice } from "../../engine/state.ts";

const callSchema = z.object({ rule: z.int().nullable(), source: z.string() });

export const lastCall = defineSlice<{ call: z.infer<typeof callSchema> | null }>("last-call", { call: null });

export const endCalled = lastCall.event({
  name: "end-called",
  schema: z.object({ call: callSchema.nullable() }),
  apply: (draft, { call }) => (draft.call = call),
});

export const endingTheGame: Act = {
  name: "end-game",
  examples: ["Whenever the Tide reaches 9, the game ends."],
  happens: plainly("the game (ends|is over)"),
  says: () => "the game ends",
  run: (play, _member, _particulars, { rule, source }) =>
    play.record(endCalled, { call: { rule, source } }, rule),
};
