/** Wins that leave the game going. */

import { z } from "zod";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";
import { joinWords, quantity } from "../../english/inflection.ts";
import { WHEN } from "../../english/words.ts";
import type { Win } from "../../world/goals/goals.ts";
import { barThoseAtGoal } from "../../world/goals/voided-wins.ts";
import { cueWinners } from "./winning.ts";

const NEW_ROUND = "a new round (begins|starts)";

export const newRounds = defineSetting({
  name: "new-rounds",
  slots: {},
  wordings: [
    `(${WHEN}) (a player|someone|anyone) wins [the game] [the game (does not end|goes on) [and|but]] ${NEW_ROUND}`,
    "(a win|winning) [does not end the game but] (starts|begins) a new round",
  ],
  examples: ["When a player wins, a new round begins."],
  says: "A win starts a new round, and the game goes on. Only what a rule resets is reset, and whoever is still at the goal must fall short of it before winning again.",
});

const wins = defineSlice("rounds-won", { rounds: 0, byPlayer: new Map<string, number>() });

export const roundWon = wins.event({
  name: "round-won",
  schema: z.object({ round: z.int(), winners: z.array(z.string()) }),
  apply(draft, { round, winners }) {
    draft.rounds = round;
    for (const winner of winners) draft.byPlayer.set(winner, (draft.byPlayer.get(winner) ?? 0) + 1);
  },
  news: ({ round, winners }) => `${joinWords(winners)} won round ${round}.`,
});

export function winRound(play: Play, { winners, reason, rule }: Win): void {
  const round = play.get(wins).rounds + 1;
  const subject = `${joinWords(winners)} ${winners.length === 1 ? "wins" : "win"} round ${round}`;
  play.announce({ subject, blocks: [`${subject}. ${reason} A new round begins.`] });
  barThoseAtGoal(play);
  cueWinners(play, winners);
  play.record(roundWon, { round, winners }, rule);
}

export function sayRoundsWon(game: Game, player: string): string[] {
  const won = game.get(wins).byPlayer.get(player);
  return won ? [`has won ${quantity(won, "round")}`] : [];
}

export const newRound = defineOccasion({
  name: "new-round",
  on: roundWon,
  examples: ["Whenever a new round begins, all points are reset to 0."],
  roles: { winner: { says: "the winner", pattern: "each winner|the winners" } },
  happens: plainly(NEW_ROUND),
  happening: plainly("the start of (a|each) new round"),
  says: () => "a new round begins",
  cast: ({ winners }) => ({ winner: winners }),
});
