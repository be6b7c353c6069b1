import { z } from "zod";
import { list } from "../../engine/document.ts";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { defineOrder } from "../../engine/law/order-type.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook } from "../../engine/play.ts";
import { objectionsHook, objectTo, played, refused, type Verdict } from "../../engine/move.ts";
import { agendaHook, calling, dutiesHook } from "../../engine/reporting.ts";
import { activityChanged, isPlayer, playerJoined, playerLeft } from "../../engine/roster.ts";
import { beatsHook } from "../../engine/time/beats.ts";
import { beatTallied, keepBeat } from "../../engine/time/keep-beat.ts";
import { routinesHook } from "../../engine/time/schedule.ts";
import { defineMove } from "../../engine/wording.ts";
import { HOUR } from "../../english/durations.ts";
import { oneOf } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { player } from "../../language/terms.ts";
import { settingsFor } from "../../world/scene/settings.ts";
import { caseClosed } from "../judgements/docket.ts";
import { proposalEnded, proposalFrozen, proposalRecorded } from "../table/proposal.ts";
import { propose } from "../proposals/propose.ts";
import { mustAwaitTurn } from "../proposals/gates.ts";
import { proposing } from "../proposals/table-settings.ts";
import { beatEvents, onBeats } from "./beats.ts";
import { firstTurn, holdingUp, noTurns, passing, turnOrder, turnTime } from "../rota/clauses.ts";
import { keepTurns } from "./keeping.ts";
import {
  beginTurn,
  callToPlay,
  currentTurn,
  hasTurns,
  mayHoldTurns,
  playing,
  questionsWaived,
  roundEnded,
  turnBegan,
  turnEnded,
  turnLost,
  turnsStopped,
  turnTaken,
} from "../rota/rota.ts";
import { endingATurn, endOfRound, goingOn, goOn, losingATurn, moveToGoOn, sayHeldUp } from "./rounds.ts";

function notYourTurn(game: Game, who: string): Verdict | null {
  const turn = currentTurn(game);
  const rule = game.law.get(turnOrder) ?? game.law.require(proposing);
  const [wait] = turn ? [] : sayHeldUp(game);
  if (wait) return refused(wait);
  if (turn?.player !== who)
    return refused(
      `It is ${turn ? `${turn.player}'s` : "nobody's"} turn, not yours. You will hear when yours comes.`,
      rule,
    );
  return turn.proposal === null
    ? null
    : refused(`You have already made this turn's proposal, #${turn.proposal}.`, game.law.require(proposing));
}

export const pass = defineMove({
  name: "pass",
  wording: {
    purpose: "pass your turn",
    examples: ["I pass."],
    usage: (game) => (hasTurns(game) && game.law.all(passing)[0] ? ["I pass."] : []),
    says: phrase`['ll|will] (pass [[on] (my|this) turn]|skip my turn)`.as({ isBare: false }),
    bare: phrase`pass`.as<{ isBare: boolean }>({ isBare: true }),
  },
  decide(play, _move, { player: who }) {
    const [rule] = settingsFor(play, passing, who);
    if (!hasTurns(play)) return refused("This game has no turns to pass.");
    const bar =
      notYourTurn(play, who) ??
      (rule ? null : refused(`No rule lets ${play.law.all(passing).length > 0 ? "you" : "a player"} pass.`));
    if (bar) return bar;
    play.announce({ subject: `${who} passes`, blocks: [`${who} passes.`] });
    play.record(turnEnded, { player: who, how: "passed" }, rule?.rule ?? null);
    return played("You have passed.", null);
  },
});

const setTurn = defineOrder({
  name: "set-turn",
  schema: z.object({ player: z.string() }),
  examples: ["Set the turn to Bo."],
  isApt: hasTurns,
  reads: oneOf(
    around("(set|give|pass) the turn to", player),
    around("make it", player, "'s turn"),
    around("give", player, "the turn"),
  ).map((who) => ({ player: who })),
  says: ({ player: who }) => `It becomes ${who}'s turn, if the game has turns.`,
  run(play, { player: who }) {
    if (hasTurns(play) && isPlayer(play, who)) beginTurn(play, who, 0);
  },
});

const OWN_TURN = `(each of (${THEIR}) turns|(${THEIR}) turn)`;

const startOfTurn = defineOccasion({
  name: "turn-start",
  on: turnBegan,
  examples: [
    "Whenever a player's turn begins, they gain 1 point.",
    "At the start of their turn, a player gains 2 points.",
  ],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  theirs: plainly("turn (begins|starts)"),
  theirMoment: plainly(`the (start|beginning) of ${OWN_TURN}`),
  does: plainly(`(begins?|starts?) (${THEIR}|a) turn`),
  says: () => "a player's turn begins",
  cast: ({ player: who }) => ({ player: [who] }),
});

