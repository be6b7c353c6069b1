/** A draft is adopted on one copy of the game and rejected on another, and both run on. This only watches. */

import type { Game } from "../../engine/game.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { GameEvent } from "../../engine/state.ts";
import { DAY } from "../../english/durations.ts";
import { findBallot, isOpen, yetToVote } from "../../procedure/ballots/ballot.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";
import type { Origin } from "../../procedure/proposals/preview.ts";
import { liveProposals } from "../../procedure/table/proposal.ts";
import { trigger } from "../../world/scene/trigger.ts";
import { mayHeedDissent } from "./own-vote.ts";
import { enactWithoutVote, holdVote, proponentOf, putToVote, votersOn, type Stance } from "./rehearsal.ts";
import { OutOfWork, Scratch } from "./scratch.ts";

export const WEEK = 7 * DAY;
const MONTH = 31 * DAY;

/** A stretch of play on one copy. */
export interface Run {
  readonly before: Game;
  readonly after: Game;
  readonly events: readonly GameEvent[];
}

/** The same stretch on both. */
export interface Pair {
  readonly adopted: Run;
  readonly rejected: Run;
}

export interface Experiment {
  /** The public copy, before anything is done to it. */
  readonly start: Game;
  /** Up to the close of a vote in which all are for it, or all against. */
  vote?: Pair & { readonly hasPassed: boolean };
  /** Its adoption with one voter not in favour, where it passes all the same. */
  readonly dissents: { readonly voter: string; readonly stance: Stance; readonly run: Run }[];
  yetToVote?: readonly string[];
  later?: Pair & { readonly length: number };
  /** What kept it from its end: the bound on work, or a fault in the bot. */
  stoppedBy?: "work" | "fault";
}

function identitiesIn(law: Law): Set<string> {
  return new Set(law.entries.flatMap((entry) => (law.enforces(entry) ? entry.identity : [])));
}

/** Tells what would be enforced under `after`, and is not under `before`. */
export function newness(before: Law, after: Law): (entry: Entry) => boolean {
  const known = before.registry.recall(identitiesIn, before);
  return (entry) => !known.has(entry.identity) && after.enforces(entry);
}

function changesWhatRuns(before: Law, after: Law): boolean {
  return (
    after.entries.some(newness(before, after)) ||
    before.entries.some(newness(after, before)) ||
    after.waiting.length !== before.waiting.length
  );
}

export function isTelling({ law }: Game, draft: Draft): boolean {
  return draft.orders.length > 0 || changesWhatRuns(law, draft.law);
}

function runOf(before: Game, ...copies: Scratch[]): Run {
  return { before, after: copies.at(-1)?.game ?? before, events: copies.flatMap(({ events }) => events) };
}

function tryDissents(found: Experiment, opened: Scratch, id: number, real: Game, origin: Origin): void {
  const ballot = findBallot(real, id);
  found.yetToVote = ballot && isOpen(ballot) ? yetToVote(ballot) : votersOn(opened.game, id);
  const voter = found.yetToVote.findLast((name) => name !== proponentOf(real, origin));
  if (voter === undefined) return;
  for (const stance of ["silent", "against", "abstain"] as const) {
    const copy = opened.fork();
    if (holdVote(copy, id, "for", new Map([[voter, stance]])))
      found.dissents.push({ voter, stance, run: runOf(found.start, opened, copy) });
  }
}

/** Day by day, so that there is something to tell if the work runs out. */
function runOn(
  found: Experiment,
  passed: Scratch,
  failed: Scratch,
  isAwaited: (pair: Pair) => boolean,
): void {
  const [adopted, rejected] = [passed.fork(), failed.fork()];
  for (let length = DAY; length <= MONTH; length += DAY) {
    for (const copy of [adopted, rejected]) copy.runUntil(passed.game.time + length);
    found.later = { length, adopted: runOf(passed.game, adopted), rejected: runOf(failed.game, rejected) };
    if (isOver(adopted.game) || (length >= WEEK && !isAwaited(found.later))) return;
  }
}

function conduct(found: Experiment, opened: Scratch, real: Game, draft: Draft, origin: Origin): void {
  const id = origin.isMotion ? undefined : putToVote(opened, real, draft, origin);
  const [passed, failed] = [opened.fork(), opened.fork()];
  if (id === undefined) enactWithoutVote(passed, draft, origin);
  const hasPassed = id === undefined || holdVote(passed, id, "for");
  // Of mere words, all that needs telling is whether their adoption would upset anything.
  if (id !== undefined && isTelling(real, draft)) holdVote(failed, id, "against");
  const { start } = found;
  found.vote = { hasPassed, adopted: runOf(start, opened, passed), rejected: runOf(start, opened, failed) };
  // Any change in what runs is played on, since even the reward for passing a setting can earn interest or win the game.
  if (!hasPassed || isOver(passed.game) || !changesWhatRuns(real.law, draft.law)) return;

  const { law } = passed.game;
  const fresh = law.all(trigger).filter(newness(real.law, law));
  if (id !== undefined && mayHeedDissent(fresh, found.vote.adopted, liveProposals(opened.game).length > 1))
    tryDissents(found, opened, id, real, origin);
  const scheduled = fresh.filter(({ value }) => value.cue.kind === "schedule");
  runOn(found, passed, failed, ({ adopted }) =>
    scheduled.some(({ rule }) => !adopted.events.some((event) => event.rule === rule)),
  );
}

export function experiment(real: Game, draft: Draft, origin: Origin): Experiment {
  const opened = Scratch.of(real, { isUnattended: true });
  const found: Experiment = { start: opened.game, dissents: [] };
  try {
    conduct(found, opened, real, draft, origin);
  } catch (error) {
    // The players are told, and can still propose: it may be the very proposal that mends the game.
    found.stoppedBy = error instanceof OutOfWork ? "work" : "fault";
    if (found.stoppedBy === "fault")
      real.venue.logFault?.("A preview could not try its draft in full", error);
  }
  return found;
}
