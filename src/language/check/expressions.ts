/** Each of these checks a part, and returns it with its pronouns resolved. */

import { withArticle } from "../../english/inflection.ts";
import { byName } from "../natives.ts";
import { isAmong, joined, negated, SELF, thoseWith } from "../syntax/build.ts";
import type { Description, Game, Owner, Party, Trait, Value } from "../syntax/expressions.ts";
import { sortIn, sortOf } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { attributeIn } from "../terms.ts";
import {
  checkDeedDone,
  checkGauge,
  checkLink,
  checkRole,
  checkRollOfMove,
  checkStatus,
  isPlaceOfPlayers,
  ownerOf,
  requireSort,
} from "./names.ts";
import { fundMeant, isSingular, ofTheOther, resolve, triedOn, within } from "./pronouns.ts";
import { amountFlaw, type Scope } from "./scope.ts";

const NO_DICE =
  "dice cannot be rolled within a condition, a description or a price; roll them in a step of their own";

const EITHER_WORD = ["they", "the player"];

/** Within a trait, "they" are the player whom it is tried on, or "it" the thing. */
function checkFilter(trait: Trait | null, scope: Scope): Trait | null {
  return trait && checkTrait(trait, within(scope, triedOn(sortIn(trait))));
}

export function checkPlayers(who: Description, scope: Scope): Description {
  return requireSort(checkDescription(who, scope), undefined, scope);
}

/** Only those of a sort that the rules have made up can be made, owned or destroyed. */
export function checkThings(things: Description, scope: Scope): Description {
  const checked = checkDescription(things, scope);
  const sort = sortOf(checked);
  scope.findings.require(
    sort !== undefined && !scope.findings.isNativeSort(sort),
    `that can be done to a thing, but not to ${withArticle(sort ?? "player")}`,
  );
  return checked;
}

export function checkDescription(who: Description, scope: Scope): Description {
  const { findings } = scope;
  const quiet = { ...scope, mayRoll: false };
  switch (who.kind) {
    case "those":
      return thoseWith(checkFilter(who.trait, scope));
    case "ranked":
      findings.require(who.places >= 1, "a ranking takes at least one player");
      findings.rankings.push(who);
      return { ...who, trait: checkFilter(who.trait, scope), gauge: checkGauge(who.gauge, who, scope) };
    case "random":
      findings.require(scope.mayRoll, NO_DICE);
      findings.require(who.count >= 1, "a draw takes at least one player");
      if (who.weight) checkGauge(who.weight, who, scope);
      return { ...who, trait: checkFilter(who.trait, scope) };
    case "ordered":
      requireSort(who, undefined, scope);
      findings.require(who.count >= 1, "it takes at least one player");
      return {
        ...who,
        trait: checkFilter(who.trait, scope),
        deed: checkTrait(who.deed, within(scope, SELF)),
      };
    case "holder":
      findings.use("title", who.title);
      return who;
    case "linked": {
      const owner = checkBearer(who.owner, scope);
      const sort = checkLink(who.attribute, ownerOf(owner), scope);
      return { ...who, owner, ...(sort !== undefined && { sort }) };
    }
    case "owned": {
      const on = who.on && checkDescription(who.on, quiet);
      const wanted = findings.natives.sorts.find(({ name }) => name === who.sort)?.personal?.on;
      findings.use("sort", who.sort);
      findings.require(
        (on && sortOf(on)) === wanted,
        `${withArticle(who.sort)} is on ${withArticle(wanted ?? "")}`,
      );
      return { ...who, owner: checkPlayers(who.owner, quiet), ...(on && { on }) };
    }
    case "thing":
      findings.use("sort", who.sort);
      return who;
    case "role":
      checkRole(who, scope);
      return who;
    case "self":
      findings.require(scope.self, 'there is no one player for "they" to mean');
      return who;
    case "itself":
      findings.require(isSame(scope.it, who), 'there is no one thing for "it" to mean');
      return who;
    case "pronoun":
    case "alias":
    case "that":
      return resolve(who, scope);
    case "named":
    case "nobody":
      return who;
  }
}

/** In "each plot next to it", "it" is not the plot that is being tried. */
function checkOther(who: Description, scope: Scope): Description {
  const isOuter = scope.sort !== undefined && who.kind === "pronoun";
  return checkDescription(who, isOuter ? { ...scope, it: scope.outerIt } : scope);
}

