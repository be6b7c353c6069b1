import { z } from "zod";
import { joinWords } from "../../english/inflection.ts";
import { digits } from "../../english/numbers.ts";
import { listOf } from "../../english/parser.ts";
import { and, around } from "../../english/phrase.ts";
import { isClause } from "./clause.ts";
import type { Entry } from "./law.ts";
import { immutableFirst } from "./mutability.ts";
import { defineSetting } from "./setting.ts";
import * as slot from "./slots.ts";

const CONFLICT = `(when|whenever|if|where) [two [or more]|any two] rules [directly] (conflict|contradict|disagree|clash|are in conflict)
  [[with] (each other|one another)] [then]
  |in (a|any|[the] (case|event) of [a]) (conflict|contradiction) [between [two] rules]`;
const WINS = `[always|shall] (wins?|prevails?|(takes?|has|have) (precedence|priority)|applies|governs|stands)`;
const BEATS = `[always] ((takes?|has|have) (precedence|priority) over|overrides?|prevails? over|beats?|trumps?|supersedes?)`;

// Numbers only rise, and a rule that is renumbered ranks as new, so age and number give one order.
const FIRST = `older|oldest|earlier|earliest|lower numbered|lowest numbered`;
const LAST = `newer|newest|later|latest|younger|(more|most) recent|higher numbered|highest numbered`;
const OLDER = `[the] (${FIRST}) [rules?|one]|the (rule|one) with the (lower|lowest) [ordinal] number|the lower number
  |(whichever rule|the (rule|one) [that]) (came|was (made|in place|enacted|adopted|created|passed)) first`;
const NEWER = `[the] (${LAST}) [rules?|one]|the (rule|one) with the (higher|highest) [ordinal] number|the higher number`;

export const precedence = defineSetting({
  name: "precedence",
  slots: { winner: slot.choice({ older: [OLDER, "older"], newer: [NEWER, "newer"] }) },
  wordings: [
    `(${CONFLICT}) {winner} ${WINS}`,
    `{winner} ${WINS} [${CONFLICT}|(a|any) conflict]`,
    [`(${OLDER}) ${BEATS} (${NEWER}) [ones] [${CONFLICT}]`, { winner: "older" }],
    [`(${NEWER}) ${BEATS} (${OLDER}) [ones] [${CONFLICT}]`, { winner: "newer" }],
  ],
  examples: [
    "When two rules conflict, the newer rule wins.",
    "Older rules take precedence over newer rules.",
  ],
  says: "Where two rules set the same thing, the {winner} one holds.",
  mayVary: false,
});

const ALL_OTHERS = "((all|any|every) other rules?|all others)";

const otherRules = slot.orNull(
  slot.plain(
    z.array(z.int()),
    listOf(around("[rule]", digits), and),
    (numbers) => `rule ${joinWords(numbers)}`,
  ),
  "every other rule",
);

export const supremacy = defineSetting({
  name: "supremacy",
  slots: { over: otherRules },
  wordings: [`this rule ${BEATS} rules? {over}`, `this rule ${BEATS} ${ALL_OTHERS}`],
  examples: ["This rule takes precedence over rule 8.", "This rule overrides all other rules."],
  says: "This rule holds against {over}.",
  addsUp: true,
  mayVary: false,
});

const DEFERS = "this rule (defers|gives way|yields) to";

export const deference = defineSetting({
  name: "deference",
  slots: { to: otherRules },
  wordings: [`${DEFERS} rules? {to}`, `${DEFERS} ${ALL_OTHERS}`],
  examples: ["This rule defers to rule 8."],
  says: "This rule gives way to {to}.",
  addsUp: true,
  mayVary: false,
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
