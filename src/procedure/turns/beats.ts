import type { Game } from "../../engine/game.ts";
import { on, type Play, type Reaction } from "../../engine/play.ts";
import type { EventType } from "../../engine/state.ts";
import type { Beat } from "../../english/beats.ts";
import { roundWon } from "../endings/new-rounds.ts";
import { proposalFrozen } from "../table/proposal.ts";
import { hasTurns, roundEnded, turnBegan } from "../rota/rota.ts";

/** A round is a round of turns. In a game with no turns, it lasts until a win begins the next. */
export function beatEvents(game: Game): Record<Beat, EventType> {
  return { turn: turnBegan, round: hasTurns(game) ? roundEnded : roundWon, vote: proposalFrozen };
}

export function onBeats(react: (play: Play, beat: Beat) => void): Reaction[] {
  return [
    on(turnBegan, (play) => react(play, "turn")),
    on(roundEnded, (play) => react(play, "round")),
    on(roundWon, (play) => {
      if (!hasTurns(play)) react(play, "round");
    }),
    on(proposalFrozen, (play) => react(play, "vote")),
  ];
}
