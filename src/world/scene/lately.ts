import type { DateTime } from "luxon";
import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import { inPresentNames } from "../../engine/law/renaming.ts";
import { startOfLast } from "../../engine/time/beats.ts";
import { isCounted } from "../../english/periods.ts";
import { byName } from "../../language/natives.ts";
import type { Meter } from "../../language/run/scene.ts";
import type { Lately, Trait } from "../../language/syntax/expressions.ts";
import type { Member } from "../../language/syntax/union.ts";

function startOf(lately: Lately, game: Game, today: DateTime): number {
  if (lately.kind === "this") return today.startOf(lately.period).toMillis();
  const { length } = lately;
  // The move that brings on a turn belongs to the turn before.
  return isCounted(length)
    ? (startOfLast(game, length) ?? -Infinity) + 1
    : game.time - game.law.lengthOf(length);
}

/** It reads the log only as far back as the sentence looks, so its cost does not grow with the game's age. */
export function whoDid(
  game: Game,
  { past: name, particulars, within }: Omit<Member<Trait, "did">, "kind">,
  meter: Meter,
  today: DateTime,
): string[] {
  const past = byName(exportsOf(game.registry).pasts, name);
  const since = startOf(within, game, today);
  const players: string[] = [];
  for (const { at, data } of backwards(game, past.on)) {
    if (at < since) break;
    meter.spend(5);
    const player = past.by(inPresentNames(game, data, at), particulars, game);
    if (player !== null) players.push(player);
  }
  return players;
}
