import { z } from "zod";
import { aside } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { defineOrder } from "../../engine/law/order-type.ts";
import { gameEnded, isOver, sayOutcome, winVoided } from "../../engine/lifetime.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook, type Play } from "../../engine/play.ts";
import { objectionsHook, objectTo, refused } from "../../engine/move.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { isPlayer } from "../../engine/roster.ts";
import { defineSlice, isEvent } from "../../engine/state.ts";
import { defineMove } from "../../engine/wording.ts";
import { joinWords } from "../../english/inflection.ts";
import { listOf } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { player } from "../../language/terms.ts";
import { adjustAttribute, attributeAdjusted } from "../../world/attributes/adjust.ts";
import { liveBallots } from "../ballots/ballot.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { lapse } from "../ballots/lifecycle.ts";
import { asTest } from "../ballots/threshold.ts";
import { isWayOut } from "../ballots/way-out.ts";
import { proposalEnded } from "../table/proposal.ts";
import { adjust, adjusted, fundAdjusted } from "../../world/trade/adjustments.ts";
import { rota } from "../rota/rota.ts";
import { decideWin, doubtfulWins, dropMootWins, objectToTopUp, winOrQuestion } from "./adjusted-wins.ts";
import { claims, claimsSettled, winClaimed } from "../../world/goals/claims.ts";
import { endlessness } from "../../world/goals/endlessness.ts";
import { goal } from "../../world/goals/goals.ts";
import { newRound, newRounds, roundWon, sayRoundsWon, winRound } from "./new-rounds.ts";
import { impasse, stalemate, stalemateIn } from "../rulebook/stalemate.ts";
import { noteAdjustment, noteAttribute, noteTraced, unconfirmedEvents } from "./unconfirmed.ts";
import { barredChanged, contenders, liftBars } from "../../world/goals/voided-wins.ts";
import { cueWinners, gameDecided, playerWon, winning } from "./winning.ts";
import { flowsHook } from "../../world/holdings/flows.ts";
import { traceAdjustments } from "./tracing.ts";
import { endCalled, endingTheGame, lastCall } from "./calling.ts";

/** Those who have had a proposal accepted, the latest last. */
const successes = defineSlice<string[]>("successes", []);

const successNoted = successes.event({
  name: "success-noted",
  schema: z.object({ player: z.string() }),
  apply(draft, { player: who }) {
    if (draft.includes(who)) draft.splice(draft.indexOf(who), 1);
    draft.push(who);
  },
});

function endGame(play: Play, winners: string[], reason: string, rule: number | null): void {
  if (isOver(play)) return;
  if (cueWinners(play, winners)) return play.record(gameDecided, { winners, reason, rule }, rule);
  for (const ballot of liveBallots(play)) if (!isWayOut(ballot)) lapse(play, ballot, "the game is over");
  play.record(gameEnded, { winners, reason }, rule);
  const subject =
    winners.length === 0
      ? "The game is over"
      : `${joinWords(winners)} ${winners.length === 1 ? "wins" : "win"} the game`;
  play.announce({
    subject,
    blocks: [
      `${sayOutcome(play)} ${reason}`,
      'The bot takes no more moves, but still answers "status" and "rules".',
      aside('If this should not stand, write: "I move to correct the game: Void the win."'),
    ],
  });
}

function checkGoals(play: Play): void {
  const win = winOrQuestion(play, contenders(play));
  if (play.get(claims).length > 0) play.record(claimsSettled, {});
  if (win && play.law.get(newRounds)) winRound(play, win);
  else if (win) endGame(play, win.winners, win.reason, win.rule);
}

function heedLastCall(play: Play): void {
  const { call } = play.get(lastCall);
  if (!call || (!isOver(play) && doubtfulWins.live(play).length > 0)) return;
  play.record(endCalled, { call: null });
  if (!play.events.some((event) => isEvent(gameDecided, event)))
    endGame(play, [], `It ends by ${call.source}.`, call.rule);
}

const stalemates = defineBallotKind({ name: "stalemate", noun: "Motion", schema: z.null() });

