import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause } from "../../engine/law/law.ts";
import { quantity } from "../../english/inflection.ts";
import { count, HALF } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { AT_LEAST, IS, MAY_NOT, THEIR } from "../../english/words.ts";
import { APPROVE, barFlaw, barSchema, NEEDS, sayBar, type Bar } from "../ballots/bar.ts";
import { defineThreshold, type Threshold } from "../ballots/threshold.ts";
import { usedByHolders } from "../../world/scene/holders.ts";
import { ofAnyVoters } from "./some-voters.ts";

export const A_PROPOSAL = "[a|any|each|every|all] (proposals?|rule changes?)";
const ADOPTED = "adopted|accepted|passed|approved|enacted|carried";
export const PASSES = `[only] (pass|passes|succeeds?|carries|carry|${IS} (${ADOPTED})|takes? effect|(goes|go) into effect|becomes? (law|[a] rules?)|(shall|will) pass)`;
export const FAILS = `fails?|${IS} (rejected|denied|defeated|voted down|disregarded)|(shall|will) fail`;
const TO_PASS = `[in order] to (pass|succeed|be (${ADOPTED})|take effect)|for (adoption|passage)`;
const OPPOSE =
  "(votes?|have voted|has voted|are|is) (against|no [on]|to (deny|reject)) [it|them]|(opposes?|rejects?) [it|them]";
const AT_ONCE = "(as soon as|the moment [that]|(at once|immediately) (if|when))";
const MORE_FOR =
  "more [votes|players vote|votes are] (for|in (favour|favor)|yes) [votes|it] than [votes] (against|no) [votes|it]";

const plain = (bar: Bar): Threshold => ({ bar });
const instant = (bar: Bar): Threshold => ({ bar, atOnce: true });

/** "at least two votes in favour": a floor beside the threshold, not one itself. */
const votesInFavour: Parser<number> = around(
  `[${AT_LEAST}]`,
  count,
  "[or more] (votes? (in (favour|favor)|for [it])|(yes|for|aye) votes?|votes?|supporters?)",
);

export const adoption = defineThreshold({
  name: "adoption",
  isEssential: true,
  examples: [
    "A proposal passes if at least three quarters of all active players vote for it.",
    "A proposal is adopted as soon as more than half of the other players vote for it.",
    "Proposals need a simple majority to pass.",
    "Rule changes require unanimous consent.",
  ],
  reads: ofAnyVoters(({ enoughVoters, enoughSupport, onApproval }) =>
    oneOf<Threshold>(
      around(`${A_PROPOSAL} (${PASSES})`, onApproval).map(plain),
      around(
        `${A_PROPOSAL} (${PASSES}) (if and only if|[only] (if|when)) it (gets|receives|has|wins)`,
        enoughSupport,
      ).map(plain),
      around(`${A_PROPOSAL} (${PASSES}) if and only if`, enoughVoters, APPROVE).map(plain),
      around(`${A_PROPOSAL} (${PASSES}) ${AT_ONCE}`, enoughVoters, APPROVE).map(instant),
      around(`${A_PROPOSAL} (${FAILS}) unless`, enoughVoters, APPROVE).map(plain),
      around(
        `the rules [of the game] (may|can) be changed by any [active] player making a proposal and having`,
        enoughVoters,
        APPROVE,
      ).map(plain),
      phrase`(if|when) ${enoughVoters} votes? (for|in (favour|favor) of) (the|a) proposal [to be (${ADOPTED})] [then] it (${PASSES}) (immediately|at once)`.map(
        ([bar]) => instant(bar),
      ),
      around(`${A_PROPOSAL} (${PASSES}) (if and only if|[only] (if|when)) the vote is`, enoughSupport).map(
        plain,
      ),
      around("if|when", enoughVoters, `(${APPROVE}) ${A_PROPOSAL} [then] (it|the proposal) (${PASSES})`).map(
        plain,
      ),
      around(`${A_PROPOSAL} (${NEEDS})`, enoughSupport, `[${TO_PASS}]`).map(plain),
      around(`${A_PROPOSAL} (needs?|requires?)`, enoughVoters, `to (${APPROVE}) [${TO_PASS}]`).map(plain),
      around(`(${TO_PASS}) ${A_PROPOSAL} (${NEEDS})`, enoughSupport).map(plain),
      around("it takes", enoughSupport, `to (pass|adopt) ${A_PROPOSAL}`).map(plain),
      around(
        "",
        enoughSupport,
        `(is|are) (needed|required|enough|sufficient) (to (pass|adopt) ${A_PROPOSAL}|for ${A_PROPOSAL} (${TO_PASS}))`,
      ).map(plain),
      around(
        "",
        enoughVoters,
        `must (agree to|approve|vote for|vote in (favour|favor) of) ${A_PROPOSAL} [for it (${TO_PASS})]`,
      ).map(plain),
      phrase`${A_PROPOSAL} must be (unanimous|(${ADOPTED}) unanimously)`.map(() =>
        plain({
          need: { share: { numerator: 1, denominator: 1 }, isExceeded: false },
          among: "active",
          othersOnly: false,
        }),
      ),
      phrase`${A_PROPOSAL} ((${PASSES}) (with|(if|when) [it (gets|has|receives)|there are])|${NEEDS}) ${MORE_FOR} [${TO_PASS}]`.map(
        () => plain({ need: { share: HALF, isExceeded: true }, among: "cast", othersOnly: false }),
      ),
    ),
  ),
  says: (bar, { atOnce, bar: { among } }) =>
    `A proposal passes ${atOnce ? "as soon as" : "if"} ${bar} are in favour${among === "cast" || atOnce ? "" : ", so an abstention weighs as a no"}.`,
});

