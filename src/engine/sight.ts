/** Decides whether something is secret, and who is shown it. Whatever shows anything must ask. */

import { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import type { Law } from "./law/law.ts";
import type { Registry } from "./registry.ts";
import type { GameEvent } from "./state.ts";
import type { Marked, Subject } from "./subject.ts";
import type { Archive } from "./venue.ts";

/** The players who may see something; null if it is public. */
export type Sight = readonly string[] | null;

/** The thread of a letter with a secret in it. A reply may quote that, so none is passed on. */
export const SECRET_TOPIC = "secret";
export const IN_CONFIDENCE = "For your eyes only";

/** What the rules have made secret, and whose secrets a holder's are. */
export const secretsHook = defineHook<{
  hidesName(law: Law, name: string): boolean;
  hidesThing(law: Law, id: string): boolean;
  ownersOf(game: Game, holder: string): string[];
}>();

function isMarked(record: unknown): boolean {
  return typeof record === "object" && record !== null && "isSecret" in record && record.isSecret === true;
}

/** For where the game goes differently over a secret. What is only shown or said has a function of its own below. */
export function isSecret(law: Law, about: Subject): boolean {
  const secrets = law.registry.at(secretsHook);
  if (typeof about === "string") return secrets.some((rules) => rules.hidesName(law, about));
  if (Array.isArray(about)) return about.some((part) => isSecret(law, part));
  if ("uses" in about) return about.uses.some(({ name }) => isSecret(law, name));
  if (!("holder" in about)) return isMarked(about);
  const { holder, name = [] } = about;
  return isSecret(law, name) || (holder !== null && secrets.some((rules) => rules.hidesThing(law, holder)));
}

/** A holder's secret is for its owners to see, and any other for the `parties` to it. */
export function sightOf(game: Game, about: Subject, parties: readonly string[] = []): Sight {
  if (!isSecret(game.law, about)) return null;
  const holder = typeof about === "object" && "holder" in about ? about.holder : null;
  if (holder === null) return parties;
  return game.registry.at(secretsHook).flatMap((rules) => rules.ownersOf(game, holder));
}

/** `viewer` is null for the public. */
export function maySee(game: Game, viewer: string | null, about: Subject): boolean {
  const sight = sightOf(game, about);
  return sight === null || (viewer !== null && sight.includes(viewer));
}

/** A detail, if anyone may be told it. */
export function shown<T>(law: Law, about: Subject, detail: T): T | undefined {
  return isSecret(law, about) ? undefined : detail;
}

export function markOf(law: Law, about: Subject): Marked {
  return isSecret(law, about) ? { isSecret: true } : {};
}

/** For an event that is nobody's business. */
export function sealed(): null {
  return null;
}

/** A marked event is left out, unless its type says what remains of it. */
export function inPublic<E extends GameEvent>(registry: Registry, events: readonly E[]): E[] {
  return events.flatMap((event) => {
    const type = registry.events.get(event.type);
    if (!type.unsealed) return isMarked(event.data) ? [] : [event];
    const data = type.unsealed(event.data);
    return data === null ? [] : [{ ...event, data }];
  });
}

/** The game with its secrets gone from the record. What is live is asked for with a viewer. */
export function publicGame({ registry, venue, state }: Game): Game {
  const archive: Archive = {
    find: (type, query) => inPublic(registry, venue.archive.find(type, query)),
    *since(type) {
      for (const event of venue.archive.since(type)) yield* inPublic(registry, [event]);
    },
    *between(from, to) {
      for (const event of venue.archive.between(from, to)) yield* inPublic(registry, [event]);
    },
    count: (type, key) => venue.archive.count(type, key),
    hasMoveSince: (type) => venue.archive.hasMoveSince(type),
  };
  return new Game(registry, { ...venue, archive }, state);
}
