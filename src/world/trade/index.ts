import type { Mechanic } from "../../engine/mechanic.ts";
import { standingsHook } from "../../engine/reporting.ts";
import { namesHook } from "../../engine/vocabulary.ts";
import { adjust, adjusted, adjusting, fundAdjusted, noteRecorded, notes, recordNote } from "./adjustments.ts";
import { convert } from "./conversions.ts";
import { donated, donation, gave, giftGiving, give, given, giving } from "./gifts.ts";
import { discount, till } from "../holdings/prices.ts";
import { bought, buy, listPriced, offer, purchase, sale, sell, traded } from "./purchases.ts";
import { itemised } from "./items.ts";

export const tradeMechanic: Mechanic = {
  name: "Buying, giving and adjusting",
  clauses: [offer, discount, till, giving, adjusting],
  moves: [buy, sell, give, convert, adjust, recordNote],
  exports: {
    occasions: [purchase, sale, giftGiving, donation].map(itemised),
    pasts: [bought, gave],
    deeds: [
      { name: "record", says: "record a note", pattern: "record notes", moves: [recordNote] },
      {
        name: "adjust",
        says: "adjust holdings",
        pattern: "make (an adjustment|adjustments)",
        does: "adjusts? holdings|makes? an adjustment",
        moves: [adjust],
      },
      {
        name: "convert",
        says: "convert currencies",
        does: "converts? currencies",
        pattern: "convert [anything]",
        doing: "converting",
        moves: [convert],
      },
    ],
  },
  events: [traded, given, donated, adjusted, fundAdjusted, noteRecorded],
  hooks: [
    namesHook(listPriced),
    standingsHook((game, { name }) =>
      [...(game.get(notes).get(name) ?? [])].map(([label, text]) => `${label}: ${text}`),
    ),
  ],
};
