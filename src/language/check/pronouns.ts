/** Whom and what a sentence's pronouns mean. */

import { inRole, SELF } from "../syntax/build.ts";
import type { Condition, Description, Owner, Reference, Value } from "../syntax/expressions.ts";
import { eachOf, FIRST_THING, SECOND_THING, sortOf, THING, thingIn, THINGS } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { isKindOf } from "../terms.ts";
import type { Referent, Scope } from "./scope.ts";

/** "The Patron of each player". What several things point to may well be one player, as "the owner of each ship" may. */
function isOfEachPlayer(who: Owner): boolean {
  if (!("owner" in who)) return false;
  const { owner } = who;
  return (owner.kind === "those" && sortOf(owner) === undefined) || isOfEachPlayer(owner);
}

/** Whether a description names one player, ties aside. */
export function isSingular(who: Description): boolean {
  if (who.kind === "ranked") return who.places === 1;
  if ("owner" in who) return !isOfEachPlayer(who);
  return "count" in who ? who.count === 1 : who.kind !== "those";
}

function resolveThing(sort: string | undefined, { findings, things, it }: Scope): Description {
  if (sort === undefined) {
    findings.require(it !== null, 'there is no one thing for "it" to mean');
    findings.require(it !== "in doubt", '"it" could mean either of two things; say "that" and its kind');
    return it === null || it === "in doubt" ? { kind: "nobody" } : it;
  }
  if (eachOf(sort) in things) return thingIn(eachOf(sort), sort);
  const [role, second] = THINGS.filter(
    (one) => things[one] !== undefined && isKindOf(findings.vocabulary, things[one], sort),
  );
  findings.require(role, `no ${sort} has a part in this`);
  findings.require(!second, `there are two, so say "the first ${sort}" or "the second ${sort}"`);
  return thingIn(role ?? THING, things[role ?? THING] ?? sort);
}

function resolveAlias({ alias, sort }: Member<Reference, "alias">, scope: Scope): Description {
  const { findings, things } = scope;
  const role = scope.aliases.get(alias) ?? "";
  const actual = things[role];
  if (sort === undefined || actual === undefined) {
    findings.require(sort === undefined && scope.roles.includes(role), `"the ${alias}" is nobody here`);
    return sort === undefined ? inRole(role) : thingIn(role, sort);
  }
  findings.require(isKindOf(findings.vocabulary, sort, actual), `"the ${alias}" is no ${sort}`);
  // It would be said back as "that ship", which there means the loop's.
  findings.require(
    role !== THING || things[SECOND_THING] === actual || !(eachOf(actual) in things),
    `"the ${alias}" is out of reach within "for each ${actual}"`,
  );
  return thingIn(role === THING && things[SECOND_THING] === actual ? FIRST_THING : role, actual);
}

function hasTwoParties({ they, that }: Scope): boolean {
  return they !== null && that !== null && !isSame(they, that);
}

/**
 * The far side of a relation is not the player of whom it is said. In "that player is their Ally", the Ally is the
 * mover's, and "their own Ally" says otherwise.
 */
export function ofTheOther(who: Description, words: readonly string[], scope: Scope): Description {
  if (who.kind === "linked" && who.owner.kind !== "game")
    return { ...who, owner: ofTheOther(who.owner, words, scope) };
  if (who.kind !== "pronoun" || scope.sort !== undefined || !words.includes(who.word)) return who;
  if (who.word !== "they" && !hasTwoParties(scope)) return who;
  const isSaidOfMover =
    isSame(scope.self, scope.you) && scope.that !== null && !isSame(scope.that, scope.you);
  return { kind: "pronoun", word: isSaidOfMover ? "them" : "you" };
}

/**
 * Where "they" make a move and "that player" is its target, "them" in a trait is whichever of the two the trait
 * is not said of. In a trait of anyone else, it could be either.
 */
function meantByThem({ they, that, self, sort }: Scope): Referent {
  const isInTrait = self !== null || sort !== undefined;
  if (!isInTrait || they === null || that === null || isSame(they, that)) return that;
  if (sort !== undefined) return "in doubt";
  if (isSame(self, they)) return that;
  return isSame(self, that) ? they : "in doubt";
}

export function resolve(reference: Reference, scope: Scope): Description {
  const { findings } = scope;
  if (reference.kind === "that") return resolveThing(reference.sort, scope);
  if (reference.kind === "alias") return resolveAlias(reference, scope);
  const { word } = reference;
  if (word === "it") return resolveThing(undefined, scope);
  if (word === "they" && scope.self) return SELF;
  const meant = {
    they: scope.they,
    them: meantByThem(scope),
    "that player": scope.that,
    "the player": hasTwoParties(scope) ? "in doubt" : scope.that,
    you: scope.you,
  }[word] satisfies Referent;
  if (scope.self && (meant === null || (word === "you" && isSame(meant, scope.self)))) return SELF;
  findings.pronouns += 1;
  findings.require(meant !== null, `there is no one player for "${word}" to mean`);
  findings.require(
    meant !== "in doubt",
    `"${word}" could mean either of two players; name one in brackets, as in "a player (the thief)"`,
  );
  return meant === null || meant === "in doubt" ? { kind: "nobody" } : meant;
}

/** The one on whom a trait is tried. */
export function triedOn(sort: string | undefined): Description {
  return sort === undefined ? SELF : { kind: "itself", sort };
}

export function within(scope: Scope, who: Description): Scope {
  const sort = sortOf(who);
  const outerIt = typeof scope.it === "object" && scope.it?.kind === "itself" ? scope.outerIt : scope.it;
  if (sort !== undefined) return { ...scope, sort, it: triedOn(sort), outerIt, mayRoll: false };
  // In "each player gains 1 for each player richer than them", the one who gains is out of reach.
  const hidesAnother = scope.self !== null && !isSame(scope.self, scope.that);
  return { ...scope, sort, that: hidesAnother ? "in doubt" : scope.that, self: who, mayRoll: false };
}

/** In "the Pot pays all of its shells", they are the Pot's. */
export function fundMeant(
  { owner, gauge }: Member<Value, "measure">,
  { fund, it, findings }: Scope,
): Owner | null {
  if (!fund || gauge.kind !== "resource" || !isSame(owner, { kind: "pronoun", word: "it" })) return null;
  if (typeof it === "object" && it?.kind === "itself") return null;
  findings.require(it === null, `"its" could mean the ${fund.fund} or a thing; name the one that you mean`);
  return fund;
}

export function subjectsOf(condition: Condition): Description[] {
  if (condition.kind === "about")
    return isSingular(condition.who) && sortOf(condition.who) === undefined ? [condition.who] : [];
  if (condition.kind === "not") return subjectsOf(condition.condition);
  return condition.kind === "all" || condition.kind === "any" ? condition.conditions.flatMap(subjectsOf) : [];
}

/** Once a condition has spoken of a player, a pronoun may mean them. */
export function after(condition: Condition, scope: Scope): Scope {
  return subjectsOf(condition).reduce((soFar, who) => {
    if (isSame(who, soFar.they) || isSame(who, soFar.that)) return soFar;
    const meant = soFar.they === null ? who : "in doubt";
    return { ...soFar, they: meant, that: meant };
  }, scope);
}
