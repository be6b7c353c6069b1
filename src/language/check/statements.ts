import type { Vocabulary } from "../../english/vocabulary.ts";
import type { Natives } from "../natives.ts";
import { DOER, EVERYONE, inRole, literal, TARGET, TARGETS, thoseWith } from "../syntax/build.ts";
import type { Step } from "../syntax/effects.ts";
import type { Condition, Description } from "../syntax/expressions.ts";
import { partsOf, type Shape, type Statement } from "../syntax/statements.ts";
import { ofSort, sortOf, sortsIn, THINGS, THIS_RULE } from "../syntax/things.ts";
import { hasPart } from "../syntax/union.ts";
import { checkCondition } from "./conditions.ts";
import { betweenTwo, checkCue, type Mentions } from "./cues.ts";
import { checkKept, checkParty, checkPlayers } from "./expressions.ts";
import {
  checkDeed,
  checkIfAny,
  checkLeave,
  checkPrice,
  checkSlot,
  checkWho,
  given,
  ofChange,
  ofMove,
  ofNative,
  ofOne,
  targetsOf,
} from "./moves.ts";
import { within } from "./pronouns.ts";
import { checkQuota } from "./quota.ts";
import { amountFlaw, emptyScope, Findings, withThings, type Scope } from "./scope.ts";
import { checkSteps } from "./steps.ts";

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

function checkShape(shape: Shape, findings: Findings): void {
  if (shape.kind === "number") findings.limit(amountFlaw(shape.start));
  if (shape.kind === "thing") findings.use("sort", shape.sort);
  if (shape.kind !== "choice") return;
  findings.requireDistinct(shape.options);
  findings.require(
    shape.start === null || shape.options.includes(shape.start),
    `it starts as ${shape.start}, which is not in its list`,
  );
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

const COUNTED = { things: "sort", each: "group", all: "group" } as const;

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
      if (statement.isOfHolding) findings.use("resource", attribute);
      const bearers = statement.isOfHolding
        ? EVERYONE
        : bearersOf(findings.attribute(attribute, null, "number")?.owner);
      const inner = bearers ? within(scope, bearers) : scope;
      const checked = checkKept(typeof mark === "number" ? literal(mark) : mark, inner);
      return {
        ...statement,
        mark: checked.kind === "number" ? checked.number : checked,
        ...checkProviso(statement, inner),
      };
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
      findings.requireDistinct(inner.options);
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
      findings.use(counting ? COUNTED[counting] : "resource", resource);
      findings.requireHolder(who);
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

type Check<T, Result = T> = (part: T, natives: Natives, vocabulary: Vocabulary) => Checked<Result>;

function checking<T, Result>(work: (part: T, scope: Scope) => Result): Check<T, Result> {
  return (part, natives, vocabulary) => {
    const findings = new Findings(natives, vocabulary);
    return { program: work(part, emptyScope(findings)), findings };
  };
}

/** Resolves names and pronouns. Checking a checked program changes nothing, and tells what it rests on. */
export const check: Check<Draft, Statement> = checking((draft, scope) =>
  checkAny(draft, { ...scope, aliases: new Map(draft.mentions.aliases) }),
);

/** For an order, which has no occasion. */
export const checkOrder: Check<readonly Step[], Step[]> = checking(checkSteps);

/** For what a setting depends on, which is about no player in particular. */
export const checkTest: Check<Condition> = checking(checkCondition);

/** For the players to whom a mechanic's own sentence gives a right. */
export const checkHolders: Check<Description> = checking(checkPlayers);
