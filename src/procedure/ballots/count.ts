import { joinWords, quantity } from "../../english/inflection.ts";
import {
  sayStipulation,
  type CountedVote,
  type OpenBallot,
  type Procedure,
  type Test,
  type Vote,
} from "./ballot.ts";
import { isSimpleMajority, sayBar, votesNeeded } from "./bar.ts";

type Count =
  | { outcome: "passed" | "failed" | "lapsed"; winner: string | null; explanation: string }
  | { outcome: "tied"; sides: string[]; explanation: string };

/** The vote at the end of a player's endorsements. There is none if they lead to silence, or in a circle. */
export function finalVote(votes: OpenBallot["votes"], player: string): Vote | undefined {
  let vote = votes.get(player);
  for (let steps = 0; vote?.choice === "endorse" && steps < votes.size; steps++)
    vote = votes.get(vote.player);
  return vote?.choice === "endorse" ? undefined : vote;
}

/** Each voter's vote as it stands, with endorsements followed to their end. */
export function countVotes({
  procedure,
  votes,
}: Pick<OpenBallot, "votes"> & { procedure: Pick<Procedure, "electorate" | "weights"> }): CountedVote[] {
  const weights = new Map(procedure.weights?.of);
  return procedure.electorate.map((player) => {
    const [own, weight = 1] = [votes.get(player), weights.get(player)];
    const vote = finalVote(votes, player);
    return {
      player,
      choice: !vote || vote.choice === "endorse" ? "abstain" : vote.choice,
      ...(weight !== 1 && { weight }),
      ...(!own && { wasSilent: true }),
      ...(vote?.choice === "candidate" && { candidate: vote.player }),
      ...(own?.choice === "endorse" && { endorsed: own.player }),
      ...(own && "on" in own && own.on && { stipulation: sayStipulation(own.on) }),
    };
  });
}

/** The side that a vote is on: "for", "against" or a candidate. */
export function sideOf(vote: CountedVote): string | null {
  return vote.choice === "abstain" ? null : (vote.candidate ?? vote.choice);
}

export function weightOf(votes: readonly CountedVote[]): number {
  return votes.reduce((sum, { weight = 1 }) => sum + weight, 0);
}

function tally(votes: readonly CountedVote[], choice: CountedVote["choice"]): number {
  return weightOf(votes.filter((vote) => vote.choice === choice));
}

/** The votes of the teams whose members all voted for, or all against. */
function blocVotes({ blocs = [] }: Procedure, votes: readonly CountedVote[]): CountedVote[] {
  return blocs.flatMap(({ name, members, votes: weight }): CountedVote[] => {
    const [choice, other] = new Set(
      votes.filter(({ player }) => members.includes(player)).map((vote) => vote.choice),
    );
    return (choice === "for" || choice === "against") && !other ? [{ player: name, choice, weight }] : [];
  });
}

function applyTest(
  test: Test,
  side: "for" | "against",
  ballot: OpenBallot,
  all: readonly CountedVote[],
): { isMet: boolean; says: string } {
  const own = all.filter(
    ({ player }) =>
      (!test.bar.othersOnly || player !== ballot.party) && (test.voters?.includes(player) ?? true),
  );
  // A number of players is of heads, and a share is of their votes.
  const isByHeads = "votes" in test.bar.need;
  const blocs = isByHeads ? [] : blocVotes(ballot.procedure, own);
  const votes = isByHeads ? own.map((vote) => ({ ...vote, weight: 1 })) : [...own, ...blocs];
  const outOf = weightOf(votes) - (test.bar.among === "cast" ? tally(votes, "abstain") : 0);
  const [had, needed] = [tally(votes, side), votesNeeded(test.bar, outOf)];
  const [aim, direction] = side === "for" ? ["Passing", "in favour"] : ["Denying it", "against"];
  const { weights, isSecret } = ballot.procedure;
  const teams = blocs.map(
    ({ player, choice, weight = 1 }) =>
      ` ${player}, voting alike, added ${quantity(weight, "vote")} ${choice}.`,
  );
  const notes = [
    weights && !isByHeads ? ` Votes are weighted (${weights.source}).` : "",
    ...(isSecret ? [] : teams),
  ];
  return {
    isMet: had >= needed,
    says: `${isSecret && test.bar.of ? "" : `It had ${had} of ${outOf} ${direction}. `}${aim} takes ${needed}: ${sayBar(test.bar)} (${test.source}).${notes.join("")}`,
  };
}

function countElection({ candidates, procedure }: OpenBallot, votes: readonly CountedVote[]): Count {
  const scores = (candidates ?? []).map((name) => ({
    name,
    score: votes.filter(({ candidate }) => candidate === name).length,
  }));
  const best = Math.max(0, ...scores.map(({ score }) => score));
  const leaders = scores.flatMap(({ name, score }) => (score === best ? [name] : []));
  if (best === 0) return { outcome: "failed", winner: null, explanation: "No candidate had a vote." };
  if (leaders.length === 1) {
    return {
      outcome: "passed",
      winner: leaders[0] ?? null,
      explanation: `${leaders[0]} had the most votes: ${best} of ${votes.length}.`,
    };
  }
  const explanation = `${joinWords(leaders)} had ${quantity(best, "vote")} each.`;
  return procedure.tieBreak
    ? { outcome: "tied", sides: leaders, explanation }
    : { outcome: "failed", winner: null, explanation: `${explanation} No rule breaks a tie.` };
}

