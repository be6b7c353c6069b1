/** Who may use a permission, and what a refusal says of those who may not. */

import type { Game } from "../../engine/game.ts";
import type { Entry, Law, Provision } from "../../engine/law/law.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { isVerdict, refused, type Verdict } from "../../engine/move.ts";
import { shown } from "../../engine/sight.ts";
import { joinWords } from "../../english/inflection.ts";
import { sayCondition } from "../../language/print/conditions.ts";
import { sayAnyOf } from "../../language/print/expressions.ts";
import type { Voice } from "../../language/print/voice.ts";
import { holds, isOneOf, valueOf } from "../../language/run/evaluate.ts";
import { kept } from "../../language/run/fraction.ts";
import { Failure, under, type Bindings } from "../../language/run/scene.ts";
import { DOER, EVERYONE, inRole } from "../../language/syntax/build.ts";
import type { Condition, Description } from "../../language/syntax/expressions.ts";
import type { Price } from "../../language/syntax/statements.ts";
import { isSame } from "../../language/syntax/union.ts";
import type { Sum } from "../state/sums.ts";
import { pries } from "../secrets/prying.ts";
import { labelOf } from "../state/things.ts";
import { standingIn } from "./deputies.ts";
import { contextOf } from "./scene.ts";

interface Right {
  readonly who: Description;
  readonly provided?: Condition | null;
}

export function by(player: string): Bindings {
  return { roles: { [DOER]: [player] } };
}

/** As the holder of a right: "any player", not "each player". */
export function sayEntitled(who: Description, law: Law): string {
  return sayAnyOf(who, voiceOf(law)).replace(/^an? /, "any ");
}

/** The voice that gives the players and things of one occasion by name. */
export function namingVoice(game: Game, { roles }: Bindings): Voice {
  const named = Object.entries(roles).flatMap(([role, members]): [string, string][] =>
    members.length === 0 ? [] : [[role, joinWords(members.map((member) => labelOf(game, member)))]],
  );
  const voice = voiceOf(game.law);
  return {
    ...voice,
    roles: { ...voice.roles, ...Object.fromEntries(named.map(([role, says]) => [role, { says }])) },
    things: Object.fromEntries(named),
  };
}

/** A condition as it is said to the player who moves, with the other players by name. */
export function sayToDoer(condition: Condition, game: Game, bindings: Bindings): string {
  return sayCondition(condition, { ...namingVoice(game, bindings), they: inRole(DOER) })
    .replace(/\bthey\b/g, "you")
    .replace(/(?<!\bhas [^,]{1,60} as )\btheir\b/g, "your");
}

/** The part of a false condition that makes it so, unless that could give away a secret. */
export function failingPart(game: Game, entry: Entry, condition: Condition, bindings: Bindings): Condition {
  const parts = condition.kind === "all" ? shown(game.law, entry, condition.conditions) : [];
  const part = parts?.find((one) => !holds(one, contextOf(game, bindings)));
  return part ?? condition;
}

/** An exception beats the plain case whichever is older, unless the plain one's rule says that it takes precedence. */
export function preferringExceptions<T extends Entry>(
  law: Law,
  all: readonly T[],
  isException: (one: T) => boolean,
): T[] {
  const plain = all.filter((one) => !isException(one));
  const exceptions = all.filter(
    (one) => isException(one) && !plain.some((other) => law.overrules(other, one)),
  );
  return exceptions.length > 0 ? exceptions : plain;
}

/** Of the provisions that give a right, those that give it to this player for this move; or why there are none. */
export function entitling<T extends Right>(
  game: Game,
  bindings: Bindings,
  provisions: readonly Provision<T>[],
  deed: string,
): [Provision<T>, ...Provision<T>[]] | Verdict {
  if (provisions.length === 0) return refused(`No rule lets a player ${deed}. You could propose one.`);
  const context = contextOf(game, bindings);
  const [player = ""] = bindings.roles[DOER] ?? [];
  const guises = [context, ...standingIn(game, player, context)];
  const own = provisions.filter((one) =>
    under(one, () => guises.some((guise) => isOneOf(player, one.value.who, guise))),
  );
  const usable = own.filter((one) =>
    under(one, () => !one.value.provided || holds(one.value.provided, context)),
  );
  const [first, ...others] = preferringExceptions(game.law, usable, ({ value }) => Boolean(value.provided));
  if (first) return [first, ...others];
  const [nearest] = own;
  // A refusal would tell the secret for nothing, so `exercise` has the attempt made and fail.
  if (nearest && "slots" in nearest.value && pries(game.law, nearest)) return [nearest];
  if (nearest?.value.provided)
    return refused(
      `You may ${sayOnlyIf(deed, failingPart(game, nearest, nearest.value.provided, bindings), game, bindings)}.`,
      nearest,
    );
  const holders = provisions.map(({ value, source }) => `${sayEntitled(value.who, game.law)} (${source})`);
  return refused(`You may not ${deed}. That is for ${joinWords(holders, "or")}.`);
}

/** Of rights that all apply to a move, those that are gone by. */
export function narrowest<T extends Right>(law: Law, rights: readonly Provision<T>[]): Provision<T>[] {
  const conditional = preferringExceptions(law, rights, ({ value }) => Boolean(value.provided));
  return preferringExceptions(law, conditional, ({ value }) => !isSame(value.who, EVERYONE));
}

/** The same as `entitling`, where a right for some players stands in place of one for all. */
export function entitlingMostNarrowly<T extends Right>(
  ...[game, ...rest]: Parameters<typeof entitling<T>>
): [Provision<T>, ...Provision<T>[]] | Verdict {
  const rights = entitling(game, ...rest);
  if (isVerdict(rights)) return rights;
  const [first = rights[0], ...others] = narrowest(game.law, rights);
  return [first, ...others];
}

export function sayOnlyIf(deed: string, condition: Condition, game: Game, bindings: Bindings): string {
  return condition.kind === "not"
    ? `not ${deed} while ${sayToDoer(condition.condition, game, bindings)}`
    : `${deed} only if ${sayToDoer(condition, game, bindings)}`;
}

/** A price is never below 0. */
export function priceIn(game: Game, { resource, value }: Price, provision: Entry, bindings: Bindings): Sum {
  return under(provision, () => {
    const exact = valueOf(value, contextOf(game, bindings));
    if (!exact) throw new Failure("its price is taken from a player who is not there");
    return { resource, count: Math.max(0, kept(exact)) };
  });
}
