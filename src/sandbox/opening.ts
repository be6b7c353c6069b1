import { ALICE, DORMOUSE, HATTER, LIST, type GameName, type Person } from "./cast.ts";
import type { Draft } from "./mail-client.ts";

function post(from: Person, subject: string, ...paragraphs: string[]): Draft {
  return { from, to: LIST, subject, text: paragraphs.join("\n\n") };
}

const NEW_RULE = "Create a new rule with the following text:";

/** A status, a title, a condition, dice and steps, in the game's own currency. */
function pantry(currency: string): string {
  return `The player with the most ${currency} is the Host. A player can be Sleepy. A player may raid the pantry once a day, if they are not Sleepy.

Whenever a player raids the pantry:
- Roll 1d6.
- If the roll is 3 or more, they gain ${currency} equal to the roll.
- Otherwise, they become Sleepy for 2 days.`;
}

/** In each, the players invent two moves and make one. Then they amend it, and leave the deciding vote to Alice. */
export const OPENINGS: Record<GameName, readonly Draft[]> = {
  nog: [
    post(
      HATTER,
      "Proposal: Tea Time",
      NEW_RULE,
      "There is a currency called the Biscuit. A player may toast another player once a day. A player who is toasted gains 2 Biscuits. Tea is always at six o'clock.",
      pantry("Biscuits"),
    ),
    post(HATTER, "Re: Proposal: Tea Time", "I start the vote. I vote for it."),
    post(DORMOUSE, "Re: Vote on #1: Tea Time", "Aye.", "Wake me when there are biscuits."),
    post(ALICE, "Re: Vote on #1: Tea Time", "FOR"),
    post(HATTER, "A toast", "I toast Dormouse."),
    post(
      DORMOUSE,
      "Proposal: More Biscuits",
      "Two is hardly worth waking up for.",
      'Amend rule 79 by replacing "2 Biscuits" with "3d6 Biscuits".',
    ),
    post(DORMOUSE, "Re: Proposal: More Biscuits", "I start the vote. I vote for it."),
    post(HATTER, "Re: Vote on #2: More Biscuits", "AGAINST", "Think of the crumbs."),
  ],
  classic: [
    post(
      HATTER,
      "Proposal: Tea Time",
      NEW_RULE,
      "A player may toast another player once a day. A player who is toasted gains 2 points. Tea is always at six o'clock.",
      pantry("points"),
    ),
    post(DORMOUSE, "Re: Vote on #1: Tea Time", "Aye.", "Wake me when it is my turn."),
    post(ALICE, "Re: Vote on #1: Tea Time", "FOR"),
    post(HATTER, "A toast", "I toast Dormouse."),
    post(
      DORMOUSE,
      "Proposal: Stronger Tea",
      "Two is hardly worth waking up for.",
      'Amend rule 13 by replacing "2 points" with "3d6 points".',
    ),
    post(HATTER, "Re: Vote on #2: Stronger Tea", "FOR"),
  ],
  suber: [
    post(
      ALICE,
      "Proposal: Tea Time",
      NEW_RULE,
      "A player may toast another player once a day. A player who is toasted gains 2 points. Tea is always at six o'clock.",
      pantry("points"),
    ),
    post(ALICE, "Re: Proposal: Tea Time", "I start the vote. I vote for it."),
    post(DORMOUSE, "Re: Vote on #301: Tea Time", "Aye.", "Wake me when it is my turn."),
    post(HATTER, "Re: Vote on #301: Tea Time", "FOR"),
    post(HATTER, "A toast", "I toast Dormouse."),
    post(
      DORMOUSE,
      "Proposal: Stronger Tea",
      "Two is hardly worth waking up for.",
      'Amend rule 301 by replacing "2 points" with "3d6 points".',
    ),
    post(DORMOUSE, "Re: Proposal: Stronger Tea", "I start the vote. I vote for it."),
    post(HATTER, "Re: Vote on #302: Stronger Tea", "FOR"),
  ],
};
