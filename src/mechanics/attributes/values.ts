/** How a move gives an attribute's new value. */

import type { Game } from "../../engine/game.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { quotation } from "../../language/coinage.ts";
import { joinWords } from "../../language/inflection.ts";
import { signedNumber } from "../../language/numbers.ts";
import { oneOf, type Parser } from "../../language/parser.ts";
import { around, phrase } from "../../language/phrase.ts";
import { amountFlaw } from "../../program/check/scope.ts";
import { optionName } from "../../program/grammar/names.ts";
import type { Held } from "../../program/run/scene.ts";
import type { Shape } from "../../program/syntax/statements.ts";
import { player } from "../../program/terms.ts";
import { withinBounds } from "./changes.ts";
import { attributeDefinition } from "./clauses.ts";
import { attributeOf, fits, sayHeld } from "./state.ts";

export const LONGEST_TEXT = 200;

export interface Written {
  readonly kind: Shape["kind"];
  readonly value: Held;
}

export const written: Parser<Written> = oneOf<Written>(
  signedNumber.map((value) => ({ kind: "number", value })),
  around("[a|an]", optionName).map((value) => ({ kind: "choice", value })),
  player.map((value) => ({ kind: "player", value })),
  phrase`nobody|no one`.as({ kind: "player", value: null }),
  quotation.map((value) => ({ kind: "text", value })),
);

export function sayWanted(shape: Shape): string {
  return shape.kind === "choice"
    ? joinWords(shape.options, "or")
    : { number: "<number>", player: "<player>", text: '"<text>"' }[shape.kind];
}

/** Why an attribute cannot be given this value by a move, if it cannot. */
export function barToValue(
  game: Game,
  owner: string | null,
  name: string,
  { kind, value }: Written,
): Verdict | null {
  const definition = game.law.get(attributeDefinition, name);
  if (!definition) return refused(`No rule in force defines ${name}.`);
  const [{ shape }, before] = [definition.value, attributeOf(game, owner, name)];
  if (kind !== shape.kind || !fits(value, shape))
    return refused(`The ${name} cannot be ${sayHeld(value)}. It takes ${sayWanted(shape)}.`, definition);
  if (value === before) return refused(`The ${name} is already ${sayHeld(value)}.`);
  if (typeof value === "string" && value.length > LONGEST_TEXT)
    return refused(`A text may have at most ${LONGEST_TEXT} characters.`);
  if (typeof value !== "number") return null;
  const nearest = withinBounds(game, name, value, Number(before));
  if (nearest !== value) return refused(`The rules stop the ${name} at ${nearest}.`);
  return amountFlaw(value) ? refused("A number in a move is at most 1,000,000,000.") : null;
}
