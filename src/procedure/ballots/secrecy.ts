import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import type { Play } from "../../engine/play.ts";
import { markOf, maySee } from "../../engine/sight.ts";
import type { Subject } from "../../engine/subject.ts";
import { liveBallots, sayBallot, sayVote, voteCast, type Ballot, type Vote } from "./ballot.ts";

export const secretVoting = defineSetting({
  name: "secret-voting",
  slots: {},
  examples: ["Votes on proposals are secret."],
  wordings: [
    "[all] (votes?|voting|ballots?) [on proposals] (is|are) [kept] (secret|by secret ballot)",
    "proposals are (decided|voted on) by secret ballot",
  ],
  says: "A vote on a proposal goes to the bot alone. Who has voted is shown, but only the totals of how.",
  cautions: (_provision, law) =>
    law.entries.some(({ value }) =>
      /"(role|occasion)":"(proposal-vote-)?(for|against|abstained)"/.test(JSON.stringify(value)),
    )
      ? ["A rule that rewards or fines a way of voting would still do so in public, and so give votes away."]
      : [],
  isLasting: true,
});

/** The votes on a proposal that has yet to open. */
export function aboutEarlyVotes({ law }: Game): Subject {
  return { isSecret: law.get(secretVoting) !== undefined };
}

/** A vote that was sent in secret stays so, whatever the rules come to say. */
export function aboutVotes(game: Game, { noun, procedure, votes }: Ballot): Subject {
  return procedure ?? (noun === "Proposal" ? [aboutEarlyVotes(game), ...votes.values()] : []);
}

export function recordVote(play: Play, ballot: Ballot, player: string, vote: Vote, asOf?: number): void {
  const mark = markOf(play.law, aboutVotes(play, ballot));
  play.record(voteCast, { id: ballot.id, player, vote, ...mark, ...(asOf !== undefined && { asOf }) });
}

export function secretVotesBy(game: Game, player: string): string[] {
  return liveBallots(game).flatMap((ballot) => {
    const vote = ballot.votes.get(player);
    return vote && !maySee(game, null, aboutVotes(game, ballot))
      ? [`Your vote on ${sayBallot(ballot)}: ${sayVote(vote)}`]
      : [];
  });
}
