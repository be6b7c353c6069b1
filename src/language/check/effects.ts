/** Checks what one step does to the game. */

import { capitalise, withArticle } from "../../english/inflection.ts";
import { byName } from "../natives.ts";
import { DOER } from "../syntax/build.ts";
import type { Amount, Datum, Effect, Fitting, Message, Wait } from "../syntax/effects.ts";
import type { Owner, Party } from "../syntax/expressions.ts";
import { OWNER, sortOf } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import {
  checkBearer,
  checkDescription,
  checkKept,
  checkOwner,
  checkParty,
  checkPlayers,
  checkThings,
  checkValue,
} from "./expressions.ts";
import { checkGauge, checkLink, checkStatus, ownerOf, requireSort } from "./names.ts";
import { isSingular } from "./pronouns.ts";
import type { Scope } from "./scope.ts";

const LONGEST_MESSAGE = 1000;
const NAMES_ONE = "an attribute names one player or thing, not several";

/** The rest of an effect is worked out for each of its players in turn. */
function forSubject(who: Owner, scope: Scope): Scope {
  const sort = sortOf(who);
  if (sort !== undefined) return { ...scope, it: { kind: "itself", sort }, outerIt: scope.it };
  if (who.kind === "game") return scope;
  return who.kind === "fund" ? { ...scope, fund: who } : { ...scope, self: who };
}

export function checkWait(wait: Wait, scope: Scope): Wait {
  const unit = "times" in wait ? wait.of : wait;
  if (typeof unit !== "string") scope.findings.useLength(unit);
  return "times" in wait ? { ...wait, times: checkKept(wait.times, scope) } : wait;
}

function checkHolder(who: Party, scope: Scope): Party {
  const checked = checkParty(who, scope);
  scope.findings.requireHolder(checked);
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
      findings.require(isSingular(to.who), NAMES_ONE);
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
  if ("who" in fitting) {
    const who = checkDescription(fitting.who, scope);
    scope.findings.require(isSingular(who), NAMES_ONE);
    scope.findings.require(fitting.attribute !== OWNER, "its owner is whoever gains it");
    return { ...fitting, who: requireSort(who, checkLink(fitting.attribute, sort, scope), scope) };
  }
  scope.findings.attribute(fitting.attribute, sort, "number");
  return { ...fitting, value: checkKept(fitting.value, scope) };
}

function checkConferred(status: string, sort: string | undefined, scope: Scope): void {
  const { findings } = scope;
  checkStatus(status, sort, scope);
  findings.use("conferred", status);
  findings.require(
    findings.vocabulary.find("conferred", status),
    `being ${status} follows from its definition; to give or end it, add "${capitalise(withArticle(sort ?? "player"))} can be ${status}."`,
  );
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

export function checkEffect(effect: Effect, scope: Scope): Effect {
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
      checkConferred(effect.status, sortOf(who), scope);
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
      for (const status of effect.statuses ?? []) checkConferred(status, effect.sort, scope);
      const inner = forSubject(who, scope);
      const fittings = effect.fittings?.map((fitting) => checkFitting(fitting, effect.sort, inner));
      return { ...effect, who, count: checkKept(effect.count, inner), ...(fittings && { fittings }) };
    }
    case "take": {
      const who = checkPlayers(effect.who, scope);
      return { ...effect, who, things: checkThings(effect.things, forSubject(who, scope)) };
    }
    case "forfeit": {
      const who = checkPlayers(effect.who, scope);
      const [inner, { goods, portion }] = [forSubject(who, scope), effect];
      const to = effect.to && checkPlayers(effect.to, inner);
      findings.use(goods.of, goods.name);
      findings.require(!to || isSingular(to), "what is drawn goes to one player, not to several");
      findings.require(to?.kind !== "self", "it has someone pay themselves");
      return {
        ...effect,
        who,
        to,
        portion: "count" in portion ? { count: checkKept(portion.count, inner) } : portion,
      };
    }
    case "destroy":
      return { ...effect, who: checkThings(effect.who, scope) };
    case "auction":
      findings.use("resource", effect.terms.currency);
      findings.useTimeLimit(effect.terms.length);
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
