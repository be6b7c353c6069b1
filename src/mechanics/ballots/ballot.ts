import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { authoritySchema } from "../../engine/law/clause.ts";
import { defineEvent, defineSlice, type EventType } from "../../engine/state.ts";
import { capitalise } from "../../language/inflection.ts";
import { nameKey } from "../../language/tokens.ts";
import { closingSchema, tieMethodSchema } from "./settings.ts";
import { thresholdSchema } from "./threshold.ts";

const voteSchema = z.union([
  z.object({ choice: z.enum(["for", "against", "abstain"]) }),
  z.object({ choice: z.enum(["candidate", "endorse"]), player: z.string() }),
]);
export type Vote = z.infer<typeof voteSchema>;

const testSchema = thresholdSchema.extend(authoritySchema.shape);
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
  quorum: floorSchema.nullable(),
  /** Where this is given, a vote against from anyone else defeats it. */
  mayDissent: z.array(z.string()).optional(),
  closing: closingSchema,
  tieBreak: authoritySchema.extend({ method: tieMethodSchema }).nullable(),
  length: z.number(),
});
export type Procedure = z.infer<typeof procedureSchema>;

export const questionSchema = z.object({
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
export type Question = z.infer<typeof questionSchema>;

export interface Ballot extends Question {
  readonly raisedAt: number;
  /** When the question last changed. */
  readonly wordedAt: number;
  /** Null until it opens; votes given before then are kept for it. */
  readonly procedure: Procedure | null;
  /** In the order in which they were first given. */
  readonly votes: ReadonlyMap<string, Vote & { at: number }>;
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
}

export const ballots = defineSlice<Ballots>("ballots", { live: new Map(), nextId: 1, nextNumber: 1 });

const id = z.int();

export const ballotRaised = ballots.event({
  name: "ballot-raised",
  schema: questionSchema,
  apply(draft, question, at) {
    const fresh = { raisedAt: at, wordedAt: at, procedure: null, votes: new Map(), tie: null, pausers: [] };
    draft.live.set(question.id, { ...question, ...fresh });
    draft.nextId = question.id + 1;
    if (question.number !== null) draft.nextNumber = question.number + 1;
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
  schema: z.object({ id, player: z.string(), vote: voteSchema }),
  apply: (draft, event, at) => draft.live.get(event.id)?.votes.set(event.player, { ...event.vote, at }),
  key: (event) => event.id,
});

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
});
export type CountedVote = z.infer<typeof countedVoteSchema>;

export const resultSchema = questionSchema.extend({
  outcome: z.enum(["passed", "failed", "lapsed", "withdrawn"]),
  winner: z.string().nullable(),
  /** Every voter's; empty if it never opened. */
  votes: z.array(countedVoteSchema),
  /** It ran out of time, so that the silent abstained. */
  timedOut: z.boolean(),
  explanation: z.string(),
});
export type Result = z.infer<typeof resultSchema>;

export function sayBallot({ noun, number, name }: Question): string {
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
  news: (result) => `${capitalise(sayBallot(result))}: ${sayOutcome(result)}.`,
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

export function topicOf({ id: ballotId }: Pick<Question, "id">): string {
  return `ballot:${ballotId}`;
}

export function yetToVote({ procedure, votes }: OpenBallot): string[] {
  return procedure.electorate.filter((voter) => !votes.has(voter));
}
