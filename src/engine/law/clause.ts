import { z, type ZodType } from "zod";
import { conditionSchema } from "../../language/syntax/expressions.ts";
import { statementSchema, type Statement } from "../../language/syntax/statements.ts";

export const clauseSchema = z.object({
  type: z.string(),
  data: z.unknown(),
  /** The date, as YYYY-MM-DD, until which it waits. */
  from: z.string().optional(),
  /** For a setting: it holds only while this does. */
  when: conditionSchema.optional(),
});
/** The meaning of a sentence, as it is stored. */
export type Clause = z.infer<typeof clauseSchema>;

/** Where a clause has its force from. */
export interface Authority {
  readonly rule: number | null;
  /** "rule 5". */
  readonly source: string;
}

export const authoritySchema = z.object({ rule: z.int().nullable(), source: z.string() });

export function isClause<T>(
  type: { readonly name: string; readonly schema: ZodType<T> },
  clause: Clause,
): clause is { type: string; data: T } {
  return clause.type === type.name;
}

export function asClause(statement: Statement): Clause {
  return { type: `${statement.kind}-statement`, data: statementSchema.parse(statement) };
}
