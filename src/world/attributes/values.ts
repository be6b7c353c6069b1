/** How a move gives an attribute's new value. */

import type { Game } from "../../engine/game.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { playerNames } from "../../engine/roster.ts";
import { maySee } from "../../engine/sight.ts";
import { quotation } from "../../english/coinage.ts";
import { joinWords, withArticle } from "../../english/inflection.ts";
import { signedNumber } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around, phrase } from "../../english/phrase.ts";
import { amountFlaw } from "../../language/check/scope.ts";
import { optionName } from "../../language/grammar/names.ts";
import type { Held } from "../../language/run/scene.ts";
import type { Shape } from "../../language/syntax/statements.ts";
import { player } from "../../language/terms.ts";
import { labelOf } from "../state/things.ts";
import { withinBounds } from "./changes.ts";
import { uniqueness } from "../state/features.ts";
import { attributeOf, fits, sayHeld, shapeOf } from "../state/attributes.ts";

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
  if (shape.kind === "thing") return `<${shape.sort}>`;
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
  const [shape, before] = [shapeOf(game, owner, name), attributeOf(game, owner, name)];
  if (!shape) return refused(`No rule in force gives ${owner ?? "the game"} ${withArticle(name)}.`);
  const shown = kind === "thing" && typeof value === "string" ? labelOf(game, value) : sayHeld(value);
  const isOfKind = kind === shape.kind || (shape.kind === "thing" && value === null);
  if (!isOfKind || !fits(value, shape))
    return refused(`The ${name} cannot be ${shown}. It takes ${sayWanted(shape)}.`);
  // Nobody may see a secret of the game's, even by guessing at it.
  const isKnown = maySee(game, owner, { holder: owner, name });
  if (value === before && isKnown) return refused(`The ${name} is already ${shown}.`);
  const unique = value === null ? undefined : game.law.get(uniqueness, name);
  if (unique && playerNames(game).some((other) => attributeOf(game, other, name) === value))
    return refused(`Another player has ${shown} as their ${name}. Choose another.`, unique);
  if (typeof value === "string" && value.length > LONGEST_TEXT)
    return refused(`A text may have at most ${LONGEST_TEXT} characters.`);
  if (typeof value !== "number") return null;
  const nearest = withinBounds(game, owner, name, value, Number(before));
  if (nearest !== value) return refused(`The rules stop the ${name} at ${nearest}.`);
  return amountFlaw(value) ? refused("A number in a move is at most 1,000,000,000.") : null;
}
