/** An amount of a player's own, which may be a share of what they hold when the move is played. */

import type { Game } from "../../engine/game.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { plural } from "../../english/inflection.ts";
import { ALL, share, shareOf, wholeNumber, type Share } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { resource } from "../../language/terms.ts";
import { balanceOf } from "../state/ledger.ts";
import { saySum, sum, type Sum } from "../state/sums.ts";

export type Portion = Sum | { readonly share: Share; readonly resource: string };

export const shareOfOwn: Parser<Portion> = phrase`${oneOf(phrase`all|the rest`.as(ALL), share)} [of] ${oneOf(
  around("my [remaining]", resource),
  around("the", resource, "[that] i (have|own|hold) [left]"),
)}`.map(([part, name]) => ({ share: part, resource: name }));

export const portion: Parser<Portion> = oneOf<Portion>(
  sum,
  shareOfOwn,
  oneOf(phrase`[all] ${wholeNumber} of my ${resource}`, phrase`[all] my ${wholeNumber} ${resource}`).map(
    ([count, name]) => ({ count, resource: name }),
  ),
).shared();

/** A share is rounded down to whole lots. */
export function sumOf(game: Game, player: string, meant: Portion, lot: number = 1): Sum | Verdict {
  if ("count" in meant) return meant;
  const held = { count: balanceOf(game, player, meant.resource), resource: meant.resource };
  if (held.count <= 0) return refused(`You have no ${plural(held.resource)}.`);
  const count = Math.floor(shareOf(meant.share, held.count) / lot) * lot;
  return count > 0
    ? { ...held, count }
    : refused(`You have ${saySum(held)}, and that takes at least ${saySum({ ...held, count: lot })}.`);
}
