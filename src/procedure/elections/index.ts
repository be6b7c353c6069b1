import type { Block } from "../../engine/document.ts";
import { defineDeed } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import { winVoided } from "../../engine/lifetime.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook } from "../../engine/play.ts";
import {
  objectionsHook,
  objectTo,
  played,
  refused,
  TALK,
  unclear,
  type Post,
  type Verdict,
} from "../../engine/move.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { activityChanged, playerLeft } from "../../engine/roster.ts";
import { joinWords } from "../../english/inflection.ts";
import { listOf, oneOf, optional } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { nameKey } from "../../english/tokens.ts";
import { voterDropped } from "../ballots/ballot.ts";
import type { Target } from "../ballots/targets.ts";
import { sayNames } from "../ballots/wording.ts";
import { thePosition } from "../positions/clauses.ts";
import { barTo } from "../positions/eligibility.ts";
import { holderOf, seatChanged } from "../../world/state/seats.ts";
import { withdraw } from "../proposals/start-withdraw.ts";
import { electing, electionGivens, electionTime, nominationTime, vacancyBonus } from "./clauses.ts";
import {
  announceDropout,
  callElection,
  decideConfirmation,
  decideElection,
  keepRaces,
  nominating,
  rerunRaces,
  runners,
  sayBonus,
  yetToDeclare,
} from "./lifecycle.ts";
import {
  confirmations,
  elections,
  nominationAnswered,
  raceEnded,
  races,
  roundOpened,
  topicOfRace,
} from "./race.ts";

function openRaces(game: Game): string[] {
  return [...game.get(races).keys()].filter((position) => nominating.find(game, position));
}

export function raceInThread(game: Game, { topic, subject }: Post): string | undefined {
  const [, named = ""] = /nominations(?::| for) (?:the )?(.+)$/i.exec(subject) ?? [];
  return openRaces(game).find((name) => topic === topicOfRace(name) || nameKey(named) === nameKey(name));
}

function objectToVagueWithdrawal(game: Game, move: { target: Target }, post: Post): Verdict | null {
  const position = move.target === null ? raceInThread(game, post) : undefined;
  return position === undefined
    ? null
    : unclear(`To leave the race, write "I do not run for ${position}." To withdraw a proposal, name it.`);
}

const RUN = "run|stand";
const intent = choice({
  yes: `[will|'ll|(wish|want|would like|'d like) to] (${RUN})|(am|'m) (running|standing)|nominate myself`,
  no: `(do not|don't|will not|won't|decline to|(do not|don't) (wish|want) to) (${RUN})|(am|'m) not (running|standing)
    |withdraw (my (candidacy|nomination)|from the (race|election|running))`,
});

const run = defineMove<{ isRunning: boolean; position: string | null }>({
  name: "run",
  wording: {
    purpose: "say whether you run for a vacant position",
    examples: ["I run for Treasurer.", "I do not run for Treasurer."],
    usage: (game) =>
      openRaces(game).flatMap((position) => [`I run for ${position}.`, `I do not run for ${position}.`]),
    says: phrase`${intent} ${optional(around("for|as", listOf(thePosition, oneOf(and, phrase`or`))))}`.map(
      ([answer, positions]) =>
        (positions ?? [null]).map((position) => ({ isRunning: answer === "yes", position })),
    ),
    resembles: beginning("[do not] run for|nominate"),
  },
  decide(play, { isRunning, position: named }, post) {
    const { player } = post;
    const open = openRaces(play);
    const position = named ?? raceInThread(play, post);
    if (position === undefined && open.length === 0)
      return elections.live(play).length === 0
        ? TALK
        : refused("Nominations have closed, and the candidates are fixed. A winner may resign.");
    if (position === undefined)
      return unclear(`Name the position: ${joinWords(open, "or")}. For example: "I run for ${open[0]}."`);
    if (!open.includes(position)) {
      const holder = holderOf(play, position);
      return refused(
        `Nominations for ${position} are not open${holder === null ? "" : `, since ${holder} holds it`}.`,
      );
    }
    const bar = isRunning && barTo(play, position, player);
    if (bar) return refused(`You cannot run for ${position}, since ${bar}.`);
    play.record(nominationAnswered, { position, player, isRunning });
    const receipt = `You are ${isRunning ? "" : "not "}running for ${position}.`;
    return played(
      receipt,
      `${player} ${isRunning ? "runs" : "does not run"} for ${position}.`,
      topicOfRace(position),
    );
  },
});

function sayRace(game: Game, position: string): Block {
  const running = runners(game, position);
  const silent = sayNames(yetToDeclare(game, position));
  const how = `write ${nominating.sayDeadline(game, position)} with "I run for ${position}."${sayBonus(game, position)}`;
  const soFar = running.length > 0 ? ` Running: ${sayNames(running)}.` : "";
  const line = `Nominations for ${position}: to run, ${how}${soFar} Yet to answer: ${silent}.`;
  if (yetToDeclare(game, position).length === 0) return { kind: "list", items: [line] };
  return calling(line, `${silent}: to run for ${position}, ${how}${soFar}`);
}

export const electionsMechanic: Mechanic = {
  name: "Elections",
  clauses: [electing, nominationTime, electionTime, vacancyBonus, electionGivens],
  moves: [run],
  exports: {
    acts: [
      {
        name: "call-election",
        examples: ["Every 4 weeks, an election is held for the Treasurer."],
        happens: oneOf(
          around(
            "(an|a new) election (is (held|called)|begins|starts) for|there is (an|a new) election for|nominations open for",
            thePosition,
          ),
          around("(an|a new) election for", thePosition, "is (held|called)|begins|starts"),
        ).map((position) => ({ position })),
        says: ({ position }) => `an election is held for the ${position}`,
        run: (play, _nobody, { position = "" }) => callElection(play, position),
      },
    ],
    deeds: [
      defineDeed({
        name: "run",
        says: "run for a position",
        does: "runs? for a position",
        pattern: "(run|stand) (for (office|election|positions|any position)|in (an election|elections))",
        moves: [run],
        covers: (_game, { isRunning }) => isRunning,
      }),
    ],
  },
  events: [roundOpened, nominationAnswered, raceEnded],
  windows: [nominating],
  reactions: [
    elections.onClosed(decideElection),
    confirmations.onClosed(decideConfirmation),
    on(voterDropped, announceDropout),
    on(winVoided, rerunRaces),
  ],
  hooks: [
    objectionsHook([objectTo(withdraw, objectToVagueWithdrawal)]),
    upkeepHook({
      after: [ruleChanged, seatChanged, nominationAnswered, playerLeft, activityChanged],
      run: keepRaces,
    }),
    dutiesHook((game, player) =>
      openRaces(game).flatMap((position) =>
        yetToDeclare(game, position).includes(player) ? [`Say whether you run for ${position}.`] : [],
      ),
    ),
    agendaHook((game) => openRaces(game).map((position) => sayRace(game, position))),
  ],
};
