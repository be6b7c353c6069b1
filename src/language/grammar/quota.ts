import { allowance, span } from "../../english/allowance.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";
import { AT_MOST } from "../../english/words.ts";
import { measure } from "../syntax/build.ts";
import type { Value } from "../syntax/expressions.ts";
import type { Quota } from "../syntax/quota.ts";
import type { Descriptions } from "./descriptions.ts";
import { gauge } from "./names.ts";
import type { Values } from "./values.ts";

export interface Quotas {
  /** "the Tide", "they have hats", to follow "as many ... as". */
  readonly many: Parser<Value>;
  /** "once a day", "as many times a turn as they have hats". */
  readonly quota: Parser<Quota>;
  /** "more times a day than they have hats", to follow "may not". */
  readonly beyondQuota: Parser<Quota>;
}

export const asQuota = ([per, worked]: [Quota["per"], Value]): Quota =>
  worked.kind === "number" ? { times: Math.max(0, worked.number), per } : { times: 0, per, worked };

export function quotaGrammar({ one }: Descriptions, { value }: Values): Quotas {
  const many = oneOf<Value>(
    value,
    phrase`${one} (has|have|holds?|owns?) ${gauge}`.map(([who, by]) => measure(who, by)),
  ).shared();
  return {
    many,
    quota: oneOf<Quota>(
      allowance,
      phrase`[but] [${AT_MOST}] as many times ${span} as ${many}`.map(asQuota),
      phrase`[but] [${AT_MOST}] a number of times ${span} equal to ${many}`.map(asQuota),
    ).shared(),
    beyondQuota: phrase`more times ${span} than ${many}`.map(asQuota),
  };
}
