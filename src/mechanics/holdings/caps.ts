import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { isOneOf, valueOf } from "../../program/run/evaluate.ts";
import { kept } from "../../program/run/fraction.ts";
import { Meter, orElse, type Account } from "../../program/run/scene.ts";
import { EVERYONE, holdingOf } from "../../program/syntax/build.ts";
import { isSame } from "../../program/syntax/union.ts";
import { preferringExceptions } from "../programs/rights.ts";
import { contextOf } from "../programs/scene.ts";
import { saySum, type Sum } from "./sums.ts";

export const cap = defineStatement("cap", {
  examples: ["No player may hold more than 3 hats."],
  key: ({ who, resource }) => JSON.stringify([who, resource]),
  note: () =>
    "A move that would pass that is refused, other gains stop at it, and what is already held stays.",
});

/** The tightest cap on an account, if it has one. A cap that cannot be worked out does not hold. */
export function roomFor(
  game: Game,
  account: Account,
  resource: string,
  meter: Meter = new Meter(),
): { room: number; most: number; by: Entry } | undefined {
  const stated = game.law.all(cap).filter(({ value }) => value.resource === resource);
  if (stated.length === 0) return undefined;
  const self = account.kind === "player" ? account.player : undefined;
  const context = { ...contextOf(game, { roles: {} }, meter), self };
  const own = stated.filter(({ value: { who } }) =>
    who.kind === "fund"
      ? isSame(who, account)
      : self !== undefined && orElse(false, () => isOneOf(self, who, context)),
  );
  const held = context.scene.measure(account, holdingOf(resource));
  return preferringExceptions(game.law, own, ({ value }) => !isSame(value.who, EVERYONE))
    .flatMap((by) => {
      const most = orElse(null, () => valueOf(by.value.most, context));
      return most ? [{ by, most: kept(most), room: Math.max(0, kept(most) - held) }] : [];
    })
    .toSorted((a, b) => a.most - b.most)[0];
}

/** Refuses a move that would take an account past its cap. */
export function barToHolding(game: Game, account: Account, gain: Sum, mover: string): Verdict | null {
  const tightest = roomFor(game, account, gain.resource);
  if (!tightest || gain.count <= tightest.room) return null;
  const name =
    account.kind === "player" ? account.player : `The ${account.kind === "fund" ? account.fund : "game"}`;
  const room =
    tightest.room > 0 ? `That leaves room for only ${tightest.room} more.` : "That leaves no room for more.";
  return refused(
    `${name === mover ? "You" : name} may hold at most ${saySum({ ...gain, count: tightest.most })}. ${room}`,
    tightest.by,
  );
}
