import type { Vocabulary } from "../../english/vocabulary.ts";
import { byName, type Natives } from "../natives.ts";
import { DOER, EVERYONE, inRole, TARGET, TARGETS, thoseWith } from "../syntax/build.ts";
import type { Step } from "../syntax/effects.ts";
import type { Condition, Description, Party, Value } from "../syntax/expressions.ts";
import type { Cue, Deed, Leave, Price, Shape, Slot, Statement } from "../syntax/statements.ts";
import { partsOf, priceOf } from "../syntax/statements.ts";
import { ofSort, sortIn, sortOf, sortsIn, THING, thingIn, THINGS, THIS_RULE } from "../syntax/things.ts";
import { hasPart, isSame } from "../syntax/union.ts";
import { slotsOf } from "../terms.ts";
import {
  checkCondition,
  checkDescription,
  checkKept,
  checkParty,
  checkPlayers,
  checkTrait,
  within,
} from "./expressions.ts";
import { checkQuota } from "./quota.ts";
import { amountFlaw, emptyScope, Findings, speakingOf, withThings, type Scope } from "./scope.ts";
import { checkSteps } from "./steps.ts";

/** Whom a sentence's own words have brought up, which decides what its pronouns can mean. */
export interface Mentions {
  /** It speaks of the player who sets its trigger off. */
  readonly hasActor: boolean;
  /** It speaks of a second player too. */
  readonly isOfTwo: boolean;
  /** It carries on a permission, in which "they" act and "that player" is the target. */
  readonly isOfMove?: boolean;
  /** Names given in brackets, with their roles. */
  readonly aliases: readonly (readonly [string, string])[];
}

export const NO_MENTIONS: Mentions = { hasActor: false, isOfTwo: false, aliases: [] };

/** A statement as it was parsed. */
export interface Draft {
  readonly statement: Statement;
  readonly mentions: Mentions;
}

export interface Checked<T> {
  readonly program: T;
  readonly findings: Findings;
}

function given(slots: readonly Slot[]): Pick<Scope, "amounts" | "options" | "hasText"> {
  return {
    amounts: slots.filter(({ kind }) => kind === "amount").length,
    options: slots.flatMap((slot) => (slot.kind === "choice" ? slot.options : [])),
    hasText: slots.some(({ kind }) => kind === "text"),
  };
}

export function targetsOf(slots: readonly Slot[]): string[] {
  return TARGETS.slice(0, slots.filter(({ kind }) => kind === "player").length);
}

/** In a sentence about a move, "they" make it, and "that player" is its target if it has one. */
function ofMove(scope: Scope, targets: readonly string[] = []): Scope {
  const [doer, target] = [
    inRole(DOER),
    targets.length > 1 ? "in doubt" : inRole(targets[0] ?? DOER),
  ] as const;
  return { ...scope, roles: [DOER, ...targets], they: doer, you: doer, that: target };
}

/** In a sentence about any one player, or any one thing of a sort. */
function ofOne(scope: Scope, sort: string | undefined): Scope {
  return sort === undefined ? ofMove(scope) : withThings(scope, [sort]);
}

/** A change to a team or a place has that as its thing. */
function ofChange(attribute: string, scope: Scope): Scope {
  const shape = scope.findings.attribute(attribute, null, null)?.shape;
  return withThings(ofMove(scope), shape?.kind === "thing" ? [shape.sort] : []);
}

function ofNative(move: string, scope: Scope): Scope {
  return ofMove(scope, byName(scope.findings.natives.deeds, move).link === undefined ? [] : [TARGET]);
}

function checkIfAny(condition: Condition | null, scope: Scope): Condition | null {
  return condition && checkCondition(condition, scope);
}

