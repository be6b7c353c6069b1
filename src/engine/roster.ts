import { z } from "zod";
import { nameKey } from "../english/tokens.ts";
import type { Game } from "./game.ts";
import { defineSlice, type EventType, type Slice } from "./state.ts";

export interface Player {
  /** Unique, and never changes, so it is also how events refer to them. */
  readonly name: string;
  /** The first is where the bot writes. */
  readonly addresses: readonly string[];
  readonly isActive: boolean;
}

interface Roster {
  /** In seating order. */
  players: Player[];
  /** Those who left. Their names stay theirs. */
  former: Player[];
}

export const roster: Slice<Roster> = defineSlice<Roster>("roster", { players: [], former: [] });

const addresses = z.array(z.string());

export const playerJoined = roster.event({
  name: "player-joined",
  schema: z.object({ player: z.string(), addresses, isFounder: z.boolean() }),
  apply(draft, { player, addresses: onFile }) {
    draft.former = draft.former.filter(({ name }) => name !== player);
    draft.players.push({ name: player, addresses: onFile, isActive: true });
  },
  news: ({ player, isFounder }) => (isFounder ? null : `${player} joined the game.`),
  redact: ({ player, isFounder }) => ({ player, isFounder }),
});

export const playerLeft: EventType<{ player: string }> = roster.event({
  name: "player-left",
  schema: z.object({ player: z.string() }),
  apply(draft, { player }) {
    const seat = draft.players.findIndex(({ name }) => name === player);
    draft.former.push(...draft.players.splice(seat, 1));
  },
  news: ({ player }) => `${player} left the game.`,
});

export const activityChanged = roster.event({
  name: "activity-changed",
  schema: z.object({
    player: z.string(),
    isActive: z.boolean(),
    /** They are active only so that their endorsement can vote, and have not come back. */
    isStillAway: z.literal(true).optional(),
  }),
  apply(draft, event) {
    const found = draft.players.find(({ name }) => name === event.player);
    if (found) found.isActive = event.isActive;
  },
  news: (event) => `${event.player} became ${event.isActive ? "active" : "inactive"}.`,
});

export const addressesChanged = roster.event({
  name: "addresses-changed",
  schema: z.object({ player: z.string(), addresses }),
  apply(draft, { player, addresses: onFile }) {
    const found = draft.players.find(({ name }) => name === player);
    if (found) found.addresses = onFile;
  },
  redact: ({ player }) => ({ player }),
});

export function players(game: Game): readonly Player[] {
  return game.get(roster).players;
}

export function playerNames(game: Game): string[] {
  return players(game).map(({ name }) => name);
}

export function activeNames(game: Game): string[] {
  return players(game).flatMap((player) => (player.isActive ? [player.name] : []));
}

export function findPlayer(game: Game, name: string): Player | undefined {
  return players(game).find((player) => player.name === name);
}

export function isPlayer(game: Game, name: string): boolean {
  return findPlayer(game, name) !== undefined;
}

export function isActive(game: Game, name: string): boolean {
  return findPlayer(game, name)?.isActive ?? false;
}

export function playerAt(game: Game, address: string): Player | undefined {
  return players(game).find((player) => player.addresses.includes(address));
}

/** Where the bot now writes to the players who had these addresses at some time. One that was no player's stays. */
export function forwardingAddresses(game: Game, written: readonly string[], time: number): string[] {
  const { archive } = game.venue;
  const filings = [...archive.find(playerJoined), ...archive.find(addressesChanged)]
    .filter(({ at }) => at <= time)
    .toSorted((a, b) => a.at - b.at);
  return written.map((address) => {
    const filed = filings.findLast(({ data }) => data.addresses.includes(address));
    return (filed && findPlayer(game, filed.data.player)?.addresses[0]) ?? address;
  });
}

/** The player, present or former, whose name this is in any case or spacing. */
export function ownerOfName(game: Game, name: string): Player | undefined {
  const { players: present, former } = game.get(roster);
  return [...present, ...former].find((player) => nameKey(player.name) === nameKey(name));
}
