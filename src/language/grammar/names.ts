/** The names that the rules have defined, by type, and the coining of new ones. */

import { newName } from "../../english/coinage.ts";
import { capitalise, singular } from "../../english/inflection.ts";
import { named, oneOf, openingWith, Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import type { Vocabulary } from "../../english/vocabulary.ts";
import { holdingOf } from "../syntax/build.ts";
import type { Description, Fund, Gauge } from "../syntax/expressions.ts";
import type { Shape } from "../syntax/statements.ts";
import { OWNER } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";
import {
  attributesNamed,
  claim,
  isGameWord,
  natureOf,
  position,
  resource,
  sort,
  thingNamed,
} from "../terms.ts";
import type { AttributeTerm } from "../terms.ts";

const STATE_WORDS = new Set("Next Last Out Away Down Up Back Off Known Titled".split(" "));

export const anyAttribute: Parser<string> = named("attribute").labelled("an attribute");

/** Here "player" stands for things too, as an owner and as a shape. The checker tells them apart. */
function isOf(term: AttributeTerm, owner: "player" | "game", kind?: Shape["kind"]): boolean {
  const shape = term.shape.kind === "thing" ? "player" : term.shape.kind;
  return (term.owner === "game") === (owner === "game") && (kind ?? shape) === shape;
}

export function attribute(owner: "player" | "game", kind?: Shape["kind"]): Parser<string> {
  const stated = anyAttribute.map((name, { vocabulary }) =>
    attributesNamed(vocabulary, name).some((term) => isOf(term, owner, kind)) ? name : null,
  );
  return owner === "player" && kind === "player"
    ? oneOf(stated, phrase`owners?|keepers?|holder`.as(OWNER))
    : stated;
}

export const optionName: Parser<string> = named("option");

/** An option, once for each attribute that has it. */
export function option(owner: "player" | "game"): Parser<{ attribute: string; option: string }> {
  return new Parser(
    (sentence, at) =>
      optionName.run(sentence, at).flatMap(({ value, end }) =>
        [...new Set(sentence.vocabulary.namesOf("attribute"))].flatMap((name) => {
          const isIts = attributesNamed(sentence.vocabulary, name).some(
            (term) => isOf(term, owner) && term.shape.kind === "choice" && term.shape.options.includes(value),
          );
          return isIts ? [{ value: { attribute: name, option: value }, end }] : [];
        }),
      ),
    optionName.opening,
  ).shared();
}

export const anySort: Parser<string> = oneOf(sort.one, sort.many).shared();
/** A sort that players own, and are not in. */
export const ownable: Parser<string> = anySort.map((name, { vocabulary }) =>
  natureOf(vocabulary, name) === "thing" ? name : null,
);
/** What can change hands. */
export const goodsName: Parser<string> = oneOf(resource, anySort);

/** One that a rule has named. */
export const namedThing: Parser<Member<Description, "thing">> = around("[the]", named("thing"))
  .map((name, { vocabulary }) => {
    const term = thingNamed(vocabulary, name);
    return term ? ({ kind: "thing", sort: term.sort, name } as const) : null;
  })
  .shared();

export const status: Parser<string> = named("status").labelled("a status");
export const title: Parser<string> = oneOf(position, named("title")).shared();
export const fundName: Parser<string> = around("[the]", named("fund").labelled("a fund"));
export const fund: Parser<Fund> = fundName.map((name) => ({ kind: "fund", fund: name }));

/** Where value comes from and goes to when nobody holds it, unless the rules have a fund of that name. */
export const theBank: Parser<true> = phrase`the bank`.map((_, { vocabulary }) =>
  vocabulary.lookUp("fund", "bank") ? null : true,
);

/** A holding, which in a game of points may be called the score. */
export const holding: Parser<string> = oneOf(
  around("", resource, "[count|total|balance]"),
  phrase`score`.map((_, { vocabulary }) => vocabulary.lookUp("resource", "point") ?? null),
).shared();

export function gaugeOf(name: string): Gauge {
  return { kind: "attribute", attribute: name };
}

/** Anything numeric that a player has. */
export const gauge: Parser<Gauge> = oneOf(
  holding.map(holdingOf),
  attribute("player", "number").map(gaugeOf),
  ownable.map((name): Gauge => ({ kind: "things", sort: name })),
).shared();

/** A name that the sentence may itself be bringing into being. */
export function coined(...kinds: string[]): Parser<string> {
  return newName.map((name, { vocabulary }) => (isGameWord(name) ? null : claim(vocabulary, name, ...kinds)));
}

/** These are never part of a name, but with a capital one can be a status by itself: "A player can be Next." */
export const stateWord: Parser<string> = new Parser(
  (sentence, at) => {
    const word = sentence.slice(at, at + 1);
    const name = at > 0 && STATE_WORDS.has(word) ? claim(sentence.vocabulary, word, "status") : null;
    return name === null ? [] : [{ value: name, end: at + 1 }];
  },
  openingWith((word) => STATE_WORDS.has(capitalise(word))),
);

/** English alone cannot tell whether "cookies" are of a cooky or a cookie, but the rule's own text may. */
function singularOf(name: string, vocabulary: Vocabulary): string {
  const isShown =
    name.endsWith("ies") && vocabulary.lookUp("word", name.slice(0, -1).split(" ").at(-1) ?? "");
  return isShown ? name.slice(0, -1) : singular(name);
}

export const coinedResource: Parser<string> = coined("resource")
  .map((name, { vocabulary }) => vocabulary.lookUp("resource", name) ?? singularOf(name, vocabulary))
  .shared();
