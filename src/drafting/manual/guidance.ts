/** What the grammar's tables cannot teach: how to change the rules, and where writers go wrong. */

import { row, type Section } from "./section.ts";

export const INTRODUCTION = `# The rule language
The bot enforces a sentence only if it reads all of it, in one way. Any other is prose, which binds the players alone.
Keep close to the wordings below, and say one thing a sentence, with no reasons, "should" or "however".
A phrase fits wherever its type does. "|" parts separate examples.
Their names (Bo, points, hats, Treasurer, Tide, Cursed, ships, dance) are made up. Use the game's own, listed after them, or define yours in the same proposal. A name of more than two words needs capitals.`;

export const CHANGES: Section = {
  title: "Proposals",
  note: `A proposal is the bare text of one new rule, or changes and orders, each in its own paragraph, which are made in order, all or none. Beside any other change, a new rule needs "Create a new rule". Words to be replaced must be quoted exactly, and stand once in that rule. A paragraph in [square brackets] is comment. Text above a line "For the bot:" is flavour, and all below it must be read.`,
  isOfProposals: true,
  rows: [
    row(
      'Amend rule 5 by replacing "48 hours" with "3 days".',
      'Amend rule 5 by replacing each instance of "48" with "72".',
    ),
    row('Amend rule 5 to read: "A Moon is 3 days."', 'Amend rule 6 by appending "A player may sing."'),
    row(
      'Amend rule 6 by deleting "A player may dance."',
      'Amend rule 6 by inserting "once a day" after "dance".',
    ),
    row(
      "Delete the last sentence of rule 6.",
      "Repeal rule 13.",
      "Transmute rule 5.",
      'Retitle rule 5 to "Time".',
    ),
    row('Rename "Tide" to "Flood" in all rules.'),
    row(
      '[Work should pay.]\n\nRepeal rule 13.\n\nCreate a new rule titled "Payday": {Every Friday, each player gains 2 points.}\n\nGive each player 5 points.',
    ),
    row("We look after our poor.\n\nFor the bot:\nEvery day, each player with no points gains 1 point."),
    row("Each player who owns a ship gains 5 points, once."),
  ],
};

export const RULES_OF_THUMB: readonly Section[] = [
  {
    title: "Moves and prices",
    isOfProposals: true,
    note: `Any verb but the game's own (vote, pay, stand) can be a move. A permission says who, how often, at what price and on what condition; the move does only what a trigger attaches to it. Its price is taken whole, or the move is refused, and goes to nobody: do not take it again in a step. Naming an amount does not spend it. In steps, "pay X and gain Y" does both or neither, while "lose" is a penalty, and may leave a debt. Buying, selling, giving, building and changing an attribute need no trigger.`,
    rows: [
      row(
        "A player may dig once a day, for 2 points, if they have a hat. Whenever a player digs, they gain 1d6 Doubloons.",
      ),
      row(
        "A player may stake an amount of points on another player. Whenever a player stakes, they pay that many points to the target.",
      ),
    ],
  },
  {
    title: "What happens at the edges",
    isOfProposals: true,
    note: `A payer who is short "pays" what they have, unless the game lets them go below 0; a fund never pays more than it has.
A ranking ("the player with the most points") is all who tie, and each gets the whole effect.
A cap stops gains, and never trims what is already held.
An auction's winning bid goes to the lot's owner, or, if it had none, where prices go (by default, to nobody); the earliest of equal bids wins.
A deal changes hands all at once or not at all, and an offer lapses after 7 days.
On the grid, a rule can test a player's cell ("if they are at grid cell (1, 0, 2)"), but cannot measure a distance or move anyone.
Voting weights are fixed as a vote opens, so nothing gained during it counts in it, except votes that are bought.
An attribute that names a player is cleared by "becomes nobody".`,
    rows: [
      row("A player may buy extra votes for 2 points each."),
      row(
        "Each player has an Ally, which is a player, and starts as nobody. Every Friday, each player's Ally becomes nobody.",
      ),
    ],
  },
  {
    title: "Tables and texts",
    isOfProposals: true,
    rows: [
      row(
        "A pet is a kind of thing. Each pet has a Price, which is a number.\nThe pets are:\n- Rex, with a Price of 3.\n- 2 Goldfish, with a Price of 1.",
      ),
      row(
        "Each player has a Slogan, which is text. A player may shout some text. Whenever a player shouts, their Slogan becomes the text.",
      ),
      row("A player may call one of Heads or Tails."),
    ],
  },
  {
    title: "Pronouns",
    note: `"They", "it" and "that player" must fit exactly one. Where two could be meant, name them in brackets, as under Steps. In a permission, "they" make the move and "that player" is its target, so "that player is their Ally" is about the mover's Ally.`,
    rows: [row("A player may rob another player once a day, if that player has at least 5 points.")],
  },
  {
    title: "Precedence",
    note: `Triggers add up: a new reward is paid on top of an old one. To change a reward or a setting, amend the rule that has it. An exception beats the general case; other conflicts go by the game's rule of precedence, unless a rule claims it. "Only if" restricts, and grants nothing.`,
    rows: [
      row("Voting lasts 1 day. This rule takes precedence over rule 8."),
      row("Every day, each player gains 1 point. This does not apply to the Treasurer."),
      row(
        "If the Treasurer has a hat, voting lasts 1 day.",
        "A player may make a proposal only if they have a hat.",
      ),
    ],
  },
  {
    title: "What it cannot say",
    note: `Anything that takes judgement (funny, rude, best), happens outside the game, or rests on a mail's style: leave that as prose, or let an officer make a move that a trigger rewards. Also: secret currencies; a permission or price that rests on another's secret; schedules more often than hourly; "and" with "or" without round brackets.`,
    rows: [
      row(
        "The Referee may commend another player once a week. Whenever a player is commended, they gain 3 points.",
      ),
    ],
  },
];
