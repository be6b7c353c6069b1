import type { ZodType } from "zod";
import { allowanceSchema, type Allowance } from "../../english/allowance.ts";
import { valueSchema, type Value } from "./expressions.ts";

/** An allowance whose number may be worked out for each player, at each move. `times` is then 0. */
export type Quota = Allowance & { worked?: Value | undefined };

export const quotaSchema: ZodType<Quota> = allowanceSchema.extend({ worked: valueSchema.optional() });
