/** Examples of each member of the language's unions. A new member does not compile until it has one. */

import type { Effect, Step } from "../../language/syntax/effects.ts";
import type { Condition, Description, Reference, Trait, Value } from "../../language/syntax/expressions.ts";
import type { Cue } from "../../language/syntax/statements.ts";
import { GAP, isWhole, row, type Section } from "./section.ts";

/** `Unwritten` are the kinds that stand for no words of their own, or that the checker replaces. */
type Examples<Union extends { kind: string }, Unwritten extends Union["kind"] = never> = Readonly<
  Record<Exclude<Union["kind"], Unwritten>, readonly [string, ...string[]]>
>;

const cue: Examples<Cue> = {
  schedule: [
    "Every day",
    "Every Monday and Thursday",
    "Every weekday at noon",
    "At the end of each month",
    "Every 6 hours",
    "Every 3 turns",
    "On 1 March 2030",
  ],
  occasion: ["Whenever a proposal passes or fails", "Whenever a player dances or salutes another player"],
  "one-turns": ["Whenever a player's hats reach 12", "Whenever a player becomes Cursed"],
  "game-turns": ["Whenever the Tide exceeds 9"],
  would: ["Whenever a Cursed player would gain points, they gain half as many instead."],
};

const effect: Examples<Effect> = {
  gain: ["Bo gains 2 points and 1 hat"],
  lose: ["Bo loses all of their hats"],
  pay: ["Bo pays 1 point to Cy", "the Poor Box pays all of its points to Bo"],
  divide: ["the points in the Poor Box are shared equally among the active players"],
  set: ["Bo's hats are set to 0"],
  shift: ["the Tide goes up by 1"],
  assign: [
    "Bo becomes a Sailor",
    "Bo's Patron becomes Cy",
    "the Season moves on",
    "Bo's Trade is set at random",
  ],
  become: ["Bo becomes Cursed"],
  cease: ["Bo stops being Cursed"],
  win: ["Bo wins the game"],
  make: ["Bo gains a ship with a Hull of 1"],
  take: ["Bo takes a random ship", "Bo draws a card from the Deck"],
  destroy: ["each Leaky ship is destroyed"],
  forfeit: ["Bo loses 2 ships at random"],
  auction: ["1 hat is auctioned for points, by sealed bids, for 2 days"],
  tell: ['the bot announces "Land ho"', "the bot tells Bo the number of Cursed players"],
  conclude: [
    "Whenever a player salutes another player, roll 1d6. If the roll is 5 or more, the salute succeeds. Otherwise, it fails.",
  ],
  native: ["Bo becomes inactive"],
};

const step: Examples<Step, "proviso"> = {
  do: ["Bo gains 1 hat and Cy loses 1 point"],
  if: ["if the Tide is 3, Bo gains 1 hat"],
  each: ["for each player: they gain 1 hat"],
  repeat: ["repeat 3 times: Bo takes a random ship"],
  later: ["after 2 days, Bo gains 1 hat", "Three days after a player dances, they gain 1 hat."],
  roll: [
    "When a player (the thief) robs another player (the victim):\n- Roll 1d6.\n- If the roll is 4 or more, the victim pays 5 points to the thief.\n- Otherwise, the thief becomes Cursed for 2 days.",
  ],
  chance: [
    "Whenever a player dances, one of these happens at random:\n- 70%: Nothing happens.\n- 30%: They gain 1 hat.",
  ],
  ask: [
    "When a player salutes another player:\n- If the target agrees within 2 days, the target gains 1 hat.\n- Otherwise, the target loses 1 point.",
  ],
  choose: [
    "Whenever a player salutes another player, the target chooses Swords or Pistols within 2 days. If the choice is Swords, the target gains 1 hat.",
  ],
};

const description: Examples<Description, Reference["kind"] | "nobody" | "self"> = {
  named: ["Bo"],
  holder: ["the Treasurer"],
  those: ["each player", "each Baker or Tinker"],
  ranked: ["the player with the most points", "the 2 active players with the fewest hats"],
  random: ["a random Cursed player", "a random player, with one chance for each hat they hold,"],
  ordered: ["the first 2 players to dance today"],
  linked: ["Bo's Patron"],
  thing: ["the owner of Petrel"],
  owned: ["Every day, the Hull of Bo's ship goes up by 1."],
  itself: ["Every day, the Hull of each ship goes up by half of its Hull."],
  role: ["Whenever a proposal is made, its proponent pays 1 point to the Treasurer."],
};

