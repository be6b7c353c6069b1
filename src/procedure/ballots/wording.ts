import { aside, type Block, type Notice, type Reply } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { shown } from "../../engine/sight.ts";
import { capitalise, joinWords, quantity } from "../../english/inflection.ts";
import { keptSilent, sayBallot, sayOutcome, sayVote, topicOf, withoutNames } from "./ballot.ts";
import type { Ballot, CountedVote, OpenBallot, BallotPaper, Result } from "./ballot.ts";
import { sayBar, votesNeeded } from "./bar.ts";
import { sayDissent, sideOf, weightOf } from "./count.ts";
import { followersOn } from "./standing.ts";

/** "Vote on #3: Hats". The number before the colon is how a reply with no headers finds its ballot. */
export function subjectOf(lead: string, { number, name }: BallotPaper): string {
  return `${lead}${number === null ? "" : ` #${number}`}: ${name}`;
}

export function voteSubject(ballot: BallotPaper): string {
  if (ballot.number !== null) return subjectOf("Vote on", ballot);
  return subjectOf(ballot.candidates ? "Election" : "Vote", ballot);
}

/** The thread of a letter that calls for votes. */
export function threadOf(ballot: Ballot): Omit<Notice, "blocks"> {
  const privacy = ballot.procedure?.isSecret && { wantsPrivateReplies: true };
  return { topic: topicOf(ballot), subject: voteSubject(ballot), ...privacy };
}

/** What to write for each way of voting on a ballot, in or out of its thread. */
export function waysToVote(ballot: BallotPaper & Partial<Pick<Ballot, "procedure">>): Reply[] {
  const subject = `Re: ${voteSubject(ballot)}`;
  const target = ballot.number === null ? ballot.name : `#${ballot.number}`;
  const choices = ballot.candidates?.map((name) => ({
    label: `For ${name}`,
    body: `I vote for ${name} as ${ballot.name}.`,
  })) ?? [
    { label: "For", body: `I vote for ${target}.` },
    { label: "Against", body: `I vote against ${target}.` },
  ];
  return [...choices, { label: "Abstain", body: `I abstain on ${target}.` }].map((reply) => ({
    ...reply,
    subject,
    ...(ballot.procedure?.isSecret && { isPrivate: true }),
  }));
}

export function howToVote(ballot: Ballot, deadline: string): Block[] {
  const replies: Block = { kind: "replies", replies: waysToVote(ballot) };
  if (ballot.procedure?.isSecret)
    return [
      `The vote is secret. Reply to the bot alone, and to nobody else, with FOR, AGAINST or ABSTAIN ${deadline}.`,
      replies,
    ];
  if (!ballot.candidates) return [`Reply with FOR, AGAINST or ABSTAIN ${deadline}.`, replies];
  const sample = ballot.candidates.map((name) => `"I vote for ${name} as ${ballot.name}."`);
  return [`Reply ${deadline} with ${joinWords(sample, "or")}`, replies];
}

const MOST_NAMES = 30;

export function sayNames(names: readonly string[]): string {
  if (names.length <= MOST_NAMES) return joinWords(names) || "nobody";
  return `${names.slice(0, MOST_NAMES).join(", ")} and ${names.length - MOST_NAMES} more`;
}