function checkCue(cue: Cue, outer: Scope, { hasActor, isOfTwo, isOfMove }: Mentions): [Cue, Scope] {
  const { findings } = outer;
  switch (cue.kind) {
    case "schedule":
      if ("interval" in cue.when) findings.useLength(cue.when.interval, "schedule");
      return [cue, outer];
    case "game-turns":
      return [{ ...cue, condition: checkCondition(cue.condition, outer) }, outer];
    case "one-turns": {
      const sort = sortIn(cue.trait);
      const scope = ofOne(outer, sort);
      const trait = checkTrait(cue.trait, within(scope, sort ? thingIn(THING, sort) : inRole(DOER)));
      return [{ ...cue, trait, provided: checkIfAny(cue.provided, scope) }, scope];
    }
    case "would": {
      const scope = { ...ofMove(outer), amounts: 1, resource: cue.resource };
      findings.use("resource", cue.resource);
      return [{ ...cue, provided: checkIfAny(cue.provided, scope) }, scope];
    }
    case "occasion": {
      const { roles, parts, actor, hasAmount, thing, values } = byName(
        findings.natives.occasions,
        cue.occasion,
      );
      const { action } = cue.particulars;
      const topic = hasActor && actor !== undefined ? inRole(actor) : null;
      findings.useParticulars(cue.particulars);
      const slots = action === undefined ? null : slotsOf(findings.vocabulary, action);
      const [usual = thing, ...others] = sortsIn(slots ?? []);
      const first = cue.particulars.sort ?? usual;
      const among = withThings(outer, first === undefined ? [] : [first, ...others]);
      const scope: Scope = {
        ...(isOfMove
          ? ofMove(among, targetsOf(slots ?? []))
          : speakingOf(among, topic && isOfTwo ? "in doubt" : topic)),
        values: Object.keys(values ?? {}),
        ...(slots ? given(slots) : { amounts: hasAmount ? 1 : 0 }),
        action,
        you: topic,
        roles: Object.keys(roles),
        parts: Object.keys(parts ?? {}),
      };
      return [{ ...cue, provided: checkIfAny(cue.provided, scope) }, scope];
    }
  }
}

/** Nobody pays themselves, so in "they pay that player" the two are the two whom the sentence has brought up. */
function betweenTwo(step: Step, cue: Cue, { natives }: Findings): Step {
  const { actor, others = [] } = cue.kind === "occasion" ? byName(natives.occasions, cue.occasion) : {};
  const [other] = others;
  if (step.kind !== "do" || actor === undefined || other === undefined) return step;
  const mayBe = (party: Party, role: string, pronouns: (word: string) => boolean): boolean =>
    party.kind === "pronoun" ? pronouns(party.word) : isSame(party, inRole(role));
  const isSubjective = (word: string): boolean => word === "they" || word === "you";
  const effects = step.effects.map((effect) =>
    effect.kind === "pay" &&
    mayBe(effect.who, actor, isSubjective) &&
    mayBe(effect.to, other, (word) => !isSubjective(word))
      ? { ...effect, who: inRole(actor), to: inRole(other) }
      : effect,
  );
  return { ...step, effects };
}

function checkShape(shape: Shape, findings: Findings): void {
  if (shape.kind === "number") findings.limit(amountFlaw(shape.start));
  if (shape.kind === "thing") findings.use("sort", shape.sort);
  if (shape.kind !== "choice") return;
  checkOptions(shape.options, findings);
  findings.require(
    shape.start === null || shape.options.includes(shape.start),
    `it starts as ${shape.start}, which is not in its list`,
  );
}

function checkOptions(options: readonly string[], findings: Findings): void {
  findings.require(
    new Set(options.map((option) => option.toLowerCase())).size === options.length,
    "a list has the same choice twice",
  );
}

function checkSlot(slot: Slot, scope: Scope): Slot {
  if (slot.kind === "amount") scope.findings.use("resource", slot.resource);
  if (slot.kind === "new") scope.findings.use("sort", slot.sort);
  return "who" in slot ? { ...slot, who: checkDescription(slot.who, ofMove(scope)) } : slot;
}

function checkPrice(price: Price, scope: Scope, kind: "resource" | "sort" = "resource"): Price {
  const parts = partsOf(price).map(({ resource, value }) => {
    scope.findings.use(kind, resource);
    return { resource, value: checkKept(value, scope) };
  });
  scope.findings.require(
    new Set(parts.map(({ resource }) => resource)).size === parts.length,
    "a list has the same currency twice",
  );
  return priceOf(parts) ?? price;
}

function checkProviso(
  { provided }: { provided?: Condition | null | undefined },
  scope: Scope,
): { provided?: Condition } {
  return provided ? { provided: checkCondition(provided, scope) } : {};
}

/** Those who have an attribute, or null if the game does. */
export function bearersOf(owner: string = "player"): Description | null {
  if (owner === "game") return null;
  return owner === "player" ? EVERYONE : thoseWith(ofSort(owner));
}

