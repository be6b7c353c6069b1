/** Proposals, and the votes on them, as things that the rule language can look at. */

import type { Fact, NativeSort } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import type { RuleChange } from "../../engine/law/enactment.ts";
import { findRule, firstNumberOf } from "../../engine/law/rules.ts";
import { playerJoined, playerNames } from "../../engine/roster.ts";
import { nameKey } from "../../english/tokens.ts";
import { numberOfId, thingId, THIS_RULE } from "../../language/syntax/things.ts";
import { proposalFrozen, proposalRecorded, table } from "./proposal.ts";

function recorded(game: Game, number: number) {
  const [last] = game.get(table).live.has(number) ? [] : backwards(game, proposalRecorded, number);
  return game.get(table).live.get(number) ?? last?.data;
}

/** One that has ended can still be spoken of, though it is not among "the proposals". */
export const proposalSort: NativeSort = {
  name: "proposal",
  prefix: "proposal #",
  all: (game) => [...game.get(table).live.keys()],
  find(game, number) {
    const proposal = recorded(game, number);
    return (
      proposal && { number, label: `proposal #${number}`, text: proposal.text, owner: proposal.proponent }
    );
  },
};

/** They are known from when its vote opens. */
function changesOf(game: Game, id: string): readonly RuleChange[] {
  const [frozen] = backwards(game, proposalFrozen, numberOfId(id));
  return frozen?.data.changes ?? [];
}

function changing(kind: RuleChange["kind"]): Fact {
  return {
    name: `${kind}s-a-rule`,
    of: proposalSort.name,
    says: `${kind}s a rule`,
    denial: `does not ${kind} a rule`,
    holds: (game, id) => changesOf(game, id).some((change) => change.kind === kind),
    ...(kind !== "enact" && { relation: { verb: kind, sort: THIS_RULE.sort } }),
    objects: (game, id) =>
      changesOf(game, id).flatMap((change) => {
        const rule =
          change.kind === kind && change.kind !== "enact" ? findRule(game, change.number) : undefined;
        const number = rule ? firstNumberOf(rule) : null;
        return number === null ? [] : thingId(THIS_RULE.sort, number);
      }),
  };
}

export const proposalFacts: readonly Fact[] = [
  changing("enact"),
  changing("amend"),
  changing("repeal"),
  {
    name: "quotes-titles",
    of: proposalSort.name,
    says: "quotes the title of each rule that it amends",
    denial: "amends a rule without quoting its title",
    holds(game, id) {
      const text = nameKey(recorded(game, numberOfId(id))?.text ?? "");
      return changesOf(game, id).every(
        (change) =>
          change.kind !== "amend" || text.includes(nameKey(findRule(game, change.number)?.title ?? "")),
      );
    },
  },
  {
    name: "tabled",
    of: proposalSort.name,
    says: "tabled",
    isAdjective: true,
    holds: (game, id) => game.get(table).live.get(numberOfId(id))?.frozen === null,
  },
];

/** More than will ever have joined one game. */
const SEATS = 1_000_000;

/** In the order of their first joining, which never changes. */
function everJoined({ venue }: Game): string[] {
  return [...new Set(venue.archive.find(playerJoined).map(({ data }) => data.player))];
}

function voteOf(game: Game, player: string, proposal: number): number[] {
  const seat = everJoined(game).indexOf(player);
  return seat === -1 ? [] : [proposal * SEATS + seat];
}

/** Each player has one on each proposal, cast or not, so it tells nothing of a secret ballot. */
export const voteSort: NativeSort = {
  name: "individual vote",
  prefix: "individual vote ",
  personal: { says: "vote", on: proposalSort.name },
  heldBy: (game, player, on = 0) => voteOf(game, player, on),
  all: (game) =>
    proposalSort
      .all(game)
      .flatMap((number) => playerNames(game).flatMap((player) => voteOf(game, player, number))),
  find(game, number) {
    const [owner, proposal] = [everJoined(game)[number % SEATS], Math.floor(number / SEATS)];
    return owner !== undefined && recorded(game, proposal)
      ? { number, label: `${owner}'s vote on #${proposal}`, text: "", owner }
      : undefined;
  },
};
