import { z } from "zod";
import type { Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import { isSecret, sealed } from "../../engine/sight.ts";
import { defineSlice } from "../../engine/state.ts";
import { MAY_NOT } from "../../english/words.ts";
import { aboutBids, openAuctions } from "../../world/auctions/auction.ts";
import { aboutEarlyVotes } from "../../procedure/ballots/secrecy.ts";
import { keepsSecrets } from "../../world/secrets/sight.ts";

const OUTSIDERS = "non players|outsiders|anyone who is not a player";

export const secrecy = defineSetting({
  name: "secrecy",
  slots: {},
  wordings: [
    `the rules (are|must be kept) secret [from (${OUTSIDERS})]`,
    "only players (may|can) (see|read|know) the rules",
    `[a] players? (${MAY_NOT}) ((tell|show) (${OUTSIDERS}) the rules|(tell|show|reveal) the rules to (${OUTSIDERS}))`,
  ],
  examples: ["The rules are secret from non-players."],
  says: "The bot shows the game to players only, by mail and on the web. The list counts as players only.",
  isLasting: true,
});

export function isSecretGame({ law }: Game): boolean {
  return law.get(secrecy) !== undefined;
}

/** Whether a player may have anything to see that the others may not. */
export function hasSecrets(game: Game): boolean {
  return (
    keepsSecrets(game.law) ||
    isSecret(game.law, [aboutEarlyVotes(game), ...openAuctions(game).map(aboutBids)])
  );
}

const siteKeys = defineSlice("site-keys", { replaced: new Map<string, number>() });

export const siteKeyReplaced = siteKeys.event({
  name: "site-key-replaced",
  schema: z.object({ player: z.string() }),
  apply: ({ replaced }, { player }) => void replaced.set(player, (replaced.get(player) ?? 0) + 1),
  unsealed: sealed,
});

/** What lets a player into the website while the rules are secret, and there see their secrets and ask the drafter. It stops working when they leave. */
export function siteKey(game: Game, player: string): string {
  const times = game.get(siteKeys).replaced.get(player);
  return game.venue
    .secret(times === undefined ? `site ${player}` : `new site ${times} ${player}`)
    .slice(0, 32);
}

/** A player's link is their own; the list's works only while the game is not secret. */
export function siteLink(game: Game, player: string | null): Block[] {
  const { siteUrl, hasDrafter } = game.venue;
  if (siteUrl === null) return [];
  if (!isSecretGame(game) && (player === null || !(hasDrafter || hasSecrets(game))))
    return [{ kind: "link", label: "The game's website", url: `${siteUrl}/` }];
  return player === null
    ? []
    : [
        {
          kind: "link",
          label: "Your own link to the game's website",
          url: `${siteUrl}/?key=${siteKey(game, player)}`,
        },
      ];
}
