import { sayDice } from "../../language/dice.ts";
import { plural, quantity } from "../../language/inflection.ts";
import { sayShare } from "../../language/numbers.ts";
import { EACH, holdingOf, inRole, measure, SELF } from "../syntax/build.ts";
import type { Amount, Datum, Effect, Outcome, Step } from "../syntax/effects.ts";
import type { Owner, Party, Value } from "../syntax/expressions.ts";
import type { Price } from "../syntax/statements.ts";
import { isSame } from "../syntax/union.ts";
import { sayProviso } from "./conditions.ts";
import {
  isThey,
  sayAtom,
  sayEnclosed,
  sayGauge,
  sayKind,
  sayOwned,
  sayRounding,
  saySum,
  sayTerm,
  sayValue,
  sayWho,
} from "./expressions.ts";
import { after, withoutPronouns, type Voice } from "./voice.ts";

export function sayParty(who: Party, voice: Voice): string {
  return who.kind === "fund" ? `the ${who.fund}` : sayWho(who, voice);
}

/** "2 shells", "half of their shells": an amount that needs no "equal to". */
function sayCounted({ resource, value }: Price, voice: Voice): string | null {
  const own = measure(SELF, holdingOf(resource));
  if (value.kind === "number" && value.number >= 0) return quantity(value.number, resource);
  if (value.kind === "dice") return `${sayDice(value.dice)} ${plural(resource)}`;
  if (isSame(value, own)) return `all of their ${plural(resource)}`;
  if (value.kind === "share" && isSame(value.of, own))
    return `${sayShare(value.share)} of their ${plural(resource)}`;
  if (value.kind !== "arithmetic" || (value.operator !== "plus" && value.operator !== "minus")) return null;
  const first = sayCounted({ resource, value: value.left }, voice);
  return first && `${first} ${value.operator} ${sayTerm(value.right, voice)}`;
}

export function sayPrice({ resource, value }: Price, voice: Voice): string {
  const exact = value.kind === "rounded" ? value.of : value;
  const words =
    sayCounted({ resource, value: exact }, voice) ?? `${plural(resource)} equal to ${saySum(exact, voice)}`;
  return value.kind === "rounded" ? `${words} (${sayRounding(value.way)})` : words;
}

function sayPer(per: Value, voice: Voice): string {
  if (per.kind === "count") return sayKind(per.trait, voice);
  if (per.kind !== "measure" || per.gauge.kind !== "resource" || per.owner.kind === "game")
    return `unit of ${sayAtom(per, voice)}`;
  const { owner, gauge } = per;
  if (owner.kind === "fund") return `${gauge.resource} in the ${owner.fund}`;
  if (isThey(owner, voice)) return `${gauge.resource} that they hold`;
  return `${gauge.resource} that ${sayEnclosed(owner, voice).replace(/^that /, "")} holds`;
}

function sayAmount(amount: Amount, voice: Voice): string {
  const per = amount.per ? ` for each ${sayPer(amount.per, voice)}` : "";
  if (amount.kind === "revenue") return `${sayShare(amount.share)} of the previous day's revenue${per}`;
  const { resource, value } = amount;
  const exact = value.kind === "rounded" ? value.of : value;
  const isFormula = exact.kind === "arithmetic" || sayCounted({ resource, value: exact }, voice) === null;
  return per && isFormula
    ? `${plural(resource)} equal to (${sayValue(value, voice)})${per}`
    : sayPrice(amount, voice) + per;
}

function sayDatum(datum: Datum, voice: Voice): string {
  switch (datum.kind) {
    case "option":
      return datum.option;
    case "player":
      return sayEnclosed(datum.who, voice);
    case "text":
      return `"${datum.text}"`;
    case "given":
      return `the ${datum.what}`;
  }
}

function isMany(who: Owner): boolean {
  return (who.kind === "ranked" && who.places > 1) || (who.kind === "random" && who.count > 1);
}

function sayLast(value: Value, voice: Voice): string {
  return value.kind === "rounded" ? sayValue(value, voice) : saySum(value, voice);
}

