import { z, type ZodType } from "zod";

type Kinded = { readonly kind: string };
export type Member<T extends Kinded, K extends T["kind"]> = Extract<T, { kind: K }>;

type Fields<M> = { [Field in Exclude<keyof M, "kind">]-?: ZodType<M[Field]> };

/** The schema of a recursive union. It does not compile unless it has every field of every member. */
export function closedUnion<T extends Kinded>(
  members: () => { [K in T["kind"]]: Fields<Member<T, K>> },
): ZodType<T> {
  const schema = z.lazy(() => {
    const [first, ...others] = Object.entries<z.ZodRawShape>(members()).map(([kind, fields]) =>
      z.object({ kind: z.literal(kind), ...fields }),
    );
    return first ? z.discriminatedUnion("kind", [first, ...others]) : z.never();
  });
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the parameter's type has matched them up
  return schema as ZodType<unknown> as ZodType<T>;
}

/** Whether two parts of programs are the same, in whatever order their keys were written. */
export function isSame(a: unknown, b: unknown): boolean {
  if (typeof a !== "object" || typeof b !== "object" || a === null || b === null) return a === b;
  const [left, right] = [Object.entries(a), new Map(Object.entries(b))];
  return left.length === right.size && left.every(([key, field]) => isSame(field, right.get(key)));
}

/** Whether any part of a whole, or the whole itself, passes a test. */
export function hasPartLike(whole: unknown, isIt: (part: object) => boolean): boolean {
  if (typeof whole !== "object" || whole === null) return false;
  return isIt(whole) || Object.values(whole).some((field) => hasPartLike(field, isIt));
}

export function hasPart(whole: unknown, part: object): boolean {
  return hasPartLike(whole, (one) => isSame(one, part));
}

export function hasKind(whole: unknown, kind: string): boolean {
  return hasPartLike(whole, (one) => "kind" in one && one.kind === kind);
}
