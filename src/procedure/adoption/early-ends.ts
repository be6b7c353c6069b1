/** The ways in which a rule ends a proposal before its vote is counted. */

import { defineOccasion, plainly, type Act } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { sayWorked } from "../../engine/law/time-limit.ts";
import type { Play } from "../../engine/play.ts";
import { endOf } from "../../engine/time/beats.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { around, choice } from "../../english/phrase.ts";
import { IS, THEIR } from "../../english/words.ts";
import { numberOfId } from "../../language/syntax/things.ts";
import { settingIn } from "../../world/scene/settings.ts";
import { proponentVoted, type Ballot } from "../ballots/ballot.ts";
import { closeBallot, lapse } from "../ballots/lifecycle.ts";
import { A_PROPOSAL } from "./adoption-settings.ts";
import { proposalSort } from "../table/as-things.ts";
import { liveProposals } from "../table/proposal.ts";
import { asThing, AUTHOR, proponent } from "../table/roles.ts";

const REJECTED = `${IS} (rejected|defeated)|fails?`;

export const tableTime = defineSetting({
  name: "table-time",
  slots: {
    length: slot.period({ isPatient: true }),
    isRejected: slot.optional(slot.flag("", "is rejected"), "lapses"),
  },
  wordings: [
    (end: string) =>
      `${A_PROPOSAL} (that|which) ((has|have) been|is|are|stays?|remains?) (on the table|tabled) for [more than|at least] {length} (${end})`,
    (end: string) => `${A_PROPOSAL} (${end}) after {length} on the table`,
    (end: string) => `[a|any|each|every|all] tabled proposals? (${end}) after {length}`,
  ].flatMap((wording) => [wording("lapses?|expires?"), [wording(REJECTED), { isRejected: true }] as const]),
  examples: ["A proposal that has been on the table for 7 days lapses."],
  says: "A proposal {isRejected} if its vote has not opened {length} after it was first made.",
});

function reject(play: Play, ballot: Ballot, because: string): void {
  closeBallot(play, ballot, { outcome: "failed", explanation: `That is because ${because}.` });
}

export function tableDeadlines(game: Game): Appointment[] {
  const limit = settingIn(game, tableTime);
  if (!limit) return [];
  const { length, isRejected } = limit.value;
  const because = `it has been on the table for ${sayWorked(length)} (${limit.source})`;
  return liveProposals(game)
    .filter(({ proposal }) => !proposal.frozen)
    .map(({ ballot }) => ({
      at: endOf(game, length, ballot.raisedAt),
      what: "the lapse of a tabled proposal",
      run: (play) => (isRejected ? reject : lapse)(play, ballot, because),
    }));
}

const SIDES = { for: "votes for", against: "votes against", abstain: "abstains on" };
const side = choice(SIDES).map((detail) => ({ detail }));

export const ownVote = defineOccasion({
  name: "proponent-vote",
  on: proponentVoted,
  examples: ["Whenever the proponent of a proposal votes against it, it is rejected."],
  roles: { proponent },
  actor: "proponent",
  thing: proposalSort.name,
  happens: around(`the (${AUTHOR}) of (a|any) proposal|(a|any) proposal's (${AUTHOR})`, side, "it"),
  does: around("", side, `(${THEIR}) own proposal`),
  says: ({ detail }) => `a player ${new Map(Object.entries(SIDES)).get(detail ?? "")} their own proposal`,
  cast: ({ number, player, choice: chosen }, { detail }) =>
    chosen === detail ? { ...asThing(number), proponent: [player] } : null,
});

function ending(name: string, says: string, pattern: string, end: typeof lapse): Act {
  return {
    name,
    of: proposalSort.name,
    examples: [`Whenever the Tide reaches 9, each tabled proposal ${says}.`],
    does: plainly(pattern),
    says: () => says,
    run(play, id, _particulars, { source }) {
      const live = liveProposals(play).find(({ proposal }) => proposal.number === numberOfId(id));
      if (live) end(play, live.ballot, `${source} says so`);
    },
  };
}

export const endingActs: readonly Act[] = [
  ending("reject", "is rejected", REJECTED, reject),
  ending("lapse", "lapses", "lapses?", lapse),
];
