import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause } from "../../engine/law/law.ts";
import { phrase } from "../../english/phrase.ts";

export const endlessness = defineClause({
  name: "endlessness",
  schema: z.object({}),
  examples: ["The game never ends."],
  reads:
    phrase`(the|this) game (never ends|(does not|cannot|(shall|will) (not|never)) end|(lasts|goes on|continues) forever|has no end|is endless)`.as(
      {},
    ),
  says: () => "No rule that this one outranks can end the game.",
  key: soleKey,
  excludes: ["goal-statement", "stalemate"],
});
