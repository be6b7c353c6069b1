import { list } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { on, type Mechanic } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { playerLeft } from "../../engine/roster.ts";
import { capitalise } from "../../language/inflection.ts";
import * as events from "./ballot.ts";
import { isOpen, liveBallots, sayBallot, sayVote, topicOf, yetToVote, type OpenBallot } from "./ballot.ts";
import { nudgeVoter } from "./doubts.ts";
import { review, sayDeadline, voting } from "./lifecycle.ts";
import { pause, pauseWindow, unpause } from "./pause.ts";
import {
  closing,
  motionTime,
  numbering,
  pauseTime,
  pausing,
  tieBreaking,
  voteChanges,
  votingTime,
} from "./settings.ts";
import { isSecretBallot, secretVoting } from "./secrecy.ts";
import { voted, votingDeeds } from "./exports.ts";
import { namesOf } from "./targets.ts";
import { showsALeaning } from "./vote-talk.ts";
import { vote } from "./vote.ts";
import { sayNames, waysToVote } from "./wording.ts";

function sayProgress(game: Game, ballot: OpenBallot): string {
  const title = `${capitalise(sayBallot(ballot))}${ballot.mover === null ? "" : `, by ${ballot.mover}`}`;
  const given = [...ballot.votes].map(([player, cast]) =>
    ballot.procedure.isSecret ? `${player} in secret` : `${player} ${sayVote(cast)}`,
  );
  const soFar = given.length > 0 ? ` So far: ${sayNames(given)}.` : "";
  return `${title}: vote ${sayDeadline(game, ballot)}.${soFar} Yet to vote: ${sayNames(yetToVote(ballot))}.`;
}

function settleStipulations(play: Play, { number, outcome }: events.Result): void {
  for (const { id, votes } of liveBallots(play))
    if (number !== null && [...votes.values()].some((cast) => "on" in cast && cast.on?.number === number))
      play.record(events.stipulationSettled, { id, number, hasPassed: outcome === "passed" });
}

export const ballotsMechanic: Mechanic = {
  name: "Voting",
  clauses: [
    votingTime,
    motionTime,
    closing,
    tieBreaking,
    pausing,
    pauseTime,
    secretVoting,
    voteChanges,
    numbering,
  ],
  moves: [vote, pause, unpause],
  exports: {
    deeds: [
      ...votingDeeds,
      {
        name: "pause",
        says: "pause a vote",
        pattern: "pause [votes|voting]",
        moves: [pause],
        grant: (law) => law.get(pausing),
      },
    ],
    pasts: [voted],
  },
  events: [
    events.ballotRaised,
    events.ballotNamed,
    events.ballotReworded,
    events.ballotOpened,
    events.voteCast,
    events.stipulationSettled,
    events.votesBought,
    events.voterDropped,
    events.ballotPaused,
    events.ballotTied,
    events.ballotClosed,
  ],
  windows: [voting, pauseWindow],
  reactions: [
    on(events.ballotOpened, (play, { id }) => review(play, id)),
    on(events.voteCast, (play, { id }) => review(play, id)),
    on(events.voterDropped, (play, { id }) => review(play, id)),
    on(events.ballotClosed, (play, { id }) => pauseWindow.close(play, String(id))),
    on(events.ballotClosed, settleStipulations),
    on(events.stipulationSettled, (play, { id }) => review(play, id)),
    on(playerLeft, (play, { player }) => {
      for (const { id, votes, procedure, candidates } of liveBallots(play)) {
        const isInvolved =
          votes.has(player) || procedure?.electorate.includes(player) || candidates?.includes(player);
        if (isInvolved) play.record(events.voterDropped, { id, player });
      }
    }),
  ],
  assumptions: (law) => (law.get(votingTime) ? [] : ["Voting lasts 72 hours."]),
  names: (game) =>
    liveBallots(game).flatMap((ballot) =>
      namesOf(ballot).map((name) => ({ kind: "ballot", name, spellings: [] })),
    ),
  nudge: nudgeVoter,
  isSecret: (game, post) =>
    liveBallots(game).some((ballot) => topicOf(ballot) === post.topic && isSecretBallot(game, ballot)) &&
    showsALeaning(post.words),
  openTopics: (game) => liveBallots(game).map(topicOf),
  agenda: (game) =>
    liveBallots(game).flatMap((ballot) =>
      isOpen(ballot) && !ballot.tie
        ? [...list([sayProgress(game, ballot)]), { kind: "replies", replies: waysToVote(ballot) }]
        : [],
    ),
};
