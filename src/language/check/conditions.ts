/** Checks a condition, each part of which may bring up a player for the next. */

import { combined, denied } from "../syntax/build.ts";
import type { Condition } from "../syntax/expressions.ts";
import { checkDescription, checkTrait, checkValue } from "./expressions.ts";
import { after, within } from "./pronouns.ts";
import type { Scope } from "./scope.ts";

export function checkCondition(condition: Condition, outer: Scope): Condition {
  const scope = { ...outer, mayRoll: false };
  const { findings } = scope;
  switch (condition.kind) {
    case "about": {
      const who = checkDescription(condition.who, scope);
      return { ...condition, who, trait: checkTrait(condition.trait, within(scope, who)) };
    }
    case "compare":
      return {
        ...condition,
        left: checkValue(condition.left, scope),
        right: checkValue(condition.right, scope),
      };
    case "option":
      findings.option(condition.attribute, "game", condition.option);
      return condition;
    case "chosen":
      findings.require(
        scope.options.includes(condition.option),
        `the move offers no choice of ${condition.option}`,
      );
      return condition;
    case "weekday":
    case "time":
      findings.isTimely = true;
      return condition;
    case "not":
      return denied(checkCondition(condition.condition, scope));
    case "all":
    case "any": {
      const [first, ...others] = checkInTurn(condition.conditions, scope);
      return first ? combined(condition.kind, [first, ...others]) : condition;
    }
  }
}

function checkInTurn(conditions: readonly Condition[], first: Scope): Condition[] {
  let scope = first;
  return conditions.map((one) => {
    const checked = checkCondition(one, scope);
    scope = after(checked, scope);
    return checked;
  });
}
