import { quotation } from "../../english/coinage.ts";
import { signedNumber, wholeNumber } from "../../english/numbers.ts";
import { flag, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { AT_LEAST, THEIR } from "../../english/words.ts";
import type { Natives } from "../natives.ts";
import { holds, isAmong, joined, literal, measure, negated, thoseWith } from "../syntax/build.ts";
import type { Comparison, Description, Gauge, Trait, Value } from "../syntax/expressions.ts";
import { inside, ofSort, OWNER, sortOf } from "../syntax/things.ts";
import { LEVEL } from "../terms.ts";
import type { Descriptions } from "./descriptions.ts";
import { preferring } from "./either.ts";
import { fact, partsOf, placement } from "./kinds.ts";
import { attribute, gauge, gaugeOf, option as optionHeld, optionName, ownable, status } from "./names.ts";
import { bracketed, lately, pronoun, series, wordsOf, type Loop } from "./parts.ts";
import { extreme, ranked } from "./picks.ts";
import { someThing } from "./things.ts";
import { thatMany } from "./values.ts";
import { isSame } from "../syntax/union.ts";

export const NOBODY: Parser<Description> = phrase`nobody|no one|nothing`.as({ kind: "nobody" });

const comparator: Parser<Comparison> = choice({
  "at least": `${AT_LEAST}|greater than or equal to`,
  "more than": "(more|greater|higher) than|over|above",
  "fewer than": "(fewer|less|lower) than|under|below",
  "at most": "at most|no more than|less than or equal to",
  exactly: "exactly|equal to",
});
const orBeyond = choice({
  "at least": "or (more|higher|greater|above|over|better)",
  "at most": "or (fewer|less|lower|below|under)",
});

export interface Mark {
  comparison: Comparison;
  value: Value;
}

/** "at least 3", "3 or more", or a bare value. */
export function markOf(value: Parser<Value>): Parser<Mark> {
  return oneOf<Mark>(
    phrase`${optional(comparator)} ${value}`.map(([comparison, right]) => ({
      comparison: comparison ?? "exactly",
      value: right,
    })),
    phrase`${value} ${orBeyond}`.map(([right, comparison]) => ({ comparison, value: right })),
  ).shared();
}

/** "is at least 3", "exceeds 3". */
export function measuring(value: Parser<Value>): Parser<Mark> {
  const verb = choice({ "more than": "exceeds?", exactly: "equals?", reached: "(has|have) reached" });
  return oneOf<Mark>(
    around("is|are", markOf(value)),
    phrase`${verb} ${value}`.map(([comparison, right]) => ({ comparison, value: right })),
  ).shared();
}

export interface Traits extends Pick<Loop, "holdings" | "predicate" | "theirs"> {
  /** "Cursed", "a Sailor", "the Captain". */
  readonly complement: Parser<Trait>;
}

/** Beside the player whom the trait is tried on, "they" can only be the other one. */
function asRival(who: Description): Description {
  return who.kind === "pronoun" && who.word === "they" ? pronoun("you") : who;
}

/** Numbers are compared as amounts are. */
const likeness = oneOf(
  attribute("player", "choice"),
  attribute("player", "text"),
  attribute("player", "player"),
).shared();

function holdingsGrammar({ facts }: Natives, loop: Loop): Parser<Trait> {
  const has = (by: Gauge, comparison: Comparison, value: Value): Trait => ({
    kind: "has",
    gauge: by,
    comparison,
    value,
  });
  const many = oneOf(signedNumber, phrase`a|an|(a|one) single`.as(1));
  const amount = oneOf<[Comparison, number]>(
    phrase`${comparator} ${many}`,
    phrase`${signedNumber} ${orBeyond}`.map(([number, comparison]) => [comparison, number]),
    around(
      "[a total of]",
      many.where((number) => number > 0),
    ).map((number) => ["at least", number]),
    phrase`any`.as(["at least", 1]),
    phrase`no|zero|0`.as(["at most", 0]),
    phrase`negative`.as(["fewer than", 0]),
  );
  const rival = loop.one.map(asRival);
  const comparand = oneOf<{ value: Value } | { who: Description }>(
    loop.atom.map((value) => ({ value })),
    around("", rival, "[has|have|does|do|holds?]").map((who) => ({ who })),
  ).shared();
  const comparative = oneOf<[Comparison, Gauge, { value: Value } | { who: Description }]>(
    phrase`${choice({ "more than": "more|a (higher|greater)", "fewer than": "fewer|less|a lower" })} ${gauge} than ${comparand}`,
    phrase`${choice({ "at least": "at least as (many|much)", "at most": "at most as (many|much)", exactly: "exactly as (many|much)|the same [(number|amount) of]" })} ${gauge} as ${comparand}`,
  );
  const link = attribute("player", "player");
  const linking = (name: string, who: Description): Trait => ({ kind: "link", attribute: name, who });
  return series(
    oneOf<Trait>(
      phrase`${amount} ${gauge}`.map(([[comparison, number], by]) => has(by, comparison, literal(number))),
      phrase`${amount} ${status} ${ownable}`.map(([[comparison, count], name, sort]) => ({
        kind: "owns",
        sort,
        status: name,
        comparison,
        count,
      })),
      phrase`the same ${likeness} as ${rival} [has|have|does|do]`.map(([name, who]) => ({
        kind: "alike",
        attribute: name,
        who,
      })),
      phrase`${optional(comparator)} ${thatMany} ${gauge}`.map(([comparison = "at least", value, by]) =>
        has(by, comparison, value),
      ),
      phrase`[${AT_LEAST}] ${wholeNumber} ${gauge} ${orBeyond}`.map(([number, by, comparison]) =>
        has(by, comparison, literal(number)),
      ),
      phrase`between ${signedNumber} and ${signedNumber} ${gauge}`.map(([low, high, by]) =>
        joined("all", [has(by, "at least", literal(low)), has(by, "at most", literal(high))]),
      ),
      comparative.map(([comparison, by, than]) =>
        has(by, comparison, "who" in than ? measure(than.who, by) : than.value),
      ),
      phrase`(a|an) ${attribute("player", "number")} [of] ${markOf(loop.atom)}`.map(([name, mark]) =>
        has(gaugeOf(name), mark.comparison, mark.value),
      ),
      phrase`${choice({ some: "a|an", none: "no" })} ${link}`.map(([quantity, name]) => {
        const lacking = linking(name, { kind: "nobody" });
        return quantity === "none" ? lacking : negated(lacking);
      }),
      phrase`${choice({ some: "a|an", none: "no" })} ${oneOf(attribute("player", "choice"), attribute("player", "text"))}`.map(
        ([quantity, name]) => {
          const lacking: Trait = { kind: "blank", attribute: name };
          return quantity === "none" ? lacking : negated(lacking);
        },
      ),
      phrase`${loop.some} as (${THEIR}|its) ${link}`.map(([who, name]) => linking(name, who)),
      phrase`${optionName} as (${THEIR}|its) ${attribute("player", "choice")}`.map(([option, name]) => ({
        kind: "option",
        attribute: name,
        option,
      })),
      wordsOf(facts, ({ held }) => held, fact),
    ),
    joined,
  ).labelled('an amount, such as "at least 3" of something');
}

const HAS = "has|have|holds?|owns?|possess|possesses";

export function traitGrammar(natives: Natives, loop: Loop, { adjective, possessive }: Descriptions): Traits {
  const { facts, pasts } = natives;
  const holdings = holdingsGrammar(natives, loop);
  const complement = preferring(
    oneOf<Trait>(
      adjective,
      wordsOf(facts, ({ says, denial }) => (denial ? undefined : says), fact),
      placement(natives, loop),
      around("at level", wholeNumber).map((level) => holds("exactly", level, LEVEL)),
      oneOf(loop.one, loop.indefinite, around("one of|among", loop.some)).map(isAmong),
    ),
    optionHeld("player").map((one): Trait => ({ kind: "option", ...one })),
  );
  const did = oneOf(
    ...pasts.map(({ name, done }) =>
      phrase`${done} ${lately}`.map(([particulars, within]): Trait => ({
        kind: "did",
        past: name,
        particulars,
        within,
      })),
    ),
  ).shared();
  const part = ({ role }: { role: string }): Trait => ({ kind: "part", role });
  const maybeNot = (isDenied: boolean, trait: Trait): Trait => (isDenied ? negated(trait) : trait);

  // "Owns a ship" is a matter of counting them.
  const owning = someThing(loop).map((things): Trait | null =>
    things.kind === "those" && things.trait?.kind === "sort"
      ? null
      : { kind: "is", who: { kind: "linked", owner: things, attribute: OWNER } },
  );
  const quoting = around("[the words?]", quotation).map((words): Trait => ({ kind: "quotes", words }));

  const relation = oneOf(
    ...facts.flatMap(({ name, relation: words }) =>
      words ? phrase`${words.verb}|${words.verb + "s"}`.as({ name, sort: words.sort }) : [],
    ),
  );
  // "Amends a rule" is the plain fact.
  const relating = phrase`${listOf(relation, phrase`[,] or|,`)} ${someThing(loop)}`.map(([verbs, object]) => {
    if (verbs.some(({ sort }) => sort !== sortOf(object))) return null;
    const isPlain = isSame(object, thoseWith(ofSort(sortOf(object) ?? "")));
    const [first, ...others] = verbs.map(({ name }): Trait => ({
      kind: "fact",
      fact: name,
      ...(!isPlain && { object }),
    }));
    if (first && others.length > 0) return joined("any", [first, ...others]);
    return isPlain ? null : (first ?? null);
  });

  const verbPhrase = oneOf<Trait>(
    preferring(around("owns?|holds?", owning), around(HAS, holdings)),
    around(
      "(does|do) not|doesn't|don't",
      preferring(around("own|hold", owning), around("have|hold|own", holdings)),
    ).map(negated),
    around("belongs? to", someThing(loop)).map(inside),
    around("touch|touches", someThing(loop)).map((who) => ({ kind: "near", who })),
    relating,
    around("(does|do) not", relating).map(negated),
    around("contains?|mentions?", quoting),
    around("(does|do) not (contain|mention)", quoting).map(negated),
    wordsOf(facts, ({ says, denial }) => denial && says, fact),
    wordsOf(
      facts,
      ({ denial }) => denial,
      (one) => negated(fact(one)),
    ),
    phrase`(${HAS}) the ${extreme} ${gauge}`.map(([end, by]) => isAmong(ranked(null, end, by))),
    phrase`(has|have) reached ${loop.atom} [in] ${gauge}`.map(([value, by]) => ({
      kind: "has",
      gauge: by,
      comparison: "reached",
      value,
    })),
    around("is|are", series(complement, joined)),
    // "Is not Cursed or Blessed" means neither to some readers and not to others, so "not" takes one word.
    around("(is|are) not", complement).map(negated),
    phrase`(is|are) ${complement} (and|but) not ${complement}`.map(([so, unso]) =>
      joined("all", [so, negated(unso)]),
    ),
    around("isn't|aren't", complement).map(negated),
    phrase`(is|are) neither ${complement} nor ${listOf(complement, phrase`nor`)}`.map(([first, others]) =>
      joined("all", [negated(first), ...others.map(negated)]),
    ),
    around("[has|have]", did),
    around("(has|have) not|hasn't|haven't", did).map(negated),
    wordsOf(partsOf(natives), ({ says, pattern }) => `${says}|${pattern}`, part),
    wordsOf(
      partsOf(natives),
      ({ opposite }) => opposite,
      (one) => negated(part(one)),
    ),
    bracketed(loop.predicate),
  );

  const theirs = oneOf<Trait>(
    phrase`${gauge} ${measuring(loop.atom)}`.map(([by, mark]) => ({ kind: "has", gauge: by, ...mark })),
    oneOf(
      phrase`${likeness} is ${flag(phrase`not`)} the same as ${possessive} ${likeness}`,
      // For an attribute that names a player, this is a link.
      phrase`${oneOf(attribute("player", "choice"), attribute("player", "text"))} is ${flag(phrase`not`)} ${possessive} ${likeness}`,
    ).map(([name, isDenied, who, other]) =>
      name === other ? maybeNot(isDenied, { kind: "alike", attribute: name, who: asRival(who) }) : null,
    ),
    phrase`${attribute("player", "choice")} is ${flag(phrase`not`)} [a|an] ${optionName}`.map(
      ([name, isDenied, option]) => maybeNot(isDenied, { kind: "option", attribute: name, option }),
    ),
    phrase`${attribute("player", "player")} is ${flag(phrase`not`)} ${oneOf(
      loop.one,
      NOBODY,
      adjective.map((trait): Description => ({ kind: "those", trait })),
    )}`.map(([name, isDenied, who]) => maybeNot(isDenied, { kind: "link", attribute: name, who })),
  ).shared();

  return { holdings, complement, predicate: series(verbPhrase, joined), theirs };
}