function winnerOfStalemate(game: Game): string[] {
  if (game.law.get(impasse)) return [game.get(rota).turn?.player ?? []].flat();
  return game
    .get(successes)
    .filter((who) => isPlayer(game, who))
    .slice(-1);
}

const moveStalemate = defineMove({
  name: "stalemate",
  wording: {
    purpose: "move to end a game that is stuck",
    examples: ["I move that play cannot proceed."],
    usage: ({ law }) => (stalemateIn(law) ? ["I move that play cannot proceed."] : []),
    says: phrase`move that (play|the game) (cannot|can't|can not|can no longer) (proceed|continue)`.as({}),
  },
  decide(play, _move, { player: mover }) {
    const rule = stalemateIn(play.law);
    if (!rule)
      return refused("No rule in force ends the game when play cannot proceed.", play.law.get(endlessness));
    const winner = winnerOfStalemate(play)[0];
    const stakes =
      winner === undefined
        ? "with no winner, since no proposal has been accepted"
        : `and ${winner}, ${play.law.get(impasse) ? "whose turn it is" : "who last had a proposal accepted"}, wins`;
    const lead = `${mover} moves that play cannot proceed. If that is carried now, the game ends, ${stakes}.`;
    return putMotion(play, stalemates, {
      name: "Play cannot proceed",
      mover,
      party: mover,
      matter: null,
      toPass: asTest(play, rule),
      lead,
    });
  },
});

const declareWinner = defineOrder({
  name: "declare-winner",
  schema: z.object({ winners: z.array(z.string()) }),
  examples: ["Declare Ada the winner."],
  reads: around("declare|make", listOf(player, and), "[to be|as] [the] winners? [of the game]").map(
    (winners) => ({ winners }),
  ),
  says: ({ winners }) => `The game ends, won by ${joinWords(winners)}.`,
  run: (play, { winners }, reason) => endGame(play, winners, `It was so ordered (${reason}).`, null),
});

export const endingsMechanic: Mechanic = {
  name: "Winning",
  clauses: [goal, stalemate, impasse, endlessness, newRounds],
  orders: [declareWinner],
  moves: [moveStalemate],
  exports: {
    occasions: [newRound, winning],
    acts: [endingTheGame],
    deeds: [
      { name: "win", says: "win", pattern: "win the game", moves: [] },
      {
        name: "stalemate",
        says: "move that play cannot proceed",
        pattern: "move to end the game",
        moves: [moveStalemate],
        grant: (law) => stalemateIn(law),
      },
    ],
  },
  events: [
    endCalled,
    gameEnded,
    roundWon,
    playerWon,
    gameDecided,
    winVoided,
    barredChanged,
    successNoted,
    winClaimed,
    claimsSettled,
    ...unconfirmedEvents,
  ],
  reactions: [
    on(adjusted, noteAdjustment),
    on(fundAdjusted, (play, { fund, change }) => noteTraced(play, { kind: "fund", fund }, change)),
    on(attributeAdjusted, noteAttribute),
    on(proposalEnded, (play, { outcome, proponent }) => {
      if (outcome === "passed") play.record(successNoted, { player: proponent });
    }),
    on(gameDecided, (play, { winners, reason, rule }) => endGame(play, winners, reason, rule)),
    doubtfulWins.onClosed(decideWin),
    stalemates.onClosed((play, _matter, { outcome }) => {
      if (outcome === "passed")
        endGame(
          play,
          winnerOfStalemate(play),
          "The players found that play cannot proceed.",
          stalemateIn(play.law)?.rule ?? null,
        );
    }),
  ],
  hooks: [
    flowsHook(traceAdjustments),
    standingsHook((game, { name }) => sayRoundsWon(game, name)),
    objectionsHook([objectTo(adjust, objectToTopUp), objectTo(adjustAttribute, objectToTopUp)]),
    upkeepHook({
      after: null,
      run(play) {
        stalemates.lapseMoot(play, () => (stalemateIn(play.law) ? null : "no rule now provides for it"));
        dropMootWins(play);
        liftBars(play);
        checkGoals(play);
        heedLastCall(play);
      },
    }),
  ],
};
