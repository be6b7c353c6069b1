import type { Draft } from "immer";
import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { sealed } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { capitalise, quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import type { Held } from "../../language/run/scene.ts";
import { beatSchema } from "../../language/syntax/effects.ts";
import type { Shape } from "../../language/syntax/statements.ts";
import { isThing, OWNER, sortOfId } from "../../language/syntax/things.ts";
import { attributeIn } from "../../language/terms.ts";
import { withCause } from "./ledger.ts";
import { exists, findNative, isOfSort, pageOf, thingsNamed } from "./things.ts";

/** A status is `true` while it is conferred. */
const valueSchema = z.union([z.int(), z.string(), z.boolean(), z.null()]);
type Stored = z.infer<typeof valueSchema>;

/** When a status ends by itself: at a time, or after so many more turns or votes. */
const endSchema = z.union([z.number(), z.object({ left: z.int(), of: beatSchema })]);
export type End = z.infer<typeof endSchema>;

/** A player's name, a thing's id, or null for the game. */
export type Holder = string | null;

interface Attributes {
  /** By page, holder and name. What a repeal leaves here is kept, in case it returns. */
  values: Map<string, Map<Holder, Map<string, Stored>>>;
  ends: Map<string, { holder: string; name: string; end: End }>;
}

export const attributes = defineSlice<Attributes>("attributes", { values: new Map(), ends: new Map() });

function pageFor(holder: Holder): string {
  return holder !== null && isThing(holder) ? `${sortOfId(holder)} ${pageOf(holder)}` : "";
}

const changeSchema = z.object({
  /** The holder, which may be a thing. */
  player: z.string().nullable(),
  name: z.string(),
  value: valueSchema,
  until: endSchema.optional(),
  /** What the holder and the value were called, where they are things. */
  label: z.string().optional(),
  valueLabel: z.string().optional(),
  reason: z.string(),
  cause: z.string().optional(),
  isOpening: z.boolean().optional(),
});
export type AttributeChange = z.infer<typeof changeSchema>;

export function sayHeld(value: Held): string {
  return typeof value === "number" ? sayNumber(value) : (value ?? "none");
}

/** Without its reason. */
export function sayChange({
  player,
  name,
  value,
  label,
  valueLabel,
}: Omit<AttributeChange, "reason">): string {
  const holder = label === undefined ? player : capitalise(label);
  if (typeof value === "boolean") return `${holder} ${value ? "becomes" : "is no longer"} ${name}`;
  if (name === OWNER) return `${holder} now belongs to ${value ?? "nobody"}`;
  return `${holder === null ? "The" : `${holder}'s`} ${name} is now ${valueLabel ?? sayHeld(value)}`;
}

function applyChange(
  draft: Draft<Attributes>,
  { player: holder, name, value, until }: AttributeChange,
): void {
  const page = draft.values.get(pageFor(holder)) ?? new Map<Holder, Map<string, Stored>>();
  draft.values.set(
    pageFor(holder),
    page.set(holder, (page.get(holder) ?? new Map<string, Stored>()).set(name, value)),
  );
  const key = JSON.stringify([holder, name]);
  if (holder !== null && until !== undefined) draft.ends.set(key, { holder, name, end: until });
  else if (typeof value === "boolean") draft.ends.delete(key);
}

export const attributeChanged = attributes.event({
  name: "attribute-changed",
  schema: changeSchema,
  apply: applyChange,
  key: ({ player }) => player ?? "",
  news: (change) =>
    change.isOpening ? null : withCause(`${sayChange(change)} (${change.reason}).`, change.cause),
});

/** A type of its own, so that no page of the ledger has a gap to show where one was. */
export const secretChanged = attributes.event({
  name: "secret-changed",
  schema: changeSchema,
  apply: applyChange,
  unsealed: sealed,
});

export const attributesDropped = attributes.event({
  name: "attributes-dropped",
  schema: z.object({ thing: z.string() }),
  apply(draft, { thing }) {
    const page = draft.values.get(pageFor(thing));
    for (const name of page?.get(thing)?.keys() ?? []) draft.ends.delete(JSON.stringify([thing, name]));
    page?.delete(thing);
    if (page?.size === 0) draft.values.delete(pageFor(thing));
  },
  unsealed: sealed,
});

/** The things of a sort for which anything is stored. */
export function holdersOfSort(game: Game, sort: string): string[] {
  return [...game.get(attributes).values].flatMap(([page, holders]) =>
    page.startsWith(`${sort} `)
      ? [...holders.keys()].filter((holder) => holder !== null).filter((holder) => sortOfId(holder) === sort)
      : [],
  );
}

export function storedFor(game: Game, holder: Holder, name: string): Stored | undefined {
  return game.get(attributes).values.get(pageFor(holder))?.get(holder)?.get(name);
}

/** Whether a value that was stored is one that the attribute, as it is now defined, can have. */
export function fits(value: unknown, shape: Shape): value is Held {
  switch (shape.kind) {
    case "number":
      return typeof value === "number";
    case "choice":
      return value === null || shape.options.some((option) => option === value);
    case "player":
    case "thing":
    case "text":
      return value === null || typeof value === "string";
  }
}

/** "player", "game" or a sort. */
export function ownerKindOf(holder: Holder): string {
  return holder === null ? "game" : (sortOfId(holder) ?? "player");
}

export function shapeOf({ law }: Game, holder: Holder, name: string): Shape | undefined {
  return attributeIn(law.vocabulary, name, ownerKindOf(holder))?.shape;
}

export function startOf(game: Game, shape: Shape): Held {
  if (shape.kind !== "thing" || shape.start === null) return shape.start;
  return thingsNamed(game, shape.start, shape.sort)[0] ?? null;
}

/** A player who has left is nobody's Patron, and whoever was at a place that is gone is back at the start. */
export function attributeOf(game: Game, holder: Holder, name: string): Held {
  const stored = storedFor(game, holder, name);
  if (name === OWNER && holder !== null && isThing(holder)) {
    const owner = typeof stored === "string" ? stored : findNative(game, holder)?.owner;
    return typeof owner === "string" && exists(game, owner) ? owner : null;
  }
  const shape = shapeOf(game, holder, name);
  if (!shape) return null;
  const value = fits(stored, shape) ? stored : startOf(game, shape);
  if (typeof value !== "string" || (shape.kind !== "player" && shape.kind !== "thing")) return value;
  if (exists(game, value) && isOfSort(game, value, "sort" in shape ? shape.sort : undefined)) return value;
  return shape.kind === "thing" ? startOf(game, shape) : null;
}

export function isConferred(game: Game, holder: string, status: string): boolean {
  return storedFor(game, holder, status) === true && game.law.defines("conferred", status);
}

export function conferredUntil(game: Game, holder: string, status: string): End | undefined {
  return game.get(attributes).ends.get(JSON.stringify([holder, status]))?.end;
}

export function sayEnd(game: Game, end: End | undefined): string {
  if (end === undefined) return "";
  return typeof end === "number" ? ` until ${game.sayTime(end)}` : ` for ${quantity(end.left, end.of)}`;
}
