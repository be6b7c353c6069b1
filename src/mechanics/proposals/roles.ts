import type { z } from "zod";
import type { Roles } from "../../engine/exports.ts";
import type { Part, Role } from "../../program/natives.ts";
import type { CountedVote } from "../ballots/ballot.ts";
import type { proposalEnded } from "./proposal.ts";

export type Ending = z.infer<typeof proposalEnded.schema>;

const IT = "[it|the proposal|that proposal|thereof|thereon]";
export const AUTHOR = "proponent|proposer|author";

export const proponent: Role = {
  says: "the proponent",
  pattern: `(its|the|the proposal's) (${AUTHOR})|the (${AUTHOR}) of (the|that) proposal|(the player (who|that)|whoever) (proposed|made|wrote|submitted) it|the proposing player`,
};

export const PARTS: Record<string, Part> = {
  for: {
    says: "voted for it",
    pattern: `(voted (for|in (favour|favor) [of]|yes [on])|supported|backed) ${IT}`,
    opposite: `(did not|didn't) vote (for|in (favour|favor) [of]) ${IT}`,
    noun: "[all] (its|the) supporters",
    counted: `vote (for|in (favour|favor) [of]) ${IT}|(yes|for) vote`,
    tally: `votes (for|in (favour|favor) [of]) ${IT}|(yes|for) votes`,
  },
  against: {
    says: "voted against it",
    pattern: `(voted (against|no [on])|opposed) ${IT}`,
    opposite: `(did not|didn't) vote against ${IT}`,
    noun: "[all] (its|the) opponents",
    counted: `vote against ${IT}|(no|against) vote`,
    tally: `votes against ${IT}|(no|against) votes`,
  },
  voted: {
    says: "voted on it",
    pattern: `voted [on ${IT}]`,
    noun: "(each|every|all) voters?",
    counted: "vote [cast]",
    tally: "votes [cast]|voters",
  },
  abstained: {
    says: "abstained",
    pattern: `abstained [on ${IT}]`,
    counted: "abstention",
    tally: "abstentions",
  },
  silent: { says: "failed to vote on it", pattern: `(did not|didn't|failed to) vote [on ${IT}]` },
};

export function rolesOf({ proponent: author, votes, timedOut }: Ending): Roles {
  const who = (holds: (vote: CountedVote) => boolean): string[] =>
    votes.flatMap((vote) => (holds(vote) ? [vote.player] : []));
  return {
    proponent: [author],
    for: who(({ choice: chosen }) => chosen === "for"),
    against: who(({ choice: chosen }) => chosen === "against"),
    voted: who(({ wasSilent }) => !wasSilent),
    abstained: who(({ choice: chosen, wasSilent }) => chosen === "abstain" && (timedOut || !wasSilent)),
    silent: who(({ wasSilent }) => wasSilent === true && timedOut),
  };
}
