/**
 * What a proposal says once a restore has lost its wording. It changes no rule, so the votes that are played again
 * adopt nothing, while numbers, turns and results fall as the players were told.
 */

import type { Game } from "../../engine/game.ts";
import { backwards } from "../../engine/history.ts";
import { type Proposal, proposalRecorded } from "./proposal.ts";

/** What a player writes is trimmed, so the last space keeps anyone from proposing this. */
export const STAND_IN = "[The wording of this proposal was lost when the game was restored from a backup.] ";

type Version = Pick<Proposal, "number" | "name" | "proponent" | "text">;

/** The proposals whose latest version is a stand-in that was recorded since a time, oldest first. */
export function standInsSince(game: Game, since: number): Version[] {
  const latest = new Map<number, Version>();
  for (const { at, data } of backwards(game, proposalRecorded)) {
    if (at < since) break;
    if (!latest.has(data.number)) latest.set(data.number, data);
  }
  return [...latest.values()].filter(({ text }) => text === STAND_IN).toReversed();
}
