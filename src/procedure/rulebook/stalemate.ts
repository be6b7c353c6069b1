import type { Law, Provision } from "../../engine/law/law.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import { WINS } from "../../language/grammar/wording.ts";
import { bar, APPROVE, MAJORITY_OF_PLAYERS, type StatedBar } from "../ballots/bar.ts";

const STUCK = "play (cannot|can't|can no longer) (proceed|continue|go on)";
const LAST_WINS = `[then] the last player (to have [had] a proposal accepted|whose proposal was accepted) ${WINS}`;

export const stalemate = defineSetting({
  name: "stalemate",
  slots: { bar },
  wordings: [
    `(if|when) {bar} (finds?|agrees?|decides?|${APPROVE}) that ${STUCK} ${LAST_WINS}`,
    [`(if|when) ${STUCK} ${LAST_WINS}`, { bar: MAJORITY_OF_PLAYERS }],
  ],
  examples: [
    "If a majority of the players find that play cannot proceed, the last player to have a proposal accepted wins.",
  ],
  says: "If {bar} vote that play cannot proceed, the game ends, and the last player to have a proposal accepted wins.",
  isLasting: true,
});

export const impasse = defineSetting({
  name: "impasse",
  slots: { bar },
  wordings: [
    `(if|when) {bar} (finds?|agrees?|decides?) that ${STUCK} [then] (the player whose turn it is|the first player (unable to|who cannot) (complete|finish) a turn) ${WINS}`,
  ],
  examples: ["If a majority of the players find that play cannot proceed, the player whose turn it is wins."],
  says: "If {bar} vote that play cannot proceed, the game ends, and the player whose turn it is wins.",
  excludes: [stalemate.name],
  isLasting: true,
});

export function stalemateIn(law: Law): Provision<{ bar: StatedBar }> | undefined {
  return law.get(stalemate) ?? law.get(impasse);
}
