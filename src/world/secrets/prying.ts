/** Sentences that would let a player test a secret that they may not see: by a refusal, a price or a count of votes. */

import { isSetting } from "../../engine/law/setting.ts";
import { isStatement } from "../../engine/law/statements.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { DOER } from "../../language/syntax/build.ts";
import type {
  Condition,
  Description,
  Gauge,
  Owner,
  Trait,
  Value,
} from "../../language/syntax/expressions.ts";
import {
  partsOf,
  statementSchema,
  type Deed,
  type Slot,
  type Statement,
} from "../../language/syntax/statements.ts";
import { OWNER, sortOf } from "../../language/syntax/things.ts";
import { slotsOf } from "../../language/terms.ts";
import { guardedNames, secretNames } from "./sight.ts";

/** What these make of one player is there for the others to see, or to try. So is what any setting does. */
const OPEN_TO_ALL = new Set(["cap-statement", "start-statement"]);

/** Says of each part of a sentence about a move whether it looks at a secret that the mover cannot see. */
class Inspector {
  readonly #secrets: ReadonlySet<string>;
  readonly #slots: readonly Slot[];

  constructor(secrets: ReadonlySet<string>, slots: readonly Slot[]) {
    this.#secrets = secrets;
    this.#slots = slots;
  }

  #isSecret(name: string | undefined): boolean {
    return name !== undefined && this.#secrets.has(name);
  }

  #isOwnedByMover(trait: Trait | null, isOwn: boolean): boolean {
    if (trait?.kind === "all") return trait.traits.some((one) => this.#isOwnedByMover(one, isOwn));
    return trait?.kind === "link" && trait.attribute === OWNER && this.#isMovers(trait.who, isOwn);
  }

  /** `isOwn` says whether the one in focus is the mover, or a thing of theirs. */
  #isMovers(who: Owner, isOwn: boolean): boolean {
    if (who.kind === "self" || who.kind === "itself") return isOwn;
    if (who.kind === "owned") return this.#isMovers(who.owner, isOwn);
    if (who.kind === "those") return this.#isOwnedByMover(who.trait, isOwn);
    if (who.kind !== "role") return false;
    if (who.sort === undefined) return who.role === DOER;
    // A move can name a secret thing only if the mover sees it.
    const named = this.#slots.flatMap((slot) =>
      slot.kind === "thing" && sortOf(slot.who) === who.sort ? [slot.who] : [],
    );
    return this.#isSecret(who.sort) || (named.length > 0 && named.every((one) => this.#isMovers(one, true)));
  }

  #gauge(gauge: Gauge | undefined, isOwn: boolean): boolean {
    if (!gauge || isOwn || gauge.kind === "resource") return false;
    return this.#isSecret(gauge.kind === "things" ? gauge.sort : gauge.attribute);
  }

  #among(trait: Trait | null, gauge: Gauge | undefined, isOwn: boolean): boolean {
    const areOwn = this.#isOwnedByMover(trait, isOwn);
    return this.#trait(trait, areOwn) || this.#gauge(gauge, areOwn);
  }

  #trait(trait: Trait | null, isOwn: boolean): boolean {
    const isHidden = (name: string | undefined): boolean => !isOwn && this.#isSecret(name);
    switch (trait?.kind) {
      case "has":
        return this.#gauge(trait.gauge, isOwn) || this.value(trait.value, isOwn);
      case "status":
        return isHidden(trait.status);
      case "option":
      case "blank":
        return isHidden(trait.attribute);
      case "alike":
        return (
          (this.#isSecret(trait.attribute) && !(isOwn && this.#isMovers(trait.who, isOwn))) ||
          this.#members(trait.who, isOwn)
        );
      case "owns":
        return isHidden(trait.sort) || isHidden(trait.status);
      case "link":
        return isHidden(trait.attribute) || this.#members(trait.who, isOwn);
      case "sort":
        return isHidden(trait.sort);
      case "did":
        return isHidden(trait.particulars.action) || isHidden(trait.particulars.attribute);
      case "is":
        return this.fitting(trait.who, isOwn);
      case "near":
        return this.#members(trait.who, isOwn);
      case "not":
        return this.#trait(trait.trait, isOwn);
      case "all":
      case "any":
        return trait.traits.some((one) => this.#trait(one, isOwn));
      case "fact":
        return trait.object !== undefined && this.#members(trait.object, false);
      case "part":
      case "quotes":
      case undefined:
        return false;
    }
  }

  #members(who: Owner, isOwn: boolean): boolean {
    if (who.kind === "holder") return this.#isSecret(who.title);
    if (who.kind === "thing") return this.#isSecret(who.sort);
    if (who.kind === "ordered") return this.#trait(who.deed, false) || this.#trait(who.trait, false);
    if ("trait" in who) return this.#among(who.trait, who.kind === "ranked" ? who.gauge : undefined, isOwn);
    if (!("owner" in who)) return false;
    const isHidden = this.#isSecret(who.kind === "owned" ? who.sort : who.attribute);
    return (isHidden && !this.#isMovers(who.owner, isOwn)) || this.#members(who.owner, isOwn);
  }

  /** In asking whether one player or thing fits a description. */
  fitting(who: Owner, isOwn: boolean): boolean {
    if (who.kind === "those") return this.#trait(who.trait, isOwn);
    return !(who.kind === "holder" && isOwn) && this.#members(who, isOwn);
  }

  /** The same, of what a move is done to. */
  target(who: Owner | null | undefined): boolean {
    if (!who || who.kind === "fund" || who.kind === "game") return false;
    return this.fitting(who, this.#isSecret(sortOf(who)) || this.#isMovers(who, true));
  }

  value(value: Value, isOwn: boolean = false): boolean {
    if (value.kind === "measure")
      return (
        this.#members(value.owner, isOwn) || this.#gauge(value.gauge, this.#isMovers(value.owner, isOwn))
      );
    if (value.kind === "times")
      return (
        this.#members(value.who, isOwn) ||
        this.#trait({ ...value, kind: "did" }, this.#isMovers(value.who, isOwn))
      );
    if ("trait" in value) return this.#among(value.trait, "gauge" in value ? value.gauge : undefined, isOwn);
    if ("of" in value) return this.value(value.of, isOwn);
    if ("low" in value) return this.value(value.low, isOwn) || this.value(value.high, isOwn);
    return "left" in value && (this.value(value.left, isOwn) || this.value(value.right, isOwn));
  }

  condition(condition: Condition | null | undefined): boolean {
    switch (condition?.kind) {
      case "about":
        return (
          this.#members(condition.who, false) ||
          this.#trait(condition.trait, this.#isMovers(condition.who, false))
        );
      case "compare":
        return this.value(condition.left) || this.value(condition.right);
      case "option":
        return this.#isSecret(condition.attribute);
      case "not":
        return this.condition(condition.condition);
      case "all":
      case "any":
        return condition.conditions.some((one) => this.condition(one));
      case "chosen":
      case "time":
      case "weekday":
      case undefined:
        return false;
    }
  }
}

function targetsIn(statement: Statement): (Description | Owner | null | undefined)[] {
  if ("slots" in statement) return statement.slots.map((slot) => ("who" in slot ? slot.who : null));
  const part: Deed | Statement = "deed" in statement ? statement.deed : statement;
  return ["target" in part ? part.target : null, "to" in part ? part.to : null];
}

function slotsIn(statement: Statement, law: Law): readonly Slot[] {
  if ("slots" in statement) return statement.slots;
  return "deed" in statement && statement.deed.kind === "act"
    ? slotsOf(law.vocabulary, statement.deed.action)
    : [];
}

function priesInto(secrets: ReadonlySet<string>, { type, value, uses, clause }: Entry, law: Law): boolean {
  if (secrets.size === 0) return false;
  if (new Inspector(secrets, []).condition(clause.when)) return true;
  if (!uses.some(({ name }) => secrets.has(name))) return false;
  if (isSetting(type)) return type.looksAt(value, law.registry.natives).some(({ name }) => secrets.has(name));
  if (OPEN_TO_ALL.has(type.name)) return true;
  const statement = isStatement(type) ? statementSchema.parse(value) : null;
  if (statement?.kind === "bound") return typeof statement.mark !== "number" || Boolean(statement.provided);
  if (statement?.kind === "limit" && statement.deed.kind === "gain") return true;
  if (!statement || !("who" in statement) || statement.kind === "title") return false;
  // Everyone is shown who has a vote.
  if (statement.kind === "prohibition" && statement.deed.kind === "native") {
    if (statement.deed.move.startsWith("vote")) return true;
    if (statement.deed.move === "win") return false;
  }
  const inspector = new Inspector(secrets, slotsIn(statement, law));
  const price = "price" in statement ? statement.price : "cost" in statement ? statement.cost : null;
  const quota = "limit" in statement ? statement.limit?.worked : undefined;
  return (
    inspector.fitting(statement.who, true) ||
    (quota !== undefined && inspector.value(quota, true)) ||
    ("provided" in statement && inspector.condition(statement.provided)) ||
    (price !== null && partsOf(price).some((part) => inspector.value(part.value))) ||
    targetsIn(statement).some((who) => inspector.target(who))
  );
}

export function pries(law: Law, entry: Entry): boolean {
  return priesInto(secretNames(law), entry, law);
}

/** Whether it takes a secret that the mover cannot see to tell if a move's target fits this description. */
export function isBlindChoice(law: Law, who: Description): boolean {
  return new Inspector(secretNames(law), []).target(who);
}

export function obstacleOfSecrecy(entry: Entry, law: Law): string | null {
  return priesInto(law.registry.recall(guardedNames, law), entry, law)
    ? 'it depends on a secret, which a refusal, a price or a count of votes would give away; test the secret in what follows from the move, with "Whenever ..., if ..."'
    : null;
}
