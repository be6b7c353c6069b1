import { createHash } from "node:crypto";
import type { BallotPaper } from "../procedure/ballots/ballot.ts";

export function ballotPath({ number, id }: BallotPaper): string {
  return number === null ? `ballots/${id}` : `proposals/${number}`;
}

/** Safe as a file's name on any system, whatever the player is called. */
export function playerPath(name: string): string {
  const letters = name.toLowerCase().replace(/[^a-z0-9]/g, "");
  return `players/${letters.slice(0, 30)}-${createHash("sha256").update(name).digest("hex").slice(0, 6)}`;
}

export function pagePath(list: string, page: number): string {
  return page === 1 ? list : `${list}/page/${page}`;
}
