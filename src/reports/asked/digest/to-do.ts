import { list, section, type Block } from "../../../engine/document.ts";
import type { Game } from "../../../engine/game.ts";
import { isCall } from "../../../engine/reporting.ts";
import { agenda } from "../../../procedure/ballots/agenda.ts";

/** The public agenda, with what waits for particular players first, by their names. */
export function toDo(game: Game): Block[] {
  const calls: Block[] = [];
  const others: Block[] = [];
  let latest = others;
  for (const matter of agenda(game)) {
    // Buttons stay with the line before them.
    if (typeof matter === "string" || matter.kind !== "replies") latest = isCall(matter) ? calls : others;
    latest.push(...(isCall(matter) ? list([matter.byName]) : [matter]));
  }
  return [...section("To do", calls), ...section(calls.length > 0 ? "Also open" : "Open now", others)];
}
