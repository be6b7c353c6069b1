import { Game } from "../../engine/game.ts";
import type { Registry } from "../../engine/registry.ts";
import { publicGame } from "../../engine/sight.ts";
import type { Archive } from "../../engine/venue.ts";

const MAILBOX = /"[^"\n@]{1,64}"|[\p{L}\p{N}_][\p{L}\p{N}\p{M}._%+'=~-]{0,63}/u.source;
const AT = /@|＠|%40/u;
const DOMAIN = /(?:[\p{L}\p{N}\p{M}-]{1,63}\.){1,10}\p{L}[\p{L}\p{N}\p{M}-]{1,62}|localhost|\[[\w.:]{3,50}\]/u
  .source;
/** What is left of a domain in a text that the bot has shortened. */
const CUT_DOMAIN = /[\p{L}\p{N}.-]{0,63}(?=…|\.\.\.)/u.source;
const ADDRESS = new RegExp(`(?:${MAILBOX})(?:${AT.source})(?:${DOMAIN}|${CUT_DOMAIN})`, "gu");

export function maskText(text: string): string {
  return AT.test(text) ? text.replace(ADDRESS, "[address hidden]") : text;
}

function copyOf(value: object, registry: Registry): object {
  const inner = <T>(part: T): T => mask(part, registry);
  if (Array.isArray(value)) return value.map((part: unknown) => inner(part));
  if (value instanceof Set) return new Set([...value].map(inner));
  if (value instanceof Map) return new Map([...value].map(([key, part]) => [inner(key), inner(part)]));
  return Object.fromEntries(Object.entries(value).map(([key, part]) => [maskText(key), inner(part)]));
}

/** State is mostly shared from one moment to the next, so little of it is masked twice. */
function maskUnknown(value: unknown, registry: Registry): unknown {
  if (typeof value === "string") return maskText(value);
  return typeof value === "object" && value !== null ? registry.recall(copyOf, value) : value;
}

/** A copy of some data, with the mail addresses in its strings hidden. */
export function mask<T>(value: T, registry: Registry): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only the contents of strings change
  return maskUnknown(value, registry) as T;
}

/**
 * The game as the public may see it. Masking comes before any page is made, since an address that a diff
 * has split, or a link has encoded, can no longer be recognised.
 */
export function maskedGame(game: Game): Game {
  const { registry, venue, state } = publicGame(game);
  const archive: Archive = {
    find: (type, query) => mask(venue.archive.find(type, query), registry),
    *between(from, to) {
      for (const event of venue.archive.between(from, to)) yield* mask([event], registry);
    },
    *since(type) {
      for (const event of venue.archive.since(type)) yield* mask([event], registry);
    },
    count: (type, key) => venue.archive.count(type, key),
    hasMoveSince: (type) => venue.archive.hasMoveSince(type),
  };
  return new Game(registry, { ...venue, archive }, mask(state, registry));
}
