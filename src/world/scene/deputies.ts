import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineClause } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { capitalise } from "../../english/inflection.ts";
import { phrase } from "../../english/phrase.ts";
import { MAY } from "../../english/words.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import type { Context } from "../../language/run/context.ts";
import { orElse } from "../../language/run/scene.ts";
import { descriptionSchema } from "../../language/syntax/expressions.ts";
import { position } from "../../language/terms.ts";
import { holders, usedByHolders } from "./holders.ts";

export const deputy = defineClause({
  name: "deputy",
  schema: z.object({ who: descriptionSchema, position: z.string() }),
  examples: ["The player with the most hats may do anything that the Treasurer may."],
  reads: (grammar) =>
    phrase`${holders(grammar)} ${MAY} do (anything|everything|whatever) [that] the ${position} (may|can) [do]`.map(
      ([who, name]) => ({ who, position: name }),
    ),
  says: ({ who, position: name }, law) =>
    `${capitalise(sayAnyOf(who, voiceOf(law)))} may make any move that the rules allow the ${name}. The pay and the duties stay the ${name}'s.`,
  uses: ({ who, position: name }, natives) => [...usedByHolders(who, natives), { kind: "position", name }],
});

/** A context for each position whose rights the player has, in which they hold it. */
export function standingIn({ law }: Game, player: string, context: Context): Context[] {
  return law
    .all(deputy)
    .filter(({ value }) => orElse(false, () => isOneOf(player, value.who, context)))
    .map(({ value }) => ({ ...context, standIn: { player, position: value.position } }));
}
