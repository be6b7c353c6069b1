import { defineDeed, definePast, plainly, type NativeDeed } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { isVerdict } from "../../engine/move.ts";
import { oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { ballotFor } from "./aim.ts";
import { ballotClosed, findBallot, voteCast, type BallotPaper } from "./ballot.ts";
import { vote } from "./vote.ts";
import { isWayOut } from "./way-out.ts";

function voting(
  name: string,
  says: string,
  pattern: string,
  isOn: (ballot: BallotPaper) => boolean,
): NativeDeed {
  return defineDeed({
    name,
    says,
    pattern,
    moves: [vote],
    covers(game, cast, post) {
      const ballot = ballotFor(game, cast, post);
      return !isVerdict(ballot) && !isWayOut(ballot) && isOn(ballot);
    },
  });
}

export const votingDeeds: readonly NativeDeed[] = [
  voting("vote", "vote", "cast (a vote|votes)", () => true),
  voting(
    "vote-on-proposals",
    "vote on proposals",
    "vote on (a|any) proposal",
    ({ noun }) => noun === "Proposal",
  ),
  voting("vote-on-motions", "vote on motions", "vote on (a|any) motion", ({ noun }) => noun === "Motion"),
  voting(
    "vote-in-elections",
    "vote in elections",
    "vote in (an|any) election",
    ({ candidates }) => candidates !== null,
  ),
];

function isProposal(game: Game, id: number): boolean {
  return (
    (findBallot(game, id) ?? game.venue.archive.find(ballotClosed, { key: id })[0]?.data)?.noun === "Proposal"
  );
}

export const voted = definePast({
  name: "vote",
  on: voteCast,
  done: oneOf(plainly("voted|cast a vote"), phrase`voted on (a|any) proposal`.as({ detail: "proposal" })),
  says: ({ detail }) => (detail ? "voted on a proposal" : "voted"),
  by: ({ id, player }, { detail }, game) => (!detail || isProposal(game, id) ? player : null),
});
