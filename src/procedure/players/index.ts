import { list } from "../../engine/document.ts";
import { defineDeed, defineOccasion, plainly } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { defineGivens } from "../../engine/law/givens.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { objectionsHook, objectTo, played } from "../../engine/move.ts";
import { on } from "../../engine/play.ts";
import { agendaHook, standingsHook } from "../../engine/reporting.ts";
import {
  activityChanged,
  addressesChanged,
  isActive,
  playerJoined,
  playerLeft,
  type Player,
} from "../../engine/roster.ts";
import { appointmentsHook } from "../../engine/time/schedule.ts";
import { defineMove } from "../../engine/wording.ts";
import { phrase } from "../../english/phrase.ts";
import { endorsements } from "../ballots/standing.ts";
import { propose } from "../proposals/propose.ts";
import { revise } from "../proposals/revise.ts";
import { proposalEnded } from "../table/proposal.ts";
import {
  absenceCounted,
  absenceLimit,
  becoming,
  changingActivity,
  countAbsences,
  endsOfRests,
  forgetAbsences,
  resting,
} from "./activity.ts";
import * as endorsing from "./endorsing.ts";
import { noRemoval, objectToRemoval } from "./removal.ts";
import { declareActivity } from "./resting.ts";
import { canBeKeptAway, COMING_BACK, forgetReturn, returns, returnSet } from "./returning.ts";
import * as joining from "./joining.ts";

const leave = defineMove({
  name: "leave",
  wording: {
    purpose: "leave the game",
    examples: ["I leave the game."],
    says: phrase`(leave|quit|(am|'m) (leaving|quitting)|(resign|withdraw|retire|remove (me|myself)) from|take (me|myself) out of) (the|this) game [for good|permanently]`.as(
      {},
    ),
  },
  decide(play, _move, { player }) {
    play.announce({ subject: `${player} has left the game`, blocks: [`${player} has left the game.`] });
    play.record(playerLeft, { player });
    return played(
      `You have left the game. Your holdings are kept, should you ask to join again as ${player}.`,
      null,
    );
  },
});

const arrival = defineOccasion({
  name: "arrival",
  on: playerJoined,
  examples: ["Whenever a player joins the game, they receive 5 points."],
  roles: { newcomer: { says: "the newcomer", pattern: "the (newcomer|new player)" } },
  actor: "newcomer",
  happens: plainly("a (newcomer|new player) joins [the game]"),
  does: plainly("joins? [the game]"),
  doing: plainly("joining [the game]"),
  subject: plainly("(a|each|every|any) (newcomer|new player)|[all] (newcomers|new players)"),
  says: () => "a newcomer joins",
  tells: ({ player }) => `${player} joins`,
  cast: ({ player, isFounder }) => (isFounder ? null : { newcomer: [player] }),
});

const changeOfActivity = defineOccasion({
  name: "activity-change",
  on: activityChanged,
  examples: ["A player who becomes inactive loses 2 points."],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  does: becoming,
  says: ({ detail }) => `a player becomes ${detail}`,
  cast: ({ player, isActive: becomesActive }, { detail }) =>
    becomesActive === (detail === "active") ? { player: [player] } : null,
});

const givens = defineGivens("player-given", {
  founders: {
    example: "The founding players are those whom the organiser named.",
    pattern: "the founding players are those whom the organiser named",
    says: "The game began with the players, and the holders of positions, in the organiser's config.",
  },
  addresses: {
    example: "Each player has an email address on file.",
    pattern: "(each|every) player has an (email|e mail) address on file",
    says: "The bot knows each player by their addresses; a newcomer's is the one that they wrote from.",
  },
});

function sayAbsence(game: Game, player: Player): string[] {
  const [back, standing] = [game.get(returns).get(player.name), game.get(endorsements).get(player.name)];
  const until = back === undefined ? "" : ` until ${game.sayTime(back.at)}`;
  return [
    ...(player.isActive && back === undefined ? [] : [`${player.isActive ? "away" : "inactive"}${until}`]),
    ...(standing ? [`votes ${endorsing.sayEndorsement(game, standing)}`] : []),
  ];
}

export const playersMechanic: Mechanic = {
  name: "Joining, resting and leaving",
  clauses: [
    joining.admission,
    joining.openDoor,
    joining.joiningTime,
    resting,
    absenceLimit,
    noRemoval,
    givens,
  ],
  exports: {
    occasions: [arrival, changeOfActivity],
    acts: [changingActivity],
    facts: [{ name: "active", says: "active", isAdjective: true, opposite: "inactive", holds: isActive }],
    deeds: [
      {
        name: "leave",
        says: "leave the game",
        pattern: "(leave|quit) [the game]",
        doing: "leaving the game",
        moves: [leave],
      },
      defineDeed({
        name: COMING_BACK,
        says: "become active",
        pattern: "(become|go) active again|go active|declare (themselves|themself) active",
        moves: [declareActivity],
        covers: (game, { wanted }, { player }) =>
          wanted === "active" && !isActive(game, player) && canBeKeptAway(game),
      }),
      defineDeed({
        name: "rest",
        says: "become inactive",
        pattern: "go inactive",
        moves: [declareActivity],
        covers: (_game, { wanted }) => wanted !== "active",
        grant: (law) => law.all(resting)[0],
      }),
    ],
  },
  moves: [joining.join, declareActivity, endorsing.endorse, endorsing.withdrawEndorsement, leave],
  events: [
    playerJoined,
    playerLeft,
    activityChanged,
    addressesChanged,
    joining.applied,
    joining.admitted,
    joining.applicationEnded,
    absenceCounted,
    returnSet,
  ],
  reactions: [
    joining.admissions.onClosed(joining.decideAdmission),
    on(proposalEnded, countAbsences),
    on(playerLeft, forgetAbsences),
    on(playerLeft, forgetReturn),
    on(activityChanged, (play, { player, isStillAway }) => {
      if (isStillAway || !isActive(play, player)) return;
      endorsing.endAbsence(play, player);
    }),
    on(playerLeft, endorsing.endOnLeaving),
  ],
  hooks: [
    objectionsHook([objectTo(propose, objectToRemoval), objectTo(revise, objectToRemoval)]),
    appointmentsHook(joining.arrivals),
    // Before the rests, so that a player whose rest ends with their endorsement is welcomed back once.
    appointmentsHook(endorsing.endsOfEndorsements),
    appointmentsHook(endsOfRests),
    agendaHook((game) =>
      list(
        [...game.get(joining.applicants)].flatMap(([name, { joinsAt }]) =>
          joinsAt === null ? [] : [`${name} joins on ${game.sayTime(joinsAt)}.`],
        ),
      ),
    ),
    standingsHook(sayAbsence),
  ],
};
