// Every kind of phrase is tried in every slot of its type. The pairs that are not read are listed in gaps.txt.
import { expect, test } from "vitest";
import { meaningsOf } from "../phrasebook/vocabulary.js";

/** Each as one and as many. */
const DESCRIPTIONS = {
  "a status": ["Cursed player", "Cursed players"],
  "an attribute's value": ["Baker", "Bakers"],
  "either of two": ["Baker or Tinker", "Bakers or Tinkers"],
  "a holding": ["player with at least 3 hats", "players with at least 3 hats"],
  "a thing owned": ["player who owns a ship", "players who own a ship"],
  "a team": ["player on Port", "players on Port"],
  activity: ["active player", "active players"],
};

const TYPES = {
  description: {
    phrases: DESCRIPTIONS,
    slots: {
      "an effect": ([one]) => `Every day, each ${one} gains 1 point.`,
      "a cue": ([one]) => `Whenever any ${one} dances, they gain 1 point.`,
      "a permission": ([one]) => `Each ${one} may whistle.`,
      "a ban": ([, many]) => `${many} may not dance.`,
      "a limit": ([, many]) => `${many} may make at most 2 proposals a day.`,
      "a cap": ([one]) => `No ${one} may hold more than 3 hats.`,
      "a count": ([, many]) => `Every day, Bo gains points equal to the number of ${many}.`,
      "a starting amount": ([one]) => `Each ${one} starts with 5 Doubloons.`,
      "who may propose": ([one]) => `Each ${one} may make a proposal.`,
      "a majority": ([, many]) => `A proposal passes if half of the ${many} vote for it.`,
      "a vote's weight": ([one]) => `Each ${one} has 2 votes.`,
    },
  },
  value: {
    phrases: {
      "a figure": "the Tide",
      "a count": "the number of Cursed players",
      "a fund's holding": "the Poor Box's points",
      "a sum": "the Tide plus 2",
      "the smaller of two": "the smaller of the Tide and 10",
    },
    slots: {
      "a gain": (value) => `Every day, Bo gains points equal to ${value}.`,
      "a comparison": (value) => `Every day, Bo gains 1 point if ${value} is 3 or more.`,
      "a cap": (value) => `No player may hold more hats than ${value}.`,
      "a bound": (value) => `A player's Luck cannot go above ${value}.`,
      "a setting of a number": (value) => `Every day, each player's Luck becomes ${value}.`,
      "a price": (value) => `A player may whistle for points equal to ${value}.`,
    },
  },
  condition: {
    phrases: {
      "a weekday": "it is Sunday",
      "a comparison": "the Tide is 3 or more",
      "a phase": "the Season is Winter",
      "some player": "any player is Cursed",
      "either of two": "it is Sunday or the Season is Winter",
    },
    slots: {
      "a schedule": (condition) => `Every day, each player gains 1 point if ${condition}.`,
      "a cue": (condition) => `Whenever a player dances, if ${condition}, they gain 1 point.`,
      "a permission": (condition) => `A player may whistle if ${condition}.`,
      "a ban": (condition) => `No player may dance if ${condition}.`,
      "a limit": (condition) => `If ${condition}, each player may make at most 2 proposals a day.`,
      "a cap": (condition) => `No player may hold more than 3 hats if ${condition}.`,
      "a bound": (condition) => `If ${condition}, a player's Luck cannot go above 5.`,
      "a floor": (condition) => `If ${condition}, points cannot go below 0.`,
      "a ration": (condition) => `If ${condition}, nobody may gain more than 5 points a day.`,
      "a vote's length": (condition) => `If ${condition}, voting lasts 1 day.`,
      "a motion's length": (condition) => `If ${condition}, voting on a motion lasts 1 day.`,
      "a fee": (condition) => `If ${condition}, the fee for a judgement is 5 points.`,
    },
  },
  period: {
    phrases: {
      days: "2 days",
      weeks: "2 weeks",
      "a rule's own unit": "2 Noggles",
      turns: "2 turns",
      rounds: "2 rounds",
      votes: "2 votes",
    },
    slots: {
      "a schedule": (period) => `Every ${period}, each player gains 1 point.`,
      "an allowance": (period) => `A player may whistle once every ${period}.`,
      "a status": (period) => `Whenever a player dances, they become Cursed for ${period}.`,
      "a wait": (period) => `Whenever a player dances, ${period} later they gain 1 point.`,
      "a look back": (period) =>
        `Every day, each player who has not voted in the last ${period} loses 1 point.`,
      "a vote's length": (period) => `Voting lasts ${period}.`,
      "a term of office": (period) => `No player may be the Treasurer for more than ${period} in a row.`,
      "a proposal's life": (period) => `A proposal that has been on the table for ${period} lapses.`,
    },
  },
  moment: {
    phrases: {
      "a date": "1 March 2030",
      "a weekday": "Friday",
      "a time of day": "noon",
      "a period's end": "the end of the week",
    },
    slots: {
      "a status": (moment) => `Whenever a player dances, they become Cursed until ${moment}.`,
      "a ban": (moment) => `No player may dance after ${moment}.`,
    },
  },
  price: {
    phrases: { one: "2 points", several: "2 points and 1 Doubloon" },
    slots: {
      "a purchase": (price) => `A player may buy a hat for ${price}.`,
      "a sale": (price) => `A player may sell a hat for ${price}.`,
      "an invented move": (price) => `A player may whistle for ${price}.`,
      "a change of attribute": (price) => `A player may change their Trade for ${price}.`,
      "a gain": (price) => `Whenever a player dances, they gain ${price}.`,
      "a fee": (price) => `The fee for a judgement is ${price}.`,
    },
  },
};

test("each phrase fits each slot of its type, but for the listed gaps", async () => {
  const sentences = Object.values(TYPES).flatMap(({ phrases, slots }) =>
    Object.values(slots).flatMap((frame) =>
      Object.values(phrases).map((phrase) => frame(phrase).replace(/^./, (letter) => letter.toUpperCase())),
    ),
  );
  const gaps = sentences.filter((sentence) => meaningsOf(sentence).includes(null));
  const page = [`${gaps.length} of ${sentences.length} pairs are not read:`, ...gaps, ""].join("\n");
  await expect(page).toMatchFileSnapshot("../fixtures/phrasebook/gaps.txt");
});