export function sayProcedure(game: Game, ballot: OpenBallot): Block {
  const { procedure, votes } = ballot;
  const {
    electorate,
    toPass,
    fewestInFavour,
    closing,
    mayDissent,
    unopposed,
    weights,
    alsoToPass = [],
    blocs = [],
  } = procedure;
  const own = new Map(weights?.of);
  const isByHeads = toPass !== null && "votes" in toPass.bar.need;
  const total = (toPass?.voters ?? electorate).reduce(
    (sum, voter) => sum + (isByHeads ? 1 : (own.get(voter) ?? 1)),
    0,
  );
  const needed = toPass && Math.max(votesNeeded(toPass.bar, total), fewestInFavour?.votes ?? 0);
  const voters = electorate.map((voter) =>
    weights ? `${voter} (${quantity(own.get(voter) ?? 1, "vote")})` : voter,
  );
  const number =
    toPass?.bar.among === "cast" || blocs.length > 0
      ? ""
      : `${weights && !isByHeads ? quantity(needed ?? 0, "vote") : needed} in favour: `;
  const early = [...votes].map(
    ([player, vote]) => shown(game.law, procedure, `${player} (${sayVote(vote)})`) ?? player,
  );
  const following = followersOn(game, ballot).map(({ player, leader }) => `${player} with ${leader}`);
  return aside(
    [
      `Voters: ${sayNames(voters)}.`,
      toPass ? `It needs ${number}${sayBar(toPass.bar)} (${toPass.source}).` : "The most votes win.",
      ...alsoToPass.map(({ bar, source }) => `It also needs ${sayBar(bar)} (${source}).`),
      unopposed ? `But it passes anyway if nobody is against it at the deadline (${unopposed.source}).` : "",
      mayDissent ? `It also needs ${sayDissent(mayDissent)}.` : "",
      early.length > 0 ? `Already in: ${sayNames(early)}.` : "",
      following.length > 0 ? `Unless they vote themselves: ${sayNames(following)}.` : "",
      `You can change your vote until the close${closing === "deadline" ? "" : ", which may come early"}.`,
    ]
      .filter((sentence) => sentence !== "")
      .join(" "),
  );
}

/** "Bo (2 votes)", "Cy (following Ada)". */
export function sayVoter({ player, weight = 1, endorsed, stipulation }: CountedVote): string {
  const notes = [
    weight !== 1 && quantity(weight, "vote"),
    endorsed && `following ${endorsed}`,
    stipulation,
  ].filter(Boolean);
  return player !== "" && notes.length > 0 ? `${player} (${notes.join("; ")})` : player;
}

export function tallyTable(paper: BallotPaper, votes: readonly CountedVote[], timedOut: boolean): Block {
  const voter = (vote: CountedVote): string =>
    vote.player === "" ? "(secret)" : `${sayVoter(vote)}${keptSilent(vote, timedOut) ? " (silent)" : ""}`;
  const row = (label: string, voters: readonly CountedVote[]): string[] => [
    label,
    String(weightOf(voters)),
    [...new Set(voters.map(voter))].join(", "),
  ];
  const sides = (paper.candidates ?? ["for", "against"]).map((side) =>
    row(
      paper.candidates ? side : capitalise(side),
      votes.filter((vote) => sideOf(vote) === side),
    ),
  );
  const isAbsent = (vote: CountedVote): boolean => vote.wasSilent === true && !keptSilent(vote, timedOut);
  const abstaining = votes.filter((vote) => sideOf(vote) === null && !isAbsent(vote));
  const absent = votes.filter(isAbsent);
  const others = [row("Abstain", abstaining), row("Had not voted", absent)].filter(
    ([, many]) => many !== "0",
  );
  return { kind: "table", header: ["Vote", "Count", "Who"], rows: [...sides, ...others] };
}

export function resultNotice(result: Result): Notice {
  const outcome = sayOutcome(result);
  const whose =
    result.mover === null ? capitalise(sayBallot(result)) : `${result.mover}'s ${sayBallot(result)}`;
  const wasCounted = result.outcome !== "withdrawn" && result.votes.length > 0;
  return {
    topic: topicOf(result),
    subject: subjectOf(result.candidates ? "Election result" : capitalise(outcome), result),
    blocks: [
      `${whose} ${outcome === "lapsed" ? "has" : "is"} ${outcome}.`,
      ...(wasCounted ? [tallyTable(result, withoutNames(result).votes, result.timedOut)] : []),
      ...(result.explanation ? [result.explanation] : []),
    ],
  };
}
