/** The nouns for players and things, with what narrows them: "Cursed player with a hat". */

import { wholeNumber } from "../../english/numbers.ts";
import { comma, listOf, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, phrase } from "../../english/phrase.ts";
import { isPlaceOfPlayers } from "../check/names.ts";
import type { Natives, Part } from "../natives.ts";
import { allOf, holds, isAmong, joined, negated } from "../syntax/build.ts";
import type { Description, Trait } from "../syntax/expressions.ts";
import { inside, ofSort, ownedBy, sortIn } from "../syntax/things.ts";
import { LEVEL, natureOf, sort } from "../terms.ts";
import { namedThing, option, status } from "./names.ts";
import { bracketed, givenName, pronoun, wordsOf, type Loop } from "./parts.ts";
import { nativeSort, ownership, someThing, whereabouts } from "./things.ts";

export const OTHER = negated({ kind: "is", who: pronoun("you") });

/** Null stands for any player. */
export interface Kind {
  trait: Trait | null;
}

export function partsOf({ occasions }: Natives): (Part & { role: string })[] {
  const all = occasions.flatMap(({ parts = {} }) =>
    Object.entries(parts).map(([role, part]) => ({ role, ...part })),
  );
  return [...new Map(all.map((part) => [part.role, part])).values()];
}

/** Two or more, of which any will do. */
export function anyOf(item: Parser<Trait>): Parser<Trait> {
  const one = item.shared();
  return phrase`${listOf(one, comma)} or ${listOf(one, phrase`or`)}`.map(([[first, ...more], last]) =>
    first ? joined("any", [first, ...more, ...last]) : null,
  );
}

/** Where a player or a thing is: "at the Quay", "at (2, 3, 0)". */
export function placement(natives: Natives, loop: Loop): Parser<Trait> {
  const keyed = natives.sorts.flatMap(({ name: of, key }) =>
    key && isPlaceOfPlayers(of, natives)
      ? around("at|in|on", key).map((name) => inside({ kind: "thing", sort: of, name }))
      : [],
  );
  return oneOf(whereabouts(loop), ...keyed).shared();
}

export interface Kinds {
  /** A word that can stand before "player". */
  readonly adjective: Parser<Trait>;
  /** "active player": a noun, with the words before it. */
  readonly onePlayer: Parser<Trait[]>;
  readonly players: Parser<Trait[]>;
  /** The same, of players or of things. */
  readonly anyNoun: Parser<Trait[]>;
  /** "except Bo". */
  readonly exceptions: Parser<Trait[]>;
  /** A noun, with the words after it. */
  readonly narrowed: (head: Parser<Trait[]>) => Parser<Kind>;
  /** "active player with a hat". */
  readonly singular: Parser<Kind>;
  readonly plural: Parser<Kind>;
  /** "ship (the prize) whose Hull is 0": a name between the noun and what narrows it. */
  readonly namedWithin: Parser<[Kind, string]>;
}

export function fact({ name }: { name: string }): Trait {
  return { kind: "fact", fact: name };
}

