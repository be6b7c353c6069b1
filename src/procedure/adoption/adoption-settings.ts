import { defineSetting, type Wording } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { ALL } from "../../english/numbers.ts";
import { AT_LEAST, IS, MAY_NOT, THEIR } from "../../english/words.ts";
import { bar, APPROVE, NEEDS, type Bar, MAJORITY_OF_PLAYERS } from "../ballots/bar.ts";
import { keyOfThreshold, sayIfNone } from "../ballots/threshold.ts";

export const A_PROPOSAL = "[a|any|each|every|all] (proposals?|rule changes?)";
const ADOPTED = "adopted|accepted|passed|approved|enacted|carried";
export const PASS = `(pass|passes|succeeds?|carries|carry|${IS} (${ADOPTED})|takes? effect|(goes|go) into effect|becomes? (law|[a] rules?)|(shall|will) pass)`;
export const PASSES = `[only] ${PASS}`;
export const FAILS = `fails?|${IS} (rejected|denied|defeated|voted down|disregarded)|(shall|will) fail`;
const TO_PASS = `[in order] to (pass|succeed|be (${ADOPTED})|take effect)|for (adoption|passage)`;
const OPPOSE =
  "(votes?|have voted|has voted|are|is) (against|no [on]|to (deny|reject)) [it|them]|(opposes?|rejects?) [it|them]";
const AT_ONCE = "(as soon as|the moment [that]|(at once|immediately) (if|when))";
const MORE_FOR =
  "more [votes|players vote|votes are] (for|in (favour|favor)|yes) [votes|it] than [votes] (against|no) [votes|it]";

const IF = "(if and only if|[only] (if|when))";

const UNANIMITY: Bar = { need: { share: ALL, isExceeded: false }, among: "active", othersOnly: false };

const atOnce = slot.optional(slot.flag("", "as soon as"), "if");

export const adoption = defineSetting({
  name: "adoption",
  slots: { bar, atOnce },
  wordings: [
    `${A_PROPOSAL} ${PASSES} {bar:terms}`,
    `${A_PROPOSAL} ${PASSES} ${IF} (it (gets|receives|has|wins)|the vote is) {bar:support}`,
    `${A_PROPOSAL} (${PASSES} if and only if|(${FAILS}) unless) {bar} (${APPROVE})`,
    [`${A_PROPOSAL} ${PASSES} ${AT_ONCE} {bar} (${APPROVE})`, { atOnce: true }],
    [
      `(if|when) {bar} votes? (for|in (favour|favor) of) (the|a) proposal [to be (${ADOPTED})] [then] it ${PASSES} (immediately|at once)`,
      { atOnce: true },
    ],
    `the rules [of the game] (may|can) be changed by any [active] player making a proposal and having {bar} (${APPROVE})`,
    `(if|when) {bar} (${APPROVE}) ${A_PROPOSAL} [then] (it|the proposal) ${PASSES}`,
    `${A_PROPOSAL} (${NEEDS}) {bar:support} [${TO_PASS}]`,
    `${A_PROPOSAL} (needs?|requires?) {bar} to (${APPROVE}) [${TO_PASS}]`,
    `(${TO_PASS}) ${A_PROPOSAL} (${NEEDS}) {bar:support}`,
    `it takes {bar:support} to (pass|adopt) ${A_PROPOSAL}`,
    `{bar:support} (is|are) (needed|required|enough|sufficient) (to (pass|adopt) ${A_PROPOSAL}|for ${A_PROPOSAL} (${TO_PASS}))`,
    `{bar} must (agree to|approve|vote for|vote in (favour|favor) of) ${A_PROPOSAL} [for it (${TO_PASS})]`,
    [`${A_PROPOSAL} must be (unanimous|(${ADOPTED}) unanimously)`, { bar: UNANIMITY }],
    [
      `${A_PROPOSAL} (${PASSES} (with|(if|when) [it (gets|has|receives)|there are])|${NEEDS}) ${MORE_FOR} [${TO_PASS}]`,
      { bar: { ...MAJORITY_OF_PLAYERS, among: "cast" } },
    ],
  ],
  examples: [
    "A proposal passes if at least three quarters of all active players vote for it.",
    "A proposal is adopted as soon as more than half of the other players vote for it.",
    "Proposals need a simple majority to pass.",
    "Rule changes require unanimous consent.",
  ],
  says: (said, values) =>
    `A proposal passes ${said.atOnce} ${said.bar} are in favour${values.bar.among === "cast" || values.atOnce ? "" : ", so an abstention weighs as a no"}.${sayIfNone(values)}`,
  key: keyOfThreshold,
  carry(values) {
    const { need, of } = values.bar;
    if (of) return null;
    const isWorked = "votes" in need && typeof need.votes !== "number";
    return isWorked ? { ...values, bar: { ...values.bar, need: MAJORITY_OF_PLAYERS.need } } : values;
  },
});

