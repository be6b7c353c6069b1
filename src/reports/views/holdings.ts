import type { Game } from "../../engine/game.ts";
import { lifetime } from "../../engine/lifetime.ts";
import { resourcesInPlay } from "../../world/holdings/accounts.ts";
import { balanceOf, holdingChanged } from "../../world/state/ledger.ts";
import { latest } from "./paging.ts";

/** How far back a chart goes, in lines of each player's ledger. */
const MOST_LINES = 300;

export interface Series {
  readonly player: string;
  /** Each balance holds until the next. */
  readonly points: readonly { at: number; balance: number }[];
}

export interface Trend {
  readonly resource: string;
  readonly from: number;
  readonly to: number;
  readonly series: readonly Series[];
}

/** How some players' holdings have moved lately, for each resource that has. */
export function trends(game: Game, players: readonly string[]): Trend[] {
  const ledgers = players.map((player) => ({
    player,
    ...latest(game, holdingChanged, { key: player, page: 1, size: MOST_LINES }),
  }));
  const from = Math.max(
    game.get(lifetime).foundedAt ?? 0,
    ...ledgers.map(({ items, hasMore }) => (hasMore ? (items.at(-1)?.at ?? 0) : 0)),
  );
  const to = game.state.time;
  return resourcesInPlay(game)
    .map((resource) => ({
      resource,
      from,
      to,
      series: ledgers.map(({ player, items }): Series => {
        const lines = items.filter(({ at, data }) => at > from && data.resource === resource).toReversed();
        const first = lines[0]?.data;
        const opening = first ? first.balance - first.change : balanceOf(game, player, resource);
        // A balance that lasted no time at all, as on the way to a conversion, is left out.
        const lasting = lines.filter(({ at }, index) => lines[index + 1]?.at !== at);
        const moves = lasting.map(({ at, data }) => ({ at, balance: data.balance }));
        return { player, points: [{ at: from, balance: opening }, ...moves] };
      }),
    }))
    .filter(({ series }) => series.some(({ points }) => points.length > 1));
}
