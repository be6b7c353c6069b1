/** A provider's spam filter must not decide a vote. */

import { z } from "zod";
import { playerAt } from "../engine/roster.ts";
import { aliasOf } from "../keeper/intake/aliases.ts";
import type { Keeper } from "../keeper/keeper.ts";
import { isListNotice, letterBehind } from "../keeper/outbox/returns.ts";
import { originOf } from "../mail/reading/authorship.ts";
import { screen } from "../mail/reading/screening.ts";
import { parseHead } from "../mail/reading/mime.ts";
import { readBounce } from "../mail/transport/bounce.ts";
import type { Cursor, FetchedMail, Mailbox } from "../mail/transport/mailbox.ts";
import { defineFact } from "../store/facts.ts";

const PROGRESS = defineFact(
  "junk-cursors",
  z.object({
    since: z.number(),
    cursors: z.record(z.string(), z.object({ uidValidity: z.string(), lastUid: z.int() })),
  }),
);

interface Salvage {
  readonly mails: FetchedMail[];
  /** Call in the transaction that stores them. */
  noteRead(): void;
}

/** Mail in a player's name, or news of the bot's own letters. The rest is never stored, and so never answered. */
async function isWanted(keeper: Keeper, raw: Buffer): Promise<boolean> {
  const {
    config: { site },
    game,
    store,
  } = keeper;
  const head = await parseHead(raw).catch(() => null);
  if (head === null) return false;
  const origin = originOf(head, site);
  const screened = screen({ headers: head.headers, origin, site });
  if (screened?.kind === "automatic")
    return (
      isListNotice(keeper, raw) || (screened.isBounce && letterBehind(store, readBounce(raw)) !== undefined)
    );
  const author = origin.author?.address ?? "";
  return screened !== null || playerAt(game, author) !== undefined || aliasOf(game, author) !== null;
}

/** What is worth playing in the junk folders, of the unread mail that came by `until`. */
export async function salvageJunk(
  keeper: Keeper,
  folders: ReadonlyMap<string, Pick<Mailbox, "fetch">>,
  until: number,
): Promise<Salvage> {
  const { facts } = keeper.store;
  const before = facts.get(PROGRESS);
  // A game that has been played without its junk does not take up stale moves.
  const since = before?.since ?? keeper.game.state.time;
  const cursors: Record<string, Cursor> = { ...before?.cursors };
  const mails: FetchedMail[] = [];
  for (const [name, folder] of folders) {
    for (let isDone = false; !isDone;) {
      const { mails: found, cursor, complete } = await folder.fetch(cursors[name] ?? null, since);
      const tooNew = found.find(({ receivedAt }) => receivedAt > until);
      for (const mail of found)
        if (mail.receivedAt <= until && (await isWanted(keeper, mail.raw))) mails.push(mail);
      cursors[name] = tooNew ? { ...cursor, lastUid: tooNew.uid - 1 } : cursor;
      isDone = complete || tooNew !== undefined;
    }
  }
  const after = { since, cursors };
  return {
    mails: mails.sort((a, b) => a.receivedAt - b.receivedAt),
    noteRead() {
      if (JSON.stringify(after) !== JSON.stringify(before)) facts.set(PROGRESS, after);
    },
  };
}
