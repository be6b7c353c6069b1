import type { Share } from "../../language/numbers.ts";
import { allOf, EACH, inRole, playersWith } from "../syntax/build.ts";
import type { Amount, Datum, Effect, Outcome, Step } from "../syntax/effects.ts";
import type { Condition, Description, Owner } from "../syntax/expressions.ts";
import { hasPart, isSame, type Member } from "../syntax/union.ts";
import {
  after,
  checkBearer,
  checkCondition,
  checkDescription,
  checkGauge,
  checkKept,
  checkOwner,
  checkParty,
  checkValue,
  isSingular,
} from "./expressions.ts";
import { Findings, speakingOf, type Scope } from "./scope.ts";

/** Odds are met by one roll of a die with this many sides, or a number that divides it. */
export const MOST_ODDS = 1_000_000;

function isPlayers(who: Owner): who is Description {
  return who.kind !== "game" && who.kind !== "fund";
}

/** The rest of an effect is worked out for each of its players in turn. */
function forSubject(who: Owner, scope: Scope): Scope {
  return isPlayers(who) ? { ...scope, self: who } : scope;
}

function checkAmount(amount: Amount, scope: Scope): Amount {
  const per = amount.per && checkValue(amount.per, scope);
  if (amount.kind === "revenue") {
    checkValue({ kind: "share", share: amount.share, of: { kind: "number", number: 0 } }, scope);
    return { ...amount, per };
  }
  scope.findings.use("resource", amount.resource);
  return { ...amount, value: checkKept(amount.value, scope), per };
}

function checkDatum(to: Datum, { who, attribute }: Member<Effect, "assign">, scope: Scope): Datum {
  const { findings } = scope;
  const owner = who.kind === "game" ? "game" : "player";
  switch (to.kind) {
    case "option":
      findings.option(attribute, owner, to.option);
      return to;
    case "player":
      findings.attribute(attribute, owner, "player");
      findings.require(isSingular(to.who), "an attribute names one player, not several");
      return { ...to, who: checkDescription(to.who, scope) };
    case "text":
      findings.attribute(attribute, owner, "text");
      return to;
    case "given":
      findings.attribute(attribute, owner, to.what);
      findings.require(
        to.what === "text" ? scope.hasText : scope.options.length > 0,
        `the move gives no ${to.what}`,
      );
      if (to.what === "choice") for (const option of scope.options) findings.option(attribute, owner, option);
      return to;
  }
}

function checkEffect(effect: Effect, scope: Scope): Effect {
  const { findings } = scope;
  switch (effect.kind) {
    case "gain":
    case "lose": {
      const who = checkParty(effect.who, scope);
      return { ...effect, who, amount: checkAmount(effect.amount, forSubject(who, scope)) };
    }
    case "pay": {
      const who = checkParty(effect.who, scope);
      const inner = forSubject(who, scope);
      const to = checkParty(effect.to, inner);
      const isOwn = to.kind === "self" || (isSame(who, to) && (who.kind === "role" || who.kind === "fund"));
      findings.require(!isOwn, "it has someone pay themselves");
      return { ...effect, who, to, amount: checkAmount(effect.amount, inner) };
    }
    case "divide": {
      const who = checkParty(effect.who, scope);
      const inner = forSubject(who, scope);
      return {
        ...effect,
        who,
        among: checkDescription(effect.among, inner),
        amount: checkAmount(effect.amount, inner),
      };
    }
    case "set": {
      const who = checkOwner(effect.who, scope);
      return {
        ...effect,
        who,
        gauge: checkGauge(effect.gauge, who, scope),
        to: checkKept(effect.to, forSubject(who, scope)),
      };
    }
    case "shift": {
      const who = checkBearer(effect.who, scope);
      checkGauge({ kind: "attribute", attribute: effect.attribute }, who, scope);
      return { ...effect, who, by: checkKept(effect.by, forSubject(who, scope)) };
    }
    case "assign": {
      const who = checkBearer(effect.who, scope);
      return { ...effect, who, to: checkDatum(effect.to, effect, forSubject(who, scope)) };
    }
    case "become":
    case "cease":
      findings.use("conferred", effect.status);
      findings.require(
        findings.vocabulary.find("conferred", effect.status),
        `being ${effect.status} follows from its definition; to give or end it, add "A player can be ${effect.status}."`,
      );
      if (effect.kind === "become" && effect.lasting) findings.useLength(effect.lasting);
      return { ...effect, who: checkDescription(effect.who, scope) };
    case "win":
      findings.canWin = true;
      return { ...effect, who: checkDescription(effect.who, scope) };
  }
}

function inLoop(scope: Scope): Scope {
  return speakingOf({ ...scope, roles: [...scope.roles, EACH] }, inRole(EACH));
}

/** Whether a check would call on a pronoun. It leaves no findings behind. */
function hasPronoun(scope: Scope, check: (trial: Scope) => unknown): boolean {
  const findings = new Findings(scope.findings.natives, scope.findings.vocabulary);
  check({ ...scope, findings });
  return findings.pronouns > 0;
}