/** In "each player at their grid cell", "their" is not the player who is being tried. */
function checkPlaced({ who, ...trait }: Member<Trait, "link">, scope: Scope): Trait {
  const sort = sortOf(who) ?? "";
  const isTheirs = who.kind === "owned" && isSame(who.owner, { kind: "pronoun", word: "they" });
  const where: Description = isTheirs ? { ...who, owner: { kind: "pronoun", word: "you" } } : who;
  scope.findings.require(
    scope.sort === undefined && [sort, ""].includes(trait.attribute),
    `only a player can be at ${withArticle(sort)}`,
  );
  return { ...trait, attribute: sort, who: checkDescription(where, scope) };
}

function checkLinked(trait: Member<Trait, "link">, scope: Scope): Trait {
  if (isPlaceOfPlayers(sortOf(trait.who), scope.findings.natives)) return checkPlaced(trait, scope);
  const isSameLink = trait.who.kind === "linked" && trait.who.attribute === trait.attribute;
  const who = checkOther(ofTheOther(trait.who, isSameLink ? EITHER_WORD : ["the player"], scope), scope);
  const attribute = trait.attribute || (sortOf(who) ?? "");
  const owner = scope.sort ?? "player";
  scope.findings.require(
    trait.attribute || attributeIn(scope.findings.vocabulary, attribute, owner),
    `${withArticle(owner)} cannot be in or at ${withArticle(attribute || "player")}`,
  );
  return { ...trait, attribute, who: requireSort(who, checkLink(attribute, owner, scope), scope) };
}

export function checkBearer(who: Description | Game, scope: Scope): Description | Game {
  return who.kind === "game" ? who : checkDescription(who, scope);
}

export function checkParty(who: Party, scope: Scope): Party {
  if (who.kind !== "fund") return checkDescription(who, scope);
  scope.findings.use("fund", who.fund);
  return who;
}

export function checkOwner(who: Owner, scope: Scope): Owner {
  return who.kind === "game" ? who : checkParty(who, scope);
}

export function checkTrait(trait: Trait, scope: Scope): Trait {
  const { findings, sort } = scope;
  const requireOf = (wanted: string | undefined): void =>
    findings.require(
      sort === wanted,
      `it says of ${withArticle(sort ?? "player")} what only ${withArticle(wanted ?? "player")} can be or do`,
    );
  switch (trait.kind) {
    case "has": {
      const value = checkValue(trait.value, scope);
      const isCircular =
        value.kind === "measure" &&
        isSame(value.gauge, trait.gauge) &&
        (isSame(value.owner, triedOn(sort)) || (sort === undefined && isSame(value.owner, scope.self)));
      findings.require(!isCircular, "it compares a player with themselves");
      return { ...trait, gauge: checkGauge(trait.gauge, triedOn(sort), scope), value };
    }
    case "status":
      checkStatus(trait.status, sort, scope);
      return trait;
    case "option":
      findings.option(trait.attribute, sort ?? "player", trait.option);
      return trait;
    case "link":
      return checkLinked(trait, scope);
    case "blank":
      findings.attribute(trait.attribute, sort ?? "player", null);
      return trait;
    case "alike": {
      const who = checkOther(ofTheOther(trait.who, ["the player"], scope), scope);
      for (const owner of [sort ?? "player", ownerOf(who)]) findings.attribute(trait.attribute, owner, null);
      findings.require(isSingular(who), "it compares with several players; name one");
      findings.require(!isSame(who, triedOn(sort)), "it compares a player with themselves");
      return { ...trait, who };
    }
    case "owns":
      checkGauge({ kind: "things", sort: trait.sort }, triedOn(sort), scope);
      checkStatus(trait.status, trait.sort, scope);
      return trait;
    case "sort":
      findings.use("sort", trait.sort);
      requireOf(trait.sort);
      return trait;
    case "near":
      findings.require(sort !== undefined, "places and things can be next to one another, but not players");
      return { ...trait, who: checkThings(checkOther(trait.who, scope), scope) };
    case "quotes":
      findings.require(findings.isNativeSort(sort), "only a rule or a proposal has a text to look in");
      return trait;
    case "fact": {
      const { of, relation } = byName(findings.natives.facts, trait.fact);
      requireOf(of);
      if (!trait.object) return trait;
      return { ...trait, object: requireSort(checkOther(trait.object, scope), relation?.sort, scope) };
    }
    case "is": {
      const other = ofTheOther(trait.who, trait.who.kind === "linked" ? EITHER_WORD : ["the player"], scope);
      const who = requireSort(checkOther(other, scope), sort, scope);
      findings.require(!isSame(who, triedOn(sort)), "it compares a player with themselves");
      return isAmong(who);
    }
    case "part":
      requireOf(undefined);
      findings.require(
        scope.parts.includes(trait.role),
        `"${findings.sayRole(trait.role)}" speaks of a vote, and there is none here`,
      );
      return trait;
    case "did":
      requireOf(undefined);
      checkDeedDone(trait, scope);
      return trait;
    case "not":
      return negated(checkTrait(trait.trait, scope));
    case "all":
    case "any": {
      const [first, ...others] = trait.traits.map((one) => checkTrait(one, scope));
      return first ? joined(trait.kind, [first, ...others]) : trait;
    }
  }
}

