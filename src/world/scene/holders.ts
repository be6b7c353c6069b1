/** For a mechanic's own sentence that gives a right to some players. */

import type { Game } from "../../engine/game.ts";
import { NO_NAMES } from "../../engine/law/statements.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import { MAY_NOT } from "../../english/words.ts";
import { checkHolders } from "../../language/check/statements.ts";
import type { Grammar } from "../../language/grammar/index.ts";
import type { Natives } from "../../language/natives.ts";
import { isOneOf } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { descriptionSchema, type Description } from "../../language/syntax/expressions.ts";
import type { Use } from "../../language/terms.ts";
import { contextOf } from "./scene.ts";

export function holders(
  { words }: Grammar,
  subject: Parser<Description> = words.anyone,
): Parser<Description> {
  return subject.map((who, { vocabulary }) => {
    const { program, findings } = checkHolders(who, words.natives, vocabulary);
    return findings.problems.length === 0 ? descriptionSchema.parse(program) : null;
  });
}

/** "Cursed players may not", "no player may". */
export function barred(grammar: Grammar): Parser<Description> {
  const { anyone, none } = grammar.words;
  return holders(grammar, oneOf(around("", anyone, MAY_NOT), around("", none, "may|can|shall"))).shared();
}

/** A description that cannot be worked out fits nobody. */
export function isHolder(game: Game, player: string, who: Description): boolean {
  return orElse(false, () => isOneOf(player, who, contextOf(game)));
}

export function usedByHolders(who: Description, natives: Natives): Use[] {
  return checkHolders(who, natives, NO_NAMES).findings.uses;
}
