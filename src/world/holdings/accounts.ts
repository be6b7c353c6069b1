import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import { automaticConversion } from "../state/exchange.ts";
import { balanceOf, holdings, resourceIntroduced } from "../state/ledger.ts";
import { book, convertSurplus } from "./books.ts";
import { LEVEL } from "../../language/terms.ts";
import { resourceDefinition, startingAmount } from "../state/resources.ts";
import { hasOwnStart } from "./starts.ts";

function grantStart(play: Play, player: string, name: string): void {
  const start = play.law.get(startingAmount, name);
  if (start && !hasOwnStart(play, player, name))
    book(
      play,
      { kind: "player", player },
      { count: start.value.count, resource: name },
      { reason: `to start with, ${start.source}`, rule: start.rule, isOpening: true },
    );
}

/** A player who comes back finds what they left, and is not started again. */
export function openAccount(play: Play, player: string): void {
  if (play.get(holdings).balances.has(player)) return;
  for (const name of play.get(holdings).introduced) grantStart(play, player, name);
}

/** Brings holdings into line with rules that have changed. */
export function followTheLaw(play: Play): void {
  for (const resource of play.law.namesOf("resource")) {
    if (play.get(holdings).introduced.includes(resource)) continue;
    play.record(resourceIntroduced, { resource });
    if (play.law.get(startingAmount, resource)?.value.who !== "all") continue;
    for (const player of playerNames(play)) grantStart(play, player, resource);
  }
  for (const { value } of play.law.all(automaticConversion)) {
    for (const player of playerNames(play)) convertSurplus(play, player, value.from.resource);
  }
}

/** The resources worth a column: those that the rules declare, and any other once someone's has moved. */
export function resourcesInPlay(game: Game): string[] {
  const { law } = game;
  const declared = new Set([
    ...law.all(resourceDefinition).flatMap(({ value }) => value.names),
    ...law.all(startingAmount).flatMap(({ value }) => (value.name === LEVEL ? [] : [value.name])),
  ]);
  const hasMoved = (name: string): boolean => {
    const start = law.get(startingAmount, name)?.value.count ?? 0;
    return playerNames(game).some((player) => balanceOf(game, player, name) !== start);
  };
  return game.get(holdings).introduced.filter((name) => declared.has(name) || hasMoved(name));
}