function checkLeave({ who, provided, limit }: Leave, scope: Scope): Leave {
  return {
    who: checkWho(who, scope),
    provided: checkIfAny(provided, scope),
    limit: limit && checkQuota(limit, scope.findings),
  };
}

/** Those whom a standing sentence is about must be known before any move is made. */
function checkWho(who: Description, { findings }: Scope): Description {
  return checkPlayers(who, emptyScope(findings));
}

function checkDeed(deed: Deed, outer: Scope): [Deed, Scope] {
  const { findings } = outer;
  const scope = ofMove(outer);
  switch (deed.kind) {
    case "native":
      return [
        deed.target ? { ...deed, target: checkPlayers(deed.target, scope) } : deed,
        ofNative(deed.move, outer),
      ];
    case "trade":
      findings.use("resource", deed.resource);
      return [deed, { ...scope, amounts: 1 }];
    case "give":
      findings.use("goods", deed.resource);
      return [
        { ...deed, to: deed.to && checkParty(deed.to, scope) },
        { ...ofMove(outer, [TARGET]), amounts: 1 },
      ];
    case "change":
      return [deed, ofChange(deed.attribute, outer)];
    case "act": {
      const slots = slotsOf(findings.vocabulary, deed.action);
      findings.use("action", deed.action);
      const target = deed.target && checkDescription(deed.target, scope);
      const [sort, sorts] = [target && sortOf(target), sortsIn(slots)];
      findings.require(
        !target || (sort ? sorts : targetsOf(slots)).length > 0,
        `to ${deed.action} is not done to ${sort ? "a thing" : "another player"}`,
      );
      const among = withThings(outer, sort ? [sort, ...sorts.slice(1)] : sorts);
      return [
        { ...deed, target },
        { ...ofMove(among, targetsOf(slots)), ...given(slots) },
      ];
    }
  }
}

