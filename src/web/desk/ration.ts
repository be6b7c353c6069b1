const BURST = 120;
const REQUESTS_A_SECOND = 3;

/** Each player has a ration of their own, and strangers share one, since a proxy hides their addresses. */
export class Ration {
  readonly #spent = new Map<string | undefined, { count: number; at: number }>();

  allows(viewer: string | undefined, now: number): boolean {
    const { count, at } = this.#spent.get(viewer) ?? { count: 0, at: now };
    const standing = Math.max(0, count - ((now - at) / 1000) * REQUESTS_A_SECOND);
    const isAllowed = standing + 1 <= BURST;
    this.#spent.set(viewer, { count: standing + Number(isAllowed), at: now });
    return isAllowed;
  }
}
