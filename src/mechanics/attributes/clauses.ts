import { defineStatement } from "../../engine/law/statements.ts";

export const attributeDefinition = defineStatement("attribute", {
  isDefinition: true,
  examples: [
    "Each player has a Trade, which is one of Baker, Tinker or Sailor, and starts as Baker.",
    "Each player has a Patron, which is a player, and starts as nobody.",
    "The game has a Tide, which is a number, and starts at 0.",
  ],
  key: ({ name }) => name,
});

export const bound = defineStatement("bound", {
  examples: ["The Tide cannot go above 10."],
  key: ({ attribute, side }) => JSON.stringify([attribute, side]),
  note: () => "A change stops there.",
});

export const statusDefinition = defineStatement("status", {
  isDefinition: true,
  examples: ["A player can be Cursed.", "A player is Overdrawn while they have fewer than 0 points."],
});

export const titleDefinition = defineStatement("title", {
  examples: ["The player with the most points is the Tycoon."],
  key: ({ name }) => name,
  note: () => "Players who are tied share the title, and there is no election.",
});

export const changing = defineStatement("changing", {
  examples: ["A player may change their Trade once a week, for 20 points."],
  key: ({ attribute, who, provided }) => JSON.stringify([attribute, who, provided]),
});