export const denial = defineSetting({
  name: "denial",
  slots: { bar, atOnce },
  wordings: [
    `${A_PROPOSAL} (${FAILS}) [only] (if|when|once) {bar} (${OPPOSE})`,
    [`${A_PROPOSAL} (${FAILS}) ${AT_ONCE} {bar} (${OPPOSE})`, { atOnce: true }],
  ],
  examples: ["A proposal is denied as soon as more than half of the other players vote against it."],
  says: (said, values) =>
    `A proposal that does not pass is rejected ${said.atOnce} ${said.bar} are against it, and otherwise lapses with no penalty.${sayIfNone(values)}`,
  key: keyOfThreshold,
});

const IN_FAVOUR = "[or more] (votes? (in (favour|favor)|for [it])|(yes|for|aye) votes?|votes?|supporters?)";

/** A floor beside the threshold, and not one itself. */
export const fewestInFavour = defineSetting({
  name: "fewest-in-favour",
  slots: { votes: slot.count("vote") },
  wordings: [
    `${A_PROPOSAL} [also|always] (${NEEDS}) [${AT_LEAST}] {votes ${IN_FAVOUR}} [${TO_PASS}]`,
    `no proposal (passes|can pass|may pass) with (fewer|less) than {votes ${IN_FAVOUR}}`,
  ],
  examples: ["A proposal needs at least two votes in favour."],
  says: "Whatever else it needs, a proposal needs {votes} in favour (every player's, if there are fewer).",
});

export const quorum = defineSetting({
  name: "quorum",
  slots: { bar },
  wordings: [
    "[the] quorum [(for|on) [a] (proposals?|votes?)] (is|shall be) {bar}",
    `${A_PROPOSAL} (needs?|requires?) a quorum of {bar}`,
    "{bar} must vote [on a proposal] for (it|a proposal|the vote) to (count|be valid)",
  ],
  means: (values) => (values.bar.among === "cast" ? null : values),
  examples: ["The quorum is half of the active players."],
  says: "A proposal lapses unless {bar} vote on it; a stated abstention counts.",
});

export const voters = defineSetting({
  name: "voters",
  slots: {
    barred: slot.choice({
      proponent: [
        `((every player|everyone|all players) (except|but|other than) (the|its) (proponent|proposer|author)|the (other|rest of the) players) [may|can] votes? on (a|each|every) proposal
          |([a|the] (players?|proponents?|proposers?|authors?) (${MAY_NOT})|no (player|one) (may|can)|nobody (may|can)) vote on (${THEIR}) own proposals?
          |the (proponent|proposer) [of a proposal] (${MAY_NOT}) vote [on (it|(${THEIR}) proposal)]`,
        "A proposal's proponent has",
      ],
      inactive: [
        `(only active players (may|can) vote|inactive players (${MAY_NOT}) vote) [on [a] proposals?]`,
        "Inactive players have",
      ],
    }),
  },
  wordings: ["{barred}"],
  examples: ["A player may not vote on their own proposal.", "Only active players may vote on proposals."],
  says: "{barred} no vote on it, and shares are of those who do.",
  per: ["barred"],
  // As a ban, it would take the vote from a player who goes to rest while it is open.
  isIdiom: true,
});

/** The wordings of a bar for only some proposals. One that restricts comes on top of what any proposal needs. */
export function barFor(subject: string): Wording<{ isAlso: boolean }>[] {
  return [
    `${subject} ${PASS} (if|when) {bar} (${APPROVE})`,
    [`${subject} ${PASS} only (if|when) {bar} (${APPROVE})`, { isAlso: true }],
    ...["{bar:ratio}", "it (gets|receives|has|wins) {bar:support}"].flatMap(
      (test): Wording<{ isAlso: boolean }>[] => [
        `${subject} ${PASS} (if|when) ${test}`,
        [`${subject} ${PASS} only (if|when) ${test}`, { isAlso: true }],
      ],
    ),
    `${subject} (${NEEDS}) {bar:support} [to pass]`,
    [`${subject} also (${NEEDS}) {bar:support} [to pass]`, { isAlso: true }],
  ];
}
