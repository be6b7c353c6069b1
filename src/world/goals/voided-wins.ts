import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isPlayer, playerNames } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";
import { goalMet } from "./goals.ts";

/** Those who met a goal when a win was voided, and have met one ever since. */
const barred = defineSlice("barred-from-winning", { players: new Array<string>() });

export const barredChanged = barred.event({
  name: "barred-from-winning-changed",
  schema: z.object({ players: z.array(z.string()) }),
  apply: (draft, { players }) => (draft.players = players),
});

/** Keeps a game whose win was voided from ending again at once, for its winner or a runner-up. Returns whom it bars. */
export function barThoseAtGoal(play: Play): string[] {
  const players = playerNames(play).filter((who) => goalMet(play, [who]));
  play.record(barredChanged, { players });
  return players;
}

export function liftBars(play: Play): void {
  const { players: before } = play.get(barred);
  const players = before.filter((who) => !isPlayer(play, who) || goalMet(play, [who]));
  if (players.length < before.length) play.record(barredChanged, { players });
}

export function contenders(game: Game): string[] {
  return playerNames(game).filter((who) => !game.get(barred).players.includes(who));
}
