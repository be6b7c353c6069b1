/** What a mechanic has given to a hook. */
export interface Offering {
  readonly hook: object;
  readonly value: unknown;
}

/** A place at which any mechanic may add something. It is defined beside the code that asks for those things. */
export type Hook<T> = (value: T) => Offering;

export function defineHook<T>(): Hook<T> {
  const hook: Hook<T> = (value) => ({ hook, value });
  return hook;
}

export function offeredAt<T>(hook: Hook<T>, offerings: readonly Offering[]): T[] {
  // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- a hook makes offerings only of its own type
  return offerings.filter((one) => one.hook === hook).map(({ value }) => value as T);
}
