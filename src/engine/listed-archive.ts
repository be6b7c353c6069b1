import { isEvent, type EventType, type GameEvent } from "./state.ts";
import type { Archive, ArchiveQuery } from "./venue.ts";

/** An archive of some events in memory, oldest first, that come after all those of an `earlier` one. */
export function listedArchive(events: readonly GameEvent[], earlier?: Archive): Archive {
  const listed = <T>(type: EventType<T>, key: ArchiveQuery["key"]): GameEvent<T>[] =>
    events
      .filter((event) => isEvent(type, event))
      .filter(({ data }) => key === undefined || String(type.key?.(data)) === String(key));
  return {
    find(type, { key, newestFirst = false, limit, offset = 0 } = {}) {
      const end = limit === undefined ? undefined : offset + limit;
      const old =
        earlier?.find(type, {
          newestFirst,
          ...(key !== undefined && { key }),
          ...(end !== undefined && { limit: end }),
        }) ?? [];
      const all = newestFirst ? [...listed(type, key).toReversed(), ...old] : [...old, ...listed(type, key)];
      return all.slice(offset, end);
    },
    count: (type, key) => listed(type, key).length + (earlier?.count(type, key) ?? 0),
    *between(from, to) {
      yield* earlier?.between(from, to) ?? [];
      yield* events.filter(({ at }) => at > from && at <= to);
    },
    since: () => [],
    hasMoveSince: () => false,
  };
}
