/** The event that files all that the game keeps under a new name. */

import { z } from "zod";
import { pastRenamings, renamedIn, renamingSchema, rewritten } from "../../engine/law/renaming.ts";
import type { Renaming, Rewriter } from "../../engine/law/renaming.ts";
import type { EventType, State } from "../../engine/state.ts";
import { plural } from "../../english/inflection.ts";
import { escapeRegExp } from "../../english/sentences.ts";

const changeSchema = renamingSchema.extend({
  /** Of each clause that has the name in it, before and after, so that its timers and questions go on. */
  identities: z.array(z.tuple([z.string(), z.string()])),
});
type NameChange = z.infer<typeof changeSchema>;

/** The rules change by their own events, and the rest are records, or hold only what players wrote. */
const UNTOUCHED = new Set(["ruleset", "roster", "proposals", "applicants", "holds", "queries", "renamings"]);
/** In these, a "name" is one that a player gave. */
const NAMED_BY_PLAYERS = new Set(["ballots", "things", "tie-breaks"]);

/** Keys are names, ids, pages of ids as "ship 0", declared things as "ship Argo", or lists in JSON, which may hold other keys. */
function renamedKey(slice: string, key: string, renaming: Renaming): string {
  const { kind, from, to } = renaming;
  if (key.startsWith("["))
    return key.replace(/"(?:[^"\\]|\\.)*"/g, (part) => {
      const text = String(JSON.parse(part));
      return JSON.stringify(
        text.startsWith("[") ? renamedKey(slice, text, renaming) : renamedIn("name", text, renaming),
      );
    });
  if (slice === "windows") return key.endsWith(`:${from}`) ? key.slice(0, -from.length) + to : key;
  const rest = key.startsWith(`${from} `) ? key.slice(from.length) : null;
  if (kind === "sort" && rest !== null && (slice === "things" || /^ \d+$/.test(rest))) return to + rest;
  return slice === "things" && kind !== "sort" ? key : renamedIn("name", key, renaming);
}

function rewriterFor(slice: string, change: NameChange): Rewriter {
  const identities = new Map(change.identities);
  /** What a repeal had set aside under the new name is no part of what is renamed. */
  const isStale = (key: string, value: unknown): boolean =>
    key === change.to && (slice === "positions" || (slice === "attributes" && !(value instanceof Map)));
  return {
    text(field, text) {
      if (field === "name" && NAMED_BY_PLAYERS.has(slice)) return text;
      const isName = (slice === "windows" && field === "key") || field === "introduced";
      return identities.get(text) ?? renamedIn(isName ? "name" : field, text, change);
    },
    key: (key, value) =>
      isStale(key, value) ? null : (identities.get(key) ?? renamedKey(slice, key, change)),
  };
}

/** An allowance is filed under a player and the words of a deed, which have the name in the singular or the plural. */
function withAllowances(uses: ReadonlyMap<unknown, unknown>, { from, to }: Renaming): Map<unknown, unknown> {
  const carried = [...uses].flatMap(([key, use]) =>
    [(name: string) => name, plural].flatMap((form): [string, unknown][] => {
      const pattern = new RegExp(`(?<=: .*)(?<!\\p{L})${escapeRegExp(form(from))}(?!\\p{L})`, "gu");
      const now = String(key).replace(pattern, () => form(to));
      return now === key ? [] : [[now, use]];
    }),
  );
  return new Map([...uses, ...carried]);
}

function evolve(state: State, change: NameChange, at: number): State {
  const slices = Object.entries(state.slices).map(([name, slice]): [string, unknown] => {
    if (UNTOUCHED.has(name)) return [name, slice];
    if (name === "allowances" && slice instanceof Map) return [name, withAllowances(slice, change)];
    const how = rewriterFor(name, change);
    if (name !== "holdings" && name !== "funds") return [name, rewritten(slice, how)];
    // Lines of the ledger have moved these already, and left only empty accounts behind.
    return [
      name,
      rewritten(slice, { ...how, key: (key, held) => (how.key?.(key, held) === key ? key : null) }),
    ];
  });
  const { kind, from, to } = change;
  return pastRenamings.supposing({ time: at, slices: Object.fromEntries(slices) }, [
    ...pastRenamings.of(state),
    { kind, from, to, at },
  ]);
}

export const nameChanged: EventType<NameChange> = {
  name: "name-changed",
  schema: changeSchema,
  evolve,
  news: ({ from, to }) => `"${from}" was renamed "${to}".`,
};
