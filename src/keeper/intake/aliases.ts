/** A player's mail can come from another spelling of the address on file. */

import { domainToASCII } from "node:url";
import type { Game } from "../../engine/game.ts";
import { playerAt, players } from "../../engine/roster.ts";
import { splitAddress } from "../../mail/reading/headers.ts";
import type { Message } from "../../mail/types.ts";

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

/** The mail as from the address on file. Where that is a guess it is in doubt, so the player is asked there. */
export function asFromPlayer(game: Game, message: Message): Message {
  const { address } = message.author;
  if (playerAt(game, address)) return message;
  const onFileBy = (spelling: (address: string) => string): string | undefined => {
    const [only, another] = players(game).flatMap(
      ({ addresses }) => addresses.find((one) => spelling(one) === spelling(address)) ?? [],
    );
    return another === undefined ? only : undefined;
  };
  const certain = onFileBy(mailboxOf);
  const onFile = certain ?? onFileBy(untagged);
  if (onFile === undefined) return message;
  const doubt = certain === undefined ? `It came from ${address}, which is not your address on file.` : null;
  return { ...message, author: { ...message.author, address: onFile }, doubt: message.doubt ?? doubt };
}
