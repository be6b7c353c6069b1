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

/** Whether a part occurs anywhere within another. */
export function hasPart(whole: unknown, part: object): boolean {
  if (typeof whole !== "object" || whole === null) return false;
  return isSame(whole, part) || Object.values(whole).some((field) => hasPart(field, part));
}

/** Whether a part of some kind occurs anywhere within another. */
export function hasKind(whole: unknown, kind: string): boolean {
  if (typeof whole !== "object" || whole === null) return false;
  return (
    ("kind" in whole && whole.kind === kind) || Object.values(whole).some((field) => hasKind(field, kind))
  );
}
