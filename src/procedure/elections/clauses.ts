import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import { defineClause } from "../../engine/law/law.ts";
import { defineTimeLimit, LASTS } from "../../engine/law/time-limit.ts";
import { duration } from "../../english/durations.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { WHEN } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { saySum, sum, sumSchema } from "../../world/state/sums.ts";

export const electing = defineClause({
  name: "electing",
  schema: z.object({}),
  examples: ["A vacant position is filled by election."],
  reads:
    phrase`[a|any|each|every|all] (vacant positions?|vacancy|vacancies|positions) (is|are) filled by [an] election|(${WHEN}) a position (is|becomes|falls) vacant nominations open`.as(
      {},
    ),
  says: () => "A vacancy opens nominations, unless a rule says who takes that position.",
  key: soleKey,
});

export const nominationTime = defineTimeLimit({
  name: "nomination-time",
  examples: ["Nominations last 2 days."],
  reads: oneOf(
    around(`(nominations|the nomination period) ${LASTS}`, duration),
    around(
      "nominations (stay|are) open until (everyone has|all have) answered or for",
      duration,
      "[at most]",
    ),
  ),
  says: (length) =>
    `Nominations stay open until every active player has answered and one is running, or for ${length}.`,
});

export const electionTime = defineTimeLimit({
  name: "election-time",
  examples: ["Voting in an election lasts 3 days."],
  reads: around(
    `([the] (voting|vote) in [an|each|every] elections?|[an|each|every|all] elections?) ${LASTS}`,
    duration,
  ),
  says: (length) => `The vote in an election runs for up to ${length}.`,
});

export const vacancyBonus = defineClause({
  name: "vacancy-bonus",
  schema: sumSchema,
  examples: [
    "Each round of nominations in which nobody runs adds 5 points to a bonus for the eventual winner.",
  ],
  reads: around(
    "(each|every|a) round of nominations in which (nobody|no one) runs adds",
    sum,
    "to (a|the) bonus for the [eventual] winner",
  ),
  says: (bonus) =>
    `Each round of nominations in which nobody runs adds ${saySum(bonus)} to what the eventual winner is paid.`,
  flaw: ({ count }) => amountFlaw(count),
  key: soleKey,
});

export const electionGivens = defineGivens("election-given", {
  unopposed: {
    example: "A sole nominee wins outright.",
    pattern: "a (sole|single|lone) nominee wins [outright]",
    says: "Where one player runs there is no election, though a rule may call for a confirming vote.",
  },
  plurality: {
    example: "Among several nominees, the one with the most votes wins.",
    pattern:
      "(among several nominees|in an election) the (one|nominee|candidate|player) with the most votes wins",
    says: "In an election, the most votes win.",
  },
});
