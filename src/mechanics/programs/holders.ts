/** For a mechanic's own sentence that gives a right to some players. */

import { z, type ZodType } from "zod";
import { NO_NAMES } from "../../engine/law/statements.ts";
import type { Parser } from "../../language/parser.ts";
import { checkHolders } from "../../program/check/statements.ts";
import type { Grammar } from "../../program/grammar/index.ts";
import type { Natives } from "../../program/natives.ts";
import { descriptionSchema, type Description } from "../../program/syntax/expressions.ts";
import type { Use } from "../../program/terms.ts";
import { retiredWho } from "../retired/who.ts";

export const holdersSchema: ZodType<Description> = z.union([descriptionSchema, retiredWho]);

export function holders({ words }: Grammar): Parser<Description> {
  return words.anyone.map((who, { vocabulary }) => {
    const { program, findings } = checkHolders(who, words.natives, vocabulary);
    return findings.problems.length === 0 ? descriptionSchema.parse(program) : null;
  });
}

export function usedByHolders(who: Description, natives: Natives): Use[] {
  return checkHolders(who, natives, NO_NAMES).findings.uses;
}
