import { sayDate } from "../../english/dates.ts";
import { joinWords, withArticle } from "../../english/inflection.ts";
import { END_OF_DAY, sayMoment, sayTimeOfDay, sayWeekday } from "../../english/moments.ts";
import { literal, SELF } from "../syntax/build.ts";
import type { Condition, Value } from "../syntax/expressions.ts";
import { sortOf } from "../syntax/things.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { sayAtom, sayEnclosed, sayKind, saySum, sayTrait } from "./expressions.ts";
import { runsOn } from "./grouping.ts";
import { isThey, sayComparison } from "./names.ts";
import { after, within, type Voice } from "./voice.ts";

function sayAbout({ quantity, who, trait }: Member<Condition, "about">, voice: Voice): string {
  const [inner, sort] = [within(voice, who), sortOf(who)];
  const said = (isPlural: boolean): string => sayTrait(trait, inner, isPlural, false, sort);
  if (quantity !== "every" && who.kind !== "those")
    return `${quantity === "some" ? "a" : "no"} ${sort ?? "player"} who (is ${sayEnclosed(who, within(voice, SELF))}) ${said(false)}`;
  if (isThey(who, voice)) return `they ${said(true)}`;
  if (who.kind !== "those" || (quantity === "every" && runsOn(who.trait, voice)))
    return `${sayEnclosed(who, voice)} ${said("places" in who && who.places > 1)}`;
  const kind = sayKind(who.trait, voice);
  return `${quantity === "some" ? withArticle(kind) : `${quantity} ${kind}`} ${said(false)}`;
}

function isMany(value: Value): boolean {
  return (value.kind === "measure" || value.kind === "total") && value.gauge.kind !== "attribute";
}

function sayTime({ side, mark }: Member<Condition, "time">): string {
  // In "after noon on 1 March", the day could be a condition of its own.
  if ("date" in mark && mark.minute % END_OF_DAY > 0)
    return `${side} ${sayDate(mark.date)} at ${sayTimeOfDay(mark.minute)}`;
  const isOfWholeDay = "date" in mark && mark.minute === (side === "after" ? END_OF_DAY : 0);
  const words = isOfWholeDay ? sayDate(mark.date) : sayMoment(mark);
  return side === "on" ? words : `${side} ${words}`;
}

export function sayCondition(condition: Condition, voice: Voice): string {
  switch (condition.kind) {
    case "about":
      return sayAbout(condition, voice);
    case "compare": {
      const { left, comparison, right } = condition;
      const isMultiple = comparison === "exactly" && isSame(right, literal(0));
      if (isMultiple && left.kind === "arithmetic" && left.operator === "modulo")
        return `${saySum(left.left, voice)} is a multiple of ${sayAtom(left.right, voice)}`;
      const [is, has] = isMany(left) ? ["are", "have"] : ["is", "has"];
      return `${saySum(left, voice)} ${comparison === "reached" ? `${has} reached` : `${is} ${sayComparison(comparison)}`} ${saySum(right, voice)}`;
    }
    case "option":
      return `the ${condition.attribute} is ${condition.option}`;
    case "chosen":
      return `the choice is ${condition.option}`;
    case "weekday":
      return `it is ${joinWords(condition.days.map(sayWeekday), "or")}`;
    case "time":
      return `it is ${sayTime(condition)}`;
    case "not":
      return `it is not so that (${sayCondition(condition.condition, voice)})`;
    case "all":
    case "any": {
      let inner = voice;
      const parts = condition.conditions.map((one) => {
        const words = sayCondition(one, inner);
        const { kind } = one.kind === "about" ? one.trait : one;
        inner = after(one, inner);
        return kind === "all" || kind === "any" ? `(${words})` : words;
      });
      return parts.join(condition.kind === "all" ? " and " : " or ");
    }
  }
}

/** "if ...", "unless ...". */
export function sayProviso(condition: Condition, voice: Voice): string {
  return condition.kind === "not"
    ? `unless ${sayCondition(condition.condition, voice)}`
    : `if ${sayCondition(condition, voice)}`;
}
