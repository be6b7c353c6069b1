import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { authoritySchema } from "../../engine/law/clause.ts";
import { sealed } from "../../engine/sight.ts";
import { defineEvent, defineSlice, type EventType } from "../../engine/state.ts";
import { lastBeatSchema } from "../../engine/time/beats.ts";
import { nameKey } from "../../english/tokens.ts";
import { barSchema } from "./bar.ts";
import { closingSchema, tieMethodSchema } from "./settings.ts";

const sideSchema = z.enum(["for", "against", "abstain"]);
export type Side = z.infer<typeof sideSchema>;

/** "FOR if #3 passes, otherwise AGAINST". The vote's own choice is what it counts as until that is settled. */
const stipulationSchema = z.object({
  number: z.int(),
  passes: z.boolean(),
  ifSo: sideSchema,
  otherwise: sideSchema,
});
type Stipulation = z.infer<typeof stipulationSchema>;

const voteSchema = z.union([
  z.object({ choice: sideSchema, on: stipulationSchema.optional(), isSettled: z.boolean().optional() }),
  z.object({ choice: z.enum(["candidate", "endorse"]), player: z.string() }),
]);
export type Vote = z.infer<typeof voteSchema>;

const testSchema = z.object({
  bar: barSchema,
  /** The ballot closes the moment that the bar is cleared. */
  atOnce: z.boolean().optional(),
  /** Where the bar is for one position only. */
  position: z.string().optional(),
  ...authoritySchema.shape,
  /** Those whose votes it counts, if not all. */
  voters: z.array(z.string()).optional(),
});
export type Test = z.infer<typeof testSchema>;

const floorSchema = authoritySchema.extend({ votes: z.int() });

/** How a ballot is run and counted, fixed when it opens. */
const procedureSchema = z.object({
  electorate: z.array(z.string()),
  /** Null in an election, where the most votes win. */
  toPass: testSchema.nullable(),
  /** Where there is one, a ballot that meets neither test lapses. */
  toFail: testSchema.nullable(),
  fewestInFavour: floorSchema.nullable(),
  quorum: floorSchema.extend({ voters: z.array(z.string()).optional() }).nullable(),
  /** Where this is given, a vote against from anyone else defeats it. */
  mayDissent: z.array(z.string()).optional(),
  /** Tests that this change must pass as well, each of its own voters. */
  alsoToPass: z.array(testSchema.extend({ voters: z.array(z.string()) })).optional(),
  /** It passes if no vote stands against it at the end of `length`. Otherwise it goes on for `more`. */
  unopposed: authoritySchema.extend({ more: z.number(), lastBeat: lastBeatSchema.optional() }).optional(),
  /** Each voter's votes, where not all have one. */
  weights: z.object({ of: z.array(z.tuple([z.string(), z.int()])), source: z.string() }).optional(),
  /** Teams that cast votes of their own when their members vote alike. */
  blocs: z.array(z.object({ name: z.string(), members: z.array(z.string()), votes: z.int() })).optional(),
  isSecret: z.boolean().optional(),
  closing: closingSchema,
  tieBreak: authoritySchema.extend({ method: tieMethodSchema }).nullable(),
  length: z.number(),
  lastBeat: lastBeatSchema.optional(),
});
export type Procedure = z.infer<typeof procedureSchema>;

export const paperSchema = z.object({
  id: z.int(),
  kind: z.string(),
  /** "Proposal", "Motion", "Election". */
  noun: z.string(),
  /** Proposals and motions share one numbering; the ballots that the bot calls itself have none. */
  number: z.int().nullable(),
  name: z.string(),
  aliases: z.array(z.string()),
  mover: z.string().nullable(),
  /** The player whom it concerns, as against "the other players". */
  party: z.string().nullable(),
  candidates: z.array(z.string()).nullable(),
  /** What its kind needs to know to carry it out. */
  matter: z.unknown(),
});
export type BallotPaper = z.infer<typeof paperSchema>;

export interface Ballot extends BallotPaper {
  readonly raisedAt: number;
  /** When the question last changed. */
  readonly wordedAt: number;
  /** Null until it opens; votes given before then are kept for it. */
  readonly procedure: Procedure | null;
  /** In the order in which they were first given. */
  readonly votes: ReadonlyMap<
    string,
    Vote & { at: number; changes?: number; isSecret?: boolean; isStanding?: boolean }
  >;
  /** The sides that are tied, once voting is over and only a tie-break remains. */
  readonly tie: readonly string[] | null;
  /** Those who have used their pause. */
  readonly pausers: readonly string[];
}

export type OpenBallot = Ballot & { readonly procedure: Procedure };

interface Ballots {
  live: Map<number, Ballot>;
  nextId: number;
  nextNumber: number;
  /** Where proposals have had numbers of their own: the first of those, and the next. */
  series?: { from: number; next: number };
}

export const ballots = defineSlice<Ballots>("ballots", { live: new Map(), nextId: 1, nextNumber: 1 });

const id = z.int();

