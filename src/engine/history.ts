import type { Game } from "./game.ts";
import { Play } from "./play.ts";
import { isEvent, type EventType, type GameEvent } from "./state.ts";

const PAGE = 50;

/** Events of a type, newest first and this decision's included, read only as far as they are asked for. */
export function* backwards<T>(game: Game, type: EventType<T>, key?: number): Generator<GameEvent<T>> {
  const fresh = game instanceof Play ? game.events.filter((event) => isEvent(type, event)) : [];
  yield* fresh.filter(({ data }) => key === undefined || type.key?.(data) === key).toReversed();
  for (let offset = 0, limit = PAGE; ; offset += limit, limit *= 2) {
    const page = game.venue.archive.find(type, { key, newestFirst: true, limit, offset });
    yield* page;
    if (page.length < limit) return;
  }
}
