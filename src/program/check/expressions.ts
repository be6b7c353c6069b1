/** Each of these checks a part, and returns it with its pronouns resolved. */

import { combined, denied, inRole, isAmong, joined, negated, playersWith, SELF } from "../syntax/build.ts";
import type {
  Condition,
  Description,
  Game,
  Gauge,
  Owner,
  Party,
  Reference,
  Trait,
  Value,
} from "../syntax/expressions.ts";
import { isSame } from "../syntax/union.ts";
import { amountFlaw, type Scope } from "./scope.ts";

const NO_DICE =
  "dice cannot be rolled within a condition, a description or a price; roll them in a step of their own";

/** Whether a description names one player, ties aside. */
export function isSingular(who: Description): boolean {
  if (who.kind === "ranked") return who.places === 1;
  return who.kind === "random" ? who.count === 1 : who.kind !== "players";
}

function resolve(reference: Reference, scope: Scope): Description {
  const { findings } = scope;
  if (reference.kind === "alias") {
    const role = scope.aliases.get(reference.alias);
    findings.require(
      role !== undefined && scope.roles.includes(role),
      `"the ${reference.alias}" is nobody here`,
    );
    return inRole(role ?? "");
  }
  const { word } = reference;
  if (word === "they" && scope.self) return SELF;
  const meant = { they: scope.they, them: scope.that, "that player": scope.that, you: scope.you }[word];
  if (scope.self && (meant === null || (word === "you" && isSame(meant, scope.self)))) return SELF;
  findings.pronouns += 1;
  findings.require(meant !== null, `there is no one player for "${word}" to mean`);
  findings.require(
    meant !== "in doubt",
    `"${word}" could mean either of two players; name one in brackets, as in "a player (the thief)"`,
  );
  return meant === null || meant === "in doubt" ? { kind: "nobody" } : meant;
}

/** Within a trait, "they" are the player whom it is tried on. */
export function checkFilter(trait: Trait | null, scope: Scope, who: Description = SELF): Trait | null {
  return trait && checkTrait(trait, within(scope, who));
}

function within(scope: Scope, who: Description): Scope {
  // In "each player gains 1 for each player richer than them", the one who gains is out of reach.
  const hidesAnother = scope.self !== null && !isSame(scope.self, scope.that);
  return { ...scope, that: hidesAnother ? "in doubt" : scope.that, self: who, mayRoll: false };
}

export function checkGauge(gauge: Gauge, owner: Owner, { findings }: Scope): Gauge {
  if (gauge.kind === "resource") {
    findings.use("resource", gauge.resource);
    findings.require(owner.kind !== "game", "the game holds nothing itself, but a fund can");
  } else {
    findings.attribute(gauge.attribute, owner.kind === "game" ? "game" : "player", "number");
    findings.require(owner.kind !== "fund", "a fund has no attributes");
  }
  return gauge;
}

export function checkDescription(who: Description, scope: Scope): Description {
  const { findings } = scope;
  switch (who.kind) {
    case "players":
      return playersWith(checkFilter(who.trait, scope));
    case "ranked":
      findings.require(who.places >= 1, "a ranking takes at least one player");
      findings.rankings.push(who);
      return { ...who, trait: checkFilter(who.trait, scope), gauge: checkGauge(who.gauge, SELF, scope) };
    case "random":
      findings.require(scope.mayRoll, NO_DICE);
      findings.require(who.count >= 1, "a draw takes at least one player");
      return { ...who, trait: checkFilter(who.trait, scope) };
    case "holder":
      findings.use("title", who.title);
      return who;
    case "linked":
      findings.attribute(who.attribute, who.owner.kind === "game" ? "game" : "player", "player");
      return { ...who, owner: checkBearer(who.owner, { ...scope, mayRoll: false }) };
    case "role":
      findings.require(scope.roles.includes(who.role), `"${findings.sayRole(who.role)}" has no part in this`);
      return who;
    case "self":
      findings.require(scope.self, 'there is no one player for "they" to mean');
      return who;
    case "pronoun":
    case "alias":
      return resolve(who, scope);
    case "named":
    case "nobody":
      return who;
  }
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
  const { findings } = scope;
  switch (trait.kind) {
    case "has": {
      const value = checkValue(trait.value, scope);
      const isCircular =
        value.kind === "measure" &&
        isSame(value.gauge, trait.gauge) &&
        (value.owner.kind === "self" || isSame(value.owner, scope.self));
      findings.require(!isCircular, "it compares a player with themselves");
      return { ...trait, gauge: checkGauge(trait.gauge, SELF, scope), value };
    }
    case "status":
      findings.use("status", trait.status);
      return trait;
    case "option":
      findings.option(trait.attribute, "player", trait.option);
      return trait;
    case "link":
      findings.attribute(trait.attribute, "player", "player");
      return { ...trait, who: checkDescription(trait.who, scope) };
    case "fact":
      return trait;
    case "is": {
      const who = checkDescription(trait.who, scope);
      findings.require(who.kind !== "self", "it compares a player with themselves");
      return isAmong(who);
    }
    case "part":
      findings.require(
        scope.parts.includes(trait.role),
        `"${findings.sayRole(trait.role)}" speaks of a vote, and there is none here`,
      );
      return trait;
    case "did":
      findings.isTimely = true;
      findings.useParticulars(trait.particulars);
      if (trait.within.kind === "last") findings.useLength(trait.within.length);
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
      const owner = checkOwner(value.owner, { ...scope, mayRoll: false });
      const isOne = owner.kind === "game" || owner.kind === "fund" || isSingular(owner);
      findings.require(isOne, 'it takes a number from several players; say "the total" of it');
      return { ...value, owner, gauge: checkGauge(value.gauge, owner, scope) };
    }
    case "total":
      return {
        ...value,
        trait: checkFilter(value.trait, scope),
        gauge: checkGauge(value.gauge, SELF, scope),
      };
    case "count":
      return { ...value, trait: checkFilter(value.trait, scope) };
    case "figure":
      return value;
    case "roll":
      findings.require(scope.hasRoll, "no step before it rolls dice");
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

export function checkCondition(condition: Condition, outer: Scope): Condition {
  const scope = { ...outer, mayRoll: false };
  const { findings } = scope;
  switch (condition.kind) {
    case "about": {
      const who = checkDescription(condition.who, scope);
      return { ...condition, who, trait: checkTrait(condition.trait, within(scope, who)) };
    }
    case "compare":
      return {
        ...condition,
        left: checkValue(condition.left, scope),
        right: checkValue(condition.right, scope),
      };
    case "option":
      findings.option(condition.attribute, "game", condition.option);
      return condition;
    case "chosen":
      findings.require(
        scope.options.includes(condition.option),
        `the move offers no choice of ${condition.option}`,
      );
      return condition;
    case "weekday":
      findings.isTimely = true;
      return condition;
    case "not":
      return denied(checkCondition(condition.condition, scope));
    case "all":
    case "any": {
      const [first, ...others] = checkInTurn(condition.conditions, scope);
      return first ? combined(condition.kind, [first, ...others]) : condition;
    }
  }
}

function checkInTurn(conditions: readonly Condition[], first: Scope): Condition[] {
  let scope = first;
  return conditions.map((one) => {
    const checked = checkCondition(one, scope);
    scope = after(checked, scope);
    return checked;
  });
}

export function subjectsOf(condition: Condition): Description[] {
  if (condition.kind === "about") return isSingular(condition.who) ? [condition.who] : [];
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
