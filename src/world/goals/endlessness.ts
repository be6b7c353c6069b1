import { defineSetting } from "../../engine/law/setting.ts";

export const endlessness = defineSetting({
  name: "endlessness",
  slots: {},
  wordings: [
    "(the|this) game (never ends|(does not|cannot|(shall|will) (not|never)) end|(lasts|goes on|continues) forever|has no end|is endless)",
  ],
  examples: ["The game never ends."],
  says: "No rule that this one outranks can end the game.",
  excludes: ["goal-statement", "stalemate"],
  isLasting: true,
});
