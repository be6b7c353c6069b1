import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { attribute as attributeOfA } from "../../language/grammar/names.ts";
import { keyOfTerm } from "../../language/terms.ts";

export const attributeDefinition = defineStatement("attribute", {
  isDefinition: true,
  examples: [
    "Each player has a Trade, which is one of Baker, Tinker or Sailor, and starts as Baker.",
    "Each player has a Patron, which is a player, and starts as nobody.",
    "The game has a Tide, which is a number, and starts at 0.",
    "Each ship has a Hull, which is a number, and starts at 3.",
    "Every player starts at the Quay.",
    "The phases are Dawn, Noon and Dusk.",
  ],
  key: keyOfTerm,
});

export const bound = defineStatement("bound", {
  examples: [
    "The Tide cannot go above 10.",
    "A player's points cannot go below zero.",
    "The Tide cannot go above the number of players if it is Sunday.",
  ],
  key: ({ attribute, side, provided }) => JSON.stringify([attribute, side, ...(provided ? [provided] : [])]),
  note: () => "A change stops there.",
});

export const statusDefinition = defineStatement("status", {
  isDefinition: true,
  examples: ["A player can be Cursed.", "A player is Overdrawn while they have fewer than 0 points."],
});

export const titleDefinition = defineStatement("title", {
  examples: [
    "The player with the most points is the Tycoon.",
    "The Treasurer's Patron is known as the Regent.",
  ],
  key: ({ name }) => name,
  note: ({ who }) =>
    `${who.kind === "ranked" ? "Players who are tied share the title" : "Whoever fits that at the time has the title"}, and there is no election.`,
});

export const changing = defineStatement("changing", {
  examples: [
    "A player may change their Trade once a week, for 20 points.",
    "A player may join a team.",
    "A player may travel to a neighbouring place once a day.",
  ],
  key: ({ attribute, who, provided }) => JSON.stringify([attribute, who, provided]),
});

export const uniqueness = defineSetting({
  name: "uniqueness",
  slots: { attribute: slot.name("attribute", attributeOfA("player")) },
  wordings: ["no two players (may|can) (have|share|choose|pick) (the same|a|an) {attribute}"],
  examples: ["No two players may have the same Trade."],
  says: "A player may not change their {attribute} to one that another player has.",
  per: ["attribute"],
  looksBehindNames: true,
  isLasting: true,
});