export const ballotRaised = ballots.event({
  name: "ballot-raised",
  schema: paperSchema.extend({ isInSeries: z.boolean().optional() }),
  apply(draft, { isInSeries, ...paper }, at) {
    const fresh = { raisedAt: at, wordedAt: at, procedure: null, votes: new Map(), tie: null, pausers: [] };
    draft.live.set(paper.id, { ...paper, ...fresh });
    draft.nextId = paper.id + 1;
    if (paper.number === null) return;
    if (isInSeries) draft.series = { from: draft.series?.from ?? paper.number, next: paper.number + 1 };
    else draft.nextNumber = paper.number + 1;
  },
  key: ({ number }) => number ?? "unnumbered",
});

/** Lets a late reply find a closed ballot by its name. */
export const ballotNamed = defineEvent({
  name: "ballot-named",
  schema: z.object({ id, name: z.string() }),
  key: ({ name }) => nameKey(name),
});

export const ballotReworded = ballots.event({
  name: "ballot-reworded",
  schema: z.object({ id }),
  apply(draft, event, at) {
    const ballot = draft.live.get(event.id);
    if (!ballot) return;
    ballot.votes.clear();
    ballot.wordedAt = at;
  },
});

export const ballotOpened = ballots.event({
  name: "ballot-opened",
  schema: z.object({ id, procedure: procedureSchema }),
  apply(draft, event) {
    const ballot = draft.live.get(event.id);
    if (!ballot) return;
    ballot.procedure = event.procedure;
    for (const voter of ballot.votes.keys()) {
      if (!event.procedure.electorate.includes(voter)) ballot.votes.delete(voter);
    }
  },
});

export const voteCast = ballots.event({
  name: "vote-cast",
  schema: z.object({
    id,
    player: z.string(),
    vote: voteSchema,
    isSecret: z.boolean().optional(),
    /** When it was written, if it has been confirmed since. */
    asOf: z.number().optional(),
    /** A standing endorsement cast it. */
    isStanding: z.boolean().optional(),
  }),
  apply(draft, { id: ballotId, player, vote, isSecret, asOf, isStanding }, now) {
    const at = asOf ?? now;
    const votes = draft.live.get(ballotId)?.votes;
    // A player's first vote of their own is no change of mind.
    if (votes?.get(player)?.isStanding) votes.delete(player);
    const earlier = votes?.get(player);
    const changes = earlier ? (earlier.changes ?? 0) + Number(sayVote(earlier) !== sayVote(vote)) : 0;
    votes?.set(player, {
      at,
      ...vote,
      ...(changes > 0 && { changes }),
      ...(isSecret && { isSecret }),
      ...(isStanding && { isStanding }),
    });
    if (earlier || asOf === undefined) return;
    // It takes its place before the first votes that came while it waited.
    for (const [voter, later] of [...(votes ?? [])].filter(([, one]) => one.at > at && !one.changes)) {
      votes?.delete(voter);
      votes?.set(voter, later);
    }
  },
  key: (event) => event.id,
});

export const standingVoteDropped = ballots.event({
  name: "standing-vote-dropped",
  schema: z.object({ id, player: z.string() }),
  apply: (draft, event) => draft.live.get(event.id)?.votes.delete(event.player),
});

/** It comes just before the vote itself, so that what a rule hangs on it is done before that vote can decide anything. */
export const proponentVoted = defineEvent({
  name: "proponent-voted",
  schema: z.object({ number: z.int(), player: z.string(), choice: z.string() }),
});

/** The time for objections has ended with one standing. */
export const ballotOpposed = ballots.event({
  name: "ballot-opposed",
  schema: z.object({ id }),
  apply: (draft, event) => delete draft.live.get(event.id)?.procedure?.unopposed,
});

/** The ballot on which some votes on this one depended has closed. */
export const stipulationSettled = ballots.event({
  name: "stipulation-settled",
  schema: z.object({ id, number: z.int(), hasPassed: z.boolean() }),
  apply(draft, { id: ballotId, number, hasPassed }) {
    for (const vote of draft.live.get(ballotId)?.votes.values() ?? []) {
      if (!("on" in vote) || vote.on?.number !== number) continue;
      vote.choice = hasPassed === vote.on.passes ? vote.on.ifSo : vote.on.otherwise;
      vote.isSettled = true;
    }
  },
  unsealed: sealed,
});

export const votesBought = ballots.event({
  name: "votes-bought",
  schema: z.object({ id, player: z.string(), votes: z.int(), source: z.string() }),
  apply(draft, { id: ballotId, player, votes, source }) {
    const procedure = draft.live.get(ballotId)?.procedure;
    if (!procedure) return;
    const before = new Map(procedure.weights?.of);
    const sources = new Set([...(procedure.weights?.source.split(" and ") ?? []), source]);
    procedure.weights = {
      of: procedure.electorate.map((voter) => [
        voter,
        (before.get(voter) ?? 1) + (voter === player ? votes : 0),
      ]),
      source: [...sources].join(" and "),
    };
  },
});

export function sayVote(vote: Vote): string {
  if ("player" in vote) return `${vote.choice === "endorse" ? "with" : "for"} ${vote.player}`;
  return vote.on ? sayStipulation(vote.on) : vote.choice.toUpperCase();
}

