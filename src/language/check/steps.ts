import type { Share } from "../../english/numbers.ts";
import { capitalise, withArticle } from "../../english/inflection.ts";
import { byName } from "../natives.ts";
import { about, allOf, DOER, EACH, inRole, isAmong, thoseWith } from "../syntax/build.ts";
import type { Amount, Datum, Effect, Fitting, Message, Outcome, Step, Wait } from "../syntax/effects.ts";
import type { Condition, Description, Owner, Party } from "../syntax/expressions.ts";
import { eachOf, OWNER, sortOf } from "../syntax/things.ts";
import { hasPart, isSame, type Member } from "../syntax/union.ts";
import {
  after,
  checkBearer,
  checkCondition,
  checkDescription,
  checkGauge,
  checkKept,
  checkLink,
  checkOwner,
  checkPlayers,
  checkStatus,
  checkThings,
  ownerOf,
  requireSort,
  checkParty,
  checkValue,
  isSingular,
} from "./expressions.ts";
import { Findings, speakingOf, type Scope } from "./scope.ts";
import { yieldOf } from "./yields.ts";

/** Odds are met by one roll of a die with this many sides, or a number that divides it. */
export const MOST_ODDS = 1_000_000;

const LONGEST_MESSAGE = 1000;

function isPlayers(who: Owner): who is Description {
  return who.kind !== "game" && who.kind !== "fund";
}

/** The rest of an effect is worked out for each of its players in turn. */
function forSubject(who: Owner, scope: Scope): Scope {
  const sort = sortOf(who);
  if (sort !== undefined) return { ...scope, it: { kind: "itself", sort }, outerIt: scope.it };
  if (who.kind === "game") return scope;
  return who.kind === "fund" ? { ...scope, fund: who } : { ...scope, self: who };
}

function checkWait(wait: Wait, scope: Scope): Wait {
  const unit = "times" in wait ? wait.of : wait;
  if (typeof unit !== "string") scope.findings.useLength(unit);
  return "times" in wait ? { ...wait, times: checkKept(wait.times, scope) } : wait;
}

function checkHolder(who: Party, scope: Scope): Party {
  const checked = checkParty(who, scope);
  scope.findings.require(!scope.findings.isNativeSort(sortOf(checked)), `a ${sortOf(checked)} holds nothing`);
  return checked;
}

function checkAmount(amount: Amount, scope: Scope, of: "resource" | "goods" = "resource"): Amount {
  const per = amount.per && checkValue(amount.per, scope);
  if (amount.kind === "revenue") {
    checkValue({ kind: "share", share: amount.share, of: { kind: "number", number: 0 } }, scope);
    return { ...amount, per };
  }
  const resource = amount.resource || (scope.resource ?? "");
  scope.findings.require(resource, "it does not say how many of what");
  scope.findings.use(of, resource);
  return { ...amount, resource, value: checkKept(amount.value, scope), per };
}

