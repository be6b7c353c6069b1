import { count, ORDINALS, wholeNumber } from "../../english/numbers.ts";
import { comma, later, listOf, named, oneOf, optional, type Parser } from "../../english/parser.ts";
import { and, around, choice, phrase } from "../../english/phrase.ts";
import { isPlaceOfPlayers } from "../check/expressions.ts";
import { LOOP_ROLE, MOVE_ROLES, type Natives, type Part } from "../natives.ts";
import { allOf, EACH, EVERYONE, GAME, holds, inRole, isAmong, joined, negated, thoseWith } from "../syntax/build.ts";
import type { Description, Gauge, Trait } from "../syntax/expressions.ts";
import { inside, ofSort, ownedBy, sortIn } from "../syntax/things.ts";
import { attributeIn, LEVEL, natureOf, player, sort } from "../terms.ts";
import { attribute, gauge, namedThing, option, status, title } from "./names.ts";
import { bracketed, isThings, lately, pronoun, their, wordsOf, type Loop } from "./parts.ts";
import { nativeSort, oneThing, ownership, someThing, whereabouts } from "./things.ts";

export const OTHER = negated({ kind: "is", who: pronoun("you") });

/** Null stands for any player. */
interface Kind {
  trait: Trait | null;
}

export interface Descriptions {
  /** A word that can stand before "player". */
  readonly adjective: Parser<Trait>;
  /** "active player with a hat". */
  readonly singular: Parser<Kind>;
  readonly plural: Parser<Kind>;
  readonly one: Parser<Description>;
  /** "every player", which after "if" means all of them together. */
  readonly universal: Parser<Description>;
  readonly indefinite: Parser<Description>;
  /** "no Cursed player". */
  readonly none: Parser<Description>;
  readonly some: Parser<Description>;
  /** Those to whom something happens. */
  readonly subject: Parser<Description>;
  /** Those of whom any one may do something. */
  readonly anyone: Parser<Description>;
  /** The same, without the words that could mean all of them together. */
  readonly anyOne: Parser<Description>;
  /** "the Captain or a Baker". */
  readonly either: Parser<Description>;
  /** "their", "the Captain's". */
  readonly possessive: Parser<Description>;
}

export function partsOf({ occasions }: Natives): (Part & { role: string })[] {
  const all = occasions.flatMap(({ parts = {} }) =>
    Object.entries(parts).map(([role, part]) => ({ role, ...part })),
  );
  return [...new Map(all.map((part) => [part.role, part])).values()];
}

function roleNames({ occasions }: Natives): Parser<Description> {
  const roles = [MOVE_ROLES, { [EACH]: LOOP_ROLE }, ...occasions.map((occasion) => occasion.roles)].flatMap(
    Object.entries,
  );
  const distinct = new Map(roles.map(([name, role]) => [role, name]));
  return oneOf(
    ...[...distinct].map(([{ says, pattern, phrase: more }, name]) =>
      oneOf<unknown>(phrase`${says}`, ...(pattern ? [phrase`${pattern}`] : []), ...(more ? [more] : [])).as(
        inRole(name),
      ),
    ),
  );
}

