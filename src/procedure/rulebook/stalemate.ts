import type { ClauseType, Law, Provision } from "../../engine/law/law.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { WINS } from "../../language/grammar/wording.ts";
import { APPROVE, enoughVoters, MAJORITY_OF_PLAYERS } from "../ballots/bar.ts";
import { defineThreshold, type Threshold } from "../ballots/threshold.ts";

const STUCK = "play (cannot|can't|can no longer) (proceed|continue|go on)";
const LAST_WINS = `[then] the last player (to have [had] a proposal accepted|whose proposal was accepted) ${WINS}`;

export const stalemate = defineThreshold({
  name: "stalemate",
  examples: [
    "If a majority of the players find that play cannot proceed, the last player to have a proposal accepted wins.",
  ],
  reads: oneOf(
    around("if|when", enoughVoters, `(finds?|agrees?|decides?|${APPROVE}) that ${STUCK} ${LAST_WINS}`),
    phrase`(if|when) ${STUCK} ${LAST_WINS}`.as(MAJORITY_OF_PLAYERS),
  ).map((bar) => ({ bar })),
  says: (bar) =>
    `If ${bar} vote that play cannot proceed, the game ends, and the last player to have a proposal accepted wins.`,
});

export const impasse: ClauseType<Threshold> = {
  ...defineThreshold({
    name: "impasse",
    examples: [
      "If a majority of the players find that play cannot proceed, the player whose turn it is wins.",
    ],
    reads: around(
      "if|when",
      enoughVoters,
      `(finds?|agrees?|decides?) that ${STUCK} [then] (the player whose turn it is|the first player (unable to|who cannot) (complete|finish) a turn) ${WINS}`,
    ).map((bar) => ({ bar })),
    says: (bar) =>
      `If ${bar} vote that play cannot proceed, the game ends, and the player whose turn it is wins.`,
  }),
  excludes: [stalemate.name],
};

export function stalemateIn(law: Law): Provision<Threshold> | undefined {
  return law.get(stalemate) ?? law.get(impasse);
}
