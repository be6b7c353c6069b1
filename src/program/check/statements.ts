import type { Allowance } from "../../language/allowance.ts";
import type { Vocabulary } from "../../language/vocabulary.ts";
import { byName, type Natives } from "../natives.ts";
import { DOER, inRole, TARGET, TARGETS } from "../syntax/build.ts";
import type { Step } from "../syntax/effects.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import type { Cue, Deed, Leave, Price, Shape, Slot, Statement } from "../syntax/statements.ts";
import { hasPart, isSame } from "../syntax/union.ts";
import { slotsOf } from "../terms.ts";
import { checkCondition, checkDescription, checkKept, checkParty, checkTrait } from "./expressions.ts";
import { amountFlaw, emptyScope, Findings, speakingOf, type Scope } from "./scope.ts";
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
    case "player-turns": {
      const scope = ofMove(outer);
      const trait = checkTrait(cue.trait, { ...scope, self: inRole(DOER) });
      return [{ ...cue, trait, provided: checkIfAny(cue.provided, scope) }, scope];
    }
    case "occasion": {
      const { roles, parts, actor, hasAmount } = byName(findings.natives.occasions, cue.occasion);
      const { action } = cue.particulars;
      const topic = hasActor && actor !== undefined ? inRole(actor) : null;
      findings.useParticulars(cue.particulars);
      const slots = action === undefined ? null : slotsOf(findings.vocabulary, action);
      const scope: Scope = {
        ...(isOfMove
          ? ofMove(outer, targetsOf(slots ?? []))
          : speakingOf(outer, topic && isOfTwo ? "in doubt" : topic)),
        ...(slots ? given(slots) : { amounts: hasAmount ? 1 : 0 }),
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
  const effects = step.effects.map((effect) => {
    if (
      effect.kind !== "pay" ||
      effect.to.kind !== "pronoun" ||
      effect.to.word === "you" ||
      effect.to.word === "they"
    )
      return effect;
    const isByActor =
      effect.who.kind === "pronoun"
        ? ["they", "you"].includes(effect.who.word)
        : isSame(effect.who, inRole(actor));
    return isByActor ? { ...effect, who: inRole(actor), to: inRole(other) } : effect;
  });
  return { ...step, effects };
}

function checkShape(shape: Shape, findings: Findings): void {
  if (shape.kind === "number") findings.limit(amountFlaw(shape.start));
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
  return slot.kind === "player" ? { ...slot, who: checkDescription(slot.who, ofMove(scope)) } : slot;
}

function checkPrice(price: Price, scope: Scope): Price {
  scope.findings.use("resource", price.resource);
  return { ...price, value: checkKept(price.value, scope) };
}

function checkAllowance(limit: Allowance | null, findings: Findings): void {
  if (limit && typeof limit.per !== "string") findings.useLength(limit.per, "allowance");
}

function checkLeave({ who, provided, limit }: Leave, scope: Scope): Leave {
  checkAllowance(limit, scope.findings);
  return { who: checkWho(who, scope), provided: checkIfAny(provided, scope), limit };
}

/** Those whom a standing sentence is about must be known before any move is made. */
function checkWho(who: Description, { findings }: Scope): Description {
  return checkDescription(who, emptyScope(findings));
}

function checkDeed(deed: Deed, outer: Scope): [Deed, Scope] {
  const { findings } = outer;
  const scope = ofMove(outer);
  switch (deed.kind) {
    case "native":
      return [deed, scope];
    case "trade":
      findings.use("resource", deed.resource);
      return [deed, { ...scope, amounts: 1 }];
    case "give":
      findings.use("resource", deed.resource);
      return [
        { ...deed, to: deed.to && checkParty(deed.to, scope) },
        { ...ofMove(outer, [TARGET]), amounts: 1 },
      ];
    case "change":
      findings.attribute(deed.attribute, null, null);
      return [deed, scope];
    case "act": {
      const slots = slotsOf(findings.vocabulary, deed.action);
      findings.use("action", deed.action);
      findings.require(
        !deed.target || targetsOf(slots).length > 0,
        `to ${deed.action} is not done to another player`,
      );
      const target = deed.target && checkDescription(deed.target, scope);
      return [
        { ...deed, target },
        { ...ofMove(outer, targetsOf(slots)), ...given(slots) },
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
      return { ...statement, cue, steps: checkSteps(steps, inner) };
    }
    case "attribute":
      checkShape(statement.shape, findings);
      return statement;
    case "bound":
      findings.attribute(statement.attribute, null, "number");
      findings.limit(amountFlaw(statement.mark));
      return statement;
    case "status":
      return { ...statement, condition: checkIfAny(statement.condition, ofMove(scope)) };
    case "title":
      return { ...statement, who: checkWho(statement.who, scope) };
    case "fund":
      return statement;
    case "action": {
      const inner = { ...ofMove(scope, targetsOf(statement.slots)), ...given(statement.slots) };
      const slots = statement.slots.map((slot) => checkSlot(slot, scope));
      findings.require(
        slots.filter(({ kind }) => kind === "player").length <= TARGETS.length,
        "an action names at most three players",
      );
      checkOptions(inner.options, findings);
      return {
        ...statement,
        ...checkLeave(statement, inner),
        slots,
        cost: statement.cost && checkPrice(statement.cost, inner),
      };
    }
    case "changing":
      findings.attribute(statement.attribute, null, null);
      return {
        ...statement,
        ...checkLeave(statement, ofMove(scope)),
        cost: statement.cost && checkPrice(statement.cost, ofMove(scope)),
      };
    case "giving": {
      for (const resource of statement.resources) findings.use("resource", resource);
      const inner = { ...ofMove(scope, statement.to.kind === "fund" ? [] : [TARGET]), amounts: 1 };
      return { ...statement, ...checkLeave(statement, inner), to: checkParty(statement.to, ofMove(scope)) };
    }
    case "offer": {
      const { resource, lot, price } = statement;
      findings.use("resource", resource);
      findings.limit(
        lot < 1 || resource === price.resource
          ? "a trade is of at least one thing, for something else"
          : amountFlaw(lot),
      );
      return {
        ...statement,
        ...checkLeave(statement, ofMove(scope)),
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
    case "limit":
      checkAllowance(statement.limit, findings);
      return { ...statement, who: checkWho(statement.who, scope), deed: checkDeed(statement.deed, scope)[0] };
    case "cap": {
      const { who, resource, most } = statement;
      findings.use("resource", resource);
      const inner = who.kind === "fund" ? scope : { ...scope, self: who };
      return { ...statement, who: checkParty(who, scope), most: checkKept(most, inner) };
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
  return { program: checkDescription(who, emptyScope(findings)), findings };
}
