import type { Game } from "../../engine/game.ts";
import type { Law } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { isActive, isPlayer, playerNames } from "../../engine/roster.ts";
import type { Routine } from "../../engine/time/schedule.ts";
import { titleDefinition } from "../../world/state/features.ts";
import { orderOfPlay, rota } from "../rota/rota.ts";
import { beforeTheTurn, defaultHolder, fixedHolder, rotation } from "./clauses.ts";
import { barTo } from "./eligibility.ts";
import { appointments, removals } from "./moves.ts";
import { holderOf, inLineFor, seat, seats } from "../../world/state/seats.ts";

/** Who would take a rotating title, in order. */
export function successors(game: Game, name: string): string[] {
  if (game.law.get(beforeTheTurn, name)) {
    const [order, turn] = [orderOfPlay(game), game.get(rota).turn];
    const place = Math.max(0, order.indexOf(turn?.player ?? ""));
    return [...order.slice(place), ...order.slice(0, place)]
      .toReversed()
      .filter((who) => isActive(game, who) && !barTo(game, name, who));
  }
  const isActiveOnly = game.law.get(rotation, name)?.value.isActiveOnly ?? true;
  return inLineFor(
    game,
    name,
    playerNames(game).filter((who) => (!isActiveOnly || isActive(game, who)) && !barTo(game, name, who)),
  );
}

function ruledHolder(game: Game, name: string): { who: string; rule: number | null } | undefined {
  const fixed = game.law.get(fixedHolder, name);
  return fixed && isPlayer(game, fixed.value.player) && !barTo(game, name, fixed.value.player)
    ? { who: fixed.value.player, rule: fixed.rule }
    : undefined;
}

/** Whether the rules themselves say who holds it, so that a vacancy needs no election. */
export function fillsItself(game: Game, name: string): boolean {
  return [
    ruledHolder(game, name),
    game.law.get(titleDefinition, name),
    game.law.get(rotation, name),
    game.law.get(beforeTheTurn, name),
    game.law.get(defaultHolder, name),
  ].some((way) => way !== undefined);
}

function keepSeat(play: Play, name: string): void {
  const holder = holderOf(play, name);
  const [ruled, rotating, fallback] = [
    ruledHolder(play, name),
    play.law.get(rotation, name),
    play.law.get(defaultHolder, name),
  ];
  const byTurn = play.law.get(beforeTheTurn, name);
  const mayStay =
    holder !== null && isPlayer(play, holder) && (!rotating?.value.isActiveOnly || isActive(play, holder));
  if (!play.law.defines("position", name) || play.law.get(titleDefinition, name))
    seat(play, name, null, "rule", null);
  else if (ruled) seat(play, name, ruled.who, "rule", ruled.rule);
  else if (byTurn) seat(play, name, successors(play, name)[0] ?? null, "rule", byTurn.rule);
  else if (mayStay) return;
  else if (rotating) seat(play, name, successors(play, name)[0] ?? null, "rotation", rotating.rule);
  else if (fallback)
    seat(play, name, playerNames(play).find((who) => !barTo(play, name, who)) ?? null, "rule", fallback.rule);
  else seat(play, name, null, "departure", null);
}

/** Puts each position in the hands that the rules now require, and drops motions that have lost their point. */
export function keepSeats(play: Play): void {
  for (const name of new Set([...play.law.namesOf("position"), ...play.get(seats).keys()]))
    keepSeat(play, name);
  const gone = (name: string): string | null =>
    play.law.defines("position", name) ? null : `there is no longer a ${name}`;
  appointments.lapseMoot(play, ({ position: name, player: who }) => {
    if (holderOf(play, name) === who) return `${who} is already the ${name}`;
    return gone(name) ?? (isPlayer(play, who) ? null : `${who} has left the game`);
  });
  removals.lapseMoot(play, ({ position: name, player: who }) =>
    holderOf(play, name) === who ? null : `${who} is no longer the ${name}`,
  );
}

export function rotations(law: Law): Routine[] {
  return law.all(rotation).map(({ value: { position: name, when }, rule, enactedAt }) => ({
    when,
    anchor: enactedAt,
    run(play) {
      if (!ruledHolder(play, name) && !play.law.get(titleDefinition, name))
        seat(play, name, successors(play, name)[0] ?? null, "rotation", rule);
    },
  }));
}
