import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineSlice } from "../../engine/state.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";

interface Holdings {
  /** By player, then by resource. */
  balances: Map<string, Map<string, number>>;
  /** Every resource that the game has had. */
  introduced: string[];
}

export const holdings = defineSlice<Holdings>("holdings", { balances: new Map(), introduced: [] });

export const lineSchema = z.object({
  player: z.string(),
  resource: z.string(),
  change: z.int(),
  balance: z.int(),
  reason: z.string(),
  /** What set its rule off: "when Ada robs Bo". */
  cause: z.string().optional(),
  /** What a player starts with, which is no news. */
  isOpening: z.boolean().optional(),
});
export type LedgerLine = z.infer<typeof lineSchema>;

export function withCause(line: string, cause: string | undefined): string {
  return cause ? `${capitalise(cause)}: ${line}` : line;
}

export function sayLine({ player, resource, change, balance, reason, cause }: LedgerLine): string {
  return withCause(
    `${player} ${change > 0 ? "gains" : "loses"} ${quantity(Math.abs(change), resource)} (${reason}), and has ${sayNumber(balance)}.`,
    cause,
  );
}

/** One line of the ledger. */
export const holdingChanged = holdings.event({
  name: "holding-changed",
  schema: lineSchema,
  apply(draft, { player, resource, balance }) {
    const account = draft.balances.get(player) ?? new Map<string, number>();
    draft.balances.set(player, account.set(resource, balance));
  },
  key: ({ player }) => player,
});

export const resourceIntroduced = holdings.event({
  name: "resource-introduced",
  schema: z.object({ resource: z.string() }),
  apply: (draft, { resource }) => draft.introduced.push(resource),
});

export function balanceOf(game: Game, player: string, resource: string): number {
  return game.get(holdings).balances.get(player)?.get(resource) ?? 0;
}

/** Why a holding changed, and under which rule. */
export interface Grounds {
  readonly reason: string;
  readonly rule: number | null;
  readonly cause?: string;
  readonly isOpening?: boolean;
  /** It is half of an exchange of like for like, which is remarked on once. */
  readonly isChange?: boolean;
}
