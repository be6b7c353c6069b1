import type { Game } from "../../engine/game.ts";
import { beginning, defineMove } from "../../engine/wording.ts";
import { resource } from "../../language/terms.ts";
import { isVerdict, played, refused, type Verdict } from "../../engine/move.ts";
import { plural } from "../../english/inflection.ts";
import { count } from "../../english/numbers.ts";
import { optional } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { barToHolding } from "../holdings/caps.ts";
import { convertibility, denominations, exchangeRate } from "../state/exchange.ts";
import { balanceOf } from "../state/ledger.ts";
import { charge, decree } from "../holdings/payments.ts";
import { portion, sumOf } from "../holdings/portions.ts";
import { saySum, type Sum } from "../state/sums.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { accountOf } from "../../language/run/scene.ts";
import { exchanging } from "../holdings/flows.ts";

/** How many `small` make one `large`, through any steps between them. */
function worthIn(game: Game, large: string, small: string): number | undefined {
  const chain = denominations(game.law, large);
  const steps = chain.findIndex((step) => step.resource === small) + 1;
  return steps === 0 ? undefined : chain.slice(0, steps).reduce((total, step) => total * step.count, 1);
}

/** A rate lets players convert both ways, unless the rules name the ways that they may. */
function barToDirection({ law }: Game, from: string, to: string): Verdict | null {
  const stated = law
    .all(convertibility)
    .filter(({ value }) =>
      [from, to].every((name) => [value.from.resource, value.to.resource].includes(name)),
    );
  const isAllowed =
    stated.length === 0 || stated.some(({ value }) => value.bothWays || value.from.resource === from);
  return isAllowed ? null : refused(`${plural(to)} convert to ${plural(from)}, but not back.`, stated[0]);
}

function proceeds(game: Game, paid: Sum, to: string): Sum | Verdict {
  const [down, up] = [worthIn(game, paid.resource, to), worthIn(game, to, paid.resource)];
  if (down) return { count: paid.count * down, resource: to };
  if (!up) return refused(`No rule sets a rate between ${plural(paid.resource)} and ${plural(to)}.`);
  return paid.count % up === 0
    ? { count: paid.count / up, resource: to }
    : refused(`It takes ${saySum({ ...paid, count: up })} to make 1 ${to}, so convert a multiple of that.`);
}

export const convert = defineMove({
  name: "convert",
  wording: {
    purpose: "convert between currencies",
    examples: ["I convert 1 Doubloon to points."],
    usage: ({ law }) =>
      law
        .all(exchangeRate)
        .map(({ value }) => `I convert 1 ${value.large.resource} to ${plural(value.worth.resource)}.`),
    says: phrase`(convert|exchange|change|break) ${portion} (to|into|for) ${optional(count)} ${resource}`.map(
      ([paid, expected, to]) => ({ paid, expected, to }),
    ),
    isEveryday: true,
    isRepeatable: true,
    names: ({ expected, to }) => ({
      thing: expected === undefined ? undefined : saySum({ count: expected, resource: to }),
    }),
    resembles: phrase`${beginning("convert|exchange")} ${count}`,
  },
  decide(play, { paid: meant, expected, to }, { player }) {
    const paid = sumOf(play, player, meant, worthIn(play, to, meant.resource));
    if (isVerdict(paid)) return paid;
    const got = proceeds(play, paid, to);
    if ("outcome" in got) return got;
    if (paid.count < 1 || amountFlaw(paid.count) || amountFlaw(got.count))
      return refused("A conversion is from 1 to 1,000,000,000 of each currency.");
    if ((expected ?? got.count) !== got.count)
      return refused(`${saySum(paid)} would make ${saySum(got)}, not ${expected}.`);
    const held = balanceOf(play, player, paid.resource);
    const bar =
      barToDirection(play, paid.resource, to) ?? barToHolding(play, { kind: "player", player }, got, player);
    if (bar) return bar;
    if (held < paid.count)
      return refused(`That takes ${saySum(paid)}, and you have ${saySum({ ...paid, count: held })}.`);
    const rate = play.law.get(exchangeRate, paid.resource) ?? play.law.get(exchangeRate, to);
    const grounds = { reason: "converted", rule: rate?.rule ?? null };
    exchanging(play, () => {
      charge(play, accountOf(player), paid, grounds);
      decree(play, accountOf(player), got, grounds);
    });
    if (balanceOf(play, player, paid.resource) >= held)
      return refused(`That would change nothing, since so many ${plural(to)} convert straight back.`);
    return played(
      `You converted ${saySum(paid)} to ${saySum(got)}.`,
      `${player} converts ${saySum(paid)} to ${saySum(got)}.`,
    );
  },
});
