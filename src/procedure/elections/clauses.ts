import { defineGivens } from "../../engine/law/givens.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { LASTS } from "../../engine/law/time-limit.ts";
import { WHEN } from "../../english/words.ts";
import { ballotTime } from "../ballots/settings.ts";

export const electing = defineSetting({
  name: "electing",
  slots: {},
  wordings: [
    "[a|any|each|every|all] (vacant positions?|vacancy|vacancies|positions) (is|are) filled by [an] election",
    `(${WHEN}) a position (is|becomes|falls) vacant nominations open`,
  ],
  examples: ["A vacant position is filled by election."],
  says: "A vacancy opens nominations, unless a rule says who takes that position.",
  isLasting: true,
});

export const nominationTime = defineSetting({
  name: "nomination-time",
  slots: { length: ballotTime },
  wordings: [
    `(nominations|the nomination period) ${LASTS} {length}`,
    "nominations (stay|are) open until (everyone has|all have) answered or for {length} [at most]",
  ],
  examples: ["Nominations last 2 days."],
  says: "Nominations stay open until every active player has answered and one is running, or for {length}.",
});

export const electionTime = defineSetting({
  name: "election-time",
  slots: { length: ballotTime },
  wordings: [
    `([the] (voting|vote) in [an|each|every] elections?|[an|each|every|all] elections?) ${LASTS} {length}`,
  ],
  examples: ["Voting in an election lasts 3 days."],
  says: "The vote in an election runs for up to {length}.",
});

export const vacancyBonus = defineSetting({
  name: "vacancy-prize",
  slots: { price: slot.price },
  wordings: [
    "(each|every|a) round of nominations in which (nobody|no one) runs adds {price} to (a|the) bonus for the [eventual] winner",
  ],
  examples: [
    "Each round of nominations in which nobody runs adds 5 points to a bonus for the eventual winner.",
  ],
  says: "Each round of nominations in which nobody runs adds {price} to what the eventual winner is paid.",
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
