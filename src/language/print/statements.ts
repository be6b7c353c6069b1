/** Says a program in words that are read back as the same program. */

import { sayDice } from "../../english/dice.ts";
import { capitalise, joinWords, plural, quantity, withArticle } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import { targetsOf } from "../check/moves.ts";
import { bearersOf } from "../check/statements.ts";
import { byName } from "../natives.ts";
import { DOER, EVERYONE, inRole, TARGET } from "../syntax/build.ts";
import type { Step } from "../syntax/effects.ts";
import type { Condition, Description, Party } from "../syntax/expressions.ts";
import {
  partsOf,
  type Deed,
  type Leave,
  type Price,
  type Shape,
  type Slot,
  type Statement,
} from "../syntax/statements.ts";
import { sortOf } from "../syntax/things.ts";
import type { Member } from "../syntax/union.ts";
import { attributeIn, natureOf, slotsOf } from "../terms.ts";
import { sayCondition, sayProviso } from "./conditions.ts";
import { sayAnyEnclosed, sayAnyOf, sayEnclosed, sayKind, saySum, sayWho } from "./expressions.ts";
import { runsOn } from "./grouping.ts";
import { sayBeyondQuota, sayQuota, sayItems } from "./quota.ts";
import { sayParty, sayPrice, saySteps } from "./steps.ts";
import { sayTrigger } from "./triggers.ts";
import { within, type Voice } from "./voice.ts";

export function ofMove(voice: Voice, targets: readonly string[] = []): Voice {
  return { ...voice, they: inRole(DOER), that: targets.length > 1 ? null : inRole(targets[0] ?? DOER) };
}

function sayShape(shape: Shape): string {
  switch (shape.kind) {
    case "number":
      return `a number, and starts at ${sayNumber(shape.start)}`;
    case "choice":
      return `one of ${joinWords(shape.options, "or")}${shape.start === null ? "" : `, and starts as ${shape.start}`}`;
    case "player":
      return `a player, and starts as ${shape.start ?? "nobody"}`;
    case "thing":
      return `${withArticle(shape.sort)}, and starts as ${shape.start ?? "nothing"}`;
    case "text":
      return `text${shape.start === null ? "" : `, and starts as "${shape.start}"`}`;
  }
}

export function sayTarget(who: Party, voice: Voice): string {
  if (who.kind === "fund") return sayParty(who, voice);
  if (sortOf(who) !== undefined) return sayAnyEnclosed(who, voice);
  return who.kind === "those" && !runsOn(who.trait, voice)
    ? `another ${sayKind(who.trait, voice)}`
    : sayEnclosed(who, voice);
}

function saySlot(slot: Slot, voice: Voice): string {
  switch (slot.kind) {
    case "words":
      return slot.words;
    case "player":
      return slot.mayBeMover ? sayAnyEnclosed(slot.who, voice) : sayTarget(slot.who, voice);
    case "thing":
      return sayAnyEnclosed(slot.who, voice);
    case "new":
      return `a new ${slot.sort}${slot.isNamed ? " with a name" : ""}`;
    case "amount":
      return slot.resource === null ? "a number" : `an amount of ${plural(slot.resource)}`;
    case "choice":
      return `one of ${joinWords(slot.options, "or")}`;
    case "text":
      return "some text";
  }
}

/** Whether an action's name already says what it makes: "build a ship". */
export function isMaking(name: string, [first]: readonly Slot[]): boolean {
  return first?.kind === "new" && name.endsWith(` ${withArticle(first.sort)}`);
}

function sayAction(name: string, slots: readonly Slot[], voice: Voice): string {
  const [first = "", ...others] = slots.map((slot) => saySlot(slot, voice));
  const lead = isMaking(name, slots)
    ? first.replace(/^.*?( with a name)?$/, `${name}$1`)
    : `${name} ${first}`;
  return [lead.trim(), ...others].join(" ");
}

function sayNative(move: string, target: Description | null, voice: Voice): [string, string[]] {
  const { says, link } = byName(voice.natives.deeds, move);
  return link === undefined
    ? [says, []]
    : [target ? `${says} ${link} ${sayTarget(target, voice)}` : says, [TARGET]];
}

