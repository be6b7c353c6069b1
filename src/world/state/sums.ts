import { z } from "zod";
import { resource } from "../../language/terms.ts";
import { quantity } from "../../english/inflection.ts";
import { count, wholeNumber } from "../../english/numbers.ts";
import { oneOf, type Parser } from "../../english/parser.ts";
import { phrase } from "../../english/phrase.ts";

/** So many of one resource. */
export const sumSchema = z.object({ count: z.int(), resource: z.string() });
export type Sum = z.infer<typeof sumSchema>;

export const sum: Parser<Sum> = oneOf(
  phrase`${count} [extra|additional|bonus|more] ${resource}`,
  phrase`an (extra|additional) ${wholeNumber} ${resource}`,
)
  .map(([many, name]) => ({ count: many, resource: name }))
  .shared();

export function saySum({ count: many, resource: name }: Sum): string {
  return quantity(many, name);
}
