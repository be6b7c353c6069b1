import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { sightOf, type Sight } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { statedMark } from "../../engine/subject.ts";
import { conditionSchema } from "../../language/syntax/expressions.ts";
import { sumSchema } from "../../world/state/sums.ts";

export const goodsSchema = z.object({ sums: z.array(sumSchema), things: z.array(z.string()) });
export type Goods = z.infer<typeof goodsSchema>;

export const NOTHING: Goods = { sums: [], things: [] };

/** When, and on what, the two sides change hands. */
const termsSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("swap") }),
  z.object({ kind: z.literal("loan"), length: z.number() }),
  /** A bet on a ballot. */
  z.object({ kind: z.literal("result"), ballot: z.int(), passes: z.boolean() }),
  /** A bet on how things will stand. */
  z.object({ kind: z.literal("forecast"), length: z.number(), condition: conditionSchema }),
  z.object({ kind: z.literal("vote"), ballot: z.int(), choice: z.enum(["for", "against", "abstain"]) }),
]);
export type Terms = z.infer<typeof termsSchema>;

const offerSchema = z.object({
  number: z.int(),
  from: z.string(),
  /** Null for anyone. */
  to: z.string().nullable(),
  gives: goodsSchema,
  wants: goodsSchema,
  terms: termsSchema,
  /** "3 shells for 1 hat". */
  words: z.string(),
  rule: z.int().nullable(),
  /** It names a secret thing, so only the two see it. */
  isSecret: z.boolean(),
});
export type Offer = z.infer<typeof offerSchema>;

/** An offer that was accepted, and has something still to come. */
export type Pledge = Offer & { readonly to: string };

export const deals = defineSlice("deals", {
  offers: new Map<number, Offer>(),
  pledges: new Map<number, Pledge>(),
  nextNumber: 1,
});

export const offerMade = deals.event({
  name: "offer-made",
  schema: offerSchema,
  apply(draft, offer) {
    draft.offers.set(offer.number, offer);
    draft.nextNumber = offer.number + 1;
  },
});

const ending = z.object({ number: z.int(), news: z.string(), isSecret: statedMark });

export const offerAccepted = deals.event({
  name: "offer-accepted",
  schema: ending.extend({ by: z.string() }),
  apply(draft, { number, by }) {
    const offer = draft.offers.get(number);
    if (offer && offer.terms.kind !== "swap") draft.pledges.set(number, { ...offer, to: by });
    draft.offers.delete(number);
  },
  about: ({ number }, game) => game.get(deals).offers.get(number) ?? [],
});

/** An offer that was not taken up, or a pledge that has run its course. */
export const dealEnded = deals.event({
  name: "deal-ended",
  schema: ending,
  apply: (draft, { number }) => draft.offers.delete(number) || draft.pledges.delete(number),
  about: ({ number }, game) => game.get(deals).offers.get(number) ?? [],
});

export function isBet({ kind }: Terms): boolean {
  return kind === "result" || kind === "forecast";
}

export function sayOffer({ number, from, to, terms, words }: Offer): string {
  return `Offer ${number}: ${from} ${isBet(terms) ? "bets" : "offers"} ${to ?? "anyone"} ${words}`;
}

export function topicOfOffer({ number }: Pick<Offer, "number">): string {
  return `offer:${number}`;
}

/** Those to tell in private of what a player does about a secret offer; null for a public one. */
export function sightBesides(game: Game, offer: Offer, player: string): Sight {
  return sightOf(
    game,
    offer,
    [offer.from, offer.to ?? offer.from].filter((other) => other !== player),
  );
}

export function secretOffersFor(game: Game, player: string): string[] {
  return [...game.get(deals).offers.values()]
    .filter((offer) => sightOf(game, offer, [offer.from, offer.to ?? offer.from])?.includes(player))
    .map(sayOffer);
}