const trait: Examples<Trait> = {
  has: ["with at least 3 hats", "with more hats than Bo", "who owns a ship"],
  status: ["who is Cursed"],
  option: ["whose Trade is Baker"],
  link: ["whose Patron is Bo", "at the Dunes", "on Bo's team"],
  blank: ["who has no Motto"],
  alike: ["who has the same Trade as Bo"],
  owns: ["A ship can be Leaky. Every day, each player who owns at least 2 Leaky ships loses 1 point."],
  fact: ["who is active"],
  is: ["except the Treasurer"],
  did: [
    "who has made a proposal this week",
    "who has had a proposal accepted this month",
    "who has not voted in the last 7 days",
    "who has bought a hat today",
    "who has given points today",
    "who has danced this turn",
    "who has been robbed today",
  ],
  not: ["who is not Cursed"],
  all: ["with at least 3 hats and fewer than 10 points"],
  any: ["who is Cursed or Overdrawn"],
  sort: ["Every day, each ship pays its owner points equal to its Hull."],
  near: ["A player may travel to a neighbouring place once a day."],
  quotes: ['Whenever a proposal passes, if it contains "tax", its proponent loses 1 point.'],
  part: ["Whenever a proposal passes, each player who voted against it gains 2 points."],
};

const value: Examples<Value, "pronoun"> = {
  number: ["3"],
  dice: ["2d6+1"],
  measure: ["Bo's hats", "the Tide", "the points in the Poor Box"],
  total: ["the total hats of the Sailors"],
  count: ["the number of active players"],
  summary: ["the highest Hull of the ships", "the average Hull of the ships"],
  variety: ["the number of different Rigs of the ships"],
  figure: ["the number of rules"],
  between: ["a random number from 1 to the Tide"],
  times: ["the number of times Bo has danced this week"],
  share: ["10% of Bo's hats"],
  arithmetic: ["(the Tide plus 1) times 3", "the smaller of the Tide and 5"],
  rounded: ["half of Bo's hats, rounded up"],
  rolls: ["1d6 rolled 3 times"],
  roll: ["Whenever a player dances, roll 2d6. They gain points equal to the roll."],
  given: ["Whenever a proposal passes, its proponent gains points equal to its number."],
  argument: ["Whenever a player wagers, they lose that many points."],
};

const condition: Examples<Condition> = {
  about: ["the Treasurer has more than 20 points", "no player is Cursed"],
  compare: ["the Tide is 3 or more", "at least 2 players have a hat"],
  option: ["the Season is Winter"],
  weekday: ["it is Sunday"],
  time: ["it is after 1 March 2030", "it is between 22:00 and 6:00"],
  not: ["the Season is not Winter"],
  all: ["Bo is Cursed and it is Monday"],
  any: ["(Bo is Cursed or Cy is Cursed) and it is Monday"],
  chosen: ["Whenever a player wagers, if the choice is Red, they gain 1 hat."],
};

interface Phrases {
  readonly title: string;
  readonly frame: string;
  readonly kinds: Readonly<Record<string, readonly string[]>>;
}

export const PHRASES = {
  cue: { title: "Cues", frame: `${GAP}, Bo gains 1 hat.`, kinds: cue },
  effect: { title: "Effects", frame: `Every day, ${GAP}.`, kinds: effect },
  step: { title: "Steps", frame: `Every day, ${GAP}.`, kinds: step },
  description: { title: "Descriptions", frame: `Every day, ${GAP} gains 1 hat.`, kinds: description },
  trait: { title: "Traits", frame: `Every day, each player ${GAP} gains 1 hat.`, kinds: trait },
  value: { title: "Counts", frame: `Every day, Bo gains points equal to ${GAP}.`, kinds: value },
  condition: { title: "Conditions", frame: `Every day, if ${GAP}, Bo gains 1 hat.`, kinds: condition },
} satisfies Record<string, Phrases>;

function sectionOf({ title, frame, kinds }: Phrases): Section {
  const examples = Object.values(kinds).flat();
  const [parts, wholes] = [examples.filter((text) => !isWhole(text)), examples.filter(isWhole)];
  return { title, frame, rows: [row(...parts), ...wholes.map((text) => row(text))] };
}

export const PHRASE_SECTIONS: readonly Section[] = [
  ...Object.values(PHRASES).map(sectionOf),
  {
    title: "Amounts",
    frame: `Every day, each player gains ${GAP}.`,
    rows: [
      row(
        "2d6 points",
        "a fifth of their points, rounded up",
        "2 points for each hat they hold",
        "1 point for each Cursed player",
      ),
    ],
  },
  {
    title: "Periods and moments",
    frame: `Every day, Bo becomes Cursed ${GAP}.`,
    rows: [
      row(
        "for 90 minutes",
        "for 2 weeks",
        "for 2 turns",
        "for 1 round",
        "for 3 votes",
        "for 1d6 hours",
        "for the rest of the turn",
      ),
      row("until noon", "until Friday", "until the end of the month", "until 1 March 2030"),
    ],
  },
];
