import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import { defineClause } from "../../engine/law/law.ts";
import { defineTimeLimit } from "../../engine/law/time-limit.ts";
import { duration } from "../../english/durations.ts";
import { oneOf, optional } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { MAY } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { position } from "../../language/terms.ts";
import { enoughSupport, enoughVoters, NEEDS, onApproval } from "../ballots/bar.ts";
import { defineThreshold } from "../ballots/threshold.ts";
import { saySum, sum, sumSchema } from "../../world/state/sums.ts";

export const JUDGEMENT = "judgement|judgment|ruling";

export const judging = defineClause({
  name: "judging",
  schema: z.object({ position: z.string() }),
  examples: ["Any other player may ask the Referee for a judgement."],
  reads:
    phrase`((any|a) [other] player|anyone|players) ${optional(around("(but|except|other than) the", position))} ${MAY} ask the ${position} for a (${JUDGEMENT}) [on (the rules|what the rules mean)]`.map(
      ([barred, judge]) => ((barred ?? judge) === judge ? { position: judge } : null),
    ),
  says: ({ position: judge }) =>
    `Anyone but the ${judge} may ask a question, which the ${judge} answers for the record.`,
  key: soleKey,
});

export const fee = defineClause({
  name: "judgement-fee",
  schema: sumSchema,
  examples: ["The fee for a judgement is 5 points."],
  reads: around(
    `the (fee for|cost of|price of) a (${JUDGEMENT}) is|(a|each|asking for a) (${JUDGEMENT}) costs`,
    sum,
  ),
  says: (price) =>
    `Whoever asks for a judgement pays ${saySum(price)}, which the judge gets once it can no longer be overruled.`,
  flaw: ({ count }) => amountFlaw(count),
  key: soleKey,
});

export const judgingTime = defineTimeLimit({
  name: "judging-time",
  examples: ["A question passes to the next in line after 3 days of silence."],
  reads: oneOf(
    around("a question passes (on|to the next (in line|judge)) after", duration, "[of silence]"),
    around("(a|the) judge has", duration, `to (rule|judge|answer|give a (${JUDGEMENT}))`),
  ),
  says: (length) => `A judge has ${length} to answer, and then the question passes to the next in line.`,
});

export const overrulingTime = defineTimeLimit({
  name: "overruling-time",
  examples: ["A motion to overrule may be made for 2 days after the ruling."],
  reads: around(
    "a motion to overrule (may|can|must) be made (for|within)",
    duration,
    `(after|of) the (${JUDGEMENT})`,
  ),
  says: (length) => `For ${length} after a ruling, a player may move to overrule it, and its fee is held.`,
});

export const overruling = defineThreshold({
  name: "overruling",
  examples: ["A judgement may be overruled by all of the other active players."],
  reads: oneOf(
    around(`(a|any) (${JUDGEMENT}) (may|can) be (overruled|overturned)`, onApproval),
    around("it takes", enoughSupport, `to (overrule|overturn) a (${JUDGEMENT})`),
    around(`(overruling|overturning) a (${JUDGEMENT}) (${NEEDS})`, enoughSupport),
    around("", enoughVoters, `(may|can) (overrule|overturn) a (${JUDGEMENT})`),
  ).map((bar) => ({ bar })),
  says: (bar) => `A ruling is overruled if ${bar} vote to.`,
});

export const judgementGivens = defineGivens("judgement-given", {
  overruled: {
    example: "An overruled judge goes unpaid and loses the title, and the question goes to the next.",
    pattern: "an overruled judge goes unpaid and loses the title and the question goes to the next [judge]",
    says: "An overruled judge gets no fee and loses the title; the question goes to the next in line, never to its asker.",
  },
});
