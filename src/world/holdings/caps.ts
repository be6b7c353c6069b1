import type { Game } from "../../engine/game.ts";
import type { Entry, Law, Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { capitalise } from "../../english/inflection.ts";
import { holds, isOneOf, valueOf } from "../../language/run/evaluate.ts";
import { measured } from "../../language/run/context.ts";
import { kept } from "../../language/run/fraction.ts";
import { memberOf, Meter, orElse, type Account } from "../../language/run/scene.ts";
import { EVERYONE, holdingOf } from "../../language/syntax/build.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { beyondSort, isThing } from "../../language/syntax/things.ts";
import { hasPart, isSame, type Member } from "../../language/syntax/union.ts";
import { isKindOf } from "../../language/terms.ts";
import { preferringExceptions } from "../scene/rights.ts";
import { trigger } from "../scene/trigger.ts";
import { contextOf } from "../scene/scene.ts";
import { labelOf } from "../state/things.ts";
import { saySum, type Sum } from "../state/sums.ts";

type Cap = Member<Statement, "cap">;

export const cap = defineStatement("cap", {
  examples: [
    "No player may hold more than 3 hats.",
    "No player may own more than 2 ships if it is Sunday.",
    "A team may hold at most 100 points.",
  ],
  key: ({ who, resource, counting, provided }) =>
    JSON.stringify([who, resource, ...[counting, provided].filter(Boolean)]),
  note: () =>
    "A move that would pass that is refused, other gains stop at it, and what is already held stays.",
});

export const group = defineStatement("group", {
  isDefinition: true,
  examples: ["Hats and Doubloons are treasure."],
  cautions: ({ value: { name } }, law) =>
    law.all(cap).some(({ value }) => value.resource === name) ||
    law.all(trigger).some(({ value }) => hasPart(value, { of: "group", name }))
      ? []
      : [`The bot takes "${name}" only as a name for these, and no sentence uses it.`],
});

export function membersOfGroup(law: Law, name: string): string[] {
  return [...new Set(law.all(group).flatMap(({ value }) => (value.name === name ? value.members : [])))];
}

/** The currencies or sorts that a cap bears on. */
function goodsUnder(law: Law, { resource, counting }: Cap): string[] {
  return counting === "each" || counting === "all" ? membersOfGroup(law, resource) : [resource];
}

function isException({ value: { who, provided } }: Provision<Cap>): boolean {
  return Boolean(provided) || (who.kind !== "fund" && !isSame(beyondSort(who), EVERYONE));
}

/** The tightest cap on an account's currency or things, if it has one. A cap that cannot be worked out does not hold. */
export function roomFor(
  game: Game,
  account: Account,
  goods: string,
  meter: Meter = new Meter(),
): { room: number; most: number; by: Entry; name: string; together?: string } | undefined {
  const { law } = game;
  const bearing = (one: Cap): string | undefined =>
    goodsUnder(law, one).find((name) => isKindOf(law.vocabulary, goods, name));
  const stated = law.all(cap).filter(({ value }) => bearing(value) !== undefined);
  if (stated.length === 0) return undefined;
  const member = memberOf(account);
  const focus = member === null ? {} : isThing(member) ? { itself: member } : { self: member };
  const context = { ...contextOf(game, { roles: {} }, meter), ...focus };
  const own = stated.filter(({ value: { who, provided } }) =>
    orElse(false, () => {
      const isBound =
        who.kind === "fund" ? isSame(who, account) : member !== null && isOneOf(member, who, context);
      return isBound && (!provided || holds(provided, context));
    }),
  );
  const held = (name: string): number =>
    measured(account, law.defines("sort", name) ? { kind: "things", sort: name } : holdingOf(name), context);
  // An exception is to a cap on the same goods, and leaves one on a group of them standing.
  return own
    .filter((one) => {
      const rivals = own.filter(
        ({ value }) => value.resource === one.value.resource && value.counting === one.value.counting,
      );
      return preferringExceptions(law, rivals, isException).includes(one);
    })
    .flatMap((by) => {
      const most = orElse(null, () => valueOf(by.value.most, context));
      const name = bearing(by.value) ?? goods;
      const isTotal = by.value.counting === "all";
      const total = (isTotal ? goodsUnder(law, by.value) : [name]).reduce((sum, one) => sum + held(one), 0);
      if (!most) return [];
      const room = Math.max(0, kept(most) - total);
      return [{ by, most: kept(most), room, name, ...(isTotal && { together: by.value.resource }) }];
    })
    .toSorted((a, b) => a.room - b.room || a.most - b.most)[0];
}

/** Refuses a move that would take an account past its cap. What it gains may be things of a sort. */
export function barToHolding(game: Game, account: Account, gain: Sum, mover: string): Verdict | null {
  const tightest = roomFor(game, account, gain.resource);
  if (!tightest || gain.count <= tightest.room) return null;
  const member = memberOf(account);
  const name =
    member === null ? `the ${account.kind === "fund" ? account.fund : "game"}` : labelOf(game, member);
  const { room, most, together, by } = tightest;
  const limit = together ? `${most} ${together} in all` : saySum({ resource: tightest.name, count: most });
  const left = room > 0 ? `That leaves room for only ${room} more.` : "That leaves no room for more.";
  const subject = account.kind === "player" ? name : capitalise(name);
  return refused(`${name === mover ? "You" : subject} may hold at most ${limit}. ${left}`, by);
}
