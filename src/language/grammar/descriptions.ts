import { later, listOf, named, oneOf, type Parser } from "../../english/parser.ts";
import { around, choice, phrase } from "../../english/phrase.ts";
import { THEIR } from "../../english/words.ts";
import { likelySort } from "../aliases.ts";
import { LOOP_ROLE, MOVE_ROLES, type Natives } from "../natives.ts";
import { allOf, EACH, EVERYONE, GAME, inRole, isAmong, SELF, thoseWith } from "../syntax/build.ts";
import type { Description } from "../syntax/expressions.ts";
import { attributeIn, natureOf, player, sort } from "../terms.ts";
import { anyOf, fact, kindGrammar, OTHER, partsOf, type Kind, type Kinds } from "./kinds.ts";
import { attribute, title } from "./names.ts";
import { bracketed, isThings, pronoun, their, wordsOf, type Loop } from "./parts.ts";
import { pickGrammar } from "./picks.ts";
import { oneThing } from "./things.ts";

export interface Descriptions extends Pick<Kinds, "adjective" | "singular" | "plural" | "namedWithin"> {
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

/** An attribute that names a player or a thing, or else a sort of thing that is owned. */
type Link = { attribute: string; sort?: string } | { sort: string };

function linked(owner: Description, link: Link): Description {
  return "attribute" in link ? { kind: "linked", owner, ...link } : { kind: "owned", owner, ...link };
}

export function descriptionGrammar(natives: Natives, loop: Loop): Descriptions {
  const { facts } = natives;
  const kinds = kindGrammar(
    natives,
    loop,
    later(() => possessive),
  );
  const { adjective, singular, plural, onePlayer, narrowed } = kinds;
  const described = ({ trait }: Kind): Description => thoseWith(trait);
  const pronominal = (words: string): Parser<Description> => narrowed(phrase`${words}`.as([])).map(described);
  const isNarrow = (who: Description): boolean => who.kind !== "those" || who.trait !== null;

  const pronouns = choice({
    they: "they|he or she|he / she|s / he|e|themselves|themself",
    them: "them",
    "that player": "(that|this) player",
    "the player": "the player",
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
    around("the", named("alias")).map((alias, { vocabulary }) => {
      const of = likelySort(alias, vocabulary, natives);
      return of === undefined ? null : { kind: "alias", alias, sort: of };
    }),
    phrase`${their} ${link}`.map(([owner, name]) => linked(owner, name)),
    around(`(${THEIR}) own`, linkOf("player")).map((name) => linked(SELF, name)),
    roleNames(natives),
    pronouns,
  ).shared();
  const chained = oneOf(
    simple,
    phrase`${simple} 's ${listOf(link, phrase`'s`)}`.map(([owner, names]) => names.reduce(linked, owner)),
  ).shared();

  const ownOn = wordsOf(
    natives.sorts,
    ({ personal }) => personal?.on && personal.says,
    ({ name }) => name,
  );
  const whoseOwn = oneOf<readonly [Description, string]>(
    phrase`${later(() => possessive)} ${ownOn}`,
    phrase`the ${ownOn} of ${loop.some}`.map(([of, owner]) => [owner, of]),
  );
  const one = oneOf<Description>(
    chained,
    phrase`${whoseOwn} on ${simple.where(isThings)}`.map(([[owner, of], on]) => ({
      kind: "owned",
      sort: of,
      owner,
      on,
    })),
    phrase`the ${link} of ${loop.some}`.map(([name, owner]) => linked(owner, name)),
    wordsOf(
      facts,
      ({ alone, alsoAlone = alone }) => alone && `${alone}|${alsoAlone}`,
      (only) => thoseWith(fact(only)),
    ),
    pickGrammar(natives, loop, kinds),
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
    namedWithin: kinds.namedWithin,
    one,
    universal,
    indefinite: oneOf(indefinite, pronominal("someone|somebody")).shared(),
    none: oneOf(around("no", oneOf(singular, plural)).map(described), pronominal("nobody|no one")).shared(),
    some,
    subject: oneOf(some, indefinite.where(isNarrow)).shared().labelled("some players"),
    anyone: oneOf(anyOne, universal).shared().labelled("a player"),
    anyOne,
    either,
    possessive,
  };
}
