import type { Game } from "../../engine/game.ts";
import { hasStatus, membersOf } from "../../program/run/evaluate.ts";
import { orElse, type Held } from "../../program/run/scene.ts";
import { contextOf } from "../programs/scene.ts";
import { attributeDefinition, titleDefinition } from "./clauses.ts";
import { attributeOf, conferredUntil, isConferred, sayHeld } from "./state.ts";

/** Whoever holds a position or a title. */
export function holdersOf(game: Game, title: string): string[] {
  return orElse([], () => membersOf({ kind: "holder", title }, contextOf(game)));
}

export function titlesOf(game: Game, player: string): string[] {
  return game.law
    .all(titleDefinition)
    .flatMap(({ value: { name } }) => (holdersOf(game, name).includes(player) ? [name] : []));
}

function valuesOf(game: Game, player: string | null): [string, Held][] {
  const own = game.law
    .all(attributeDefinition)
    .filter(({ value }) => (value.owner === "game") === (player === null));
  return own.map(({ value: { name } }) => [name, attributeOf(game, player, name)]);
}

function statusesOf(game: Game, player: string): [string, boolean][] {
  const titles = titlesOf(game, player);
  return [
    ...game.law
      .namesOf("status")
      .map((name): [string, boolean] => [
        name,
        orElse(false, () => hasStatus(player, name, contextOf(game))),
      ]),
    ...game.law.namesOf("title").map((name): [string, boolean] => [name, titles.includes(name)]),
  ];
}

/** A player's attributes, statuses and titles, or with null the game's attributes. */
export function attributesOf(game: Game, player: string | null): Record<string, Held | boolean> {
  return Object.fromEntries<Held | boolean>([
    ...valuesOf(game, player),
    ...(player === null ? [] : statusesOf(game, player)),
  ]);
}

/** "Trade: Baker", "Cursed until Friday". */
export function sayAttributes(game: Game, player: string | null): string[] {
  const values = valuesOf(game, player).map(([name, value]) => `${name}: ${sayHeld(value)}`);
  if (player === null) return values;
  const statuses = statusesOf(game, player).flatMap(([name, isSo]) => {
    const until = isConferred(game, player, name) ? conferredUntil(game, player, name) : undefined;
    return isSo ? [until === undefined ? name : `${name} until ${game.sayTime(until)}`] : [];
  });
  return [...statuses, ...values];
}