/** Two or more, of which any will do. */
function anyOf(item: Parser<Trait>): Parser<Trait> {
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

/** An attribute that names a player or a thing, or else a sort of thing that is owned. */
type Link = { attribute: string; sort?: string } | { sort: string };

function linked(owner: Description, link: Link): Description {
  return "attribute" in link ? { kind: "linked", owner, ...link } : { kind: "owned", owner, ...link };
}

export function descriptionGrammar(natives: Natives, loop: Loop): Descriptions {
  const { facts } = natives;
  const fact = ({ name }: { name: string }): Trait => ({ kind: "fact", fact: name });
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

  const relative = oneOf(around("who|that|which", loop.predicate), around("whose", loop.theirs)).shared();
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
  const possessed = phrase`${later(() => possessive)} [own] ${ofSorts}`.map(
    ([who, traits], { vocabulary }) =>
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
  const described = ({ trait }: Kind): Description => thoseWith(trait);
  const pronominal = (words: string): Parser<Description> => narrowed(phrase`${words}`.as([])).map(described);
  const isNarrow = (who: Description): boolean => who.kind !== "those" || who.trait !== null;

  const pronouns = choice({
    they: "they|he or she|he / she|s / he|e|themselves|themself",
    them: "them",
    "that player": "(that|the|this) player",
    you: "you",
    it: "it",
  }).map(pronoun);
  const linkOf = (owner: "player" | "game"): Parser<Link> =>
    attribute(owner, "player").map((name, { vocabulary }) => {
      const shape = attributeIn(vocabulary, name)?.shape;
      return { attribute: name, ...(shape?.kind === "thing" && { sort: shape.sort }) };
    });
  const link = oneOf<Link>(
    linkOf("player"),
    sort.one.map((name, { vocabulary }) => (natureOf(vocabulary, name) === "thing" ? { sort: name } : null)),
    wordsOf(
      natives.sorts,
      ({ personal }) => (personal?.on ? undefined : personal?.says),
      ({ name }) => ({ sort: name }),
    ),
  ).shared();
  const simple = oneOf<Description>(
    player.map((name) => ({ kind: "named", player: name })),
    around(
      "the [current]|(the (holder of|player who (is|holds))|whoever (is|holds)) [the] [(position|office|title) of]",
      title,
    ).map((name) => ({ kind: "holder", title: name })),
    around("the", linkOf("game")).map((to) =>
      "attribute" in to ? { kind: "linked", owner: GAME, ...to } : null,
    ),
    oneThing(natives),
    around("the", named("alias")).map((alias) => ({ kind: "alias", alias })),
    phrase`${their} ${link}`.map(([owner, name]) => linked(owner, name)),
    roleNames(natives),
    pronouns,
  ).shared();
  const chained = oneOf(
    simple,
    phrase`${simple} 's ${listOf(link, phrase`'s`)}`.map(([owner, names]) => names.reduce(linked, owner)),
  ).shared();

  const among = optional(around("among [the]", plural));
  const anyPlayers = oneOf(onePlayer, players, oneOfSort, ofSorts);
  const rankings = oneOf(
    phrase`(the|each) ${optional(wholeNumber)} ${anyPlayers} ${optional(exceptions)} (${HAS}) [the] ${extreme} ${gauge} ${among}`.map(
      ([places, traits, excepted, end, by, more]) =>
        ranked(allOf([...traits, ...(excepted ?? []), more?.trait]), end, by, places),
    ),
    phrase`the ${optional(wholeNumber)} ${choice({ most: "richest|wealthiest", fewest: "poorest" })} ${anyPlayers} (in|by) ${gauge}`.map(
      ([places, end, traits, by]) => ranked(allOf(traits), end, by, places),
    ),
    phrase`(whoever|whichever player) (has|holds|owns) [the] ${extreme} ${gauge}`.map(([end, by]) =>
      ranked(null, end, by),
    ),
  );
  const anyKind = oneOf(singular, plural);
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

  const ownOn = wordsOf(
    natives.sorts,
    ({ personal }) => personal?.on && personal.says,
    ({ name }) => name,
  );
  const one = oneOf<Description>(
    chained,
    phrase`${later(() => possessive)} ${ownOn} on ${simple.where(isThings)}`.map(([owner, of, on]) => ({
      kind: "owned",
      sort: of,
      owner,
      on,
    })),
    phrase`the ${link} of ${oneOf(loop.one, loop.some.where(isThings))}`.map(([name, owner]) =>
      linked(owner, name),
    ),
    wordsOf(
      facts,
      ({ alone, alsoAlone = alone }) => alone && `${alone}|${alsoAlone}`,
      (only) => thoseWith(fact(only)),
    ),
    rankings,
    phrase`${draws} ${optional(weight)}`.map(([draw, by]) => (by ? { ...draw, weight: by } : draw)),
    ordered,
    bracketed(loop.some),
  )
    .shared()
    .labelled("a player");

  const universal = oneOf(
    around("every [current]", singular).map(described),
    around("all [of] [the] [current]", plural).map(described),
    pronominal("everyone|everybody"),
    phrase`(everyone|everybody) else`.as(thoseWith(OTHER)),
  ).shared();
  const distributive = oneOf(
    around("each [current]", singular).map(described),
    around("[the] [current]|each of the [current]", plural).map(described),
    around("[all] those (who|that)|whoever", loop.predicate).map(thoseWith),
    wordsOf(
      partsOf(natives),
      (part) => part.noun,
      ({ role }) => thoseWith({ kind: "part", role }),
    ),
  ).shared();
  const any = oneOf(around("any", singular).map(described), pronominal("anyone|anybody")).shared();
  const indefinite = oneOf(around("a|an", singular).map(described), any).shared();
  const some = oneOf(one, universal, distributive, any.where(isNarrow)).shared().labelled("some players");
  const standing = one.where(({ kind }) => kind !== "pronoun" && kind !== "random");
  // A clause after the last could be about them all, so each is a bare name or noun.
  const either = around(
    "[either]",
    anyOf(
      oneOf(
        simple.where(({ kind }) => kind === "holder" || kind === "named").map(isAmong),
        around("a|an|any", onePlayer).map(allOf),
      ),
    ),
  )
    .map(thoseWith)
    .shared();
  const anyOne = oneOf(standing, distributive, indefinite, either, phrase`you`.as(EVERYONE))
    .shared()
    .labelled("a player");

  const possessive: Parser<Description> = oneOf(their, around("", chained, "'s|'")).shared();

  return {
    adjective,
    singular,
    plural,
    one,
    universal,
    indefinite: oneOf(indefinite, pronominal("someone|somebody")).shared(),
    none: oneOf(around("no", anyKind).map(described), pronominal("nobody|no one")).shared(),
    some,
    subject: oneOf(some, indefinite.where(isNarrow)).shared().labelled("some players"),
    anyone: oneOf(anyOne, universal).shared().labelled("a player"),
    anyOne,
    either,
    possessive,
  };
}
