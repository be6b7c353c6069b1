/** The players and things that a sentence names after a verb: "robs another player (the victim)". */

import { listOf, oneOf, optional, Parser, type Sentence } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { allOf, EVERYONE, thoseWith } from "../syntax/build.ts";
import type { Description, Trait } from "../syntax/expressions.ts";
import { ofSort, sortOf } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { action, resource } from "../terms.ts";
import { preferring } from "./either.ts";
import type { Expressions } from "./expressions.ts";
import { OTHER } from "./kinds.ts";
import { anySort } from "./names.ts";
import { givenName } from "./parts.ts";
import { nativeSort } from "./things.ts";

export type Mention =
  | { kind: "player"; who: Description; alias: string | null; isOther: boolean }
  | { kind: "thing"; who: Description; sort: string; alias?: string | null }
  | { kind: "link"; words: string }
  | { kind: "option"; option: string }
  /** A slot spoken of in general, which narrows nothing. */
  | { kind: "anything" };

export const alias: Parser<string | undefined> = optional(givenName);

export const SOME_TEXT = "some text|a (message|quotation)|some words";

function traitsOf(trait: Trait | null): readonly (Trait | null)[] {
  return trait?.kind === "all" ? trait.traits : [trait];
}

/** Whether a target may be the one who acts is kept apart from its description, so "other" is dropped. */
function described({ trait }: { trait: Trait | null }): Description {
  return thoseWith(allOf(traitsOf(trait).filter((part) => !isSame(part, OTHER))));
}

/** The player or the thing to which a move is done. */
export function targetGrammar({
  natives,
  singular,
  plural,
  indefinite,
  one,
}: Expressions): Parser<Description> {
  return oneOf(
    phrase`each other|one another|others|(someone|anyone|somebody|anybody) else`.as(EVERYONE),
    oneOf(around("another|any|one|a|an", singular), around("[any|one of|any of]", plural)).map(described),
    around("a|an|any", nativeSort(natives)).map((sort) => thoseWith(ofSort(sort))),
    indefinite.map((who) => (who.kind === "those" ? described(who) : who)),
    // A name in brackets belongs to what stands before it, and is no further target.
    preferring<Description>(givenName.as({ kind: "nobody" }), one).where(
      ({ kind }) => kind !== "nobody" && kind !== "pronoun" && kind !== "random" && kind !== "that",
    ),
  ).shared();
}

interface Target {
  readonly who: Description;
  /** Its name in brackets. */
  readonly name: string | undefined;
  /** "A player" takes in the one who acts, "another player" leaves them out, and "the Captain" does not say. */
  readonly mover: "included" | "excluded" | "unsaid";
}

const ANOTHER = phrase`another|other|others|each other|one another|(someone|anyone|somebody|anybody) else`;
const ANY = phrase`a|an|any|anyone|anybody`;

export function namedTarget(words: Expressions): Parser<Target> {
  const anyOther = words.indefinite.where(
    (who) => who.kind === "those" && traitsOf(who.trait).some((part) => isSame(part, OTHER)),
  );
  const another = oneOf<unknown>(ANOTHER, anyOther, phrase`(any|one) [of] [the] other`);
  const moverAt = (sentence: Sentence, at: number): Target["mover"] => {
    if (another.run(sentence, at).length > 0) return "excluded";
    return ANY.run(sentence, at).length > 0 ? "included" : "unsaid";
  };
  const target = oneOf<[Description, string | undefined]>(
    phrase`${targetGrammar(words)} ${alias}`,
    around("another|any|one|a|an", words.namedWithin).map(([kind, name]) => [described(kind), name]),
  );
  return new Parser<Target>(
    (sentence, at) =>
      target
        .run(sentence, at)
        .map(({ value: [who, name], end }) => ({ value: { who, name, mover: moverAt(sentence, at) }, end })),
    target.opening,
  );
}

export function mentionGrammar(words: Expressions): Parser<Mention[]> {
  const links = [...new Set(words.natives.occasions.flatMap((occasion) => occasion.links ?? []))];
  const mention = oneOf<Mention>(
    namedTarget(words).map(({ who, name = null, mover }) => {
      const sort = sortOf(who);
      if (sort === undefined) return { kind: "player", who, alias: name, isOther: mover === "excluded" };
      return { kind: "thing", who, sort, alias: name };
    }),
    around("a new", anySort).map((sort) => ({ kind: "thing", who: thoseWith(ofSort(sort)), sort })),
    oneOf(action.link, ...links.map((link) => phrase`${link}`.as(link))).map((link) => ({
      kind: "link",
      words: link,
    })),
    action.option.map((option) => ({ kind: "option", option })),
    oneOf<unknown>(
      around("[(an|any) amount of|(a|any) number of|some]", resource),
      phrase`an amount|a number|something|anything|${SOME_TEXT}`,
    ).as({ kind: "anything" }),
  ).shared();
  return optional(listOf(mention, phrase``))
    .map((all) => all ?? [])
    .shared();
}