/** What follows the subject, or a whole clause if the effect is said of an attribute. */
function sayEffect(effect: Effect, outer: Voice): { predicate: string } | { clause: string } {
  const { who } = effect;
  const voice = who.kind === "game" || who.kind === "fund" ? outer : { ...outer, self: who };
  const s = isMany(who) ? "" : "s";
  const sayTo = (to: Party): string => (to.kind === "fund" ? sayParty(to, voice) : sayEnclosed(to, voice));
  switch (effect.kind) {
    case "gain":
    case "lose":
      return { predicate: `${effect.kind}${s} ${sayAmount(effect.amount, voice)}` };
    case "pay":
      return { predicate: `pay${s} ${sayAmount(effect.amount, voice)} to ${sayTo(effect.to)}` };
    case "divide": {
      const { amount, among } = effect;
      if (
        who.kind === "fund" &&
        amount.kind === "sum" &&
        !amount.per &&
        isSame(amount.value, measure(who, holdingOf(amount.resource)))
      )
        return { clause: `${sayValue(amount.value, voice)} are shared equally among ${sayTo(among)}` };
      return { predicate: `share${s} ${sayAmount(amount, voice)} equally among ${sayTo(among)}` };
    }
    case "set":
      return {
        clause: `${sayOwned(who, sayGauge(effect.gauge), outer)} ${effect.gauge.kind === "resource" ? "are" : "is"} set to ${sayLast(effect.to, voice)}`,
      };
    case "shift":
      return {
        clause: `${sayOwned(who, effect.attribute, outer)} goes ${effect.way} by ${sayLast(effect.by, voice)}`,
      };
    case "assign":
      return { clause: `${sayOwned(who, effect.attribute, outer)} is set to ${sayDatum(effect.to, voice)}` };
    case "become":
      return {
        predicate: `become${s} ${effect.status}${effect.lasting ? ` for ${voice.sayLength(effect.lasting)}` : ""}`,
      };
    case "cease":
      return { predicate: `stop${s} being ${effect.status}` };
    case "win":
      return { predicate: `${s ? "is" : "are"} declared the winner` };
  }
}

function sayEffects(effects: readonly Effect[], voice: Voice): string {
  let subject: Owner | null = null;
  const parts = effects.map((effect, index) => {
    const [words, { who }, previous] = [sayEffect(effect, voice), effect, subject];
    subject = "predicate" in words ? who : null;
    if ("predicate" in words && isSame(who, previous)) return ` and ${words.predicate}`;
    const clause =
      "clause" in words
        ? words.clause
        : `${who.kind === "game" ? "the game" : sayParty(who, voice)} ${words.predicate}`;
    return index === 0 ? clause : `, and ${clause}`;
  });
  return parts.join("") || "nothing happens";
}

/** Whether it would take in any step that followed it. */
function isOpen({ kind }: Step): boolean {
  return kind === "if" || kind === "later" || kind === "each";
}

export function sayOutcome({ odds, steps }: Outcome, voice: Voice): string {
  return `${odds ? `${sayShare(odds)}: ` : ""}${saySteps(steps, voice)}`;
}

export function sayStep(step: Step, voice: Voice): string {
  switch (step.kind) {
    case "do":
      return `${step.isSimultaneous ? "simultaneously, " : ""}${sayEffects(step.effects, voice)}`;
    case "if": {
      const { condition, steps, otherwise } = step;
      const [lead] = condition.kind === "all" ? condition.conditions : [condition];
      const inner =
        lead?.kind === "about" && lead.quantity === "some" ? withoutPronouns(voice) : after(condition, voice);
      const branch = steps.some(isOpen) ? `(${saySteps(steps, inner)})` : saySteps(steps, inner);
      return `${sayProviso(condition, voice)}, ${branch}${otherwise.length > 0 ? `; otherwise, ${saySteps(otherwise, inner)}` : ""}`;
    }
    case "proviso":
      return `${sayStep(step.step, voice)} ${sayProviso(step.condition, voice)}`;
    case "roll":
      return `roll ${sayDice(step.dice)}`;
    case "chance":
      return `one of these happens at random: (${step.outcomes.map((outcome) => sayOutcome(outcome, voice)).join("; or ")})`;
    case "later":
      return `after ${voice.sayLength(step.delay)}, ${saySteps(step.steps, voice)}`;
    case "each": {
      const who =
        step.who.kind === "players"
          ? `each ${sayKind(step.who.trait, voice)}`
          : `each of ${sayEnclosed(step.who, voice)}`;
      return `for ${who}: ${saySteps(step.steps, { ...voice, they: null, that: inRole(EACH) })}`;
    }
  }
}

export function saySteps(steps: readonly Step[], voice: Voice): string {
  return steps
    .map((step, index) =>
      isOpen(step) && index < steps.length - 1 ? `(${sayStep(step, voice)})` : sayStep(step, voice),
    )
    .join("; then ");
}