function soleSubject(step: Step): Description | null {
  const [first, ...others] = step.kind === "do" ? step.effects : [];
  return first && isPlayers(first.who) && others.every(({ who }) => isSame(who, first.who))
    ? first.who
    : null;
}

function withSubject(step: Step, who: Description): Step {
  const isFor = (effect: Effect): Effect => ({ ...effect, who });
  return step.kind === "do" ? { ...step, effects: step.effects.map(isFor) } : step;
}

function branch(condition: Condition, steps: Step[], otherwise: Step[] = []): Step {
  return { kind: "if", condition, steps, otherwise };
}

function checkProviso({ step, condition }: Member<Step, "proviso">, scope: Scope): Step {
  const written = soleSubject(step);
  const plain = (inner: Scope): Step => branch(checkCondition(condition, inner), [checkStep(step, scope)]);
  if (!written || !hasPronoun(scope, (trial) => checkCondition(condition, trial))) return plain(scope);
  const who = checkDescription(written, scope);
  if (isSame(who, scope.they)) return plain(scope);
  if (scope.they !== null) return plain({ ...scope, they: "in doubt", that: "in doubt" });
  if (who.kind === "role" || who.kind === "holder" || who.kind === "named")
    return plain(speakingOf(scope, who));
  const each = inRole(EACH);
  const test = checkCondition(condition, inLoop(scope));
  const isFilter =
    who.kind === "players" && test.kind === "about" && isSame(test.who, each) && !hasPart(test.trait, each);
  if (isFilter) return checkStep(withSubject(step, playersWith(allOf([who.trait, test.trait]))), scope);
  return { kind: "each", who, steps: [branch(test, [checkStep(withSubject(step, each), inLoop(scope))])] };
}

function checkIf(step: Member<Step, "if">, scope: Scope): Step {
  const condition = checkCondition(step.condition, scope);
  const [lead, ...others] = condition.kind === "all" ? condition.conditions : [condition];
  const isOfAnyone = lead?.kind === "about" && lead.quantity === "some" && lead.who.kind === "players";
  // "If a player has no hats, they gain 1" is about each such player.
  if (
    isOfAnyone &&
    lead.who.kind === "players" &&
    hasPronoun(scope, (trial) => checkSteps(step.steps, trial))
  ) {
    scope.findings.require(
      scope.they === null && step.otherwise.length === 0,
      'it is not clear which player "they" are',
    );
    const [first, ...more] = others;
    const steps = checkSteps(step.steps, inLoop(scope));
    const rest: Condition | undefined = more.length > 0 ? { kind: "all", conditions: others } : first;
    return {
      kind: "each",
      who: playersWith(allOf([lead.who.trait, lead.trait])),
      steps: rest ? [branch(rest, steps)] : steps,
    };
  }
  const inner = after(condition, scope);
  return branch(condition, checkSteps(step.steps, inner), checkSteps(step.otherwise, inner));
}

function checkOdds(outcomes: readonly Outcome[], findings: Findings): void {
  const odds = outcomes.flatMap((outcome): Share[] => (outcome.odds ? [outcome.odds] : []));
  findings.require(outcomes.length >= 2, "a draw needs at least two outcomes");
  if (odds.length === 0) return;
  findings.require(odds.length === outcomes.length, "either every outcome has its odds, or none does");
  const sides = commonDenominator(odds);
  const total = odds.reduce((sum, { numerator, denominator }) => sum + (numerator * sides) / denominator, 0);
  findings.require(sides <= MOST_ODDS && total === sides, "the odds must add up to exactly 100%");
}

export function commonDenominator(odds: readonly Share[]): number {
  const divisor = (a: number, b: number): number => (b === 0 ? a : divisor(b, a % b));
  return odds.reduce(
    (soFar, { denominator }) => Math.min(MOST_ODDS + 1, (soFar / divisor(soFar, denominator)) * denominator),
    1,
  );
}

function checkStep(step: Step, scope: Scope): Step {
  const { findings } = scope;
  switch (step.kind) {
    case "do":
      return { ...step, effects: step.effects.map((effect) => checkEffect(effect, scope)) };
    case "if":
      return checkIf(step, scope);
    case "proviso":
      return checkProviso(step, scope);
    case "roll":
      findings.useDice(step.dice);
      return step;
    case "chance":
      checkOdds(step.outcomes, findings);
      return {
        ...step,
        outcomes: step.outcomes.map(({ odds, steps }) => ({ odds, steps: checkSteps(steps, scope) })),
      };
    case "later":
      findings.useLength(step.delay);
      return { ...step, steps: checkSteps(step.steps, scope) };
    case "each":
      return {
        ...step,
        who: checkDescription(step.who, scope),
        steps: checkSteps(step.steps, inLoop(scope)),
      };
  }
}

export function checkSteps(steps: readonly Step[], outer: Scope): Step[] {
  let scope = { ...outer, mayRoll: true };
  return steps.map((step) => {
    const checked = checkStep(step, scope);
    if (checked.kind === "roll") scope = { ...scope, hasRoll: true };
    return checked;
  });
}
