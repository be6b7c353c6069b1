import { z } from "zod";
import { defineClause } from "../../engine/law/law.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { joinWords, plural } from "../../english/inflection.ts";
import { count, signedNumber, wholeNumber } from "../../english/numbers.ts";
import { listOf, oneOf } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { CALLED, THERE_IS } from "../../english/words.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { coinedResource } from "../../language/grammar/names.ts";
import { LEVEL, type Term } from "../../language/terms.ts";
import { saySum } from "./sums.ts";

export function asResource(name: string): Term[] {
  return [{ kind: "resource", name }];
}

const KIND =
  "[new|second|third|standard|official|special] (currency|resource|item|commodity|token|unit of currency|kind of (currency|money|item|token)|score)";
export const A_KIND = `(a|an|another|the) ${KIND}`;
export const coined = around("[the|a|an]", coinedResource);

export const resourceDefinition = defineClause({
  name: "resource",
  schema: z.object({ names: z.array(z.string()) }),
  isDefinition: true,
  examples: ["There is a currency called the Florin.", "Gems are a resource."],
  reads: oneOf(
    oneOf(
      around(
        `(${THERE_IS}|create|introduce|we (introduce|create|add|have)|this rule (defines|creates|establishes)) ${A_KIND} [in (the|this) game] [${CALLED}|:|of]`,
        coined,
      ),
      around(`a ${KIND} [${CALLED}]`, coined, "(exists|is [hereby] (created|established|introduced))"),
      around(
        "",
        coined,
        `(is|are|shall be) [now|hereby] (${A_KIND}|the game's ${KIND}) [(of|in) (the|this) game]`,
      ),
      around(`(the ${KIND} of (the|this) game|(the game's|our) ${KIND}) (is|shall be) [called]`, coined),
    ).map((name) => [name]),
    around(`there are [two|three|four] [new] (currencies|resources) [${CALLED}|:]`, listOf(coined, and)),
  ).map((names) => ({ names })),
  says: ({ names }) => `Players can hold ${joinWords(names.map(plural))}, and the bot keeps count.`,
  defines: ({ names }) => names.flatMap(asResource),
});

const STARTS =
  "[shall|will] [all|each] (starts?|begins?) [out|off|the game] (with|at|on)|initially (has|have|holds?)";
const starters = choice({
  all: "(each|every|a) player|[all] players|everyone|everybody|you",
  new: "[a|each|every|all] (new players?|newcomers?)",
});

const startSchema = z.object({ name: z.string(), count: z.int(), who: z.enum(["all", "new"]) });

export const startingAmount = defineClause<z.infer<typeof startSchema>>({
  name: "starting-amount",
  schema: startSchema,
  examples: ["Every player starts with 10 Doubloons.", "Everyone starts at level 1."],
  reads: oneOf(
    phrase`${starters} ${STARTS} ${oneOf(signedNumber, count, phrase`no`.as(0))} ${coinedResource} [each]`.map(
      ([who, many, name]) => ({ name, count: many, who }),
    ),
    phrase`${starters} ${STARTS} level ${wholeNumber}`.map(([who, many]) => ({
      name: LEVEL,
      count: many,
      who,
    })),
  ),
  says: ({ name, count: many, who }) =>
    `Newcomers start ${name === LEVEL ? `at level ${many}` : `with ${saySum({ count: many, resource: name })}`}${who === "all" ? `, as does everyone if the game has not had ${plural(name)} before` : ""}.`,
  defines: ({ name }) => asResource(name),
  key: ({ name }) => name,
  flaw: ({ count: many }) => amountFlaw(many),
});

export const wholeNumbers = defineSetting({
  name: "whole-numbers",
  slots: { resource: slot.resource },
  wordings: ["{resource} (is|are) (counted|measured) (in|as) (whole numbers|integers)"],
  examples: ["Doubloons are counted in whole numbers."],
  says: "{resource} are whole numbers, as all holdings are.",
  addsUp: true,
  mayVary: false,
});
