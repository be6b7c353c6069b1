import { z } from "zod";
import { Game } from "../../engine/game.ts";
import { defineSetting, type Setting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { LASTS, type WorkedPeriod } from "../../engine/law/time-limit.ts";
import { fromNow, type TimeAllowed } from "../../engine/time/beats.ts";
import { HOUR } from "../../english/durations.ts";
import { capitalise } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { AT_MOST, MAY_NOT, THEIR, WHEN, MAY } from "../../english/words.ts";
import { settingIn } from "../../world/scene/settings.ts";

const ON_A_PROPOSAL = "[(on|for) [a|each|any|every|the|all] proposals?]";
const VOTING = `([the|each|every|a|all] (voting [period|window|process|time]|votes?|ballots?|polls?)) ${ON_A_PROPOSAL}`;
const ENDS = "[shall|will] (ends?|closes?|(is|are) (over|closed|complete)|stops?)";
const ALL_VOTED = `(everyone|everybody|(all|every|each) [the] [active|eligible] [players?|voters?]) (has|have) voted|all [the] votes are (in|cast)`;
const RECORDED =
  "(it|they|the proposal|a proposal) (is|was|are|being) (recorded|made|proposed|submitted|posted|tabled)|its (recording|submission)|the proposal's recording|being (recorded|made|proposed|submitted|posted)";
const STARTED = `(it|voting|the vote) (starts|opens|begins|starting|opening)|the (start|opening) of [the] (vote|voting)|the proposal entering [the] voting [process]`;

/** How long a ballot, or a part of one, may take. */
export const ballotTime = slot.period({
  unfit: {
    vote: "a vote cannot be timed in votes, which could be those cast or those held; give turns, rounds or days",
  },
});

const USUAL_TIME = 72 * HOUR;

const FROM = `[[counted] (from|after|of) [when] (${STARTED})]`;

const SILENT = `([a|any|each] players? who|anyone who|whoever) ((has|have) not voted|(hasn't|haven't) voted|(does|do) not vote|(doesn't|don't) vote|fails? to vote|(is|are) silent)`;

const ABSTAINS = `[automatically] (abstains?|(is|are) (counted|treated|recorded) as abstaining|(is|are) (deemed|considered|taken) to [have] (abstain|abstained)) [automatically]`;

export const votingTime = defineSetting({
  name: "voting-time",
  slots: {
    length: ballotTime,
    fromRecording: slot.flag(
      `[counted] (from|after|of) [when] (${RECORDED})`,
      "the proposal's recording",
      "its start",
    ),
  },
  wordings: [FROM, "{fromRecording}"].flatMap((from) => [
    `${VOTING} (${LASTS}|is|shall be|${ENDS}) {length} [long] ${from}`,
    `[a|each|every|all] proposals? (is|are|stays?|remains?) open [(for|to) (voting|votes)] for {length} ${from}`,
    `(the (time limit|deadline|time allowed|timeout) (for|on|to) (voting|votes?|a vote) ${ON_A_PROPOSAL}|the voting (deadline|timeout)) is {length} ${from}`,
    `[each|a|every|all] (players?|voters?|everyone) (has|have|gets?) {length} ${from} [in which] to (vote|cast (a|their) votes?) ${ON_A_PROPOSAL}`,
    `([all] votes must be cast|[all] players must vote ${ON_A_PROPOSAL}) within {length} ${from}`,
    `${SILENT} ${ON_A_PROPOSAL} (within|after|in|for) {length} ${from} ${ABSTAINS}`,
    `${VOTING} ${ENDS} (${WHEN}|as soon as) (${ALL_VOTED}) or [else] after {length} ${from} [whichever (comes|is) (first|sooner)]`,
  ]),
  examples: [
    "Voting lasts 3 days.",
    "Players have 72 hours to vote on a proposal.",
    "A player who has not voted within 48 hours of the proposal being recorded abstains.",
    "Voting lasts 2 turns.",
  ],
  says: "A vote runs for up to {length} from {fromRecording}, and then the silent abstain.",
  carry: ({ length, ...time }, law) => ({
    length: { milliseconds: "times" in length ? USUAL_TIME : law.lengthOf(length) },
    ...time,
  }),
});

export function votingPeriod(game: Game): WorkedPeriod {
  return settingIn(game, votingTime)?.value.length ?? { length: USUAL_TIME };
}

/** The time that a setting allows, or failing that, the time that a proposal's vote is allowed. */
export function timeAllowed<T>(game: Game, row: Setting<T, { length: WorkedPeriod }>): TimeAllowed {
  return fromNow(game, settingIn(game, row)?.value.length ?? votingPeriod(game));
}

export const motionTime = defineSetting({
  name: "motion-time",
  slots: { length: ballotTime },
  wordings: [
    `([the] (voting|votes?) on [a|each|any|every] motions?|[a|each|every|all] motions?) ${LASTS} {length}`,
  ],
  examples: ["Voting on a motion lasts 24 hours."],
  says: "A vote on a motion runs for up to {length}.",
});

const CERTAIN =
  "(the|its) (result|outcome) (is|becomes) [mathematically] (certain|decided|clear|settled|known|inevitable|determined)|(the|its) (result|outcome) (can no longer|cannot|can't) [be] (change|changed)";

const AS_SOON_AS = `(${WHEN}|as soon as|the moment)`;

const when = slot.choice({
  "all-voted": [
    `${VOTING} ${ENDS} [early|immediately] [only] ${AS_SOON_AS} (${ALL_VOTED})|${AS_SOON_AS} (${ALL_VOTED}) ${VOTING} ${ENDS} [early|immediately]
      |${VOTING} (stays?|remains?) open until (${ALL_VOTED})|all players must vote on a proposal before (it can be passed|${VOTING} ${ENDS})`,
    "closes early only when everyone has voted",
  ],
  certain: [
    `${VOTING} ${ENDS} [early|immediately] ${AS_SOON_AS} (${CERTAIN})|${AS_SOON_AS} (${CERTAIN}) ${VOTING} ${ENDS} [early|immediately]`,
    "closes as soon as the votes still to come cannot change its result",
  ],
  deadline: [
    `${VOTING} (never|does not|do not) (ends?|closes?) early|${VOTING} always (runs?|lasts?) [for] (its|the|their) full (time|length|period)`,
    "stays open for its full time, even when everyone has voted",
  ],
});
export const closingSchema = when.schema;

export const closing = defineSetting({
  name: "closing",
  slots: { when },
  wordings: ["{when}"],
  examples: [
    "Voting ends as soon as the result is certain.",
    "Voting on a proposal ends early only when everyone has voted.",
    "Voting never ends early.",
  ],
  says: "A vote {when}.",
});

const A_TIE = "([a|any|every|each|all] (ties?|tied votes?)|(a|any) vote that (ends|results) in a tie)";
const SETTLED = "(is|are|must be|shall be|will be) (settled|broken|decided|resolved) (by|with)|(goes|go) to";

const method = slot.choice({
  throws: [
    "[a (game|round) of] rock [-|/] paper [-|/] scissors [played] [(by|between) (one|a) champion (from|for|of) each side]",
    "Rock Paper Scissors between a champion of each side",
  ],
  dice: [
    "[a|the] (coin (flip|toss)|(flip|toss) of a coin|dice|(dice|die) roll|roll of (the dice|a die)|lot|chance)|(flipping|tossing) a coin|rolling (dice|a die)",
    "the bot's dice",
  ],
});
export const tieMethodSchema = method.schema;

export const tieBreaking = defineSetting({
  name: "tie-breaking",
  slots: { method },
  wordings: [`${A_TIE} (${SETTLED}) {method}`],
  examples: ["A tie is settled by Rock Paper Scissors.", "Ties are broken by a coin flip."],
  says: "A tied election or evenly split majority vote is settled by {method}.",
});

export const pausing = defineSetting({
  name: "pausing",
  slots: { who: slot.somePlayers },
  wordings: [`{who} ${MAY} pause ${VOTING} [by (writing|saying|yelling|shouting|posting) ["] pause [!] ["]]`],
  examples: ['Any player may pause a vote by writing "Pause!".'],
  says: (said, { who }) =>
    `${who ? capitalise(said.who) : "Each player"} may stop the clock of a vote once, by writing "Pause!"; "Unpause" restarts it.`,
  per: ["who"],
});

export const pauseTime = defineSetting({
  name: "pause-time",
  slots: { length: ballotTime },
  wordings: [
    `(a|each|any|every) pause (${LASTS}|ends (by itself|automatically) after) {length}`,
    `${VOTING} [automatically] unpauses [automatically] (after|if it has been paused for [more than]) {length}`,
  ],
  examples: ["A pause ends by itself after 5 minutes."],
  says: "A pause ends by itself after {length}.",
});

const CHANGE_A_VOTE = `(change|switch) (${THEIR}) votes? ${ON_A_PROPOSAL}`;

export const voteChanges = defineSetting({
  name: "vote-changes",
  slots: { who: slot.somePlayers, most: slot.count("time") },
  wordings: [
    `{who} ${MAY} [only] ${CHANGE_A_VOTE} [${AT_MOST}] {most} [and no more]`,
    `you (may|can) [only] ${CHANGE_A_VOTE} [${AT_MOST}] {most} [and no more]`,
    `{who:barred} ${CHANGE_A_VOTE} {most:more}`,
    [`{who:barred} ${CHANGE_A_VOTE}`, { most: 0 }],
    [`[a] votes? ${ON_A_PROPOSAL} (${MAY_NOT}) be changed|you (${MAY_NOT}) ${CHANGE_A_VOTE}`, { most: 0 }],
  ],
  examples: ["A player may change their vote on a proposal at most twice.", "A vote cannot be changed."],
  says: (said, { most }) =>
    `${capitalise(said.who)} may ${most === 0 ? "not " : ""}change their vote on a proposal${most === 0 ? "" : ` at most ${said.most}`}.`,
  per: ["who"],
});

export const numbering = defineSetting({
  name: "proposal-numbering",
  slots: { from: slot.plain(z.int(), digits) },
  wordings: [
    "proposals are numbered [in order|consecutively] (from|(starting|beginning) (at|with|from)) {from} [whether or not they are adopted|adopted or not]",
  ],
  examples: ["Proposals are numbered from 301."],
  says: "Proposals are numbered from {from}, and motions by themselves.",
  flaw: ({ from }) => (from > 1_000_000 ? "a number is at most 1,000,000" : null),
  isLasting: true,
});