function checkAny({ statement, mentions }: Draft, scope: Scope): Statement {
  const { findings } = scope;
  switch (statement.kind) {
    case "trigger": {
      const [cue, inner] = checkCue(statement.cue, scope, mentions);
      const steps = statement.steps.map((step) =>
        mentions.isOfTwo ? betweenTwo(step, cue, findings) : step,
      );
      const things = { ...inner.things, [THIS_RULE.role]: THIS_RULE.sort };
      return { ...statement, cue, steps: checkSteps(steps, { ...inner, things }) };
    }
    case "attribute":
      checkShape(statement.shape, findings);
      if (statement.owner !== "game" && statement.owner !== "player") findings.use("sort", statement.owner);
      return statement;
    case "bound": {
      const { attribute, mark } = statement;
      const bearers = bearersOf(findings.attribute(attribute, null, "number")?.owner);
      const inner = bearers ? within(scope, bearers) : scope;
      if (typeof mark === "number") findings.limit(amountFlaw(mark));
      const checked = typeof mark === "number" ? mark : checkKept(mark, inner);
      return { ...statement, mark: checked, ...checkProviso(statement, inner) };
    }
    case "group":
      for (const member of statement.members) findings.use("goods", member);
      return statement;
    case "start": {
      const { who, goods, isOfThings } = statement;
      const inner = { ...scope, self: who };
      return {
        ...statement,
        who: checkWho(who, scope),
        goods: checkPrice(goods, { ...inner, mayRoll: true }, isOfThings ? "sort" : "resource"),
        ...checkProviso(statement, inner),
      };
    }
    case "status":
      findings.use("sort", statement.sort);
      return { ...statement, condition: checkIfAny(statement.condition, ofOne(scope, statement.sort)) };
    case "title":
      return { ...statement, who: checkWho(statement.who, scope) };
    case "fund":
      return statement;
    case "action": {
      const among = withThings(scope, sortsIn(statement.slots));
      const inner = { ...ofMove(among, targetsOf(statement.slots)), ...given(statement.slots) };
      findings.require(
        sortsIn(statement.slots).length <= THINGS.length,
        "an action names at most two things",
      );
      const slots = statement.slots.map((slot) => checkSlot(slot, scope));
      findings.require(
        slots.filter(({ kind }) => kind === "player").length <= TARGETS.length,
        "an action names at most three players",
      );
      checkOptions(inner.options, findings);
      if (statement.roll) findings.useDice(statement.roll);
      return {
        ...statement,
        ...checkLeave(statement, inner),
        slots,
        cost: statement.cost && checkPrice(statement.cost, inner),
      };
    }
    case "changing":
    case "power": {
      const inner =
        statement.kind === "power" ? ofNative(statement.move, scope) : ofChange(statement.attribute, scope);
      return {
        ...statement,
        ...checkLeave(statement, inner),
        cost: statement.cost && checkPrice(statement.cost, inner),
      };
    }
    case "giving": {
      for (const resource of statement.resources) findings.use("goods", resource);
      const inner = { ...ofMove(scope, statement.to.kind === "fund" ? [] : [TARGET]), amounts: 1 };
      const to = checkParty(statement.to, ofMove(scope));
      findings.require(sortOf(to) === undefined, "a gift goes to a player or a fund; a step can pay a thing");
      return { ...statement, ...checkLeave(statement, inner), to };
    }
    case "offer": {
      const { resource, lot, price } = statement;
      findings.use("resource", resource);
      findings.limit(
        lot < 1 || partsOf(price).some((part) => part.resource === resource)
          ? "a trade is of at least one thing, for something else"
          : amountFlaw(lot),
      );
      return {
        ...statement,
        ...checkLeave(statement, { ...ofMove(scope), amounts: 1 }),
        price: checkPrice(price, ofMove(scope)),
      };
    }
    case "prohibition": {
      const [deed, inner] = checkDeed(statement.deed, scope);
      return {
        ...statement,
        who: checkWho(statement.who, scope),
        deed,
        provided: checkIfAny(statement.provided, inner),
      };
    }
    case "limit": {
      const limit = checkQuota(statement.limit, findings);
      const who = checkWho(statement.who, scope);
      const [deed, inner] = checkDeed(statement.deed, scope);
      return { ...statement, who, deed, limit, ...checkProviso(statement, inner) };
    }
    case "cap": {
      const { who, resource, most, counting } = statement;
      findings.use(counting ? (counting === "things" ? "sort" : "group") : "resource", resource);
      findings.require(!findings.isNativeSort(sortOf(who)), `a ${sortOf(who)} holds nothing`);
      findings.require(
        counting !== "things" || (who.kind !== "fund" && sortOf(who) === undefined),
        "only players own things",
      );
      const inner = who.kind === "fund" ? scope : within(scope, who);
      return {
        ...statement,
        who: checkParty(who, scope),
        most: checkKept(most, inner),
        ...checkProviso(statement, inner),
      };
    }
    case "goal": {
      const condition = checkCondition(statement.condition, ofMove(scope));
      findings.require(
        hasPart(condition, inRole(DOER)),
        "it says nothing of the winner, so everyone would win at once",
      );
      return { ...statement, condition };
    }
  }
}

/** Resolves names and pronouns. Checking a checked program changes nothing, and tells what it rests on. */
export function check(draft: Draft, natives: Natives, vocabulary: Vocabulary): Checked<Statement> {
  const findings = new Findings(natives, vocabulary);
  return {
    program: checkAny(draft, { ...emptyScope(findings), aliases: new Map(draft.mentions.aliases) }),
    findings,
  };
}

/** For an order, which has no occasion. */
export function checkOrder(
  steps: readonly Step[],
  natives: Natives,
  vocabulary: Vocabulary,
): Checked<Step[]> {
  const findings = new Findings(natives, vocabulary);
  return { program: checkSteps(steps, emptyScope(findings)), findings };
}

/** For what a setting depends on, which is about no player in particular. */
export function checkTest(
  condition: Condition,
  natives: Natives,
  vocabulary: Vocabulary,
): Checked<Condition> {
  const findings = new Findings(natives, vocabulary);
  return { program: checkCondition(condition, emptyScope(findings)), findings };
}

/** For the players to whom a mechanic's own sentence gives a right. */
export function checkHolders(
  who: Description,
  natives: Natives,
  vocabulary: Vocabulary,
): Checked<Description> {
  const findings = new Findings(natives, vocabulary);
  return { program: checkPlayers(who, emptyScope(findings)), findings };
}

/** For a number in a mechanic's own sentence, in which "they" are the player whom it is worked out for. */
export function checkWorth(value: Value, natives: Natives, vocabulary: Vocabulary): Checked<Value> {
  const findings = new Findings(natives, vocabulary);
  return { program: checkKept(value, ofMove(emptyScope(findings))), findings };
}
