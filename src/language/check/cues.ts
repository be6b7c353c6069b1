/** Checks what sets a trigger off, which decides what its steps can speak of. */

import { byName } from "../natives.ts";
import { DOER, inRole } from "../syntax/build.ts";
import type { Step } from "../syntax/effects.ts";
import type { Party } from "../syntax/expressions.ts";
import type { Cue } from "../syntax/statements.ts";
import { sortIn, sortsIn, THING, thingIn } from "../syntax/things.ts";
import { isSame } from "../syntax/union.ts";
import { slotsOf } from "../terms.ts";
import { checkCondition } from "./conditions.ts";
import { checkTrait } from "./expressions.ts";
import { checkIfAny, given, ofMove, ofOne, targetsOf } from "./moves.ts";
import { within } from "./pronouns.ts";
import { Findings, speakingOf, withThings, type Scope } from "./scope.ts";

/** Whom a sentence's own words have brought up, which decides what its pronouns can mean. */
export interface Mentions {
  /** It speaks of the player who sets its trigger off. */
  readonly hasActor: boolean;
  /** It speaks of a second player too. */
  readonly isOfTwo: boolean;
  /** It carries on a permission, in which "they" act and "that player" is the target. */
  readonly isOfMove?: boolean;
  /** Names given in brackets, with their roles. */
  readonly aliases: readonly (readonly [string, string])[];
}

export function checkCue(cue: Cue, outer: Scope, { hasActor, isOfTwo, isOfMove }: Mentions): [Cue, Scope] {
  const { findings } = outer;
  switch (cue.kind) {
    case "schedule":
      if ("interval" in cue.when) findings.useLength(cue.when.interval, "schedule");
      return [cue, outer];
    case "game-turns":
      return [{ ...cue, condition: checkCondition(cue.condition, outer) }, outer];
    case "one-turns": {
      const sort = sortIn(cue.trait);
      const scope = ofOne(outer, sort);
      const trait = checkTrait(cue.trait, within(scope, sort ? thingIn(THING, sort) : inRole(DOER)));
      return [{ ...cue, trait, provided: checkIfAny(cue.provided, scope) }, scope];
    }
    case "would": {
      const scope = { ...ofMove(outer), amounts: 1, resource: cue.resource };
      findings.use("resource", cue.resource);
      return [{ ...cue, provided: checkIfAny(cue.provided, scope) }, scope];
    }
    case "occasion": {
      const { roles, parts, actor, hasAmount, thing, values } = byName(
        findings.natives.occasions,
        cue.occasion,
      );
      const { action } = cue.particulars;
      const topic = hasActor && actor !== undefined ? inRole(actor) : null;
      findings.useParticulars(cue.particulars);
      const slots = action === undefined ? null : slotsOf(findings.vocabulary, action);
      const [usual = thing, ...others] = sortsIn(slots ?? []);
      const first = cue.particulars.sort ?? usual;
      const among = withThings(outer, first === undefined ? [] : [first, ...others]);
      const scope: Scope = {
        ...(isOfMove
          ? ofMove(among, targetsOf(slots ?? []))
          : speakingOf(among, topic && isOfTwo ? "in doubt" : topic)),
        values: Object.keys(values ?? {}),
        ...(slots ? given(slots) : { amounts: hasAmount ? 1 : 0 }),
        action,
        you: topic,
        roles: Object.keys(roles),
        parts: Object.keys(parts ?? {}),
      };
      return [{ ...cue, provided: checkIfAny(cue.provided, scope) }, scope];
    }
  }
}

/** Nobody pays themselves, so in "they pay that player" the two are the two whom the sentence has brought up. */
export function betweenTwo(step: Step, cue: Cue, { natives }: Findings): Step {
  const { actor, others = [] } = cue.kind === "occasion" ? byName(natives.occasions, cue.occasion) : {};
  const [other] = others;
  if (step.kind !== "do" || actor === undefined || other === undefined) return step;
  const mayBe = (party: Party, role: string, pronouns: (word: string) => boolean): boolean =>
    party.kind === "pronoun" ? pronouns(party.word) : isSame(party, inRole(role));
  const isSubjective = (word: string): boolean => word === "they" || word === "you";
  const effects = step.effects.map((effect) =>
    (effect.kind === "pay" || effect.kind === "forfeit") &&
    effect.to &&
    mayBe(effect.who, actor, isSubjective) &&
    mayBe(effect.to, other, (word) => !isSubjective(word))
      ? { ...effect, who: inRole(actor), to: inRole(other) }
      : effect,
  );
  return { ...step, effects };
}
