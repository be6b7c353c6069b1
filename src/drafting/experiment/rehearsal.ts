/** Takes a draft through its vote on a copy, by the code that does so in earnest. */

import type { Game } from "../../engine/game.ts";
import { enactOutcome } from "../../engine/law/enactment.ts";
import { carryOut } from "../../engine/law/orders.ts";
import { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import { isEvent } from "../../engine/state.ts";
import { isSame } from "../../language/syntax/union.ts";
import { findBallot, isOpen, type Side } from "../../procedure/ballots/ballot.ts";
import { review, voting } from "../../procedure/ballots/lifecycle.ts";
import { recordVote } from "../../procedure/ballots/secrecy.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import type { Origin } from "../../procedure/proposals/preview.ts";
import { route } from "../../procedure/proposals/table-settings.ts";
import { callVote, freeze, raise, record } from "../../procedure/proposals/tabling.ts";
import { currentTurn } from "../../procedure/rota/rota.ts";
import {
  liveProposals,
  proposalEnded,
  proposalRecorded,
  type LiveProposal,
} from "../../procedure/table/proposal.ts";
import type { Scratch } from "./scratch.ts";

export type Stance = Side | "silent";

export function proponentOf(game: Game, { proponent }: Origin): string | undefined {
  const names = playerNames(game);
  return names.includes(proponent) ? proponent : (currentTurn(game)?.player ?? names[0]);
}

/** A proposal is previewed in the decision that records it, before anything has followed from that. */
function isJustRecorded(real: Game, number: number): boolean {
  return (
    real instanceof Play &&
    real.events.some((one) => isEvent(proposalRecorded, one) && one.data.number === number)
  );
}

function tabled(play: Play, real: Game, draft: Draft, origin: Origin): LiveProposal {
  const live = liveProposals(play).find(({ proposal }) => proposal.number === origin.number);
  if (!live)
    return record(play, raise(play, "the draft", proponentOf(play, origin) ?? ""), origin.text, 1, draft);
  const { ballot, proposal } = live;
  const isFresh = isJustRecorded(real, proposal.number);
  if (!isFresh && isSame(proposal.frozen, { changes: draft.changes, orders: draft.orders })) return live;
  const revised = record(play, ballot, origin.text, proposal.version + Number(!isFresh), draft);
  if (isOpen(ballot)) freeze(play, proposal.number, draft);
  return revised;
}

/** Gives the id of its ballot. */
export function putToVote(copy: Scratch, real: Game, draft: Draft, origin: Origin): number {
  const { result: live } = copy.decide((play) => {
    const one = tabled(play, real, draft, origin);
    if (play.law.require(route).value.to === "vote" && !isOpen(one.ballot))
      callVote(play, one, draft, () => []);
    return one;
  });
  const ballot = findBallot(copy.game, live.ballot.id);
  if (ballot && !isOpen(ballot)) copy.decide((play) => callVote(play, live, draft, () => []));
  return live.ballot.id;
}

export function votersOn(game: Game, id: number): readonly string[] {
  return findBallot(game, id)?.procedure?.electorate ?? [];
}

/** Those who stand apart vote first, lest it close without them. If it does not close by itself, its time runs out. */
export function holdVote(
  copy: Scratch,
  id: number,
  side: Side,
  apart: ReadonlyMap<string, Stance> = new Map(),
): boolean {
  copy.decide((play) => {
    for (const player of new Set([...apart.keys(), ...votersOn(play, id)])) {
      const [choice, ballot] = [apart.get(player) ?? side, findBallot(play, id)];
      if (choice === "silent" || !ballot) continue;
      recordVote(play, ballot, player, { choice });
      review(play, id);
    }
    voting.close(play, String(id));
    voting.expire(play, String(id));
  });
  return copy.events.some(
    (one) => isEvent(proposalEnded, one) && one.data.ballot === id && one.data.outcome === "passed",
  );
}

export function enactWithoutVote(copy: Scratch, { outcome, orders }: Draft, { proponent: by }: Origin): void {
  copy.decide((play) => {
    enactOutcome(play, outcome, { kind: "proposal", number: 0, name: "the draft", by }, null);
    play.settle();
    carryOut(play, orders, "the draft");
  });
}