export function sayChange(attribute: string, { vocabulary }: Pick<Voice, "vocabulary">): string {
  const nature = natureOf(vocabulary, attribute);
  if (nature) return `${nature === "team" ? "join" : "travel to"} ${withArticle(attribute)}`;
  return `change ${attributeIn(vocabulary, attribute)?.owner === "game" ? "the" : "their"} ${attribute}`;
}

/** The deed, and the voice for its conditions. */
export function sayDeed(deed: Deed, outer: Voice): [string, Voice] {
  const voice = ofMove(outer);
  switch (deed.kind) {
    case "native": {
      const [words, targets] = sayNative(deed.move, deed.target ?? null, voice);
      return [words, ofMove(outer, targets)];
    }
    case "trade":
      return [`${deed.direction} ${deed.resource === null ? "anything" : plural(deed.resource)}`, voice];
    case "give":
      return [
        `give ${deed.resource === null ? "anything" : plural(deed.resource)}${deed.to ? ` to ${sayTarget(deed.to, voice)}` : ""}`,
        ofMove(outer, [TARGET]),
      ];
    case "gain":
      return [`gain ${plural(deed.resource)}`, voice];
    case "change":
      return [sayChange(deed.attribute, voice), voice];
    case "act": {
      const slots = slotsOf(voice.vocabulary, deed.action);
      const aim = deed.target && sortOf(deed.target) !== undefined ? "thing" : "player";
      const upToTarget = slots.slice(0, slots.findIndex(({ kind }) => kind === aim) + 1);
      const words = upToTarget.flatMap((slot) => {
        if (slot.kind === "player" && aim === "player")
          return saySlot({ ...slot, who: deed.target ?? EVERYONE }, voice);
        if (slot.kind === aim) return sayTarget(deed.target ?? EVERYONE, voice);
        if (slot.kind === "thing" || slot.kind === "new") return [];
        return slot.kind === "choice" ? "something" : saySlot(slot, voice);
      });
      return [[deed.action, ...words].join(" "), ofMove(outer, targetsOf(slots))];
    }
  }
}

function sayList(price: Price, voice: Voice): string {
  return joinWords(partsOf(price).map((part) => sayPrice(part, voice)));
}

function sayIf(provided: Condition | null | undefined, voice: Voice): string {
  return provided ? `, ${sayProviso(provided, voice)}` : "";
}

function sayMost({ resource, most, counting }: Member<Statement, "cap">, voice: Voice): string {
  if (!counting) return `more than ${sayPrice({ resource, value: most }, voice)}`;
  const many = { things: plural(resource), each: `of any ${resource}`, all: `${resource} in all` }[counting];
  if (most.kind !== "number" || most.number < 0) return `more ${many} than ${saySum(most, voice)}`;
  return `more than ${counting === "things" ? quantity(most.number, resource) : `${sayNumber(most.number)} ${many}`}`;
}

/** "once a day", "for 2 shells", "if ...". */
export function sayTerms({ limit, provided }: Leave, cost: Price | null, voice: Voice): string[] {
  return [
    ...(limit ? [sayQuota(limit, voice)] : []),
    ...(cost ? [`for ${sayList(cost, voice)}`] : []),
    ...(provided ? [sayProviso(provided, voice)] : []),
  ];
}

function sayLeave(
  leave: Leave,
  deed: string,
  cost: Price | null,
  outer: Voice,
  targets: readonly string[] = [],
): string {
  return [`${sayAnyOf(leave.who, outer)} may ${deed}`, ...sayTerms(leave, cost, ofMove(outer, targets))].join(
    ", ",
  );
}

