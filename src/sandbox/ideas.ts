import type { GameName } from "./cast.ts";

interface Idea {
  readonly name: string;
  readonly text: string;
}

const NEW_RULE = "Create a new rule with the following text:\n\n";

/** Proposals to suggest, in order. Each changes something that the visitor will see the bot do. */
export const IDEAS: Record<GameName, readonly Idea[]> = {
  nog: [
    { name: "Unbirthdays", text: `${NEW_RULE}Each player gains 1d6 Biscuits every day.` },
    { name: "No Time to Lose", text: 'Amend rule 53 by replacing "48 hours" with "1 hour".' },
    {
      name: "Simple Majority",
      text: 'Amend rule 1 by replacing "at least two thirds" with "more than half".',
    },
    { name: "Nobody Is Punished", text: "Repeal rule 4." },
  ],
  classic: [
    { name: "Unbirthdays", text: `${NEW_RULE}Each player gains 1d6 points every day.` },
    { name: "No Time to Lose", text: 'Amend rule 4 by replacing "48 hours" with "1 hour".' },
    { name: "Caucus Race", text: 'Amend rule 11 by replacing "50 points" with "25 points".' },
    { name: "Nobody Is Punished", text: "Repeal rule 8." },
  ],
  suber: [
    { name: "Unbirthdays", text: `${NEW_RULE}Each player gains 1d6 points every day.` },
    { name: "Caucus Race", text: 'Amend rule 208 by replacing "200 points" with "50 points".' },
    { name: "Nothing Is Sacred", text: "Transmute rule 112." },
    { name: "Nobody Is Punished", text: "Repeal rule 206." },
  ],
};
