import type { Game } from "../../engine/game.ts";
import { awaitedOn } from "../../hearing/guesses.ts";
import { holdsAbout } from "../../hearing/holds.ts";
import { topicOf, type OpenBallot } from "./ballot.ts";

/** The voters who have been asked what they meant, or whether a vote was theirs. They have until the deadline to say. */
export function askedToConfirm(game: Game, ballot: OpenBallot): string[] {
  const { votes, procedure } = ballot;
  const held = holdsAbout(game, topicOf(ballot)).flatMap(({ player, since }) =>
    procedure.electorate.includes(player) && since >= (votes.get(player)?.at ?? 0) ? player : [],
  );
  return [...new Set([...awaitedOn(game, topicOf(ballot)), ...held])];
}
