/** Says a program in words that are read back as the same program. */

import { sayAllowance, saySpan } from "../../language/allowance.ts";
import { capitalise, joinWords, plural, quantity, withArticle } from "../../language/inflection.ts";
import { sayNumber } from "../../language/numbers.ts";
import { targetsOf } from "../check/statements.ts";
import { byName } from "../natives.ts";
import { DOER, EVERYONE, inRole, TARGET } from "../syntax/build.ts";
import type { Step } from "../syntax/effects.ts";
import type { Party } from "../syntax/expressions.ts";
import type { Deed, Leave, Price, Shape, Slot, Statement } from "../syntax/statements.ts";
import { attributeIn, slotsOf } from "../terms.ts";
import { sayCondition, sayProviso } from "./conditions.ts";
import { runsOn, sayAnyOf, sayEnclosed, sayKind, sayWho } from "./expressions.ts";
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
    case "text":
      return `text${shape.start === null ? "" : `, and starts as "${shape.start}"`}`;
  }
}

export function sayTarget(who: Party, voice: Voice): string {
  if (who.kind === "fund") return sayParty(who, voice);
  return who.kind === "players" && !runsOn(who.trait, voice)
    ? `another ${sayKind(who.trait, voice)}`
    : sayEnclosed(who, voice);
}

export function saySlot(slot: Slot, voice: Voice): string {
  switch (slot.kind) {
    case "words":
      return slot.words;
    case "player":
      return sayTarget(slot.who, voice);
    case "amount":
      return slot.resource === null ? "a number" : `an amount of ${plural(slot.resource)}`;
    case "choice":
      return `one of ${joinWords(slot.options, "or")}`;
    case "text":
      return "some text";
  }
}

function sayChange(attribute: string, { vocabulary }: Voice): string {
  return `change ${attributeIn(vocabulary, attribute)?.owner === "game" ? "the" : "their"} ${attribute}`;
}

/** The deed, and the voice for its conditions. */
export function sayDeed(deed: Deed, outer: Voice): [string, Voice] {
  const voice = ofMove(outer);
  switch (deed.kind) {
    case "native":
      return [byName(voice.natives.deeds, deed.move).says, voice];
    case "trade":
      return [`${deed.direction} ${deed.resource === null ? "anything" : plural(deed.resource)}`, voice];
    case "give":
      return [
        `give ${deed.resource === null ? "anything" : plural(deed.resource)}${deed.to ? ` to ${sayTarget(deed.to, voice)}` : ""}`,
        ofMove(outer, [TARGET]),
      ];
    case "change":
      return [sayChange(deed.attribute, voice), voice];
    case "act": {
      const slots = slotsOf(voice.vocabulary, deed.action);
      const upToTarget = slots.slice(0, slots.findIndex(({ kind }) => kind === "player") + 1);
      const words = upToTarget.flatMap((slot) => {
        if (slot.kind === "player") return sayTarget(deed.target ?? EVERYONE, voice);
        return slot.kind === "choice" ? "something" : saySlot(slot, voice);
      });
      return [[deed.action, ...words].join(" "), ofMove(outer, targetsOf(slots))];
    }
  }
}

/** "once a day", "for 2 shells", "if ...". */
export function sayTerms({ limit, provided }: Leave, cost: Price | null, voice: Voice): string[] {
  return [
    ...(limit ? [sayAllowance(limit, voice.sayLength)] : []),
    ...(cost ? [`for ${sayPrice(cost, voice)}`] : []),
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
    case "attribute":
      return `${statement.owner === "game" ? "the game" : "each player"} has ${withArticle(statement.name)}, which is ${sayShape(statement.shape)}`;
    case "bound": {
      const whose =
        attributeIn(voice.vocabulary, statement.attribute)?.owner === "game" ? "the" : "a player's";
      return `${whose} ${statement.attribute} cannot go ${statement.side} ${sayNumber(statement.mark)}`;
    }
    case "status":
      return statement.condition
        ? `a player is ${statement.name} while ${sayCondition(statement.condition, ofMove(voice))}`
        : `a player can be ${statement.name}`;
    case "title":
      return `${sayWho(statement.who, voice)} is the ${statement.name}`;
    case "fund":
      return `there is a fund called the ${statement.name}`;
    case "action": {
      const deed = [statement.name, ...statement.slots.map((slot) => saySlot(slot, ofMove(voice)))].join(" ");
      return sayLeave(statement, deed, statement.cost, voice, targetsOf(statement.slots));
    }
    case "changing":
      return sayLeave(statement, sayChange(statement.attribute, voice), statement.cost, voice);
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
        `${direction} ${quantity(lot, resource)} for ${sayPrice(price, ofMove(voice))}`,
        null,
        voice,
      );
    }
    case "prohibition": {
      const [deed, inner] = sayDeed(statement.deed, voice);
      return `${sayAnyOf(statement.who, voice)} may not ${deed}${statement.provided ? `, ${sayProviso(statement.provided, inner)}` : ""}`;
    }
    case "limit": {
      const { who, deed, limit, isOfItems } = statement;
      const lead = `${sayAnyOf(who, voice)} may not`;
      if (!isOfItems || (deed.kind !== "trade" && deed.kind !== "give"))
        return `${lead} ${sayDeed(deed, voice)[0]} more than ${sayAllowance(limit, voice.sayLength)}`;
      return `${lead} ${deed.kind === "give" ? "give" : deed.direction} more than ${quantity(limit.times, deed.resource ?? "")} ${saySpan(limit.per, voice.sayLength)}`;
    }
    case "cap": {
      const { who, resource, most } = statement;
      const [subject, inner] =
        who.kind === "fund" ? [sayParty(who, voice), voice] : [sayAnyOf(who, voice), within(voice, who)];
      return `${subject} may not hold more than ${sayPrice({ resource, value: most }, inner)}`;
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