function checkDatum(to: Datum, { who, attribute }: Member<Effect, "assign">, scope: Scope): Datum {
  const { findings } = scope;
  const owner = ownerOf(who);
  switch (to.kind) {
    case "option":
      findings.option(attribute, owner, to.option);
      return to;
    case "player":
      findings.require(isSingular(to.who), "an attribute names one player or thing, not several");
      return {
        ...to,
        who: requireSort(checkDescription(to.who, scope), checkLink(attribute, owner, scope), scope),
      };
    case "next":
    case "random":
      findings.attribute(attribute, owner, "choice");
      return to;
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

function checkFitting(fitting: Fitting, sort: string, scope: Scope): Fitting {
  if ("option" in fitting) {
    scope.findings.option(fitting.attribute, sort, fitting.option);
    return fitting;
  }
  scope.findings.attribute(fitting.attribute, sort, "number");
  return { ...fitting, value: checkKept(fitting.value, scope) };
}

function checkMessage(message: Message, scope: Scope): Message {
  switch (message.kind) {
    case "text":
      scope.findings.require(
        message.text.length <= LONGEST_MESSAGE,
        "a message has at most 1,000 characters",
      );
      return message;
    case "number":
      return { ...message, value: checkKept(message.value, scope) };
    case "names":
      return { ...message, who: checkDescription(message.who, scope) };
    case "held": {
      const owner = checkBearer(message.owner, scope);
      scope.findings.attribute(message.attribute, ownerOf(owner), null);
      return { ...message, owner };
    }
  }
}

function checkEffect(effect: Effect, scope: Scope): Effect {
  const { findings } = scope;
  switch (effect.kind) {
    case "gain":
    case "lose": {
      const who = checkHolder(effect.who, scope);
      return { ...effect, who, amount: checkAmount(effect.amount, forSubject(who, scope)) };
    }
    case "pay": {
      const who = checkHolder(effect.who, scope);
      const inner = forSubject(who, scope);
      const to = checkHolder(effect.to, inner);
      const isOwn =
        (to.kind === "self" && sortOf(who) === undefined) ||
        to.kind === "itself" ||
        (isSame(who, to) && (who.kind === "role" || who.kind === "fund"));
      findings.require(!isOwn, "it has someone pay themselves");
      return { ...effect, who, to, amount: checkAmount(effect.amount, inner) };
    }
    case "divide": {
      const who = checkHolder(effect.who, scope);
      const inner = forSubject(who, scope);
      return {
        ...effect,
        who,
        among: checkPlayers(effect.among, inner),
        amount: checkAmount(effect.amount, inner),
      };
    }
    case "set": {
      const who = checkOwner(effect.who, scope);
      findings.require(effect.gauge.kind !== "things", "things are gained and destroyed, not set");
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
      const inner = forSubject(who, scope);
      // "Moves to the Quay" sets whichever attribute takes a thing of that sort.
      const attribute =
        effect.attribute ||
        (effect.to.kind === "player" && sortOf(checkDescription(effect.to.who, inner))) ||
        OWNER;
      return { ...effect, who, attribute, to: checkDatum(effect.to, { ...effect, who, attribute }, inner) };
    }
    case "become":
    case "cease": {
      const who = checkDescription(effect.who, scope);
      checkStatus(effect.status, sortOf(who), scope);
      findings.use("conferred", effect.status);
      findings.require(
        findings.vocabulary.find("conferred", effect.status),
        `being ${effect.status} follows from its definition; to give or end it, add "${capitalise(withArticle(ownerOf(who)))} can be ${effect.status}."`,
      );
      return effect.kind === "become" && effect.lasting && !("until" in effect.lasting)
        ? { ...effect, who, lasting: checkWait(effect.lasting, forSubject(who, scope)) }
        : { ...effect, who };
    }
    case "win":
      findings.canWin = true;
      return { ...effect, who: checkPlayers(effect.who, scope) };
    case "make": {
      const who = effect.who.kind === "game" ? effect.who : checkPlayers(effect.who, scope);
      findings.use("sort", effect.sort);
      const inner = forSubject(who, scope);
      const fittings = effect.fittings?.map((fitting) => checkFitting(fitting, effect.sort, inner));
      return { ...effect, who, count: checkKept(effect.count, inner), ...(fittings && { fittings }) };
    }
    case "take": {
      const who = checkPlayers(effect.who, scope);
      return { ...effect, who, things: checkThings(effect.things, forSubject(who, scope)) };
    }
    case "destroy":
      return { ...effect, who: checkThings(effect.who, scope) };
    case "auction":
      findings.use("resource", effect.terms.currency);
      findings.useLength(effect.terms.length, "allowance");
      return {
        ...effect,
        who: effect.who.kind === "game" ? effect.who : checkThings(effect.who, scope),
        goods: effect.goods && checkAmount(effect.goods, scope, "goods"),
      };
    case "tell": {
      const who = effect.who.kind === "game" ? effect.who : checkPlayers(effect.who, scope);
      return { ...effect, who, message: checkMessage(effect.message, forSubject(who, scope)) };
    }
    case "conclude": {
      const action = effect.action || (scope.it === null && scope.action) || "";
      findings.require(
        action === scope.action && scope.roles.includes(DOER),
        action
          ? `there is no ${action} here; say how it turns out in a sentence about that move`
          : 'it is not clear what "it" is',
      );
      return { ...effect, action };
    }
    case "native": {
      const { of } = byName(findings.natives.acts, effect.act);
      findings.useParticulars(effect.particulars);
      if (effect.who.kind === "game") return effect;
      return { ...effect, who: requireSort(checkDescription(effect.who, scope), of, scope) };
    }
  }
}

/** The role of the one whom a loop has come to. */
export function eachIn(who: Description): Member<Description, "role"> {
  const sort = sortOf(who);
  return sort === undefined ? { kind: "role", role: EACH } : { kind: "role", role: eachOf(sort), sort };
}

function inLoop(scope: Scope, who: Description): Scope {
  const each = eachIn(who);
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
      return { ...step, delay: checkWait(step.delay, scope), steps: checkSteps(step.steps, scope) };
    case "ask": {
      const who = checkPlayers(step.who, scope);
      const inner = after(about(who, isAmong(who)), scope);
      findings.useLength(step.poll.within, "allowance");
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
      findings.require(
        new Set(options.map((option) => option.toLowerCase())).size === options.length,
        "it offers the same choice twice",
      );
      findings.useLength(within, "allowance");
      return { ...step, who: checkPlayers(who, scope) };
    }
    case "each": {
      const who = checkDescription(step.who, scope);
      return { ...step, who, steps: checkSteps(step.steps, inLoop(scope, who)) };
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
