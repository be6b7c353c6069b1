import type { Game } from "../../engine/game.ts";
import { diceRolled, secretCommitted, secretRevealed } from "../../world/dice/cup.ts";
import type { Link } from "./chain.ts";

/** The links in a game's log, and how many rolls were made with a secret that is still to be revealed. */
export function linksInLog({ venue: { archive } }: Game): { links: Link[]; unrevealed: number } {
  const commitments = archive.find(secretCommitted).map(({ data }) => data);
  const links: Link[] = [{ source: "the founding", proof: null, nextHash: commitments[0]?.hash ?? null }];
  for (const [index, { epoch, hash }] of commitments.entries()) {
    const secret = archive.find(secretRevealed, { key: epoch })[0]?.data.secret;
    if (secret === undefined) continue;
    const rolls = archive.find(diceRolled, { key: epoch }).map(({ data }) => data);
    links.push({
      source: `secret ${epoch}`,
      proof: { secret, hash, rolls },
      nextHash: commitments[index + 1]?.hash ?? null,
    });
  }
  const revealed = links.reduce((sum, { proof }) => sum + (proof?.rolls.length ?? 0), 0);
  return { links, unrevealed: archive.count(diceRolled) - revealed };
}
