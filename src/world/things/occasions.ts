/** A thing that changes hands, and a payment between players. */

import { defineOccasion } from "../../engine/exports.ts";
import { withArticle } from "../../english/inflection.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { HANDOVER, PAYMENT } from "../../language/syntax/effects.ts";
import type { Particulars } from "../../language/syntax/expressions.ts";
import { THING } from "../../language/syntax/things.ts";
import { paid, thingPassed } from "../holdings/handovers.ts";
import { sayGoods, someItems } from "../trade/items.ts";

/** Where a rule has made a move of the verb, the words are of that move. */
function unlessInvented(verb: string, particulars: Particulars): Parser<Particulars> {
  return phrase`${`${verb}s?`}`.map((_, { vocabulary }) =>
    vocabulary.namesOf("action").some((name) => name.split(" ")[0] === verb) ? null : particulars,
  );
}

export const handover = defineOccasion({
  name: HANDOVER,
  on: thingPassed,
  examples: [
    "Whenever a player gives a ship to another player, the old owner gains 1 point.",
    "Whenever a player sells a ship to another player, the new owner gains 1 point.",
    "Whenever a ship is sold, its Hull goes up by 1.",
    "Whenever a ship changes hands, its Hull goes down by 1.",
  ],
  roles: {
    "old owner": { says: "the old owner", pattern: "the ((former|previous) owner|giver|seller)" },
    "new owner": { says: "the new owner", pattern: "the (receiver|recipient|buyer)" },
  },
  actor: "old owner",
  others: ["new owner"],
  links: ["to"],
  takesThing: true,
  does: oneOf(unlessInvented("give", { detail: "gift" }), unlessInvented("sell", { detail: "sale" })),
  says({ sort = "", detail }) {
    const thing = withArticle(sort);
    if (detail === undefined) return `${thing} changes hands`;
    if (detail === "sold") return `${thing} is sold`;
    return `a player ${detail === "gift" ? "gives" : "sells"} ${thing} to another player`;
  },
  cast({ thing, sorts, from, to, way }, { sort = "", detail = way }) {
    // What the game auctions is sold, though no player sells it.
    const isMeant = detail === "sold" ? way === "sale" : way === detail && from !== null;
    return isMeant && sorts.includes(sort)
      ? { [THING]: [thing], "old owner": from === null ? [] : [from], "new owner": [to] }
      : null;
  },
});

export const payment = defineOccasion({
  name: PAYMENT,
  on: paid,
  examples: ["Whenever a player pays Doubloons to another player, the payee gains 1 point."],
  roles: { payer: { says: "the payer" }, payee: { says: "the payee" } },
  actor: "payer",
  others: ["payee"],
  links: ["to"],
  hasAmount: true,
  does: phrase`${unlessInvented("pay", {})} ${someItems}`.map(([, goods]) => goods),
  says: (particulars) => `a player pays ${sayGoods(particulars)} to another player`,
  cast: ({ from, to, sum }, { resource = sum.resource }) =>
    resource === sum.resource ? { payer: [from], payee: [to] } : null,
  gives: ({ sum }) => ({ amounts: [sum.count] }),
});
