import { isFunctionWord } from "../../english/coinage.ts";
import { sayDice } from "../../english/dice.ts";
import { sayUnit } from "../../english/durations.ts";
import { joinWords, plural, quantity, withArticle } from "../../english/inflection.ts";
import { sayMoment } from "../../english/moments.ts";
import { ALL, sayShare } from "../../english/numbers.ts";
import { sayPeriod } from "../../english/periods.ts";
import { isSingular } from "../check/pronouns.ts";
import { byName } from "../natives.ts";
import { about, EACH, holdingOf, inRole, isAmong, literal, measure } from "../syntax/build.ts";
import type {
  Amount,
  Bidding,
  Datum,
  Effect,
  Fitting,
  Lasting,
  Message,
  Outcome,
  Step,
  Wait,
} from "../syntax/effects.ts";
import type { Owner, Party, Value } from "../syntax/expressions.ts";
import type { Price } from "../syntax/statements.ts";
import { sortOf } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { sayProviso } from "./conditions.ts";
import { sayAtom, sayEnclosed, sayKind, sayOwned, saySum, sayTerm, sayValue, sayWho } from "./expressions.ts";
import { isThey, sayGauge, sayRounding } from "./names.ts";
import { after, withoutPronouns, type Voice } from "./voice.ts";

export function sayParty(who: Party, voice: Voice): string {
  return who.kind === "fund" ? `the ${who.fund}` : sayWho(who, voice);
}

/** The pronoun for the subject of an effect, if this is what it holds of a currency. */
function possessiveIn(value: Value, resource: string): string | null {
  if (value.kind !== "measure" || !isSame(value.gauge, holdingOf(resource))) return null;
  if (value.owner.kind === "self") return "their";
  return value.owner.kind === "itself" ? "its" : null;
}

/** "2 shells", "half of their shells": an amount that needs no "equal to". */
function sayCounted({ resource, value }: Price, voice: Voice): string | null {
  const part = value.kind === "share" ? value : { share: ALL, of: value };
  const whose = possessiveIn(part.of, resource);
  if (value.kind === "number" && value.number >= 0) return quantity(value.number, resource);
  if (value.kind === "dice") return `${sayDice(value.dice)} ${plural(resource)}`;
  if (whose) return `${sayShare(part.share)} of ${whose} ${plural(resource)}`;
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
    case "next":
      return "the next in its list";
    case "random":
      return "a random one from its list";
    case "given":
      return `the ${datum.what}`;
  }
}

function sayFitting(fitting: Fitting, voice: Voice): string {
  if ("who" in fitting) return `${withArticle(fitting.attribute)} of ${sayEnclosed(fitting.who, voice)}`;
  return `${withArticle(fitting.attribute)} of ${"option" in fitting ? fitting.option : sayAtom(fitting.value, voice)}`;
}

function sayPortion({ goods, portion }: Member<Effect, "forfeit">, voice: Voice): string {
  const name = goods.of === "sort" ? plural(goods.name) : goods.name;
  if ("share" in portion) return `${sayShare(portion.share)} of their ${name} (${sayRounding(portion.way)})`;
  const { count } = portion;
  return count.kind === "number" && count.number > 0
    ? `${count.number} of their ${name}`
    : `${name} equal to (${sayValue(count, voice)})`;
}

export function sayMessage(message: Message, voice: Voice): string {
  switch (message.kind) {
    case "text":
      // Reading a quotation drops its last full stop.
      return `"${message.text.replace(/\.$/, "..")}"`;
    case "number":
      return sayLast(message.value, voice);
    case "names":
      return `the name of ${sayEnclosed(message.who, voice)}`;
    case "held":
      return sayOwned(message.owner, message.attribute, voice);
  }
}

function isMany(who: Owner): boolean {
  return (who.kind === "ranked" && who.places > 1) || ("count" in who && who.count > 1);
}

function sayLast(value: Value, voice: Voice): string {
  return value.kind === "rounded" ? sayValue(value, voice) : saySum(value, voice);
}