const PASSED: Particulars = { detail: "passed" };
const SKIPPED: Particulars = { detail: "skipped" };

const endOfTurn = defineOccasion({
  name: "turn-end",
  on: turnEnded,
  examples: ["A player who passes loses 1 point.", "A player whose turn is skipped loses 2 points."],
  roles: { player: { says: "the player concerned" } },
  actor: "player",
  theirs: oneOf(phrase`turn is skipped`.as(SKIPPED), plainly("turn ends")),
  theirMoment: plainly(`the end of ${OWN_TURN}`),
  does: oneOf(
    phrase`(pass|passes) [(${THEIR}|a) turn]`.as(PASSED),
    phrase`(miss|misses) (${THEIR}|a) turn|(is|are) skipped`.as(SKIPPED),
  ),
  doing: phrase`passing [(${THEIR}|a|your) turn]`.as(PASSED),
  says: ({ detail }) =>
    detail === "passed" ? "a player passes" : `a player's turn ${detail ? "is skipped" : "ends"}`,
  cast: ({ player: who, how }, { detail }) => ((detail ?? how) === how ? { player: [who] } : null),
});

export const turnsMechanic: Mechanic = {
  name: "Turns",
  clauses: [turnOrder, firstTurn, passing, turnTime, holdingUp, noTurns],
  orders: [setTurn],
  exports: {
    occasions: [startOfTurn, endOfTurn, endOfRound],
    acts: [losingATurn, endingATurn],
    facts: [
      {
        name: "on-turn",
        says: "on turn",
        alone: "the player whose turn it is",
        alsoAlone: "the current player",
        during: `(on|during) (${THEIR}) [own] turn`,
        holds: (game, who) => currentTurn(game)?.player === who,
      },
    ],
    deeds: [
      { name: "go-on", says: "move to go on", pattern: "move to begin the next turn", moves: [moveToGoOn] },
      {
        name: "pass",
        says: "pass",
        pattern: `pass (${THEIR}|a) turn`,
        doing: "passing",
        moves: [pass],
        grant: (law) => law.all(passing)[0],
      },
    ],
  },
  moves: [pass, moveToGoOn],
  events: [turnBegan, turnTaken, turnEnded, turnsStopped, roundEnded, turnLost, questionsWaived, beatTallied],
  windows: [playing],
  reactions: [
    ...onBeats(keepBeat),
    goingOn.onClosed(goOn),
    on(turnEnded, (play) => sayHeldUp(play).forEach((line) => play.remark(line))),
    on(turnBegan, (play) => goingOn.lapseMoot(play, () => "the next turn has begun")),
    // The turn's clock runs until the vote opens, so that a proposal left on the table cannot stall the game.
    on(proposalFrozen, (play, { number }) => {
      const turn = currentTurn(play);
      if (turn?.proposal === number) playing.close(play, "");
    }),
    on(proposalRecorded, (play, { number, proponent, version }) => {
      const turn = currentTurn(play);
      if (version > 1 || turn?.player !== proponent || turn.proposal !== null) return;
      play.record(turnTaken, { proposal: number });
    }),
  ],
  hooks: [
    beatsHook(beatEvents),
    objectionsHook([
      objectTo(propose, (game, _move, post) =>
        mustAwaitTurn(game, post.player) ? notYourTurn(game, post.player) : null,
      ),
    ]),
    upkeepHook({
      after: [
        turnEnded,
        turnTaken,
        proposalEnded,
        ruleChanged,
        playerJoined,
        playerLeft,
        activityChanged,
        caseClosed,
        questionsWaived,
      ],
      run: keepTurns,
    }),
    // Any change may be the one that the next turn waits for, and so may the time.
    upkeepHook({
      after: null,
      run(play) {
        if (mayHoldTurns(play) && !currentTurn(play)) keepTurns(play);
      },
    }),
    routinesHook((law) =>
      mayHoldTurns({ law }) ? [{ when: { interval: { milliseconds: HOUR } }, run: () => {} }] : [],
    ),
    dutiesHook((game, name) => {
      const turn = currentTurn(game);
      return turn?.player === name && turn.proposal === null ? ["Make a proposal: it is your turn."] : [];
    }),
    agendaHook((game) => {
      const turn = currentTurn(game);
      return turn && turn.proposal === null
        ? [calling(callToPlay(game, turn.player))]
        : list(sayHeldUp(game));
    }),
  ],
};
