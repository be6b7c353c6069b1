import { createHash } from "node:crypto";
import type { Game } from "../engine/game.ts";
import type { BallotPaper } from "../procedure/ballots/ballot.ts";
import type { Entry } from "../reports/chronicle/chronicle.ts";
import { ballotById } from "../reports/views/ballots.ts";

export const FEED_FILE = "feed.atom";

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

/** The page that has the rest of an entry's story, if any has. */
export function entryPath(game: Game, { kind, ballot }: Entry): string | null {
  const paper = ballot === null ? undefined : ballotById(game, ballot)?.paper;
  if (paper) return ballotPath(paper);
  return kind === "ruling" ? "judgements" : null;
}
