/** When one turn ends, and whose is next. */

import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { activeNames, isActive } from "../../engine/roster.ts";
import { docket } from "../judgements/docket.ts";
import { table } from "../table/proposal.ts";
import { firstTurn, holdingUp } from "../rota/clauses.ts";
import {
  beginTurn,
  byFirstName,
  hasTurns,
  holdingRule,
  orderOfPlay,
  playing,
  rota,
  roundEnded,
  turnEnded,
  turnLost,
  turnsStopped,
  type Turn,
} from "../rota/rota.ts";

/** The judgements that keep the next turn from beginning. */
export function holdingQuestions(game: Game): number[] {
  const { turn, waived } = game.get(rota);
  const isWaiting = turn?.isOver && game.law.get(holdingUp);
  return isWaiting ? [...game.get(docket).open.keys()].filter((number) => !waived.includes(number)) : [];
}

function nextPlayer(game: Game, last: Turn | null): string | undefined {
  const order = orderOfPlay(game);
  if (!last) {
    const start = game.law.get(firstTurn)?.value.name;
    return start
      ? byFirstName(activeNames(game)).at(start === "last" ? -1 : 0)
      : order.find((name) => isActive(game, name));
  }
  const known = order.includes(last.player) ? order : last.order;
  const place = known.indexOf(last.player) + 1;
  return [...known.slice(place), ...known.slice(0, place), ...order].find((name) => isActive(game, name));
}

/** Passes over those who are to lose a turn, and ends the round if it has come round. */
function takeNext(play: Play, last: Turn | null): string | undefined {
  let player = nextPlayer(play, last);
  while (player !== undefined && last && play.get(rota).losing.includes(player)) {
    play.record(turnLost, { player, isTaken: true });
    play.remark(`${player} loses this turn.`);
    player = nextPlayer(play, { ...last, player });
  }
  const { hadTurns, rounds } = play.get(rota);
  if (player !== undefined && hadTurns.includes(player)) play.record(roundEnded, { number: rounds + 1 });
  return player;
}

/** Ends a turn that has nothing left to it, and begins the next. */
export function keepTurns(play: Play): void {
  const { turn } = play.get(rota);
  if (!hasTurns(play)) {
    playing.close(play, "");
    if (turn) play.record(turnsStopped, {});
  } else if (!turn || turn.isOver) {
    playing.close(play, "");
    if (holdingQuestions(play).length > 0 || holdingRule(play)) return;
    const player = takeNext(play, turn);
    const lead = turn && turn.skips > 0 ? [`${turn.player} let the time run out, and is skipped.`] : [];
    if (player !== undefined) beginTurn(play, player, turn?.skips ?? 0, lead);
  } else if (
    turn.proposal === null ? !isActive(play, turn.player) : !play.get(table).live.has(turn.proposal)
  ) {
    play.record(turnEnded, { player: turn.player, how: turn.proposal === null ? "forfeited" : "played" });
  }
}
