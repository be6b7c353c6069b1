/** The words for things that descriptions and traits share. */

import { newName } from "../../english/coinage.ts";
import { digits } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import type { Natives } from "../natives.ts";
import { negated } from "../syntax/build.ts";
import type { Description, Trait } from "../syntax/expressions.ts";
import { FIRST_THING, inside, ownedBy, SECOND_THING, thingIn, THIS_RULE } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { sort } from "../terms.ts";
import { namedThing } from "./names.ts";
import { isThings, pronoun, THEY, wordsOf, type Loop } from "./parts.ts";

export function nativeSort({ sorts }: Natives, ending: "" | "s" = ""): Parser<string> {
  return wordsOf(
    sorts,
    ({ name }) => name + ending,
    ({ name }) => name,
  );
}

/** "the Quay", "that ship", "rule 5". */
export function oneThing(natives: Natives): Parser<Description> {
  const anySort = oneOf(sort.one, nativeSort(natives)).shared();
  return oneOf<Description>(
    namedThing,
    phrase`the ${sort.one} (named|called) ${newName}`.map(([of, name]) => ({
      kind: "thing",
      sort: of,
      name,
    })),
    ...natives.sorts.map(({ name: of, key = around("[#]", digits).map(String) }) =>
      around(of, key).map((name): Description => ({ kind: "thing", sort: of, name })),
    ),
    phrase`this rule`.as(THIS_RULE),
    oneOf(around("that|the [new]", anySort), around("this", sort.one)).map((of) => ({
      kind: "that",
      sort: of,
    })),
    around("the first", sort.one).map((of) => thingIn(FIRST_THING, of)),
    around("the second", sort.one).map((of) => thingIn(SECOND_THING, of)),
  );
}

/** In "each player at their place", "their" is not the player who is being tried. */
function ofAnother(who: Description): Description {
  return who.kind === "linked" && isSame(who.owner, THEY) ? { ...who, owner: pronoun("you") } : who;
}

/** Any things that a trait can point to. */
export function someThing(loop: Loop): Parser<Description> {
  return oneOf(loop.one, loop.indefinite).where(isThings).shared();
}

/** "at the Quay", "next to it", "owned by Bo": what can follow either a noun or "is". */
export function whereabouts(loop: Loop): Parser<Trait> {
  const thing = someThing(loop);
  return oneOf<Trait>(
    around("at|in|on", thing).map((where) => inside(ofAnother(where))),
    around("next to|beside|touching", thing).map((who) => ({ kind: "near", who })),
    around("owned by", oneOf(loop.one, loop.indefinite)).map(ownedBy),
  ).shared();
}

/** "that they own". */
export function ownership(loop: Loop): Parser<Trait> {
  const owner = around("[that|which]", oneOf(loop.one, loop.indefinite)).shared();
  return oneOf(
    around("", owner, "owns?|holds?").map(ownedBy),
    around("", owner, "((do|does) not|don't|doesn't) (own|hold)").map((who) => negated(ownedBy(who))),
    phrase`[that|which] (nobody|no one) (owns|holds)`.as(ownedBy({ kind: "nobody" })),
  );
}