export function sayWait(wait: Wait, voice: Voice): string {
  if (!("times" in wait)) return voice.sayLength(wait);
  const { times, of } = wait;
  if (typeof of === "string" && times.kind === "number" && times.number >= 0)
    return quantity(times.number, of);
  const unit = typeof of === "string" ? of : sayUnit(of);
  return `${times.kind === "dice" ? sayDice(times.dice) : `(${sayValue(times, voice)})`} ${plural(unit)}`;
}

function sayLasting(lasting: Lasting, voice: Voice): string {
  return "until" in lasting ? `until ${sayMoment(lasting.until)}` : `for ${sayWait(lasting, voice)}`;
}

function sayBidding({ currency, manner, length }: Bidding, { sayLength }: Voice): string {
  const time = manner === "rolling" ? "until the top bid has stood for" : `by ${manner} bids, for`;
  return `for ${plural(currency)}, ${time} ${sayPeriod(length, sayLength)}`;
}

/** "most of the Sailors agree within 2 days". */
function sayPoll({ who, poll }: Pick<Member<Step, "ask">, "who" | "poll">, voice: Voice): string {
  const { quantity: many, reply, within } = poll;
  const all = who.kind === "those" ? `(the ${sayKind(who.trait, voice, true)})` : sayEnclosed(who, voice);
  const isOne = many === "every" && isSingular(who);
  const subject = {
    every: isOne || who.kind !== "those" ? all : `every one of ${all}`,
    most: `most of ${all}`,
    some: `any of ${all}`,
  }[many];
  return `${subject} ${reply}${many === "most" ? "" : "s"} within ${sayPeriod(within, voice.sayLength)}`;
}