export function sayStipulation({ number, passes, ifSo, otherwise }: Stipulation): string {
  return `${ifSo.toUpperCase()} if #${number} ${passes ? "passes" : "does not pass"}, otherwise ${otherwise.toUpperCase()}`;
}

/** A player who leaves the game is neither voter nor candidate. */
export const voterDropped = ballots.event({
  name: "voter-dropped",
  schema: z.object({ id, player: z.string() }),
  apply(draft, { id: ballotId, player }) {
    const ballot = draft.live.get(ballotId);
    if (!ballot) return;
    const isOther = (name: string): boolean => name !== player;
    ballot.votes.delete(player);
    ballot.tie = null;
    ballot.candidates &&= ballot.candidates.filter(isOther);
    if (ballot.procedure) ballot.procedure.electorate = ballot.procedure.electorate.filter(isOther);
    for (const [voter, vote] of ballot.votes) {
      if (vote.choice === "candidate" && vote.player === player) ballot.votes.delete(voter);
    }
  },
});

export const ballotPaused = ballots.event({
  name: "ballot-paused",
  schema: z.object({ id, player: z.string() }),
  apply: (draft, event) => draft.live.get(event.id)?.pausers.push(event.player),
});

export const ballotTied = ballots.event({
  name: "ballot-tied",
  schema: z.object({ id, sides: z.array(z.string()) }),
  apply(draft, event) {
    const ballot = draft.live.get(event.id);
    if (ballot) ballot.tie = event.sides;
  },
});

const countedVoteSchema = z.object({
  player: z.string(),
  choice: z.enum(["for", "against", "abstain", "candidate"]),
  candidate: z.string().optional(),
  endorsed: z.string().optional(),
  /** They cast no vote. */
  wasSilent: z.boolean().optional(),
  /** No reminder reached them in time, so that is not held against them. */
  wasUnreminded: z.boolean().optional(),
  /** How many votes it is, if not one. */
  weight: z.int().optional(),
  /** As it was cast, if that was on a condition. */
  stipulation: z.string().optional(),
});
export type CountedVote = z.infer<typeof countedVoteSchema>;

/** Whether a voter let the time run out, though reminded. */
export function keptSilent({ wasSilent, wasUnreminded }: CountedVote, timedOut: boolean): boolean {
  return timedOut && wasSilent === true && !wasUnreminded;
}

export const resultSchema = paperSchema.extend({
  outcome: z.enum(["passed", "failed", "lapsed", "withdrawn"]),
  winner: z.string().nullable(),
  /** Every voter's; empty if it never opened. */
  votes: z.array(countedVoteSchema),
  /** It ran out of time, so that the silent abstained. */
  timedOut: z.boolean(),
  explanation: z.string(),
  /** The voters, by when each first voted. */
  order: z.array(z.string()).optional(),
  isSecret: z.boolean().optional(),
});
export type Result = z.infer<typeof resultSchema>;

/** A secret vote is published as its totals: one for each side, with no name. */
export function withoutNames<T extends Pick<Result, "votes" | "isSecret" | "order">>(result: T): T {
  if (!result.isSecret) return result;
  const votes = (["for", "against", "abstain", "silent"] as const).flatMap((side): CountedVote[] => {
    const own = result.votes.filter(({ choice, wasSilent }) => (wasSilent ? "silent" : choice) === side);
    const weight = own.reduce((sum, vote) => sum + (vote.weight ?? 1), 0);
    const choice = side === "silent" ? "abstain" : side;
    return own.length === 0
      ? []
      : [{ player: "", choice, weight, ...(side === "silent" && { wasSilent: true }) }];
  });
  return { ...result, votes, order: [] };
}

export function sayBallot({ noun, number, name }: BallotPaper): string {
  return number === null
    ? `the ${noun.toLowerCase()} (${name})`
    : `${noun.toLowerCase()} #${number} (${name})`;
}

export function sayOutcome({ outcome, noun, winner, candidates }: Result): string {
  if (winner !== null) return `won by ${winner}`;
  if (candidates && outcome === "failed") return "without a winner";
  if (outcome === "passed") return noun === "Proposal" ? "accepted" : "carried";
  return outcome === "failed" ? "rejected" : outcome;
}

export const ballotClosed: EventType<Result> = ballots.event({
  name: "ballot-closed",
  schema: resultSchema,
  apply: (draft, result) => draft.live.delete(result.id),
  key: (result) => result.id,
  unsealed: withoutNames,
});

export function liveBallots(game: Game): Ballot[] {
  return [...game.get(ballots).live.values()];
}

export function findBallot(game: Game, ballotId: number): Ballot | undefined {
  return game.get(ballots).live.get(ballotId);
}

export function isOpen(ballot: Ballot): ballot is OpenBallot {
  return ballot.procedure !== null;
}

export function topicOf({ id: ballotId }: Pick<BallotPaper, "id">): string {
  return `ballot:${ballotId}`;
}

export function yetToVote({ procedure, votes }: OpenBallot): string[] {
  return procedure.electorate.filter((voter) => !votes.has(voter));
}