function sayAny(statement: Statement, voice: Voice): string {
  switch (statement.kind) {
    case "trigger":
      return sayTrigger(statement, voice);
    case "attribute": {
      const { owner, name, shape } = statement;
      if (shape.kind === "thing" && shape.sort === name)
        return `each ${owner} starts ${natureOf(voice.vocabulary, name) === "place" ? "at" : "in"} ${sayWho({ kind: "thing", sort: name, name: shape.start ?? "" }, voice)}`;
      return `${owner === "game" ? "the game" : `each ${owner}`} has ${withArticle(name)}, which is ${sayShape(shape)}`;
    }
    case "bound": {
      const owner = attributeIn(voice.vocabulary, statement.attribute)?.owner ?? "player";
      const whose = owner === "game" ? "the" : `${withArticle(owner)}'s`;
      const { attribute, side, mark, provided } = statement;
      const bearers = bearersOf(owner);
      const inner = bearers ? within(voice, bearers) : voice;
      const furthest = typeof mark === "number" ? sayNumber(mark) : saySum(mark, inner);
      return `${whose} ${statement.isOfHolding ? plural(attribute) : attribute} cannot go ${side} ${furthest}${sayIf(provided, inner)}`;
    }
    case "group": {
      const { name, members } = statement;
      return `${joinWords(members.map(plural))} count as ${name}`;
    }
    case "start": {
      const { who, goods, provided } = statement;
      const inner = within(voice, who);
      return `${sayAnyOf(who, voice)} starts with ${sayList(goods, inner)}${sayIf(provided, inner)}`;
    }
    case "status": {
      const { name, condition, sort } = statement;
      const one = withArticle(sort ?? "player");
      return condition
        ? `${one} is ${name} while ${sayCondition(condition, sort === undefined ? ofMove(voice) : voice)}`
        : `${one} can be ${name}`;
    }
    case "title":
      return `${sayWho(statement.who, voice)} is ${statement.who.kind === "ranked" ? "" : "known as "}the ${statement.name}`;
    case "fund":
      return `there is a fund called the ${statement.name}`;
    case "action": {
      const { name, slots, roll } = statement;
      const deed = sayAction(name, slots, ofMove(voice)) + (roll ? `, by rolling ${sayDice(roll)}` : "");
      return sayLeave(statement, deed, statement.cost, voice, targetsOf(slots));
    }
    case "changing":
      return sayLeave(statement, sayChange(statement.attribute, voice), statement.cost, voice);
    case "power": {
      const [deed, targets] = sayNative(statement.move, null, voice);
      return sayLeave(statement, deed, statement.cost, voice, targets);
    }
    case "giving": {
      const { resources, to } = statement;
      return sayLeave(
        statement,
        `give ${joinWords(resources.map(plural))} to ${sayTarget(to, ofMove(voice))}`,
        null,
        voice,
        to.kind === "fund" ? [] : [TARGET],
      );
    }
    case "offer": {
      const { direction, lot, resource, price } = statement;
      return sayLeave(
        statement,
        `${direction} ${quantity(lot, resource)} for ${sayList(price, ofMove(voice))}`,
        null,
        voice,
      );
    }
    case "prohibition": {
      const [deed, inner] = sayDeed(statement.deed, voice);
      return `${sayAnyOf(statement.who, voice)} may not ${deed}${sayIf(statement.provided, inner)}`;
    }
    case "limit": {
      const { who, deed, limit, isOfItems } = statement;
      const [words, inner] = sayDeed(deed, voice);
      const [lead, proviso] = [`${sayAnyOf(who, voice)} may not`, sayIf(statement.provided, inner)];
      if (!isOfItems || !("resource" in deed))
        return `${lead} ${words} ${sayBeyondQuota(limit, voice)}${proviso}`;
      return `${lead} ${deed.kind === "trade" ? deed.direction : deed.kind} more than ${sayItems(limit, deed.resource ?? "", inner)}${proviso}`;
    }
    case "cap": {
      const { who, provided } = statement;
      const [subject, inner] =
        who.kind === "fund" ? [sayParty(who, voice), voice] : [sayAnyOf(who, voice), within(voice, who)];
      return `${subject} may not hold ${sayMost(statement, inner)}${sayIf(provided, inner)}`;
    }
    case "goal":
      return `a player wins as soon as ${sayCondition(statement.condition, ofMove(voice))}`;
  }
}

export function print(statement: Statement, voice: Voice): string {
  return `${capitalise(sayAny(statement, voice))}.`;
}

export function printSteps(steps: readonly Step[], voice: Voice): string {
  return `${capitalise(saySteps(steps, voice))}.`;
}
