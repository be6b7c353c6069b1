import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { isPlayer } from "../../engine/roster.ts";
import { defineSlice } from "../../engine/state.ts";
import { sayNumber } from "../../language/numbers.ts";
import type { Held } from "../../program/run/scene.ts";
import type { Shape } from "../../program/syntax/statements.ts";
import { withCause } from "../holdings/ledger.ts";
import { attributeDefinition } from "./clauses.ts";

/** A status is `true` while it is conferred. */
const valueSchema = z.union([z.int(), z.string(), z.boolean(), z.null()]);

interface Entry {
  value: z.infer<typeof valueSchema>;
  /** When a status ends by itself. */
  until?: number;
}

/** By player, with null for the game, and then by name. What a repeal leaves here is kept, in case it returns. */
export const attributes = defineSlice("attributes", new Map<string | null, Map<string, Entry>>());

const changeSchema = z.object({
  player: z.string().nullable(),
  name: z.string(),
  value: valueSchema,
  until: z.number().optional(),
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
}: Pick<AttributeChange, "player" | "name" | "value">): string {
  if (typeof value === "boolean") return `${player} ${value ? "becomes" : "is no longer"} ${name}`;
  return `${player === null ? "The" : `${player}'s`} ${name} is now ${sayHeld(value)}`;
}

export const attributeChanged = attributes.event({
  name: "attribute-changed",
  schema: changeSchema,
  apply(draft, { player, name, value, until }) {
    const own = draft.get(player) ?? new Map<string, Entry>();
    draft.set(player, own.set(name, until === undefined ? { value } : { value, until }));
  },
  key: ({ player }) => player ?? "",
  news: (change) =>
    change.isOpening ? null : withCause(`${sayChange(change)} (${change.reason}).`, change.cause),
});

/** Whether a value that was stored is one that the attribute, as it is now defined, can have. */
export function fits(value: unknown, shape: Shape): value is Held {
  switch (shape.kind) {
    case "number":
      return typeof value === "number";
    case "choice":
      return value === null || shape.options.some((option) => option === value);
    case "player":
    case "text":
      return value === null || typeof value === "string";
  }
}

/** A player who has left is nobody's Patron. */
export function attributeOf(game: Game, player: string | null, name: string): Held {
  const shape = game.law.get(attributeDefinition, name)?.value.shape;
  if (!shape) return null;
  const stored = game.get(attributes).get(player)?.get(name)?.value;
  const value = fits(stored, shape) ? stored : shape.start;
  return shape.kind === "player" && !isPlayer(game, String(value)) ? null : value;
}

export function isConferred(game: Game, player: string, status: string): boolean {
  return (
    game.get(attributes).get(player)?.get(status)?.value === true && game.law.defines("conferred", status)
  );
}

export function conferredUntil(game: Game, player: string, status: string): number | undefined {
  return game.get(attributes).get(player)?.get(status)?.until;
}
