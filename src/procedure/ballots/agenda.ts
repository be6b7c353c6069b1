import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isOver, sayOutcome } from "../../engine/lifetime.ts";
import { agendaHook, agendaOf } from "../../engine/reporting.ts";
import { windows } from "../../engine/time/windows.ts";
import { ballotsMechanic } from "./index.ts";

/** What is open, and who has yet to act. */
export function agenda(game: Game): Block[] {
  if (isOver(game)) return [sayOutcome(game), ...agendaOf(ballotsMechanic, game)];
  const holiday = game.get(windows).isHoliday
    ? ["The organiser has stopped the game's clock. Moves are still taken, but nothing runs out."]
    : [];
  const open = game.registry.gather(agendaHook, game);
  return [
    ...holiday,
    ...(open.length > 0
      ? open
      : ['Nothing is open. To change a rule, send a mail with the subject "Proposal:" and a name.']),
  ];
}
