import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause, type ClauseType, type Law } from "../../engine/law/law.ts";
import {
  defineTimeLimit,
  LASTS,
  sayMeasured,
  windowFlaw,
  type TimeLimit,
} from "../../engine/law/time-limit.ts";
import { duration, durationSchema } from "../../english/durations.ts";
import { quantity } from "../../english/inflection.ts";
import { digits, times } from "../../english/numbers.ts";
import { flag, oneOf } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { A_PLAYER, AT_MOST, MAY_NOT, THEIR, WHEN } from "../../english/words.ts";

const ON_A_PROPOSAL = "[(on|for) [a|each|any|every|the|all] proposals?]";
const VOTING = `([the|each|every|a|all] (voting [period|window|process|time]|votes?|ballots?|polls?)) ${ON_A_PROPOSAL}`;
const ENDS = "[shall|will] (ends?|closes?|(is|are) (over|closed|complete)|stops?)";
const ALL_VOTED = `(everyone|everybody|(all|every|each) [the] [active|eligible] [players?|voters?]) (has|have) voted|all [the] votes are (in|cast)`;
const RECORDED =
  "(it|they|the proposal|a proposal) (is|was|are|being) (recorded|made|proposed|submitted|posted|tabled)|its (recording|submission)|the proposal's recording|being (recorded|made|proposed|submitted|posted)";
const STARTED = `(it|voting|the vote) (starts|opens|begins|starting|opening)|the (start|opening) of [the] (vote|voting)|the proposal entering [the] voting [process]`;

const countedFrom = oneOf(
  phrase`[[counted] (from|after|of) [when] (${STARTED})]`.as(false),
  phrase`[counted] (from|after|of) [when] (${RECORDED})`.as(true),
);

export const votingTime = defineClause({
  name: "voting-time",
  schema: z.object({ length: durationSchema, fromRecording: z.boolean() }),
  examples: [
    "Voting lasts 3 days.",
    "Players have 72 hours to vote on a proposal.",
    "A player who has not voted within 48 hours of the proposal being recorded abstains.",
  ],
  reads: oneOf(
    phrase`${VOTING} (${LASTS}|is|shall be|${ENDS}) ${duration} [long] ${countedFrom}`,
    phrase`[a|each|every|all] proposals? (is|are|stays?|remains?) open [(for|to) (voting|votes)] for ${duration} ${countedFrom}`,
    phrase`(the (time limit|deadline|time allowed|timeout) (for|on|to) (voting|votes?|a vote) ${ON_A_PROPOSAL}|the voting (deadline|timeout)) is ${duration} ${countedFrom}`,
    phrase`[each|a|every|all] (players?|voters?|everyone) (has|have|gets?) ${duration} ${countedFrom} [in which] to (vote|cast (a|their) votes?) ${ON_A_PROPOSAL}`,
    phrase`([all] votes must be cast|[all] players must vote ${ON_A_PROPOSAL}) within ${duration} ${countedFrom}`,
    phrase`([a|any|each] players? who|anyone who|whoever) ((has|have) not voted|(hasn't|haven't) voted|(does|do) not vote|(doesn't|don't) vote|fails? to vote|(is|are) silent) ${ON_A_PROPOSAL} (within|after|in|for) ${duration} ${countedFrom}
      [automatically] (abstains?|(is|are) (counted|treated|recorded) as abstaining|(is|are) (deemed|considered|taken) to [have] (abstain|abstained)) [automatically]`,
    phrase`${VOTING} ${ENDS} (${WHEN}|as soon as) (${ALL_VOTED}) or [else] after ${duration} ${countedFrom} [whichever (comes|is) (first|sooner)]`,
  ).map(([length, fromRecording]) => ({ length, fromRecording })),
  says: ({ length, fromRecording }, law) =>
    `A vote runs for up to ${sayMeasured(length, law)} from ${fromRecording ? "the proposal's recording" : "its start"}, and then the silent abstain.`,
  flaw: ({ length }, law) => windowFlaw(length, law),
  key: soleKey,
  carry: (time, law) => ({ ...time, length: { milliseconds: law.lengthOf(time.length) } }),
});

/** The time that a setting allows, or failing that, the time that a proposal's vote is allowed. */
export function timeAllowed(law: Law, setting: ClauseType<TimeLimit>): number {
  return law.lengthOf((law.get(setting) ?? law.require(votingTime)).value.length);
}

export const motionTime = defineTimeLimit({
  name: "motion-time",
  examples: ["Voting on a motion lasts 24 hours."],
  reads: around(
    `([the] (voting|votes?) on [a|each|any|every] motions?|[a|each|every|all] motions?) ${LASTS}`,
    duration,
  ),
  says: (length) => `A vote on a motion runs for up to ${length}.`,
});

const CERTAIN =
  "(the|its) (result|outcome) (is|becomes) [mathematically] (certain|decided|clear|settled|known|inevitable|determined)|(the|its) (result|outcome) (can no longer|cannot|can't) [be] (change|changed)";

export const closingSchema = z.enum(["all-voted", "certain", "deadline"]);

const CLOSINGS = {
  "all-voted": "A vote closes early only when everyone has voted.",
  certain: "A vote closes as soon as the votes still to come cannot change its result.",
  deadline: "A vote stays open for its full time, even when everyone has voted.",
};

