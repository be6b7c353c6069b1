/** Those who are picked out from among their kind: by rank, by lot, or by who came first. */

import { count, ORDINALS, wholeNumber } from "../../english/numbers.ts";
import { oneOf, optional, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import type { Natives } from "../natives.ts";
import { allOf, isAmong } from "../syntax/build.ts";
import type { Description, Gauge, Trait } from "../syntax/expressions.ts";
import { ofSort, sortOf } from "../syntax/things.ts";
import { hasKind, hasPart } from "../syntax/union.ts";
import { partsOf, type Kind, type Kinds } from "./kinds.ts";
import { gauge } from "./names.ts";
import { lately, pronoun, wordsOf, type Loop } from "./parts.ts";

const HAS = "with|(who|that) (has|have|holds?|owns?)|holding|having|owning";
export const extreme: Parser<"most" | "fewest"> = choice({
  most: "most|(highest|largest|greatest) [(number|amount) of]",
  fewest: "fewest|least|(lowest|smallest) [(number|amount) of]|least (number|amount) of",
});

export function ranked(
  trait: Trait | null,
  end: "most" | "fewest",
  by: Gauge,
  places: number = 1,
): Description {
  return { kind: "ranked", trait, end, gauge: by, places };
}

/** What is so of just those whom a description names. */
function traitOf(who: Description): Trait | null {
  if (who.kind === "those") return who.trait;
  const sort = sortOf(who);
  return allOf([sort === undefined ? null : ofSort(sort), isAmong(who)]);
}

/** In "who is the player with the most hats", the ranking is the clause's own. */
function canBeRanked({ trait }: Kind): boolean {
  const hasPronoun = [pronoun("that player"), pronoun("the player")].some((one) => hasPart(trait, one));
  return !hasKind(trait, "is") || !(hasPronoun || hasKind(trait, "that"));
}

export function pickGrammar(natives: Natives, loop: Loop, kinds: Kinds): Parser<Description> {
  const { onePlayer, players, anyNoun, exceptions, singular, plural } = kinds;
  const among = optional(around("among [the]", plural));
  const rankings = oneOf(
    phrase`(the|each) ${optional(wholeNumber)} ${anyNoun} ${optional(exceptions)} (${HAS}) [the] ${extreme} ${gauge} ${among}`.map(
      ([places, traits, excepted, end, by, more]) =>
        ranked(allOf([...traits, ...(excepted ?? []), more?.trait]), end, by, places),
    ),
    phrase`the ${optional(wholeNumber)} ${choice({ most: "richest|wealthiest", fewest: "poorest" })} ${anyNoun} (in|by) ${gauge}`.map(
      ([places, end, traits, by]) => ranked(allOf(traits), end, by, places),
    ),
    phrase`(whoever|whichever player) (has|holds|owns) [the] ${extreme} ${gauge}`.map(([end, by]) =>
      ranked(null, end, by),
    ),
  );
  const described = oneOf(singular, plural);
  const anyKind = oneOf<Kind>(
    described,
    phrase`${described.where(canBeRanked)} (with|holding|having|owning) the ${extreme} ${gauge}`.map(
      ([{ trait }, end, by]) => ({ trait: traitOf(ranked(trait, end, by)) }),
    ),
    around("(one|ones) (of|among)", loop.some).map((who) => ({ trait: traitOf(who) })),
  ).shared();
  const draws = oneOf(
    phrase`${count} (random|randomly (chosen|selected|picked)) ${anyKind}`,
    phrase`${count} ${anyKind} (chosen|selected|picked) (at random|randomly)`,
  ).map(([many, { trait }]) => ({ kind: "random", trait, count: many }) as const);
  const weight = around(
    "weighted by|with (one|1|a) chance (for each|per)",
    gauge,
    "[[that] they (hold|own|have)]",
  );

  const deed = oneOf<Trait>(
    wordsOf(
      partsOf(natives),
      ({ first }) => first && `${first.says}|${first.pattern}`,
      ({ role }): Trait => ({ kind: "part", role }),
    ),
    ...natives.pasts.flatMap(({ name, first }) =>
      first
        ? phrase`${first.reads} ${lately}`.map(([particulars, within]): Trait => ({
            kind: "did",
            past: name,
            particulars,
            within,
          }))
        : [],
    ),
  );
  const place = oneOf<{ end: "first" | "last"; skip: number; count: number }>(
    phrase`${choice({ first: "first", last: "last" })} ${optional(wholeNumber)}`.map(([end, many = 1]) => ({
      end,
      skip: 0,
      count: many,
    })),
    ...ORDINALS.slice(1).map((word, before) =>
      phrase`${word}`.as({ end: "first", skip: before + 1, count: 1 }),
    ),
  );
  const ordered =
    phrase`the ${place} ${oneOf(onePlayer, players)} ${optional(exceptions)} to ${deed} ${among}`.map(
      ([which, traits, excepted = [], done, more]): Description => ({
        kind: "ordered",
        trait: allOf([...traits, ...excepted, more?.trait]),
        deed: done,
        ...which,
      }),
    );

  return oneOf<Description>(
    rankings,
    phrase`${draws} ${optional(weight)}`.map(([draw, by]) => (by ? { ...draw, weight: by } : draw)),
    ordered,
  );
}
