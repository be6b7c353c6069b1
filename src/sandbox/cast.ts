import type { DrafterConfig } from "../config/drafter.ts";
import { configSchema, type Config } from "../config/schema.ts";

export const GAMES = ["nog", "classic", "suber"] as const;
export type GameName = (typeof GAMES)[number];

export interface Person {
  readonly name: string;
  readonly address: string;
}

/** No real host has a name in .test (RFC 2606). */
export const DOMAIN = "sandbox.test";
export const BOT = `bot@${DOMAIN}`;
export const LIST = `game@${DOMAIN}`;

function character(name: string): Person {
  return { name, address: `${name.toLowerCase()}@${DOMAIN}` };
}

/** The seat that the opening leaves the deciding vote to. */
export const ALICE = character("Alice");
export const HATTER = character("Hatter");
export const DORMOUSE = character("Dormouse");
/** Not a player, until the others vote to admit one more. */
export const CHESHIRE = character("Cheshire");

const SEATS: readonly [Person, string][] = [
  [ALICE, "Record Keeper"],
  [HATTER, "Banker"],
  [DORMOUSE, "Head of Building Permits"],
];

/** It names no mail server, so there is none that the bot could be made to reach. */
export function configFor(game: GameName, siteUrl: string, drafter: DrafterConfig | null = null): Config {
  const config = configSchema("sandbox").parse({
    ruleset: game,
    address: BOT,
    list: LIST,
    trust: { strict: "false" },
    web: { url: siteUrl },
    players: SEATS.map(([{ name, address }, position]) => ({
      name,
      email: address,
      positions: game === "nog" ? [position] : [],
    })),
  });
  return { ...config, drafter };
}