export const closing = defineClause({
  name: "closing",
  schema: z.object({ when: closingSchema }),
  examples: [
    "Voting ends as soon as the result is certain.",
    "Voting on a proposal ends early only when everyone has voted.",
    "Voting never ends early.",
  ],
  reads: choice({
    certain: `${VOTING} ${ENDS} [early|immediately] (${WHEN}|as soon as|the moment) (${CERTAIN})|(${WHEN}|as soon as) (${CERTAIN}) ${VOTING} ${ENDS} [early|immediately]`,
    "all-voted": `${VOTING} ${ENDS} [early|immediately] [only] (${WHEN}|as soon as) (${ALL_VOTED})|(${WHEN}|as soon as) (${ALL_VOTED}) ${VOTING} ${ENDS} [early|immediately]
      |${VOTING} (stays?|remains?) open until (${ALL_VOTED})|all players must vote on a proposal before (it can be passed|${VOTING} ${ENDS})`,
    deadline: `${VOTING} (never|does not|do not) (ends?|closes?) early|${VOTING} always (runs?|lasts?) [for] (its|the|their) full (time|length|period)`,
  }).map((when) => ({ when })),
  says: ({ when }) => CLOSINGS[when],
  key: soleKey,
});

const A_TIE = "([a|any|every|each|all] (ties?|tied votes?)|(a|any) vote that (ends|results) in a tie)";
const SETTLED = "(is|are|must be|shall be|will be) (settled|broken|decided|resolved) (by|with)|(goes|go) to";
const method = choice({
  throws:
    "[a (game|round) of] rock [-|/] paper [-|/] scissors [played] [(by|between) (one|a) champion (from|for|of) each side]",
  dice: "[a|the] (coin (flip|toss)|(flip|toss) of a coin|dice|(dice|die) roll|roll of (the dice|a die)|lot|chance)|(flipping|tossing) a coin|rolling (dice|a die)",
});

export const tieMethodSchema = z.enum(["throws", "dice"]);

export const tieBreaking = defineClause({
  name: "tie-breaking",
  schema: z.object({ method: tieMethodSchema }),
  examples: ["A tie is settled by Rock Paper Scissors.", "Ties are broken by a coin flip."],
  reads: around(`${A_TIE} (${SETTLED})`, method).map((how) => ({ method: how })),
  says: (rule) =>
    `A tied election or evenly split majority vote is settled by ${rule.method === "dice" ? "the bot's dice" : "Rock Paper Scissors between a champion of each side"}.`,
  key: soleKey,
});

export const pausing = defineClause({
  name: "pausing",
  schema: z.object({}),
  examples: ['Any player may pause a vote by writing "Pause!".'],
  reads:
    phrase`(any|a|each) player (may|can) pause ${VOTING} ${flag(phrase`by (writing|saying|yelling|shouting|posting) ["] pause [!] ["]`)}`.as(
      {},
    ),
  says: () => 'Each player may stop the clock of a vote once, by writing "Pause!"; "Unpause" restarts it.',
  key: soleKey,
});

export const pauseTime = defineTimeLimit({
  name: "pause-time",
  examples: ["A pause ends by itself after 5 minutes."],
  reads: oneOf(
    around(`(a|each|any|every) pause (${LASTS}|ends (by itself|automatically) after)`, duration),
    around(
      `${VOTING} [automatically] unpauses [automatically] (after|if it has been paused for [more than])`,
      duration,
    ),
  ),
  says: (length) => `A pause ends by itself after ${length}.`,
});

const CHANGE_A_VOTE = `(change|switch) (${THEIR}) votes? ${ON_A_PROPOSAL}`;

export const voteChanges = defineClause({
  name: "vote-changes",
  schema: z.object({ most: z.int() }),
  examples: ["A player may change their vote on a proposal at most twice.", "A vote cannot be changed."],
  reads: oneOf(
    around(`(${A_PLAYER}|you) (may|can) [only] ${CHANGE_A_VOTE} [${AT_MOST}]`, times, "[and no more]"),
    around(`((${A_PLAYER}|you) (${MAY_NOT})|(nobody|no player) (may|can)) ${CHANGE_A_VOTE} more than`, times),
    phrase`(${A_PLAYER}|you) (${MAY_NOT}) ${CHANGE_A_VOTE}|[a] votes? ${ON_A_PROPOSAL} (${MAY_NOT}) be changed`.as(
      0,
    ),
  ).map((most) => ({ most })),
  says: ({ most }) =>
    `A player may ${most === 0 ? "not " : ""}change their vote on a proposal${most === 0 ? "" : ` at most ${quantity(most, "time")}`}.`,
  key: soleKey,
});

export const numbering = defineClause({
  name: "proposal-numbering",
  schema: z.object({ from: z.int() }),
  examples: ["Proposals are numbered from 301."],
  reads: around(
    "proposals are numbered [in order|consecutively] (from|(starting|beginning) (at|with|from))",
    digits,
    "[whether or not they are adopted|adopted or not]",
  ).map((from) => ({ from })),
  says: ({ from }) => `Proposals are numbered from ${from}, and motions by themselves.`,
  flaw: ({ from }) => (from > 1_000_000 ? "a number is at most 1,000,000" : null),
  key: soleKey,
});
