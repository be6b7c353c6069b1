/** The steps from a proposal's text to its open vote. A preview takes the same ones, on a copy. */

import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { isActive, playerNames } from "../../engine/roster.ts";
import { markOf } from "../../engine/sight.ts";
import { fromNow, type TimeAllowed } from "../../engine/time/beats.ts";
import { settingIn, workedOut } from "../../world/scene/settings.ts";
import { sayBallot, type Ballot, type Procedure, type Test } from "../ballots/ballot.ts";
import { votesNeeded, type Bar } from "../ballots/bar.ts";
import { electorateFor, openBallot, type Terms } from "../ballots/lifecycle.ts";
import { aboutVotes } from "../ballots/secrecy.ts";
import { votingTime, votingPeriod } from "../ballots/settings.ts";
import { hasNoVote } from "../../world/restrictions/gate.ts";
import { adoption, denial, fewestInFavour, quorum, voters } from "../adoption/adoption-settings.ts";
import { testsFor } from "../adoption/change-thresholds.ts";
import { classThreshold, fits, unopposed } from "../adoption/classes.ts";
import { asTest, testOfSome, withVoters } from "../ballots/threshold.ts";
import type { Draft } from "./compile.ts";
import { proposalBallots, proposalFrozen, proposalRecorded, type LiveProposal } from "../table/proposal.ts";
import { proposing } from "./table-settings.ts";
import { weighing } from "../adoption/voting-power.ts";

export function raise(play: Play, name: string, proponent: string): Ballot {
  return proposalBallots.raise(play, { name, mover: proponent, party: proponent, matter: null });
}

export function record(
  play: Play,
  ballot: Ballot,
  text: string,
  version: number,
  draft: Draft,
): LiveProposal {
  const { name, number, mover } = ballot;
  const entry = {
    number: number ?? 0,
    name,
    proponent: mover ?? "",
    version,
    text,
    targets: draft.targets,
    hasProblems: draft.problems.length > 0,
  };
  play.record(proposalRecorded, entry, play.law.require(proposing).rule);
  return { ballot, proposal: { ...entry, recordedAt: play.at, frozen: null } };
}

/** How the rules now have a proposal by this player counted. */
export function proposalTerms(
  game: Game,
  proponent: string,
  deed: "vote-on-proposals" | "vote-on-motions" = "vote-on-proposals",
  ownTest?: Test,
): Omit<Terms, "length"> & Pick<Procedure, "electorate"> {
  const { law } = game;
  const isBarred = (name: string): boolean =>
    ["vote", deed].some((one) => hasNoVote(game, name, one)) ||
    (law.get(voters, "inactive") !== undefined && !isActive(game, name));
  const mayEverVoteBy = (name: string, bar: Bar): boolean =>
    name !== proponent || !(bar.othersOnly || law.get(voters, "proponent"));
  const mayVoteBy = (name: string, bar: Bar): boolean => mayEverVoteBy(name, bar) && !isBarred(name);
  const toPass =
    (ownTest && withVoters(game, ownTest, (name) => mayVoteBy(name, ownTest.bar))) ??
    testOfSome(game, adoption, mayVoteBy) ??
    asTest(game, law.require(adoption));
  const mayEverVote = (name: string): boolean => mayEverVoteBy(name, toPass.bar);
  const electorate = electorateFor(game, toPass, proponent).filter((name) => mayVoteBy(name, toPass.bar));
  const [toFail, floor, turnout] = [law.get(denial), settingIn(game, fewestInFavour), law.get(quorum)];
  const isVoterBy = (name: string, bar: Bar): boolean =>
    electorate.includes(name) && mayEverVoteBy(name, bar);
  const attendance = turnout && asTest(game, turnout);
  const present = attendance && withVoters(game, attendance, (name) => isVoterBy(name, attendance.bar));
  const mostPossible = playerNames(game).filter(mayEverVote).length;
  return {
    electorate,
    toPass,
    toFail: testOfSome(game, denial, isVoterBy) ?? (toFail ? asTest(game, toFail) : null),
    fewestInFavour: floor
      ? { votes: Math.min(floor.value.votes, mostPossible), rule: floor.rule, source: floor.source }
      : null,
    quorum: present
      ? {
          votes: votesNeeded(present.bar, (present.voters ?? electorate).length),
          rule: present.rule,
          source: present.source,
          ...(present.voters && { voters: present.voters }),
        }
      : null,
  };
}

export function freeze(play: Play, number: number, { changes, orders }: Draft): void {
  play.record(proposalFrozen, { number, changes, orders });
}

/** The sentences that give a frozen proposal a vote of its own kind. */
export function classesOf(game: Game, number: number): Entry[] {
  return [...game.law.all(classThreshold), ...game.law.all(unopposed)].filter(({ value }) =>
    fits(game, number, value.which),
  );
}

/** All that the rules say of this proposal's vote, given the usual length of one. */
function termsFor(
  game: Game,
  { proposal, ballot }: LiveProposal,
  { outcome, orders }: Draft,
  usual: TimeAllowed,
): Terms {
  const byChange = testsFor(game, outcome.revisions, orders.length > 0);
  const byClass = game.law
    .all(classThreshold)
    .filter(({ value }) => fits(game, proposal.number, value.which));
  const inPlace = byChange.own ? undefined : byClass.find(({ value }) => !value.isAlso);
  const testOf = (one: (typeof byClass)[number]): Test => asTest(game, one);
  const own = byChange.own ?? (inPlace && testOf(inPlace));
  const also = [...byChange.also, ...byClass.filter((one) => one !== inPlace).map(testOf)];
  const terms = proposalTerms(game, proposal.proponent, "vote-on-proposals", own);
  const alsoToPass = also.flatMap((test) => {
    const asked = electorateFor(game, test, proposal.proponent).filter((name) =>
      terms.electorate.includes(name),
    );
    const narrowed = withVoters(game, test, (name) => asked.includes(name));
    return narrowed ? [{ ...narrowed, voters: narrowed.voters ?? asked }] : [];
  });
  return {
    ...terms,
    ...((!own && also.length === 0 && consent(game, proposal.number, usual)) || usual),
    ...weighing(game, terms.electorate),
    ...(alsoToPass.length > 0 && { alsoToPass }),
    ...markOf(game.law, aboutVotes(game, ballot)),
  };
}

/** The vote first runs for the time in which to object. */
function consent(
  game: Game,
  number: number,
  { length, lastBeat }: TimeAllowed,
): Omit<Terms, "toPass"> | undefined {
  const quick = workedOut(game, unopposed).find(({ value }) => fits(game, number, value.which));
  if (!quick) return undefined;
  const [time, { rule, source }] = [fromNow(game, quick.value.length), quick];
  const more = Math.max(0, length - time.length);
  return { ...time, unopposed: { rule, source, more, ...(lastBeat && { lastBeat }) } };
}

/** `about` follows the call to vote, if one is sent. */
export function callVote(
  play: Play,
  { proposal, ballot }: LiveProposal,
  draft: Draft,
  about: () => readonly Block[],
): void {
  const period = votingPeriod(play);
  const since = play.law.get(votingTime)?.value.fromRecording ? proposal.recordedAt : play.at;
  freeze(play, proposal.number, draft);
  const usual = fromNow(play, period, since);
  const terms = termsFor(play, { proposal, ballot }, draft, usual);
  openBallot(play, ballot, terms, `The vote on ${proposal.proponent}'s ${sayBallot(ballot)} is open.`, about);
}
