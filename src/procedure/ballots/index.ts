import * as events from "./ballot.ts";
import { list, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { assumptionsHook } from "../../engine/law/law.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, type Play } from "../../engine/play.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { playerLeft } from "../../engine/roster.ts";
import { shown } from "../../engine/sight.ts";
import { namesHook } from "../../engine/vocabulary.ts";
import { capitalise } from "../../english/inflection.ts";
import { askedToConfirm } from "./awaited.ts";
import { isOpen, liveBallots, sayBallot, sayVote, yetToVote, type OpenBallot } from "./ballot.ts";
import { voted, votingDeeds } from "./exports.ts";
import { review, sayDeadline, voting } from "./lifecycle.ts";
import { motionWorded } from "./motion-wording.ts";
import { pause, pauseWindow, unpause } from "./pause.ts";
import { votingProlonged } from "./reminders.ts";
import { secretVoting } from "./secrecy.ts";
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
import { endorsementEnded, endorsementGiven } from "./standing.ts";
import { namesOf } from "./targets.ts";
import { vote } from "./vote.ts";
import { sayNames, waysToVote } from "./wording.ts";

function sayProgress(game: Game, ballot: OpenBallot): Block[] {
  const title = `${capitalise(sayBallot(ballot))}${ballot.mover === null ? "" : `, by ${ballot.mover}`}`;
  const given = [...ballot.votes].map(
    ([player, cast]) => `${player} ${shown(game.law, ballot.procedure, sayVote(cast)) ?? "in secret"}`,
  );
  const soFar = given.length > 0 ? ` So far: ${sayNames(given)}.` : "";
  const [silent, asked] = [yetToVote(ballot), askedToConfirm(game, ballot)];
  const waiting = silent.length > 0 || asked.length === 0 ? ` Yet to vote: ${sayNames(silent)}.` : "";
  const unsure = asked.length > 0 ? ` Asked to confirm a vote: ${sayNames(asked)}.` : "";
  const deadline = sayDeadline(game, ballot);
  const line = `${title}: vote ${deadline}.${soFar}${waiting}${unsure}`;
  if (silent.length === 0) return list([line]);
  return [calling(line, `${sayNames(silent)}: vote on ${sayBallot(ballot)} ${deadline}.${soFar}${unsure}`)];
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
      {
        name: "unpause",
        says: "unpause a vote",
        pattern: "unpause (votes|voting)",
        does: "unpauses? a vote",
        moves: [unpause],
      },
      ...votingDeeds,
      {
        name: "pause",
        says: "pause a vote",
        does: "pauses? a vote",
        pattern: "pause [votes|voting]",
        moves: [pause],
        grant: (law) => law.all(pausing)[0],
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
    events.proponentVoted,
    events.ballotOpposed,
    events.stipulationSettled,
    events.votesBought,
    events.voterDropped,
    events.ballotPaused,
    events.ballotTied,
    events.ballotClosed,
    motionWorded,
    votingProlonged,
    events.standingVoteDropped,
    endorsementGiven,
    endorsementEnded,
  ],
  windows: [voting, pauseWindow],
  reactions: [
    on(events.ballotOpened, (play, { id }) => review(play, id)),
    on(events.voteCast, (play, { id }) => review(play, id)),
    on(events.standingVoteDropped, (play, { id }) => review(play, id)),
    on(endorsementGiven, (play) => {
      for (const { id } of liveBallots(play)) review(play, id);
    }),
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
  hooks: [
    assumptionsHook((law) => (law.get(votingTime) ? [] : ["Voting lasts 72 hours."])),
    namesHook((game) =>
      liveBallots(game).flatMap((ballot) =>
        namesOf(ballot).map((name) => ({ kind: "ballot", name, spellings: [] })),
      ),
    ),
    dutiesHook((game, player) =>
      liveBallots(game).flatMap((ballot) =>
        isOpen(ballot) && !ballot.tie && yetToVote(ballot).includes(player)
          ? [`Vote on ${sayBallot(ballot)} ${sayDeadline(game, ballot)}.`]
          : [],
      ),
    ),
    agendaHook((game) =>
      liveBallots(game).flatMap((ballot) =>
        isOpen(ballot) && !ballot.tie
          ? [...sayProgress(game, ballot), { kind: "replies", replies: waysToVote(ballot) }]
          : [],
      ),
    ),
  ],
};
