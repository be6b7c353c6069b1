import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { MAY } from "../../english/words.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import type { Context } from "../../language/run/context.ts";
import { orElse } from "../../language/run/scene.ts";

export const deputy = defineSetting({
  name: "deputy",
  slots: { who: slot.players, position: slot.position },
  wordings: [`{who} ${MAY} do (anything|everything|whatever) [that] the {position} (may|can) [do]`],
  examples: ["The player with the most hats may do anything that the Treasurer may."],
  says: "{who} may make any move that the rules allow the {position}. The pay and the duties stay the {position}'s.",
  addsUp: true,
});

/** A context for each position whose rights the player has, in which they hold it. */
export function standingIn({ law }: Game, player: string, context: Context): Context[] {
  return law
    .all(deputy)
    .filter(({ value }) => orElse(false, () => isOneOf(player, value.who, context)))
    .map(({ value }) => ({ ...context, standIn: { player, position: value.position } }));
}