export function kindGrammar(natives: Natives, loop: Loop, possessive: Parser<Description>): Kinds {
  const { facts } = natives;
  const ofOption = option("player").map((one): Trait => ({ kind: "option", ...one }));
  const ofStatus = status.map((name): Trait => ({ kind: "status", status: name }));
  const adjective = oneOf(
    wordsOf(facts, ({ says, isAdjective }) => (isAdjective ? says : undefined), fact),
    wordsOf(
      facts,
      ({ opposite }) => opposite,
      (one) => negated(fact(one)),
    ),
    ofStatus,
    around("non", ofStatus).map(negated),
    around("level", wholeNumber).map((level) => holds("exactly", level, LEVEL)),
  ).shared();
  const other = phrase`other`.as(OTHER);
  const adjectives = optional(
    oneOf(
      listOf(oneOf(adjective, other), phrase``),
      phrase`${optional(other)} ${anyOf(adjective)}`.map((traits) =>
        traits.filter((one) => one !== undefined),
      ),
    ),
  )
    .map((all) => all ?? [])
    .shared();

  const ofNoun = wordsOf(facts, (one) => one.noun, fact);
  const calling = oneOf(ofOption, ofNoun);
  const noun = (word: string): Parser<Trait[]> =>
    phrase`${adjectives} ${oneOf<Trait[]>(
      phrase`${word}`.as([]),
      oneOf(around("", ofOption, `[${word}]`), ofNoun, anyOf(calling)).map((trait) => [trait]),
    )}`
      .map((lists) => lists.flat())
      .shared();
  const member = (word: string): Parser<Trait[]> =>
    oneOf(
      phrase`${adjectives} ${word} of ${someThing(loop)}`,
      phrase`${adjectives} ${namedThing} ${word.replace("member", "player")}`,
    ).map(([traits, group]) => [...traits, inside(group)]);
  const thing = (sortName: Parser<string>): Parser<Trait[]> =>
    phrase`${adjectives} ${optional(ofOption)} ${sortName}`.map(([traits, chosen, name]) => [
      ofSort(name),
      ...traits,
      ...(chosen ? [chosen] : []),
    ]);
  const onePlayer = oneOf(noun("player"), member("member")).shared();
  const players = oneOf(noun("players"), member("members")).shared();
  const oneOfSort = thing(oneOf(sort.one, nativeSort(natives))).shared();
  const ofSorts = thing(oneOf(sort.many, nativeSort(natives, "s"))).shared();

  const relative = listOf(
    oneOf(around("who|that|which", loop.predicate), around("whose", loop.theirs)).shared(),
    phrase`and`,
  )
    .map(allOf)
    .shared();
  const having = oneOf(
    around("with|holding|having|owning", loop.holdings),
    around("without", loop.holdings).map(negated),
  );
  const exceptions = around(
    "except [for]|other than|apart from|but|besides|excluding",
    listOf(loop.some, oneOf(and, phrase`or`)),
  ).map((all) => all.map((who) => negated(isAmong(who))));
  const narrowing =
    phrase`${optional(placement(natives, loop))} ${optional(having)} ${optional(relative)} ${optional(oneOf(exceptions, bracketed(exceptions)))}`
      .map(([where, held, clause, excepted]) =>
        [where, held, clause, ...(excepted ?? [])].filter((one) => one !== undefined),
      )
      .shared();
  const narrowed = (head: Parser<Trait[]>): Parser<Kind> =>
    phrase`${head} ${narrowing}`.map((lists) => ({ trait: allOf(lists.flat()) })).shared();
  const owned = (head: Parser<Trait[]>): Parser<Trait[]> =>
    phrase`${head} ${optional(ownership(loop))}`.map(([traits, whose]) =>
      whose ? [...traits, whose] : traits,
    );
  const possessed = phrase`${possessive} [own] ${ofSorts}`.map(([who, traits], { vocabulary }) =>
    natureOf(vocabulary, sortIn(allOf(traits)) ?? "") === "thing" ? [...traits, ownedBy(who)] : null,
  );
  // A bare "proposal" or "rule" belongs to the wording of the mechanics.
  const isPlain = ({ trait }: Kind): boolean =>
    trait?.kind !== "sort" || natives.sorts.every(({ name }) => name !== trait.sort);
  const singular = narrowed(oneOf(onePlayer, owned(oneOfSort)))
    .where(isPlain)
    .shared();
  const plural = narrowed(oneOf(players, owned(ofSorts), possessed))
    .where(isPlain)
    .shared();
  const namedWithin =
    phrase`${oneOf(onePlayer, oneOfSort)} ${givenName} ${optional(ownership(loop))} ${narrowing}`
      .map(([head, name, whose, rest]): [Kind, string] | null =>
        whose || rest.length > 0 ? [{ trait: allOf([...head, whose ?? null, ...rest]) }, name] : null,
      )
      .shared();
  const anyNoun = oneOf(onePlayer, players, oneOfSort, ofSorts);
  return { adjective, onePlayer, players, anyNoun, exceptions, narrowed, singular, plural, namedWithin };
}