function isEvenlySplit({ bar, voters }: Test, all: readonly CountedVote[]): boolean {
  const votes = all.filter(({ player }) => voters?.includes(player) ?? true);
  const inFavour = tally(votes, "for");
  const isWhole = bar.among === "cast" || inFavour * 2 === weightOf(votes);
  return isSimpleMajority(bar) && inFavour > 0 && inFavour === tally(votes, "against") && isWhole;
}

/** "nobody against but Ada". */
export function sayDissent(mayDissent: readonly string[]): string {
  return `nobody against${mayDissent.length > 0 ? ` but ${joinWords(mayDissent)}` : ""}`;
}

/** The result if voting stopped with these votes. */
export function count(ballot: OpenBallot, votes: readonly CountedVote[]): Count {
  const { toPass, toFail, fewestInFavour, quorum, tieBreak, mayDissent } = ballot.procedure;
  if (!toPass) return countElection(ballot, votes);
  const turnout = votes.filter(
    ({ player, wasSilent }) => !wasSilent && (quorum?.voters?.includes(player) ?? true),
  ).length;
  if (quorum && turnout < quorum.votes) {
    return {
      outcome: "lapsed",
      winner: null,
      explanation: `It needed ${quorum.votes}${quorum.voters ? ` of ${joinWords(quorum.voters)}` : ""} to vote (${quorum.source}), and ${turnout} did.`,
    };
  }
  const pass = applyTest(toPass, "for", ballot, votes);
  const isTooFew = fewestInFavour !== null && tally(votes, "for") < fewestInFavour.votes;
  if (pass.isMet && isTooFew) {
    const explanation = `${pass.says} But it also needed at least ${fewestInFavour.votes} in favour (${fewestInFavour.source}).`;
    return { outcome: "failed", winner: null, explanation };
  }
  const objectors = votes.flatMap(({ player, choice }) =>
    choice === "against" && mayDissent && !mayDissent.includes(player) ? [player] : [],
  );
  if (pass.isMet && objectors.length > 0) {
    const explanation = `${pass.says} But it also needed ${sayDissent(mayDissent ?? [])}, and ${joinWords(objectors)} voted against.`;
    return { outcome: "failed", winner: null, explanation };
  }
  const further = (ballot.procedure.alsoToPass ?? []).map((test) => applyTest(test, "for", ballot, votes));
  const isHeldUp = further.some(({ isMet }) => !isMet);
  if (pass.isMet) {
    const explanation = [
      pass.says,
      ...further.map(({ says }) => `This change has a test of its own too. ${says}`),
    ].join(" ");
    return { outcome: isHeldUp ? "failed" : "passed", winner: null, explanation };
  }
  if (
    tieBreak &&
    !isTooFew &&
    !isHeldUp &&
    isEvenlySplit(toPass, [...votes, ...blocVotes(ballot.procedure, votes)])
  ) {
    return { outcome: "tied", sides: ["for", "against"], explanation: "The vote was evenly split." };
  }
  if (!toFail) return { outcome: "failed", winner: null, explanation: pass.says };
  const fail = applyTest(toFail, "against", ballot, votes);
  return fail.isMet
    ? { outcome: "failed", winner: null, explanation: fail.says }
    : { outcome: "lapsed", winner: null, explanation: `${pass.says} ${fail.says}` };
}

/** Whether the silent can still change the result, tried with all of them on each side in turn. */
function isCertain(ballot: OpenBallot): boolean {
  const sides = ballot.candidates?.map((player) => ({ choice: "candidate" as const, player })) ?? [
    { choice: "for" as const },
    { choice: "against" as const },
  ];
  const asItStands = count(ballot, countVotes(ballot));
  return sides.every((side) => {
    const votes = new Map(
      ballot.procedure.electorate.map((voter) => [voter, ballot.votes.get(voter) ?? { ...side, at: 0 }]),
    );
    const supposed = count(ballot, countVotes({ ...ballot, votes }));
    return (
      supposed.outcome !== "tied" &&
      asItStands.outcome === supposed.outcome &&
      asItStands.winner === supposed.winner
    );
  });
}

/** Whether the ballot is to close now, without waiting for its deadline. */
export function isDecided(ballot: OpenBallot): boolean {
  const { electorate, closing, toPass, toFail } = ballot.procedure;
  if (ballot.candidates?.length === 0) return true;
  if ([...ballot.votes.values()].some((vote) => "on" in vote && vote.on && !vote.isSettled)) return false;
  if (closing !== "deadline" && ballot.votes.size === electorate.length) return true;
  if (closing === "certain" && isCertain(ballot)) return true;
  if (!toPass?.atOnce && !toFail?.atOnce) return false;
  // A share of the votes cast is met by the first vote, so there "at once" waits for certainty.
  if (toPass?.bar.among === "cast") return isCertain(ballot);
  const votes = countVotes(ballot);
  const { outcome } = count(ballot, votes);
  if (outcome === "passed") return toPass?.atOnce === true;
  return outcome === "failed" && toFail?.atOnce === true && applyTest(toFail, "against", ballot, votes).isMet;
}
