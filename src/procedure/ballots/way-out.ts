import type { BallotPaper } from "./ballot.ts";

export const WAY_OUT = "way-out";

/**
 * Whether a ballot is on a motion to void an adoption or a win, or to change the rules unanimously.
 * No rule may forbid, price, weight, shorten, pause or tie-break one.
 */
export function isWayOut({ kind }: Pick<BallotPaper, "kind">): boolean {
  return kind === WAY_OUT;
}
