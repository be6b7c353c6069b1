/** The limits that rules set on changes to the rules. */

import type { Game } from "../../engine/game.ts";
import type { Outcome } from "../../engine/law/enactment.ts";
import { lawOf } from "../../engine/law/in-force.ts";
import type { Law, Provision } from "../../engine/law/law.ts";
import { ruleset, type Rule } from "../../engine/law/rules.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import { findingsOf } from "../../engine/law/statements.ts";
import { plural, quantity } from "../../english/inflection.ts";
import { AT_LEAST } from "../../english/words.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import type { Member } from "../../language/syntax/union.ts";
import { goal, markOf } from "../../world/goals/goals.ts";
import { workedOut } from "../../world/scene/settings.ts";
import { stalemateIn } from "./stalemate.ts";
import { trigger } from "../../world/scene/trigger.ts";

const IN_FORCE = "[in force] [at (a|any|one) time|at once]";

export const ruleLimit = defineSetting({
  name: "rule-limit",
  slots: {
    bound: slot.choice({
      most: ["(may|can|shall|must) (be (at most|no more than|only)|(not|never) be more than)", "more"],
      fewest: [`(must|shall) [always] be (${AT_LEAST})`, "fewer"],
    }),
    count: slot.count("rule"),
    isOfMutable: slot.flag(),
  },
  wordings: [
    `there {bound} {count} ${IN_FORCE}`,
    [`there {bound} {count mutable rules?} ${IN_FORCE}`, { isOfMutable: true }],
  ],
  examples: ["There may be at most 25 mutable rules.", "There must always be at least one mutable rule."],
  says: (said, values) =>
    `A proposal cannot go to a vote if it would make for ${sayPast(values, said.count)}.`,
  per: ["bound", "isOfMutable"],
});

function sayPast({ bound, isOfMutable }: { bound: string; isOfMutable: boolean }, rules: string): string {
  return `${bound === "most" ? "more" : "fewer"} than ${isOfMutable ? rules.replace("rule", "mutable rule") : rules}`;
}

export const soleGoal = defineSetting({
  name: "sole-goal",
  slots: { resource: slot.resource },
  wordings: [
    "the only way to win (is|must [always] be) (to reach|reaching|by reaching) (some|a) number of {resource}",
    "winning must (stay|remain|always be) a matter of reaching (some|a) number of {resource}",
  ],
  examples: ["The only way to win must be to reach some number of points."],
  says: "A proposal cannot go to a vote if it would add a way to win other than reaching a number of {resource}, or leave no such number.",
  isLasting: true,
});

export function isEntrenching(law: Law): boolean {
  return law.hasImmutableRules || law.all(ruleLimit).length > 0 || law.get(soleGoal) !== undefined;
}

function ofImmutables({ law }: Game, { revisions }: Outcome): string[] {
  return revisions.flatMap(({ change, rule, previous }) => {
    const isFreed = change === "amended" && rule.isImmutable === false;
    return previous && law.isImmutable(previous.number) && !isFreed
      ? [
          `Rule ${previous.number} is immutable, so it cannot be ${change}. A proposal must first say "Transmute rule ${previous.number}."`,
        ]
      : [];
  });
}

/** A ruleset that is already past a limit may stay there, or it could never be mended. */
function ofNumbers(game: Game, { rules }: Outcome, law: Law): string[] {
  return workedOut(game, ruleLimit, law.all(ruleLimit)).flatMap(({ value, source }) => {
    const sign = value.bound === "most" ? 1 : -1;
    const size = (some: readonly Rule[], under: Law): number =>
      sign *
      some.filter(({ number }) => number !== null && !(value.isOfMutable && under.isImmutable(number)))
        .length;
    const isPast = size(rules, law) > Math.max(sign * value.count, size(game.get(ruleset).rules, game.law));
    return isPast
      ? [
          `That would make for ${sayPast(value, quantity(value.count, "rule"))}, which ${source} does not allow.`,
        ]
      : [];
  });
}

function ofGoals({ law: before }: Game, law: Law): string[] {
  const sole = law.get(soleGoal);
  if (!sole) return [];
  const isRace = ({ value }: Provision<Member<Statement, "goal">>): boolean =>
    markOf(value)?.resource === sole.value.resource;
  const otherWays = (under: Law): string[] =>
    [
      ...under.all(goal).filter((one) => !isRace(one)),
      ...under.all(trigger).filter(({ value }) => findingsOf(value, under.registry.natives).canWin),
    ].map(({ value }) => JSON.stringify(value));
  const known = new Set(otherWays(before));
  const isAdded = otherWays(law).some((way) => !known.has(way)) || (stalemateIn(law) && !stalemateIn(before));
  return isAdded || (before.all(goal).some(isRace) && !law.all(goal).some(isRace))
    ? [
        `Winning must stay a matter of reaching some number of ${plural(sole.value.resource)} (${sole.source}).`,
      ]
    : [];
}

/** Why the rules cannot be changed so. `law` is what they would come to. */
export function barsTo(game: Game, outcome: Outcome, law: Law = lawOf(outcome, game.registry)): string[] {
  return [...ofImmutables(game, outcome), ...ofNumbers(game, outcome, law), ...ofGoals(game, law)];
}
