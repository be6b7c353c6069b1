import type { z } from "zod";
import type { Roles } from "../../engine/exports.ts";
import type { Part, Role } from "../../language/natives.ts";
import type { Bindings } from "../../language/run/scene.ts";
import { inOrderOf } from "../../language/syntax/build.ts";
import { THING, thingId } from "../../language/syntax/things.ts";
import { type CountedVote, keptSilent } from "../ballots/ballot.ts";
import { weightOf } from "../ballots/count.ts";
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
    first: { says: "vote for it", pattern: `vote (for|in (favour|favor) [of]) ${IT}` },
    pattern: `(voted (for|in (favour|favor) [of]|yes [on])|supported|backed) ${IT}`,
    opposite: `(did not|didn't) vote (for|in (favour|favor) [of]) ${IT}`,
    noun: "[all] (its|the) supporters",
    counted: `vote (for|in (favour|favor) [of]) ${IT}|(yes|for) vote`,
    tally: `votes (for|in (favour|favor) [of]) ${IT}|(yes|for) votes`,
  },
  against: {
    says: "voted against it",
    first: { says: "vote against it", pattern: `vote against ${IT}` },
    pattern: `(voted (against|no [on])|opposed) ${IT}`,
    opposite: `(did not|didn't) vote against ${IT}`,
    noun: "[all] (its|the) opponents",
    counted: `vote against ${IT}|(no|against) vote`,
    tally: `votes against ${IT}|(no|against) votes`,
  },
  voted: {
    says: "voted on it",
    first: { says: "vote on it", pattern: `vote [on ${IT}]` },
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

export const VALUES: Record<string, Role> = {
  number: { says: "the proposal's number", pattern: "its number|the number of the proposal" },
  "share in favour": {
    says: "the share of all votes that are in favour",
    pattern: "(the|its) (share|fraction) of [the] votes (in (favour|favor)|for it)",
  },
};

export function valuesOf({
  number,
  votes = [],
}: Pick<Ending, "number"> & Partial<Ending>): Pick<Bindings, "values"> {
  const inFavour = weightOf(votes.filter(({ choice }) => choice === "for"));
  return { values: { number: [number, 1], "share in favour": [inFavour, Math.max(1, weightOf(votes))] } };
}

export function asThing(number: number): Roles {
  return { [THING]: [thingId("proposal", number)] };
}

export function rolesOf({ number, proponent: author, votes, timedOut, order = [] }: Ending): Roles {
  const who = (holds: (vote: CountedVote) => boolean): string[] =>
    votes.flatMap((vote) => (holds(vote) ? [vote.player] : []));
  const inTurn = (chosen?: string): string[] =>
    order.filter((voter) =>
      votes.some(({ player, choice }) => player === voter && (chosen ?? choice) === choice),
    );
  return {
    ...asThing(number),
    [inOrderOf("voted")]: inTurn(),
    [inOrderOf("for")]: inTurn("for"),
    [inOrderOf("against")]: inTurn("against"),
    proponent: [author],
    for: who(({ choice: chosen }) => chosen === "for"),
    against: who(({ choice: chosen }) => chosen === "against"),
    voted: who(({ wasSilent }) => !wasSilent),
    abstained: who((vote) => vote.choice === "abstain" && (!vote.wasSilent || keptSilent(vote, timedOut))),
    silent: who((vote) => keptSilent(vote, timedOut)),
  };
}
