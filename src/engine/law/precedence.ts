import { z } from "zod";
import { joinWords } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { listOf, oneOf } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { isClause, soleKey } from "./clause.ts";
import { defineClause, type Entry } from "./law.ts";
import { immutableFirst } from "./mutability.ts";

const CONFLICT = `(when|whenever|if|where) [two [or more]|any two] rules [directly] (conflict|contradict|disagree|clash|are in conflict)
  [[with] (each other|one another)] [then]
  |in (a|any|[the] (case|event) of [a]) (conflict|contradiction) [between [two] rules]`;
const WINS = `[always|shall] (wins?|prevails?|(takes?|has|have) (precedence|priority)|applies|governs|stands)`;
const BEATS = `[always] ((takes?|has|have) (precedence|priority) over|overrides?|prevails? over|beats?|trumps?|supersedes?)`;

// Numbers only rise, and a rule that is renumbered ranks as new, so age and number give one order.
const FIRST = `older|oldest|earlier|earliest|lower numbered|lowest numbered`;
const LAST = `newer|newest|later|latest|younger|(more|most) recent|higher numbered|highest numbered`;
const winner = choice({
  older: `[the] (${FIRST}) [rules?|one]|the (rule|one) with the (lower|lowest) [ordinal] number|the lower number
    |(whichever rule|the (rule|one) [that]) (came|was (made|in place|enacted|adopted|created|passed)) first`,
  newer: `[the] (${LAST}) [rules?|one]|the (rule|one) with the (higher|highest) [ordinal] number|the higher number`,
});

export const precedence = defineClause({
  name: "precedence",
  mayVary: false,
  schema: z.object({ winner: z.enum(["older", "newer"]) }),
  examples: [
    "When two rules conflict, the newer rule wins.",
    "Older rules take precedence over newer rules.",
  ],
  reads: oneOf(
    around(CONFLICT, winner, WINS),
    around("", winner, `${WINS} [${CONFLICT}|(a|any) conflict]`),
    phrase`${winner} ${BEATS} ${winner} [ones] [${CONFLICT}]`.map(([first, second]) =>
      first === second ? null : first,
    ),
  ).map((which) => ({ winner: which })),
  says: (order) => `Where two rules set the same thing, the ${order.winner} one holds.`,
  key: soleKey,
});

const otherRules = oneOf<{ over: number[] | null }>(
  phrase`(all|any|every) other rules?|all others`.as({ over: null }),
  around("rules?", listOf(around("[rule]", digits), and)).map((over) => ({ over })),
);

export const supremacy = defineClause({
  name: "supremacy",
  schema: z.object({ over: z.array(z.int()).nullable() }),
  examples: ["This rule takes precedence over rule 8.", "This rule overrides all other rules."],
  reads: around(`this rule ${BEATS}`, otherRules),
  says: ({ over }) => `This rule holds against ${over ? `rule ${joinWords(over)}` : "every other rule"}.`,
});

export const deference = defineClause({
  name: "deference",
  schema: z.object({ to: z.array(z.int()).nullable() }),
  examples: ["This rule defers to rule 8."],
  reads: around("this rule (defers|gives way|yields) to", otherRules).map(({ over }) => ({ to: over })),
  says: ({ to }) => `This rule gives way to ${to ? `rule ${joinWords(to)}` : "every other rule"}.`,
});

/** Whether a claim about these rules, or with null about all, bears on the entry's. */
export function isAmongRules(numbers: readonly number[] | null, entry: Entry | undefined): boolean {
  return numbers === null || numbers.some((number) => entry?.numbers.includes(number));
}

/** One rule's entries. The later sentence comes first, since that is the one that an amendment appends. */
type Ranked = readonly Entry[];

function byRule(entries: readonly Entry[]): Ranked[] {
  const rules: Entry[][] = [];
  for (const entry of entries) {
    const last = rules.at(-1);
    if (last?.[0]?.rule === entry.rule) last.unshift(entry);
    else rules.push([entry]);
  }
  return rules;
}

/** Moves each rule that claims precedence ahead of those that it claims it over. The weakest claim goes first. */
function honourClaims(rules: readonly Ranked[]): Ranked[] {
  const ordered = [...rules];
  for (const rule of rules.toReversed()) {
    for (const { clause } of rule) {
      if (isClause(supremacy, clause)) {
        const place = ordered.indexOf(rule);
        const target = ordered.findIndex(([entry]) => isAmongRules(clause.data.over, entry));
        if (target !== -1 && target < place) ordered.splice(target, 0, ...ordered.splice(place, 1));
      } else if (isClause(deference, clause)) {
        const place = ordered.indexOf(rule);
        // Two rules that defer to each other keep their order.
        const defersBack = (other: Ranked): boolean =>
          other.some(
            (entry) => isClause(deference, entry.clause) && isAmongRules(entry.clause.data.to, rule[0]),
          );
        const target = ordered.findLastIndex(
          (other) => isAmongRules(clause.data.to, other[0]) && !defersBack(other),
        );
        if (target > place) ordered.splice(target, 0, ...ordered.splice(place, 1));
      }
    }
  }
  return ordered;
}

/** Orders entries, given oldest first, from the strongest down. The preamble outranks every rule. */
export function rankEntries(entries: readonly Entry[], immutable: ReadonlySet<number | null>): Entry[] {
  const ranked = rankByAge(entries);
  if (!entries.some(({ type }) => type === immutableFirst)) return ranked;
  const isFirst = ({ rule }: Entry): boolean => rule === null || immutable.has(rule);
  return [...ranked.filter(isFirst), ...ranked.filter((entry) => !isFirst(entry))];
}

function rankByAge(entries: readonly Entry[]): Entry[] {
  const preamble = entries.filter(({ rule }) => rule === null);
  const numbered = byRule(entries.filter(({ rule }) => rule !== null));
  const byAge = preamble.concat(...honourClaims(numbered));
  // The oldest word on precedence decides, or a rule that the newer wins could unseat it by its own terms.
  const ruling = byAge.find(({ type }) => type === precedence);
  if (!ruling || !isClause(precedence, ruling.clause) || ruling.clause.data.winner === "older") return byAge;
  return [
    ruling,
    ...preamble.concat(...honourClaims(numbered.toReversed())).filter((entry) => entry !== ruling),
  ];
}
