import { z } from "zod";
import { newName } from "../../english/coinage.ts";
import {
  DAY,
  duration,
  durationSchema,
  MINUTE,
  sayDuration,
  type Duration,
} from "../../english/durations.ts";
import { singular } from "../../english/inflection.ts";
import { oneOf } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { CALLED, THERE_IS } from "../../english/words.ts";
import { isGameWord } from "../../language/terms.ts";
import { defineClause, type ClauseType } from "./law.ts";

const unitSchema = z.object({ name: z.string(), length: durationSchema });
export type Unit = z.infer<typeof unitSchema>;

const LASTS = `(is|equals|lasts [for]|means|=|is (equal to|equivalent to|defined as|defined to be)|shall (be|last|mean|equal))
  [now] [exactly] [a (unit of time|length of time) (of|equal to|lasting)|a period (equal to|lasting)]`;
const A_UNIT = `a [new] (unit of time|time unit|period of time|time period) ${CALLED} [the|a|an]`;
const name = newName.where((coined) => !isGameWord(coined));

export const timeUnit: ClauseType<Unit> = defineClause({
  name: "time-unit",
  schema: unitSchema,
  examples: ["A Moon is 28 days.", "There is a unit of time called the Jiffy, which lasts 90 minutes."],
  reads: oneOf(
    phrase`(a|an|one|1|each) ${name} ${LASTS} ${duration} [long]`,
    phrase`(the (length|duration) of (a|an|one|the)) ${name} ${LASTS} ${duration}`,
    phrase`the ${name.where((coined) => /^\p{Lu}/u.test(coined))} ${LASTS} ${duration} [long]`,
    phrase`${THERE_IS} ${A_UNIT} ${name} ((which|that|and it) ${LASTS}|lasting|equal to) ${duration} [long]`,
    phrase`[the (word|term)] ${name} (means|shall mean) ${duration}`,
    phrase`${duration} (makes? [up]|is called|is known as) (a|an|one) ${name}`.map(
      ([length, coined]): [string, Duration] => [coined, length],
    ),
  ).map(([coined, length], { vocabulary }) =>
    vocabulary.lookUp("resource", coined) || vocabulary.lookUp("position", coined)
      ? null
      : { name: vocabulary.lookUp("unit", coined) ?? singular(coined), length },
  ),
  says: (unit) => `One ${unit.name} lasts ${sayDuration(unit.length)}.`,
  key: (unit) => unit.name,
  defines: (unit) => [{ kind: "unit", name: unit.name }],
  carry: (unit, law) => ({ name: unit.name, length: { milliseconds: law.lengthOf(unit.length) } }),
});

const LONGEST_UNIT = 3650 * DAY;

export function measure(length: Duration, units: ReadonlyMap<string, number>): number | undefined {
  if (!("unit" in length)) return length.milliseconds;
  const one = units.get(length.unit);
  return one === undefined ? undefined : Math.round((one * length.numerator) / length.denominator);
}

export interface Measures {
  readonly lengths: ReadonlyMap<string, number>;
  readonly flaws: ReadonlyMap<Unit, string>;
}

/** Gives each unit its length by the first of its definitions, in order of precedence, that is possible. */
export function measureUnits(definitions: readonly Unit[]): Measures {
  const lengths = new Map<string, number>();
  const flaws = new Map<Unit, string>();
  for (;;) {
    const open = definitions.filter((unit) => !lengths.has(unit.name) && !flaws.has(unit));
    const leading = [...new Map(open.toReversed().map((unit) => [unit.name, unit])).values()];
    if (leading.length === 0) return { lengths, flaws };
    const measurable = leading.filter((unit) => measure(unit.length, lengths) !== undefined);
    for (const unit of measurable) {
      const length = measure(unit.length, lengths) ?? 0;
      if (length >= MINUTE && length <= LONGEST_UNIT) lengths.set(unit.name, length);
      else flaws.set(unit, "a unit of time lasts from a minute to ten years");
    }
    if (measurable.length === 0) {
      for (const unit of deadEnds(leading))
        flaws.set(unit, "it rests on a unit that is undefined, or in a circle");
    }
  }
}

/** Of definitions that all wait on another: those in a circle, or waiting on a unit that has none. */
function deadEnds(waiting: readonly Unit[]): Unit[] {
  const byName = new Map(waiting.map((unit) => [unit.name, unit]));
  const basis = (unit: Unit): Unit | undefined =>
    "unit" in unit.length ? byName.get(unit.length.unit) : undefined;
  return waiting.filter((unit) => {
    let reached = basis(unit);
    if (!reached) return true;
    for (let steps = 0; reached && reached !== unit && steps < waiting.length; steps++)
      reached = basis(reached);
    return reached === unit;
  });
}