export function checkValue(value: Value, scope: Scope): Value {
  const { findings } = scope;
  switch (value.kind) {
    case "number":
      findings.limit(amountFlaw(value.number));
      return value;
    case "dice":
      findings.require(scope.mayRoll, NO_DICE);
      findings.useDice(value.dice);
      return value;
    case "measure": {
      const owner = fundMeant(value, scope) ?? checkOwner(value.owner, scope);
      const isOne = owner.kind === "game" || owner.kind === "fund" || isSingular(owner);
      findings.require(isOne, 'it takes a number from several players; say "the total" of it');
      return { ...value, owner, gauge: checkGauge(value.gauge, owner, scope) };
    }
    case "total":
      return {
        ...value,
        trait: checkFilter(value.trait, scope),
        gauge: checkGauge(value.gauge, triedOn(sortIn(value.trait)), scope),
      };
    case "count":
      return { ...value, trait: checkFilter(value.trait, scope) };
    case "summary": {
      const who = checkDescription(value.who, scope);
      return { ...value, who, gauge: checkGauge(value.gauge, who, scope) };
    }
    case "variety": {
      const who = checkDescription(value.who, scope);
      findings.attribute(value.attribute, ownerOf(who), null);
      return { ...value, who };
    }
    case "figure":
      return value;
    case "roll":
      if (!scope.hasRoll) checkRollOfMove(scope);
      return value;
    case "pronoun":
      findings.require(
        !scope.hasRoll || scope.amounts === 0,
        '"that many" could be "the roll" or "the amount"; say which',
      );
      findings.require(
        scope.hasRoll || scope.amounts > 0,
        'there is no roll or amount for "that many" to mean',
      );
      return scope.hasRoll ? { kind: "roll" } : { kind: "argument", place: 0 };
    case "rolls":
      checkValue({ kind: "dice", dice: value.dice }, scope);
      return { ...value, times: checkValue(value.times, scope) };
    case "between": {
      const [low, high] = [checkKept(value.low, scope), checkKept(value.high, scope)];
      findings.require(scope.mayRoll, NO_DICE);
      findings.require(
        low.kind !== "number" || high.kind !== "number" || low.number <= high.number,
        "a random number runs from the lower number to the higher",
      );
      return { ...value, low, high };
    }
    case "times":
      checkDeedDone(value, scope);
      findings.require(isSingular(value.who), "it counts the deeds of one player, not of several");
      return { ...value, who: checkPlayers(value.who, { ...scope, mayRoll: false }) };
    case "given":
      findings.require(scope.values.includes(value.name), `nothing here has a ${value.name}`);
      return value;
    case "argument":
      findings.require(value.place < scope.amounts, "the move gives no such amount");
      return value;
    case "share":
      if (value.share.numerator > value.share.denominator * 100) findings.limit("a share is at most 10,000%");
      if (value.share.numerator === value.share.denominator) return checkValue(value.of, scope);
      return { ...value, of: checkValue(value.of, scope) };
    case "arithmetic":
      return { ...value, left: checkValue(value.left, scope), right: checkValue(value.right, scope) };
    case "rounded":
      return { ...value, of: checkValue(value.of, scope) };
  }
}

/** A number that is kept is rounded down anyway, so saying so changes nothing. */
export function checkKept(value: Value, scope: Scope): Value {
  let checked = checkValue(value, scope);
  while (checked.kind === "rounded" && checked.way === "down") checked = checked.of;
  return checked;
}
