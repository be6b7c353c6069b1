/** The steps from a proposal's text to its open vote. A preview takes the same ones, on a copy. */

import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isActive, playerNames } from "../../engine/roster.ts";
import { SHORTEST_WINDOW } from "../../engine/time/time-limit.ts";
import { sayBallot, type Ballot, type Procedure, type Test } from "../ballots/ballot.ts";
import { votesNeeded } from "../ballots/bar.ts";
import { asTest } from "../ballots/kind.ts";
import { electorateFor, openBallot, type Terms } from "../ballots/lifecycle.ts";
import { isSecretBallot } from "../ballots/secrecy.ts";
import { votingTime } from "../ballots/settings.ts";
import { settingNow, variantNow } from "../programs/settings.ts";
import { hasNoVote } from "../restrictions/gate.ts";
import { adoption, denial, fewestInFavour, quorum, voters } from "./adoption-settings.ts";
import { testsFor } from "./change-thresholds.ts";
import type { Draft } from "./compile.ts";
import { proposalBallots, proposalFrozen, proposalRecorded, type LiveProposal } from "./proposal.ts";
import { proposing } from "./table-settings.ts";
import { weighing } from "./voting-power.ts";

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
  const toPass = ownTest ?? asTest(variantNow(game, adoption) ?? law.require(adoption));
  const mayEverVote = (name: string): boolean =>
    name !== proponent || !(toPass.bar.othersOnly || law.get(voters, "proponent"));
  const isBarred = (name: string): boolean => ["vote", deed].some((one) => hasNoVote(game, name, one));
  const electorate = electorateFor(game, toPass, proponent).filter(
    (name) => mayEverVote(name) && !isBarred(name) && (!law.get(voters, "inactive") || isActive(game, name)),
  );
  const [toFail, floor, turnout] = [
    settingNow(game, denial),
    settingNow(game, fewestInFavour),
    settingNow(game, quorum),
  ];
  const mostPossible = playerNames(game).filter(mayEverVote).length;
  return {
    electorate,
    toPass,
    toFail: toFail ? asTest(toFail) : null,
    fewestInFavour: floor
      ? { votes: Math.min(floor.value.votes, mostPossible), rule: floor.rule, source: floor.source }
      : null,
    quorum: turnout
      ? {
          votes: votesNeeded(turnout.value.bar, electorate.length),
          rule: turnout.rule,
          source: turnout.source,
        }
      : null,
  };
}

export function freeze(play: Play, number: number, { changes, orders }: Draft): void {
  play.record(proposalFrozen, { number, changes, orders });
}

/** All that the rules say of this proposal's vote, but its length. */
function termsFor(
  game: Game,
  { proposal, ballot }: LiveProposal,
  { outcome, orders }: Draft,
): Omit<Terms, "length"> {
  const { own, also } = testsFor(game, outcome.revisions, orders.length > 0);
  const terms = proposalTerms(game, proposal.proponent, "vote-on-proposals", own);
  const alsoToPass = also.map((test) => ({
    ...test,
    voters: electorateFor(game, test, proposal.proponent).filter((name) => terms.electorate.includes(name)),
  }));
  return {
    ...terms,
    ...weighing(game, terms.electorate),
    ...(alsoToPass.length > 0 && { alsoToPass }),
    ...(isSecretBallot(game, ballot) && { isSecret: true }),
  };
}

/** `about` follows the call to vote. */
export function callVote(
  play: Play,
  { proposal, ballot }: LiveProposal,
  draft: Draft,
  about: readonly Block[],
): void {
  const { length, fromRecording } = (variantNow(play, votingTime) ?? play.law.require(votingTime)).value;
  const spent = fromRecording ? play.at - proposal.recordedAt : 0;
  const terms = {
    ...termsFor(play, { proposal, ballot }, draft),
    length: Math.max(SHORTEST_WINDOW, play.law.lengthOf(length) - spent),
  };
  freeze(play, proposal.number, draft);
  openBallot(play, ballot, terms, `The vote on ${proposal.proponent}'s ${sayBallot(ballot)} is open.`, about);
}
