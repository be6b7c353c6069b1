import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { activeNames, playerNames } from "../../engine/roster.ts";
import { markOf } from "../../engine/sight.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { capitalise } from "../../english/inflection.ts";
import { askedToConfirm } from "./awaited.ts";
import {
  ballotClosed,
  ballotOpened,
  ballotOpposed,
  ballotTied,
  findBallot,
  isOpen,
  sayBallot,
  yetToVote,
} from "./ballot.ts";
import type { Ballot, OpenBallot, Procedure, Result, Test } from "./ballot.ts";
import { count, countVotes, isDecided } from "./count.ts";
import { follow } from "./following.ts";
import { aboutVotes } from "./secrecy.ts";
import { motionWorded, storable } from "./motion-wording.ts";
import { owesLastCall, remindVoters, votingProlonged, withExcuses } from "./reminders.ts";
import { closing, tieBreaking } from "./settings.ts";
import { withVoters } from "./threshold.ts";
import { howToVote, resultNotice, sayProcedure, threadOf } from "./wording.ts";

export const PAUSE = "pause";

export const voting: WindowType = defineWindow({
  name: "voting",
  // The end of the game lapses every ballot but a way out.
  outlastsGame: true,
  expire(play, key) {
    const ballot = findBallot(play, Number(key));
    if (!ballot || !isOpen(ballot)) return;
    if (owesLastCall(play, ballot)) prolong(play, ballot);
    else if (ballot.procedure.unopposed?.more && !passesUnopposed(ballot)) goOnOpposed(play, ballot);
    else conclude(play, ballot, true);
  },
  remind(play, key) {
    const ballot = findBallot(play, Number(key));
    if (ballot && isOpen(ballot)) remind(play, ballot);
  },
  abandon: abandonBallot,
  subject(game, key) {
    const ballot = findBallot(game, Number(key));
    return ballot && `the vote on ${sayBallot(ballot)}`;
  },
});

function remind(play: Play, ballot: OpenBallot): void {
  remindVoters(play, ballot, voting.find(play, String(ballot.id))?.closesAt ?? 0, sayDeadline(play, ballot));
}

/** Gives the time that should have followed the reminder. */
function prolong(play: Play, ballot: OpenBallot): void {
  play.record(votingProlonged, { id: ballot.id });
  const window = voting.open(play, String(ballot.id), Math.ceil(ballot.procedure.length / 4), {
    isQuiet: true,
  });
  play.announce({
    ...threadOf(ballot),
    windows: [window],
    blocks: [
      `The bot could not send its reminders of ${sayBallot(ballot)} in time, so the vote stays open.`,
      ...howToVote(ballot, sayDeadline(play, ballot)),
    ],
  });
  remind(play, ballot);
}

function passesUnopposed(ballot: OpenBallot): boolean {
  return (
    ballot.procedure.unopposed !== undefined && countVotes(ballot).every(({ choice }) => choice !== "against")
  );
}

function goOnOpposed(play: Play, ballot: OpenBallot): void {
  play.record(ballotOpposed, { id: ballot.id });
  const { more: length = 0, lastBeat } = ballot.procedure.unopposed ?? {};
  const window = voting.open(play, String(ballot.id), { length, lastBeat });
  play.announce({
    ...threadOf(ballot),
    windows: [window],
    blocks: [
      `There is a vote against ${sayBallot(ballot)}, so it needs the usual vote, which stays open.`,
      ...howToVote(ballot, sayDeadline(play, ballot)),
    ],
  });
}

/** A result that cannot be carried out whole is not carried out at all. */
export function abandonBallot(play: Play, key: string): void {
  const ballot = findBallot(play, Number(key));
  if (ballot) lapse(play, ballot, "the bot could not close it");
}

export function sayDeadline(game: Game, { id }: Ballot): string {
  return voting.sayDeadline(game, String(id));
}

export function isPaused(game: Game, { id }: Ballot): boolean {
  return voting.find(game, String(id))?.stoppedBy.includes(PAUSE) ?? false;
}

/** Those whom a test asks. An election, which has none, asks the active players. */
export function electorateFor(game: Game, toPass: Test | null, party: string | null): string[] {
  const asked = toPass?.bar.among === "players" ? playerNames(game) : activeNames(game);
  return toPass?.bar.othersOnly ? asked.filter((name) => name !== party) : asked;
}

export type Terms = Pick<Procedure, "toPass" | "length"> & Partial<Procedure>;

/** A bar of some players is of all, while none of those can vote. */
function amongElectorate(game: Game, test: Test, electorate: readonly string[]): Test {
  const { of: _some, ...ofAll } = test.bar;
  return withVoters(game, test, (name) => electorate.includes(name)) ?? { ...test, bar: ofAll };
}

