/** A player's mail can come from another spelling of the address on file. */

import { domainToASCII } from "node:url";
import type { Game } from "../../engine/game.ts";
import { playerAt, players } from "../../engine/roster.ts";
import { splitAddress } from "../../mail/reading/headers.ts";

/** One spelling for all those that are certain to reach one mailbox. Gmail ignores dots, and all after a plus. */
function mailboxOf(address: string): string {
  const { local, domain } = splitAddress(address);
  if (domain === "gmail.com" || domain === "googlemail.com")
    return `${local.replace(/\+.*|\./g, "")}@gmail.com`;
  return `${local}@${domainToASCII(domain) || domain}`;
}

/** Most providers ignore a tag after a plus, but nothing in a mail says that this one does. */
function untagged(address: string): string {
  return mailboxOf(address).replace(/\+[^@]*(?=@)/, "");
}

export interface Alias {
  readonly onFile: string;
  /** Set where it is only a guess, so that the player is asked. */
  readonly doubt: string | null;
}

/** The address on file that this is another spelling of, if it is one. */
export function aliasOf(game: Game, address: string): Alias | null {
  if (playerAt(game, address)) return null;
  const onFileBy = (spelling: (address: string) => string): string | undefined => {
    const [only, another] = players(game).flatMap(
      ({ addresses }) => addresses.find((one) => spelling(one) === spelling(address)) ?? [],
    );
    return another === undefined ? only : undefined;
  };
  const certain = onFileBy(mailboxOf);
  const onFile = certain ?? onFileBy(untagged);
  if (onFile === undefined) return null;
  const doubt = certain === undefined ? `It came from ${address}, which is not your address on file.` : null;
  return { onFile, doubt };
}
