import { list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { players } from "../../engine/roster.ts";
import { capitalise, joinWords, plural, quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import { sayAttributes } from "../../world/in-view/attributes.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { holdingsOfFund } from "../../world/state/funds.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { saySum } from "../../world/state/sums.ts";

/** What belongs to no player: the game's attributes, and its funds. */
export function commonState(game: Game): string[] {
  const funds = game.law.namesOf("fund").map((fund) => {
    const held = holdingsOfFund(game, fund).filter(({ count }) => count > 0);
    return `The ${fund}: ${joinWords(held.map(saySum)) || "empty"}`;
  });
  return [...sayAttributes(game, null), ...funds];
}

/** Columns of figures whose headings are wider than this, in all, do not fit a phone. */
const WIDEST_HEADINGS = 20;

/** A column for each currency, or else one that lists what each player holds. */
export function holdingsTable(game: Game): { header: string[]; rows: string[][]; isNumeric: boolean } {
  const resources = resourcesInPlay(game);
  const isNumeric = resources.map(plural).join("  ").length <= WIDEST_HEADINGS;
  const rows = players(game).map(({ name }) => {
    const sums = resources.map((resource) => ({ resource, count: balanceOf(game, name, resource) }));
    const listed = sums
      .filter(({ count }) => count !== 0)
      .map(({ resource, count }) => quantity(count, resource));
    return [
      name,
      ...(isNumeric ? sums.map(({ count }) => sayNumber(count)) : [listed.join(", ") || "nothing"]),
    ];
  });
  return {
    header: ["Player", ...(isNumeric ? resources.map((name) => capitalise(plural(name))) : ["Holds"])],
    rows,
    isNumeric,
  };
}

export function standings(game: Game): Block[] {
  const { header, rows } = holdingsTable(game);
  const remarks = players(game).flatMap((player) => {
    const facts = game.registry.gather(standingsHook, game, player);
    return facts.length > 0 ? [`${player.name}: ${facts.join("; ")}`] : [];
  });
  return [
    { kind: "table", header, rows },
    ...list(remarks),
    ...section("The game itself", list(commonState(game))),
  ];
}
