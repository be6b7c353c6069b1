/** The grid's cells as things that the rule language can give attributes to. */

import type { NativeSort } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { playerNames } from "../../engine/roster.ts";
import { numberOfId } from "../../language/syntax/things.ts";
import { holdersOfSort } from "../state/attributes.ts";
import { point, sayPoint, type Point } from "./point.ts";

const SORT = "grid cell";
/** Farther out than this, a cell's number would not be exact. */
const REACH = 100_000;
const SIDE = 2 * REACH + 1;

function numbered(at: readonly number[]): number[] {
  const isNear = at.every((coordinate) => Math.abs(coordinate) <= REACH);
  return isNear ? [at.reduce((number, coordinate) => number * SIDE + coordinate + REACH, 0)] : [];
}

function pointOf(number: number): Point {
  const along = (axis: number): number =>
    Number((BigInt(number) / BigInt(SIDE ** axis)) % BigInt(SIDE)) - REACH;
  return [along(2), along(1), along(0)];
}

/** "Each grid cell" is each that has a player in it, or that a rule has given something. */
export function cellSort(whereIs: (game: Game, player: string) => Point): NativeSort {
  const heldBy = (game: Game, player: string): number[] => numbered(whereIs(game, player));
  return {
    name: SORT,
    prefix: `${SORT} `,
    key: point.map(sayPoint),
    numberOf: (name) => numbered(name.slice(1, -1).split(",").map(Number))[0] ?? NaN,
    personal: { says: SORT },
    heldBy,
    all: (game) => [
      ...new Set([
        ...holdersOfSort(game, SORT).map(numberOfId),
        ...playerNames(game).flatMap((player) => heldBy(game, player)),
      ]),
    ],
    find: (_game, number) =>
      Number.isInteger(number)
        ? { number, label: `${SORT} ${sayPoint(pointOf(number))}`, text: "", owner: null }
        : undefined,
  };
}