export const denial = defineThreshold({
  name: "denial",
  examples: ["A proposal is denied as soon as more than half of the other players vote against it."],
  reads: ofAnyVoters(({ enoughVoters }) =>
    oneOf(
      around(`${A_PROPOSAL} (${FAILS}) [only] (if|when|once)`, enoughVoters, OPPOSE).map(plain),
      around(`${A_PROPOSAL} (${FAILS}) ${AT_ONCE}`, enoughVoters, OPPOSE).map(instant),
    ),
  ),
  says: (bar, { atOnce }) =>
    `A proposal that does not pass is rejected ${atOnce ? "as soon as" : "if"} ${bar} are against it, and otherwise lapses with no penalty.`,
});

export const fewestInFavour = defineClause({
  name: "fewest-in-favour",
  schema: z.object({ votes: z.int() }),
  examples: ["A proposal needs at least two votes in favour."],
  reads: oneOf(
    around(`${A_PROPOSAL} [also|always] (${NEEDS})`, votesInFavour, `[${TO_PASS}]`),
    around("no proposal (passes|can pass|may pass) with (fewer|less) than", votesInFavour),
  ).map((votes) => ({ votes })),
  says: ({ votes }) =>
    `Whatever else it needs, a proposal needs ${quantity(votes, "vote")} in favour (every player's, if there are fewer).`,
  key: soleKey,
});

export const quorum = defineClause({
  name: "quorum",
  schema: z.object({ bar: barSchema }),
  examples: ["The quorum is half of the active players."],
  reads: ofAnyVoters(({ enoughVoters }) =>
    oneOf(
      around("[the] quorum [(for|on) [a] (proposals?|votes?)] (is|shall be)", enoughVoters),
      around(`${A_PROPOSAL} (needs?|requires?) a quorum of`, enoughVoters),
      around("", enoughVoters, `must vote [on a proposal] for (it|a proposal|the vote) to (count|be valid)`),
    ).map((bar) => (bar.among === "cast" ? null : { bar })),
  ),
  says: ({ bar }) => `A proposal lapses unless ${sayBar(bar)} vote on it; a stated abstention counts.`,
  flaw: ({ bar }) => barFlaw(bar),
  uses: ({ bar }, natives) => (bar.of ? usedByHolders(bar.of.who, natives) : []),
  key: soleKey,
});

export const voters = defineClause({
  name: "voters",
  schema: z.object({ barred: z.enum(["proponent", "inactive"]) }),
  examples: ["A player may not vote on their own proposal.", "Only active players may vote on proposals."],
  reads: choice({
    proponent: `((every player|everyone|all players) (except|but|other than) (the|its) (proponent|proposer|author)|the (other|rest of the) players) [may|can] votes? on (a|each|every) proposal
      |([a|the] (players?|proponents?|proposers?|authors?) (${MAY_NOT})|no (player|one) (may|can)|nobody (may|can)) vote on (${THEIR}) own proposals?
      |the (proponent|proposer) [of a proposal] (${MAY_NOT}) vote [on (it|(${THEIR}) proposal)]`,
    inactive: `(only active players (may|can) vote|inactive players (${MAY_NOT}) vote) [on [a] proposals?]`,
  }).map((barred) => ({ barred })),
  says: ({ barred }) =>
    `${barred === "proponent" ? "A proposal's proponent has" : "Inactive players have"} no vote on it, and shares are of those who do.`,
  key: ({ barred }) => barred,
});
