/** A name that the rules define can be changed. This is what that does to stored data, and the record of it. */

import { z } from "zod";
import { eachOf, numberOfId, sortOfId, thingId } from "../../language/syntax/things.ts";
import { defineSlice, type StateView } from "../state.ts";

export const renamingSchema = z.object({
  kind: z.enum(["resource", "attribute", "status", "sort", "fund", "position", "title", "action"]),
  from: z.string(),
  to: z.string(),
});
export type Renaming = z.infer<typeof renamingSchema>;

/** Every renaming so far, the oldest first. */
export const pastRenamings = defineSlice<readonly (Renaming & { at: number })[]>("renamings", []);

/** Elsewhere, the same letters are a player's text or one of the language's own words. */
const HOLDS_A_NAME =
  /^(name|resource|currency|position|title|fund|attribute|status|sort|owner|action|good)(s|es)?$/;
/** These hold a name only of some kinds: a group's members, a kind's parent, a table's row, "a move other than dozing". */
const ALSO_HELD_IN: Partial<Record<Renaming["kind"], readonly string[]>> = {
  resource: ["members"],
  sort: ["members", "parent"],
  attribute: ["values"],
  action: ["detail"],
};

/** A string as it is after a renaming, where it is stored in the given field. */
export function renamedIn(field: string, text: string, { kind, from, to }: Renaming): string {
  if (text === from) return HOLDS_A_NAME.test(field) || ALSO_HELD_IN[kind]?.includes(field) ? to : text;
  if (kind !== "sort") return text;
  if (text === eachOf(from)) return eachOf(to);
  return sortOfId(text) === from ? thingId(to, numberOfId(text)) : text;
}

export interface Rewriter {
  /** `field` is empty for a key of an object, and for what a map holds. */
  text(field: string, text: string): string;
  /** For the keys of maps and the members of sets. Null drops the entry. */
  key?(key: string, value: unknown): string | null;
}

function rewrite(value: unknown, field: string, how: Rewriter): unknown {
  if (typeof value === "string") return how.text(field, value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => rewrite(item, field, how));
  if (value instanceof Set)
    return new Set([...value].map((member: unknown) => rekeyed(member, null, how) ?? member));
  if (value instanceof Map)
    return new Map(
      [...value].flatMap(([key, held]): [unknown, unknown][] => {
        const now = rekeyed(key, held, how);
        return now === null && key !== null ? [] : [[now, rewrite(held, "", how)]];
      }),
    );
  return Object.fromEntries(
    Object.entries(value).map(([key, held]) => [how.text("", key), rewrite(held, key, how)]),
  );
}

function rekeyed(key: unknown, value: unknown, how: Rewriter): unknown {
  return typeof key === "string" && how.key ? how.key(key, value) : key;
}

/** A copy of plain data, with other strings in it. */
export function rewritten<T>(data: T, how: Rewriter): T {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- only strings change, and only into strings
  return rewrite(data, "", how) as T;
}

export function renamed<T>(data: T, renamings: readonly Renaming[]): T {
  return rewritten(data, {
    text: (field, text) => renamings.reduce((now, one) => renamedIn(field, now, one), text),
  });
}

/** What an event of some earlier time says, in today's names. The log itself is never rewritten. */
export function inPresentNames<T>(game: StateView, data: T, at: number): T {
  const since = game.get(pastRenamings).filter((one) => one.at >= at);
  return since.length === 0 ? data : renamed(data, since);
}
