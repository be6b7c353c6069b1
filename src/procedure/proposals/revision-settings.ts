/** The settings of how long a proponent may revise or withdraw. */

import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { A_PLAYER, MAY, MAY_NOT, THEIR } from "../../english/words.ts";
import { A_PROPOSAL } from "../adoption/adoption-settings.ts";

const PROPONENT = `(a|the|its|any) (proponent|proposer|author) [of a proposal]|${A_PLAYER}`;
const THEIR_PROPOSAL = `((${THEIR}) [own]|a|the) proposals?|it`;
const REVISE = "revise|amend|change|edit";

export const revising = defineSetting({
  name: "revising",
  slots: {},
  wordings: [
    `[only] (${PROPONENT}) ${MAY} (${REVISE}) ((${THEIR}) [own] proposals?|it) [while it is on the table]`,
  ],
  examples: ["A proponent may revise their proposal."],
  says: 'A proponent may revise their proposal, under the subject "Amended Proposal:" and its name.',
});

const START =
  "(its|the) (vote|voting process) (has (started|begun|opened)|starts|opens) [on (it|a proposal)]|voting [on (it|a proposal)] (has (started|begun|opened)|starts|begins|opens)";
const FIRST_VOTE =
  "the first vote [on it] [is cast|has been cast]|(anyone|someone|(a|one|any) player) (has voted|votes) [on (it|a proposal)]";
const MAY_REVISE = `(${PROPONENT}) ${MAY} (${REVISE}) (${THEIR_PROPOSAL})`;

export const freezing = defineSetting({
  name: "freezing",
  slots: {
    at: slot.choice({
      start: [START, "its vote starts"],
      "first-vote": [FIRST_VOTE, "someone votes on it; the deadline stays"],
    }),
  },
  wordings: [
    `(once|after) {at} (a|the|that) proposal (${MAY_NOT}|(can|may) no longer) be (revised|changed|amended)`,
    `(${A_PROPOSAL} (may|can) be (revised|changed|amended)|${MAY_REVISE}) until {at}`,
    `until {at} ${MAY_REVISE}`,
  ],
  examples: [
    "Once its vote has started, a proposal cannot be revised.",
    "A proposal may be revised until the first vote is cast.",
  ],
  says: "A proponent may revise their proposal until {at}.",
});

const WITHDRAW = `((${PROPONENT}) ${MAY} withdraw ((${THEIR}) [own] proposals?|it)|${A_PROPOSAL} (may|can) be withdrawn [[at any time] by (its|the) (proponent|proposer|author)])`;

export const withdrawing = defineSetting({
  name: "withdrawing",
  slots: {
    until: slot.choice({
      start: [START, "its vote starts"],
      "first-vote": [FIRST_VOTE, "someone votes on it"],
      close: ["all votes are cast|its vote (ends|closes)", "its vote closes"],
    }),
  },
  wordings: [
    [`${WITHDRAW} [[at] any time]`, { until: "close" }],
    `${WITHDRAW} [[at] any time] (until|before) {until}`,
    `until {until} ${WITHDRAW}`,
  ],
  examples: [
    "A proponent may withdraw their proposal at any time.",
    "A proponent may withdraw their proposal until the first vote is cast.",
  ],
  says: "A proponent may withdraw their proposal until {until}.",
});
