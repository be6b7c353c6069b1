/** What rules say of the class and the numbers of rules. */

import { z } from "zod";
import { joinWords } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { listOf, oneOf, optional } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { isClause } from "./clause.ts";
import { defineClause, type Entry } from "./law.ts";
import type { Rule } from "./rules.ts";
import { defineSetting } from "./setting.ts";

const range = phrase`[rule] ${digits} ${optional(around("to|through|-|–", digits))}`.map(
  ([from, to = from]): [number, number] | null => (to < from ? null : [from, to]),
);

export const immutability = defineClause({
  name: "immutability",
  schema: z.object({ ranges: z.array(z.tuple([z.int(), z.int()])), isOwn: z.boolean() }),
  examples: ["Rules 1 and 9 are immutable.", "This rule is immutable."],
  reads: around(
    "",
    oneOf(
      around("rules?", listOf(range, and)).map((ranges) => ({ ranges, isOwn: false })),
      phrase`this rule`.map(() => ({ ranges: new Array<[number, number]>(), isOwn: true })),
      around("this rule and rules?", listOf(range, and)).map((ranges) => ({ ranges, isOwn: true })),
    ),
    "(is|are|starts? [out] [as]) immutable",
  ),
  says({ ranges, isOwn }) {
    const named = ranges.map(([from, to]) => (from === to ? `rule ${from}` : `rules ${from} to ${to}`));
    return `No proposal can amend or repeal ${joinWords([...(isOwn ? ["this rule"] : []), ...named], "or")}, until one says "Transmute rule" and its number.`;
  },
});

/** Where no rule says how, transmuting needs what any proposal does. */
export function immutableAmong(rules: readonly Rule[], entries: readonly Entry[]): Set<number | null> {
  const stated = entries.flatMap(({ clause, rule }) =>
    isClause(immutability, clause) ? [{ ...clause.data, rule }] : [],
  );
  const isNamed = ({ number, formerly = [] }: Rule): boolean =>
    stated.some(
      ({ ranges, isOwn, rule }) =>
        (isOwn && rule === number) ||
        [number ?? NaN, ...formerly].some((one) => ranges.some(([from, to]) => from <= one && one <= to)),
    );
  return new Set(rules.filter((rule) => rule.isImmutable ?? isNamed(rule)).map(({ number }) => number));
}

export const immutableFirst = defineSetting({
  name: "immutable-first",
  slots: {},
  wordings: [
    "[an] immutable rules? [always] ((takes?|has|have) precedence over|beats?|overrides?|prevails? over) [a|any] mutable (rules?|ones?)",
  ],
  examples: ["An immutable rule takes precedence over a mutable one."],
  says: "Where an immutable rule and a mutable one set the same thing, the immutable one holds, whatever the other claims.",
  mayVary: false,
});

export const renumbering = defineSetting({
  name: "renumbering",
  slots: {},
  wordings: [
    "(a rule that is [enacted] [or] amended [or transmuted]|an amended rule) (takes|gets|receives) (its proposal's number|the number of (its|the) proposal [that changed it])",
  ],
  examples: ["A rule that is enacted, amended or transmuted takes the number of its proposal."],
  says: "A rule that a proposal enacts, amends or transmutes takes that proposal's number, or the next unused one, and ranks as new. Its history, and references to its old number, follow it.",
  isLasting: true,
});
