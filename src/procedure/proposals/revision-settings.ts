/** The settings of how long a proponent may revise or withdraw. */

import { z } from "zod";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause } from "../../engine/law/law.ts";
import { oneOf } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { A_PLAYER, MAY, MAY_NOT, THEIR } from "../../english/words.ts";
import { A_PROPOSAL } from "../adoption/adoption-settings.ts";

const PROPONENT = `(a|the|its|any) (proponent|proposer|author) [of a proposal]|${A_PLAYER}`;
const THEIR_PROPOSAL = `((${THEIR}) [own]|a|the) proposals?|it`;
const REVISE = "revise|amend|change|edit";

export const revising = defineClause({
  name: "revising",
  schema: z.object({}),
  examples: ["A proponent may revise their proposal."],
  reads:
    phrase`[only] (${PROPONENT}) ${MAY} (${REVISE}) ((${THEIR}) [own] proposals?|it) [while it is on the table]`.as(
      {},
    ),
  says: () => 'A proponent may revise their proposal, under the subject "Amended Proposal:" and its name.',
  key: soleKey,
});

const cutOff = choice({
  start:
    "(its|the) (vote|voting process) (has (started|begun|opened)|starts|opens) [on (it|a proposal)]|voting [on (it|a proposal)] (has (started|begun|opened)|starts|begins|opens)",
  "first-vote":
    "the first vote [on it] [is cast|has been cast]|(anyone|someone|(a|one|any) player) (has voted|votes) [on (it|a proposal)]",
});

export const freezing = defineClause({
  name: "freezing",
  schema: z.object({ at: z.enum(["start", "first-vote"]) }),
  examples: [
    "Once its vote has started, a proposal cannot be revised.",
    "A proposal may be revised until the first vote is cast.",
  ],
  reads: oneOf(
    around(
      "once|after",
      cutOff,
      `(a|the|that) proposal (${MAY_NOT}|(can|may) no longer) be (revised|changed|amended)`,
    ),
    around(
      `(${A_PROPOSAL} (may|can) be (revised|changed|amended)|(${PROPONENT}) ${MAY} (${REVISE}) (${THEIR_PROPOSAL})) until`,
      cutOff,
    ),
    around("until", cutOff, `(${PROPONENT}) ${MAY} (${REVISE}) (${THEIR_PROPOSAL})`),
  ).map((at) => ({ at })),
  says: ({ at }) =>
    `A proponent may revise their proposal until ${at === "start" ? "its vote starts" : "someone votes on it; the deadline stays"}.`,
  key: soleKey,
});

const WITHDRAW = `((${PROPONENT}) ${MAY} withdraw ((${THEIR}) [own] proposals?|it)|${A_PROPOSAL} (may|can) be withdrawn [[at any time] by (its|the) (proponent|proposer|author)])`;

export const withdrawing = defineClause({
  name: "withdrawing",
  schema: z.object({ until: z.enum(["start", "first-vote", "close"]) }),
  examples: [
    "A proponent may withdraw their proposal at any time.",
    "A proponent may withdraw their proposal until the first vote is cast.",
  ],
  reads: oneOf<"start" | "first-vote" | "close">(
    phrase`${WITHDRAW} [[at] any time] [before (all votes are cast|its vote (ends|closes))]`.as("close"),
    around(`${WITHDRAW} (until|before)`, cutOff),
    around("until", cutOff, WITHDRAW),
  ).map((until) => ({ until })),
  says: ({ until }) =>
    `A proponent may withdraw their proposal until ${{ start: "its vote starts", "first-vote": "someone votes on it", close: "its vote closes" }[until]}.`,
  key: soleKey,
});
