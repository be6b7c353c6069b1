/** The one gate for secrets. Whatever is made for more than one player's eyes sees the record through it. */

import { Game } from "./game.ts";
import type { Registry } from "./registry.ts";
import type { GameEvent } from "./state.ts";
import type { Archive } from "./world.ts";

/** The players who may see something; null if it is public. */
export type Sight = readonly string[] | null;

/** The thread of a letter with a secret in it. A reply may quote that, so none is passed on. */
export const SECRET_TOPIC = "secret";
export const IN_CONFIDENCE = "For your eyes only";

/** `viewer` is null for the public. */
export function maySee(sight: Sight, viewer: string | null): boolean {
  return sight === null || (viewer !== null && sight.includes(viewer));
}

/** For an event that is nobody's business. */
export function sealed(): null {
  return null;
}

/** For an event that says whether it is a secret. */
export function unlessSecret<T extends { isSecret?: boolean | undefined }>(data: T): T | null {
  return data.isSecret ? null : data;
}

export function inPublic<E extends GameEvent>(registry: Registry, events: readonly E[]): E[] {
  return events.flatMap((event) => {
    const type = registry.events.get(event.type);
    const data = type.unsealed ? type.unsealed(event.data) : event.data;
    return data === null ? [] : [{ ...event, data }];
  });
}

/** The game with its secrets gone from the record. What is live is asked for with a `Sight`. */
export function publicGame({ registry, world, state }: Game): Game {
  const archive: Archive = {
    find: (type, query) => inPublic(registry, world.archive.find(type, query)),
    *newsSince(type) {
      for (const event of world.archive.newsSince(type)) yield* inPublic(registry, [event]);
    },
    count: (type, key) => world.archive.count(type, key),
    hasMoveSince: (type) => world.archive.hasMoveSince(type),
  };
  return new Game(registry, { ...world, archive }, state);
}
