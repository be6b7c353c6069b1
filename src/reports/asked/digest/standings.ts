import { heading, list, type Block } from "../../../engine/document.ts";
import type { Game } from "../../../engine/game.ts";
import { standingsHook } from "../../../engine/reporting.ts";
import { playerNames, players } from "../../../engine/roster.ts";
import { capitalise, plural } from "../../../english/inflection.ts";
import { sayNumber } from "../../../english/numbers.ts";
import { resourcesInPlay } from "../../../world/holdings/accounts.ts";
import { balanceOf } from "../../../world/state/ledger.ts";
import { commonState } from "../listings.ts";
import type { Changes } from "./changes.ts";

/** More do not fit a phone. */
const MOST_COLUMNS = 3;
const MOST_COMMON_FACTS = 6;

/** The game's first currency, and those that changed for the most players. One that is level and still is left out. */
function columns(game: Game, gains: Changes["gains"]): string[] {
  const movers = (resource: string): number =>
    [...(gains.get(resource)?.values() ?? [])].filter((gain) => gain !== 0).length;
  const isLevel = (resource: string): boolean =>
    new Set(playerNames(game).map((name) => balanceOf(game, name, resource))).size === 1;
  const [first, ...others] = resourcesInPlay(game);
  if (first === undefined) return [];
  const liveliest = others
    .filter((resource) => movers(resource) > 0 || !isLevel(resource))
    .toSorted((a, b) => movers(b) - movers(a))
    .slice(0, MOST_COLUMNS - 1);
  return [first, ...others.filter((resource) => liveliest.includes(resource))];
}

function sayBalance(balance: number, gain: number = 0): string {
  return gain === 0 ? sayNumber(balance) : `${sayNumber(balance)} (${gain > 0 ? "+" : ""}${sayNumber(gain)})`;
}

/** Holdings with their changes, and what sets each player apart. `status` has the rest. */
export function briefStandings(game: Game, { gains }: Changes): Block[] {
  const resources = columns(game, gains);
  const remarks = players(game).flatMap((player) => {
    const facts = game.registry.gather(standingsHook, game, player, "brief");
    return facts.length > 0 ? [`${player.name}: ${facts.join("; ")}`] : [];
  });
  const common = commonState(game).slice(0, MOST_COMMON_FACTS);
  return [
    heading("Standings"),
    {
      kind: "table",
      header: ["Player", ...resources.map((resource) => capitalise(plural(resource)))],
      rows: playerNames(game).map((name) => [
        name,
        ...resources.map((resource) =>
          sayBalance(balanceOf(game, name, resource), gains.get(resource)?.get(name)),
        ),
      ]),
    },
    ...list([...remarks, ...(common.length > 0 ? [common.join("; ")] : [])]),
  ];
}