/** What follows the subject, or a whole clause if the effect is said of an attribute. */
function sayEffect(effect: Effect, outer: Voice): { predicate: string } | { clause: string } {
  const { who } = effect;
  const voice =
    who.kind === "game" || who.kind === "fund" || sortOf(who) !== undefined ? outer : { ...outer, self: who };
  const [s, is] = isMany(who) ? ["", "are"] : ["s", "is"];
  const sayTo = (to: Party): string => (to.kind === "fund" ? sayParty(to, voice) : sayEnclosed(to, voice));
  switch (effect.kind) {
    case "gain":
      return { predicate: `gain${s} ${sayAmount(effect.amount, voice)}` };
    case "lose": {
      const [words, { per }] = [sayAmount(effect.amount, voice), effect.amount];
      // "Pays 1 hat for each hat in the Pot" could be a payment into the Pot.
      const isOfFund = per?.kind === "measure" && per.owner.kind === "fund";
      const whither = isOfFund && !voice.vocabulary.lookUp("fund", "bank") ? " to the bank" : "";
      return { predicate: effect.isPrice ? `pay${s} ${words}${whither}` : `lose${s} ${words}` };
    }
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
      if (effect.to.kind === "player" && effect.attribute === sortOf(effect.to.who))
        return { predicate: `move${s} to ${sayDatum(effect.to, voice)}` };
      return { clause: `${sayOwned(who, effect.attribute, outer)} is set to ${sayDatum(effect.to, voice)}` };
    case "become":
      return {
        predicate: `become${s} ${effect.status}${effect.lasting ? ` ${sayLasting(effect.lasting, voice)}` : ""}`,
      };
    case "cease":
      return { predicate: `stop${s} being ${effect.status}` };
    case "win":
      return { predicate: `${is} declared the winner` };
    case "make": {
      const { count, sort, fittings, statuses = [] } = effect;
      const fresh = ["new", ...statuses].join(" ");
      const fitted = fittings ? ` with ${joinWords(fittings.map((one) => sayFitting(one, voice)))}` : "";
      const batch =
        count.kind === "number" && count.number >= 0
          ? quantity(count.number, `${fresh} ${sort}`)
          : `${fresh} ${plural(sort)} equal to ${saySum(count, voice)}`;
      return who.kind === "game"
        ? { clause: `${batch}${fitted} ${isSame(count, literal(1)) ? "is" : "are"} made` }
        : { predicate: `gain${s} ${batch}${fitted}` };
    }
    case "take":
      return { predicate: `take${s} ${sayEnclosed(effect.things, voice)}` };
    case "forfeit": {
      const lot = `${sayPortion(effect, voice)} at random`;
      return { predicate: effect.to ? `pay${s} ${lot} to ${sayTo(effect.to)}` : `lose${s} ${lot}` };
    }
    case "destroy":
      return { predicate: `${is} destroyed` };
    case "auction": {
      const sale = `auctioned ${sayBidding(effect.terms, voice)}`;
      return effect.goods
        ? { clause: `${sayAmount(effect.goods, voice)} is ${sale}` }
        : { predicate: `${is} ${sale}` };
    }
    case "tell":
      return who.kind === "game"
        ? { clause: `the bot announces ${sayMessage(effect.message, voice)}` }
        : { predicate: `${is} told ${sayMessage(effect.message, voice)}` };
    case "conclude":
      return { clause: `the ${effect.action} ${effect.result}` };
    case "native": {
      const words = byName(voice.natives.acts, effect.act).says(effect.particulars);
      if (who.kind === "game") return { clause: words };
      // "Bo's Patron becomes the Captain" could give Bo a new Patron.
      const isInDoubt = who.kind === "linked" && words.startsWith("becomes the ");
      return isInDoubt ? { clause: `(${sayWho(who, outer)}) ${words}` } : { predicate: words };
    }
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
  return kind === "if" || kind === "later" || kind === "each" || kind === "repeat" || kind === "ask";
}

export function sayOutcome({ odds, steps }: Outcome, voice: Voice): string {
  return `${odds ? `${sayShare(odds)}: ` : ""}${saySteps(steps, voice)}`;
}

function sayBranches(steps: readonly Step[], otherwise: readonly Step[], voice: Voice): string {
  const branch = steps.some(isOpen) ? `(${saySteps(steps, voice)})` : saySteps(steps, voice);
  return otherwise.length > 0 ? `${branch}; otherwise, ${saySteps(otherwise, voice)}` : branch;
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
      return `${sayProviso(condition, voice)}, ${sayBranches(steps, otherwise, inner)}`;
    }
    case "proviso":
      return `${sayStep(step.step, voice)} ${sayProviso(step.condition, voice)}`;
    case "roll":
      return `roll ${sayDice(step.dice)}`;
    case "chance":
      return `one of these happens at random: (${step.outcomes.map((outcome) => sayOutcome(outcome, voice)).join("; or ")})`;
    case "later":
      return `after ${sayWait(step.delay, voice)}, ${step.restarts ? "counted afresh each time, " : ""}${saySteps(step.steps, voice)}`;
    case "ask": {
      const { who, steps, otherwise } = step;
      const inner = after(about(who, isAmong(who)), voice);
      if (steps.length === 0) return `unless ${sayPoll(step, voice)}, ${sayBranches(otherwise, [], inner)}`;
      return `if ${sayPoll(step, voice)}, ${sayBranches(steps, otherwise, inner)}`;
    }
    case "choose": {
      const options = step.options.map((option) =>
        /^\p{Lu}\p{L}*$/u.test(option) && !isFunctionWord(option.toLowerCase()) ? option : `"${option}"`,
      );
      return `${sayEnclosed(step.who, voice)} chooses ${joinWords(options, "or")} within ${sayPeriod(step.within, voice.sayLength)}`;
    }
    case "repeat":
      return `repeat ${sayAtom(step.times, voice)} times: ${saySteps(step.steps, voice)}`;
    case "each": {
      const who =
        step.who.kind === "those"
          ? `each ${sayKind(step.who.trait, voice)}`
          : `each of ${sayEnclosed(step.who, voice)}`;
      const inner = sortOf(step.who) === undefined ? { ...voice, they: null, that: inRole(EACH) } : voice;
      return `for ${who}: ${saySteps(step.steps, inner)}`;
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
