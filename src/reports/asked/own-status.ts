import { heading, list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isOver } from "../../engine/lifetime.ts";
import { dutiesHook, standingsHook } from "../../engine/reporting.ts";
import { ownerOfName } from "../../engine/roster.ts";
import { guideLine, guidesOf } from "../../engine/wording.ts";
import { joinWords, quantity } from "../../english/inflection.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { isOnTurnOnly } from "../../procedure/proposals/table-settings.ts";

const MOST_MOVES = 8;

function possessions(game: Game, name: string): Block[] {
  const player = ownerOfName(game, name);
  const sums = resourcesInPlay(game).flatMap((resource) => {
    const count = balanceOf(game, name, resource);
    return count === 0 ? [] : [quantity(count, resource)];
  });
  const facts = player ? game.registry.gather(standingsHook, game, player) : [];
  return list([...(sums.length > 0 ? [joinWords(sums)] : []), ...facts]);
}

/** Proposing, and the moves that this game's own rules provide for, each with its terms. */
function moves(game: Game): Block[] {
  const own = guidesOf(game).map(guideLine);
  const when = isOnTurnOnly(game.law) ? "On your turn, propose" : "Propose";
  return [
    ...list([`${when} a change, with the subject "Proposal:" and a name.`, ...own.slice(0, MOST_MOVES)]),
    'Write "help" for every move.',
  ];
}

/** What a player owes, has and can do. */
export function ownStatus(game: Game, player: string): Block[] {
  if (isOver(game)) return [];
  const duties = game.registry.gather(dutiesHook, game, player);
  return [
    heading("Waiting for you"),
    ...(duties.length > 0 ? list(duties) : ["Nothing."]),
    ...section("You have", possessions(game, player)),
    ...section("You can", moves(game)),
  ];
}
