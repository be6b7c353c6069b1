import { about, allOf, EACH, inRole, isAmong, thoseWith } from "../syntax/build.ts";
import type { Effect, Step } from "../syntax/effects.ts";
import type { Condition, Description, Owner } from "../syntax/expressions.ts";
import { eachOf, sortOf } from "../syntax/things.ts";
import { hasPart, isSame, type Member } from "../syntax/union.ts";
import { checkCondition } from "./conditions.ts";
import { checkEffect, checkWait } from "./effects.ts";
import { checkDescription, checkKept, checkPlayers } from "./expressions.ts";
import { checkOdds } from "./odds.ts";
import { after, isSingular } from "./pronouns.ts";
import { Findings, speakingOf, type Scope } from "./scope.ts";
import { yieldOf } from "./yields.ts";

function isPlayers(who: Owner): who is Description {
  return who.kind !== "game" && who.kind !== "fund";
}

/** The role of the one whom a loop has come to. */
export function eachIn(who: Description): Member<Description, "role"> {
  const sort = sortOf(who);
  return sort === undefined ? { kind: "role", role: EACH } : { kind: "role", role: eachOf(sort), sort };
}

function inLoop(outer: Scope, who: Description, alias?: string): Scope {
  const each = eachIn(who);
  // An outer loop over the same sort is out of reach, and so is its name.
  const aliases = new Map([...outer.aliases].filter(([, role]) => role !== each.role));
  const scope = { ...outer, aliases: alias === undefined ? aliases : aliases.set(alias, each.role) };
  return each.sort === undefined
    ? speakingOf({ ...scope, roles: [...scope.roles, EACH] }, each)
    : { ...scope, things: { ...scope.things, [each.role]: each.sort }, it: each };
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
  if (isSame(who, scope.they) || sortOf(who) !== undefined) return plain(scope);
  if (scope.they !== null) return plain({ ...scope, they: "in doubt", that: "in doubt" });
  if (who.kind === "role" || who.kind === "holder" || who.kind === "named")
    return plain(speakingOf(scope, who));
  const each = inRole(EACH);
  const test = checkCondition(condition, inLoop(scope, who));
  const isFilter =
    who.kind === "those" && test.kind === "about" && isSame(test.who, each) && !hasPart(test.trait, each);
  if (isFilter) return checkStep(withSubject(step, thoseWith(allOf([who.trait, test.trait]))), scope);
  return {
    kind: "each",
    who,
    steps: [branch(test, [checkStep(withSubject(step, each), inLoop(scope, who))])],
  };
}

function checkIf(step: Member<Step, "if">, scope: Scope): Step {
  const condition = checkCondition(step.condition, scope);
  const [lead, ...others] = condition.kind === "all" ? condition.conditions : [condition];
  const isOfAnyone = lead?.kind === "about" && lead.quantity === "some" && lead.who.kind === "those";
  // "If a player has no hats, they gain 1" is about each such player.
  if (
    isOfAnyone &&
    lead.who.kind === "those" &&
    sortOf(lead.who) === undefined &&
    hasPronoun(scope, (trial) => checkSteps(step.steps, trial))
  ) {
    scope.findings.require(
      scope.they === null && step.otherwise.length === 0,
      'it is not clear which player "they" are',
    );
    const [first, ...more] = others;
    const steps = checkSteps(step.steps, inLoop(scope, lead.who));
    const rest: Condition | undefined = more.length > 0 ? { kind: "all", conditions: others } : first;
    return {
      kind: "each",
      who: thoseWith(allOf([lead.who.trait, lead.trait])),
      steps: rest ? [branch(rest, steps)] : steps,
    };
  }
  const inner = after(condition, scope);
  return branch(condition, checkSteps(step.steps, inner), checkSteps(step.otherwise, inner));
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
      return { ...step, delay: checkWait(step.delay, scope), steps: checkSteps(step.steps, scope) };
    case "ask": {
      const who = checkPlayers(step.who, scope);
      const inner = after(about(who, isAmong(who)), scope);
      findings.useTimeLimit(step.poll.within);
      return {
        ...step,
        who,
        steps: checkSteps(step.steps, inner),
        otherwise: checkSteps(step.otherwise, inner),
      };
    }
    case "choose": {
      const { who, options, within } = step;
      findings.require(isSingular(who), 'one player chooses; for several, begin "for each player:"');
      findings.requireDistinct(options);
      findings.useTimeLimit(within);
      return { ...step, who: checkPlayers(who, scope) };
    }
    case "repeat":
      return { ...step, times: checkKept(step.times, scope), steps: checkSteps(step.steps, scope) };
    case "each": {
      const who = checkDescription(step.who, scope);
      return { kind: "each", who, steps: checkSteps(step.steps, inLoop(scope, who, step.alias)) };
    }
  }
}

/** What a step leaves for those after it to speak of. */
function following(step: Step, scope: Scope): Scope {
  if (step.kind === "roll") return { ...scope, hasRoll: true };
  if (step.kind === "choose") return { ...scope, options: step.options };
  const got = step.kind === "do" ? yieldOf(step.effects) : null;
  // A thing of the same sort that the move named stays "that" one.
  if (!got || Object.values(scope.things).includes(got.sort)) return scope;
  return { ...scope, things: { ...scope.things, [got.role]: got.sort }, it: scope.it ?? got };
}

export function checkSteps(steps: readonly Step[], outer: Scope): Step[] {
  let scope: Scope = { ...outer, mayRoll: true };
  return steps.map((step) => {
    const checked = checkStep(step, scope);
    scope = following(checked, scope);
    return checked;
  });
}
