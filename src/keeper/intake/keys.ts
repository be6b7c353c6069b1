/** What only one player was sent: a link to the site, a private letter's Message-ID, a code. None may reach another. */

import { z } from "zod";
import type { Play } from "../../engine/play.ts";
import { playerAt, playerNames } from "../../engine/roster.ts";
import { isKey } from "../../mail/keys.ts";
import type { Message } from "../../mail/types.ts";
import { siteKey, siteKeyReplaced, siteLink } from "../../reports/asked/secrecy.ts";
import { defineFact } from "../../store/facts.ts";
import type { Keeper } from "../keeper.ts";
import type { Delivery } from "./delivery.ts";

export const CODE = /\bconfirm-[0-9a-f]{20}\b/i;
/** What wrapping and quoting put into a long word. */
const BREAKS = String.raw`[\s>]`;

/** Whether anyone but the bot and its author has been sent it. */
export function isSeenByOthers(play: Play, { isPublic, recipients, author }: Message): boolean {
  const own = [
    play.venue.addresses.bot,
    author.address,
    ...(playerAt(play, author.address)?.addresses ?? []),
  ];
  return isPublic || recipients.some((address) => !own.includes(address));
}

function ownersOfLinksIn(play: Play, { allText, subject }: Message): string[] {
  if (play.venue.siteUrl === null) return [];
  const unbroken = [subject, ...allText].join().replace(new RegExp(BREAKS, "g"), "");
  const likely = unbroken.match(/[0-9a-f]{32,}/g)?.join() ?? "";
  return likely === "" ? [] : playerNames(play).filter((player) => likely.includes(siteKey(play, player)));
}

function without(keys: readonly string[], message: Message): Message {
  const pattern = new RegExp(keys.map((key) => key.split("").join(`${BREAKS}*`)).join("|"), "g");
  const clean = (text: string): string => text.replace(pattern, "REMOVED");
  return {
    ...message,
    subject: clean(message.subject),
    ownWords: clean(message.ownWords),
    body: clean(message.body),
    stretches: message.stretches.map((stretch) => ({ ...stretch, words: clean(stretch.words) })),
  };
}

function replaceLink(play: Play, player: string): void {
  play.record(siteKeyReplaced, { player });
  play.tell(
    { player },
    {
      subject: "Your link to the website has been replaced",
      blocks: [
        "Your own link was in a mail that others may have seen, so it no longer works.",
        ...siteLink(play, player),
      ],
    },
  );
}

/** Takes players' links out of a mail's words, and replaces any that others may have seen. */
export function withKeysMadeSafe(play: Play, message: Message): { message: Message; hasKey: boolean } {
  const owners = ownersOfLinksIn(play, message);
  if (owners.length === 0) return { message, hasKey: message.allText.some((text) => CODE.test(text)) };
  const keys = owners.map((player) => siteKey(play, player));
  const author = playerAt(play, message.author.address)?.name;
  for (const owner of owners) if (owner !== author || isSeenByOthers(play, message)) replaceLink(play, owner);
  return { message: without(keys, message), hasKey: true };
}

/** Whether it replies to a private letter of its author's. A key that others have now seen proves nothing again. */
export function spendKeys({ keeper, play, message, post }: Delivery): boolean {
  const own = playerAt(play, post.address)?.addresses ?? [post.address];
  const isShown = isSeenByOthers(play, message);
  const proofs = message.thread.filter(isKey).map((key) => {
    const isOwn = own.some((address) => keeper.postroom.messageIds.wasSentTo(play, key, address));
    return useKey(keeper, key, { isShown: isShown || !isOwn }) && isOwn;
  });
  return proofs.includes(true);
}

/** Says whether the key was still good. */
function useKey({ store: { facts } }: Keeper, key: string, { isShown }: { isShown: boolean }): boolean {
  const shown = defineFact(`shown ${key}`, z.boolean());
  if (facts.get(shown)) return false;
  if (isShown) facts.set(shown, true);
  return true;
}
