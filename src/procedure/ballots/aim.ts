/** Which ballot a written vote is for, and what it comes to there. */

import type { Game } from "../../engine/game.ts";
import type { Post, Verdict } from "../../engine/move.ts";
import { nameKey } from "../../english/tokens.ts";
import { isOpen, liveBallots, type Ballot, type Side, type Vote } from "./ballot.ts";
import { resolveTarget, type Target } from "./targets.ts";

export interface Voting {
  readonly vote: Vote;
  readonly target: Target;
  /** It is to count only if another ballot passes, or only if it does not. */
  readonly condition?: { readonly on: Target; readonly passes: boolean; readonly otherwise: Side };
}

export function ballotFor(game: Game, { target, vote }: Voting, post: Post): Ballot | Verdict {
  const takes = (ballot: Ballot): boolean =>
    !ballot.candidates || (vote.choice !== "for" && vote.choice !== "against");
  const open = liveBallots(game).filter((ballot) => isOpen(ballot) && !ballot.tie && takes(ballot));
  return resolveTarget(game, target, post, (ballot) =>
    open.length > 0 ? open.includes(ballot) : !isOpen(ballot),
  );
}

/** In an election, "for Bo" is a vote for that candidate. */
export function voteIn({ candidates, name }: Ballot, { vote, target }: Voting): Vote | null {
  if (!candidates || (vote.choice !== "for" && vote.choice !== "against")) return vote;
  const written = target && "name" in target ? nameKey(target.name) : "";
  const forms = (who: string): string[] =>
    ["", `as${name}`, `for${name}`, `asthe${name}`].map((tail) => nameKey(who + tail));
  const player = candidates.find((who) => forms(who).includes(written));
  return vote.choice === "for" && player !== undefined ? { choice: "candidate", player } : null;
}
