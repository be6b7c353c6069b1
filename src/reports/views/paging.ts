import type { Game } from "../../engine/game.ts";
import type { EventType, GameEvent } from "../../engine/state.ts";

/** One page of a list. There is no total, since counting costs more as the game ages. */
export interface Paged<T> {
  readonly items: readonly T[];
  /** From 1. */
  readonly page: number;
  readonly hasMore: boolean;
}

export function paged<T>(
  page: number,
  size: number,
  fetch: (offset: number, limit: number) => T[],
): Paged<T> {
  const items = fetch((page - 1) * size, size + 1);
  return { items: items.slice(0, size), page, hasMore: items.length > size };
}

/** Events of one type, newest first. */
export function latest<T>(
  game: Game,
  type: EventType<T>,
  { page, size, key }: { page: number; size: number; key?: string },
): Paged<GameEvent<T>> {
  return paged(page, size, (offset, limit) =>
    game.venue.archive.find(type, { key, newestFirst: true, offset, limit }),
  );
}

export function lastEvent<T>(
  game: Game,
  type: EventType<T>,
  key?: string | number,
): GameEvent<T> | undefined {
  return game.venue.archive.find(type, { key, newestFirst: true, limit: 1 })[0];
}
