import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { clauseSchema, type Clause } from "../../engine/law/clause.ts";
import { ruleChangeSchema, type RuleChange } from "../../engine/law/enactment.ts";
import { defineSlice } from "../../engine/state.ts";
import { resultSchema, withoutNames, type Ballot } from "../ballots/ballot.ts";
import { defineBallotKind } from "../ballots/kind.ts";

const versionSchema = z.object({
  number: z.int(),
  name: z.string(),
  proponent: z.string(),
  version: z.int(),
  text: z.string(),
  /** The rules that it names. */
  targets: z.array(z.int()),
  hasProblems: z.boolean(),
});

export interface Proposal extends z.infer<typeof versionSchema> {
  readonly recordedAt: number;
  /** What is being voted on, once the vote has opened. */
  readonly frozen: { readonly changes: readonly RuleChange[]; readonly orders: readonly Clause[] } | null;
}

interface Table {
  /** Tabled or in voting. */
  live: Map<number, Proposal>;
  /** Those whose votes are waiting to start, in order. */
  queue: number[];
}

export const table = defineSlice<Table>("proposals", { live: new Map(), queue: [] });

const number = z.int();

export const proposalRecorded = table.event({
  name: "proposal-recorded",
  schema: versionSchema,
  apply: (draft, proposal, at) =>
    draft.live.set(proposal.number, { ...proposal, recordedAt: at, frozen: null }),
  key: (proposal) => proposal.number,
  news: ({ proponent, version, number: numeral, name }) =>
    `${proponent} ${version === 1 ? "made" : "revised"} proposal #${numeral} (${name}).`,
});

export const queueChanged = table.event({
  name: "proposal-queue-changed",
  schema: z.object({ number, isQueued: z.boolean() }),
  apply(draft, event) {
    draft.queue = [
      ...draft.queue.filter((other) => other !== event.number),
      ...(event.isQueued ? [event.number] : []),
    ];
  },
});

export const proposalFrozen = table.event({
  name: "proposal-frozen",
  schema: z.object({ number, changes: z.array(ruleChangeSchema), orders: z.array(clauseSchema) }),
  apply(draft, { number: numeral, changes, orders }) {
    const proposal = draft.live.get(numeral);
    if (proposal) proposal.frozen = { changes, orders };
    draft.queue = draft.queue.filter((other) => other !== numeral);
  },
  key: (event) => event.number,
});

export const proposalEnded = table.event({
  name: "proposal-ended",
  schema: resultSchema
    .pick({ outcome: true, votes: true, timedOut: true, order: true, isSecret: true })
    .extend({
      number,
      ballot: z.int(),
      proponent: z.string(),
      wasInVoting: z.boolean(),
      orders: z.array(clauseSchema),
    }),
  apply(draft, event) {
    draft.live.delete(event.number);
    draft.queue = draft.queue.filter((other) => other !== event.number);
  },
  key: (event) => event.number,
  unsealed: withoutNames,
});

export const proposalBallots = defineBallotKind({ name: "proposal", noun: "Proposal", schema: z.null() });

export interface LiveProposal {
  readonly proposal: Proposal;
  readonly ballot: Ballot;
}

export function proposalOf(game: Game, ballot: Ballot): Proposal | undefined {
  return ballot.number === null ? undefined : game.get(table).live.get(ballot.number);
}

export function liveProposals(game: Game): LiveProposal[] {
  return proposalBallots.live(game).flatMap(({ ballot }) => {
    const proposal = proposalOf(game, ballot);
    return proposal ? [{ proposal, ballot }] : [];
  });
}
