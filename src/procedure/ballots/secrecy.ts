import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { soleKey } from "../../engine/law/clause.ts";
import { defineClause } from "../../engine/law/law.ts";
import { phrase } from "../../english/phrase.ts";
import { liveBallots, sayBallot, sayVote, type Ballot } from "./ballot.ts";

export const secretVoting = defineClause({
  name: "secret-voting",
  schema: z.object({}),
  examples: ["Votes on proposals are secret."],
  reads: phrase`[all] (votes?|voting|ballots?) [on proposals] (is|are) [kept] (secret|by secret ballot)
    |proposals are (decided|voted on) by secret ballot`.as({}),
  says: () =>
    "A vote on a proposal goes to the bot alone. Who has voted is shown, but only the totals of how.",
  cautions: (_provision, law) =>
    law.entries.some(({ value }) =>
      /"(role|occasion)":"(proposal-vote-)?(for|against|abstained)"/.test(JSON.stringify(value)),
    )
      ? ["A rule that rewards or fines a way of voting would still do so in public, and so give votes away."]
      : [],
  key: soleKey,
});

/** A vote that was sent in secret stays so, whatever the rules come to say. */
export function isSecretBallot(game: Game, { noun, procedure, votes }: Ballot): boolean {
  if (procedure) return procedure.isSecret ?? false;
  return (
    noun === "Proposal" &&
    (game.law.get(secretVoting) !== undefined || [...votes.values()].some(({ isSecret }) => isSecret))
  );
}

export function secretVotesBy(game: Game, player: string): string[] {
  return liveBallots(game).flatMap((ballot) => {
    const vote = ballot.votes.get(player);
    return vote && isSecretBallot(game, ballot)
      ? [`Your vote on ${sayBallot(ballot)}: ${sayVote(vote)}`]
      : [];
  });
}
