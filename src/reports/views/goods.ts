import type { Game } from "../../engine/game.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { playerNames } from "../../engine/roster.ts";
import { joinWords } from "../../english/inflection.ts";
import { ofMove } from "../../language/print/statements.ts";
import { sayPrice } from "../../language/print/steps.ts";
import { partsOf } from "../../language/syntax/statements.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { exchangeRate } from "../../world/state/exchange.ts";
import { holdingsOfFund } from "../../world/state/funds.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import { saySum } from "../../world/state/sums.ts";
import { offer } from "../../world/trade/purchases.ts";

interface Good {
  readonly resource: string;
  /** "Buy for 5 coins". As the rules give them, since working one out could tell a secret. */
  readonly prices: readonly string[];
  /** Players and funds, the richest first. */
  readonly holders: readonly { readonly name: string; readonly count: number }[];
}

function pricesOf({ law }: Game, resource: string): string[] {
  const voice = ofMove(voiceOf(law));
  const offers = law.all(offer).filter(({ value }) => value.resource === resource);
  const rate = law.get(exchangeRate, resource);
  const prices = offers.map(({ value: { direction, lot, price } }) => {
    const sums = joinWords(partsOf(price).map((part) => sayPrice(part, voice)));
    return `${direction === "buy" ? "Buy" : "Sell"} ${lot === 1 ? "" : `${lot} `}for ${sums}`;
  });
  return [...new Set(prices), ...(rate ? [`Worth ${saySum(rate.value.worth)}`] : [])];
}

function holdersOf(game: Game, resource: string): Good["holders"] {
  const players = playerNames(game).map((name) => ({ name, count: balanceOf(game, name, resource) }));
  const funds = game.law.namesOf("fund").map((fund) => ({
    name: `the ${fund}`,
    count: holdingsOfFund(game, fund).find((sum) => sum.resource === resource)?.count ?? 0,
  }));
  return [...players, ...funds].filter(({ count }) => count !== 0).toSorted((a, b) => b.count - a.count);
}

/** All that is in play or has a price, whether or not anyone has it yet. */
export function goods(game: Game): Good[] {
  const inPlay = resourcesInPlay(game);
  return game.law
    .namesOf("resource")
    .map((resource) => ({ resource, prices: pricesOf(game, resource), holders: holdersOf(game, resource) }))
    .filter(({ resource, prices }) => prices.length > 0 || inPlay.includes(resource));
}