/** Opens the vote and announces it. `about` follows the call to vote. */
export function openBallot(
  play: Play,
  ballot: Ballot,
  terms: Terms,
  lead: string,
  about: readonly Block[] | (() => readonly Block[]),
): void {
  const sayAbout = typeof about === "function" ? about : () => about;
  const tie = play.law.get(tieBreaking);
  const { electorate = electorateFor(play, terms.toPass, ballot.party) } = terms;
  const procedure: Procedure = {
    electorate,
    toFail: null,
    fewestInFavour: null,
    quorum: null,
    closing: play.law.get(closing)?.value.when ?? "all-voted",
    tieBreak: tie ? { method: tie.value.method, rule: tie.rule, source: tie.source } : null,
    ...terms,
    toPass: terms.toPass && amongElectorate(play, terms.toPass, electorate),
  };
  play.record(ballotOpened, { id: ballot.id, procedure }, terms.toPass?.rule ?? null);
  if (ballot.noun === "Motion")
    play.record(motionWorded, { id: ballot.id, blocks: storable([lead, ...sayAbout()]) });
  const opened = findBallot(play, ballot.id);
  if (!opened || !isOpen(opened)) return;
  const window = voting.open(play, String(ballot.id), procedure);
  // Where early votes have already settled it, the list hears only the result.
  if (opened.votes.size > 0 && isReadyToClose(play, opened)) return;
  const blocks = [
    lead,
    ...howToVote(opened, sayDeadline(play, ballot)),
    ...sayAbout(),
    sayProcedure(play, opened),
  ];
  play.announce({
    ...threadOf(opened),
    windows: [window],
    blocks,
  });
}

type Ending = Pick<Result, "outcome" | "explanation"> & Partial<Pick<Result, "winner" | "timedOut">>;

function recordResult(play: Play, ballot: Ballot, ending: Ending): Result {
  const { id, kind, noun, number, name, aliases, mover, party, candidates, matter } = ballot;
  const votes = isOpen(ballot) ? countVotes(ballot) : [];
  const paper = { id, kind, noun, number, name, aliases, mover, party, candidates, matter };
  const result: Result = {
    ...paper,
    votes: ending.timedOut ? withExcuses(play, ballot, votes) : votes,
    order: [...ballot.votes.keys()],
    ...markOf(play.law, aboutVotes(play, ballot)),
    winner: null,
    timedOut: false,
    ...ending,
  };
  voting.close(play, String(id));
  play.record(ballotClosed, result, ballot.procedure?.toPass?.rule ?? null);
  return result;
}

export function closeBallot(play: Play, ballot: Ballot, ending: Ending): void {
  play.announce(resultNotice(recordResult(play, ballot, ending)));
}

/** A lapse follows from something else, so it is told in the same letter. */
export function lapse(play: Play, ballot: Ballot, because: string): void {
  const why = `with no penalty, since ${because}.`;
  const { subject, topic } = resultNotice(
    recordResult(play, ballot, { outcome: "lapsed", explanation: `It lapsed ${why}` }),
  );
  play.postscript({ subject, topic, blocks: [`${capitalise(sayBallot(ballot))} has lapsed ${why}`] });
}

function conclude(play: Play, ballot: OpenBallot, timedOut: boolean): void {
  const counted = count(ballot, countVotes(ballot));
  if (counted.outcome !== "passed" && passesUnopposed(ballot)) {
    const explanation = `Nobody voted against it, which is enough (${ballot.procedure.unopposed?.source}).`;
    return closeBallot(play, ballot, { outcome: "passed", explanation });
  }
  if (counted.outcome !== "tied")
    return closeBallot(play, ballot, { ...counted, timedOut: timedOut && !passesUnopposed(ballot) });
  voting.close(play, String(ballot.id));
  play.record(ballotTied, { id: ballot.id, sides: counted.sides }, ballot.procedure.tieBreak?.rule ?? null);
}

function isReadyToClose(game: Game, ballot: OpenBallot): boolean {
  const awaitsObjection =
    passesUnopposed(ballot) &&
    yetToVote(ballot).length > 0 &&
    count(ballot, countVotes(ballot)).outcome !== "passed";
  return askedToConfirm(game, ballot).length === 0 && !awaitsObjection && isDecided(ballot);
}

/** Closes the ballot if there is nothing left to wait for. */
export function review(play: Play, id: number): void {
  const ballot = findBallot(play, id);
  if (!ballot || !isOpen(ballot) || ballot.tie) return;
  // Each vote that is cast or taken back brings the ballot here again.
  if (follow(play, ballot) || isPaused(play, ballot)) return;
  // A tie that a leaver has undone has no time left to run.
  const isOutOfTime = !voting.find(play, String(id));
  if (isOutOfTime || isReadyToClose(play, ballot)) conclude(play, ballot, isOutOfTime);
}

export function breakTie(play: Play, ballot: Ballot, side: string, explanation: string): void {
  const outcome = !ballot.candidates && side === "against" ? "failed" : "passed";
  closeBallot(play, ballot, {
    outcome,
    winner: ballot.candidates ? side : null,
    timedOut: true,
    explanation,
  });
}
