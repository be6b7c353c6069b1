/** IMAP has no command for the time, but a server dates a mail that is appended without a date (RFC 9051, 6.3.12). */

import type { ImapFlow } from "imapflow";
import { OWN_HEADER } from "../types.ts";
import { headerValue, splitMail } from "./header-block.ts";

const MARK = "clock";
/** Some servers add fields of their own. */
const LONGEST_PROBE = 4000;
/** It has no Date field, which some servers would go by. */
const PROBE = Buffer.from(
  `${OWN_HEADER}: ${MARK}\r\nSubject: The bot is reading this server's clock\r\n\r\nThis mail can be deleted.\r\n`,
);

export function isClockProbe(raw: Buffer): boolean {
  return raw.length < LONGEST_PROBE && headerValue(splitMail(raw).fields, OWN_HEADER) === MARK;
}

/** Null if the server does not let the bot write to the folder. */
export async function timeByProbe(client: ImapFlow, folder: string): Promise<number | null> {
  try {
    await client.append(folder, PROBE, ["\\Seen"]);
    const { exists } = await client.mailboxOpen(folder);
    if (exists === 0) return null;
    const [newest] = await client.fetchAll("*", { uid: true, internalDate: true });
    await removeProbes(client, exists);
    // If a mail has come since the probe, its date is as good.
    return newest?.internalDate instanceof Date ? newest.internalDate.getTime() : null;
  } catch (error) {
    if (client.usable) return null;
    throw error;
  }
}

/** Enough to take in a probe that an earlier process did not live to remove. */
const SWEPT = 10;

async function removeProbes(client: ImapFlow, exists: number): Promise<void> {
  const latest = await client.fetchAll(`${Math.max(1, exists - SWEPT)}:*`, { uid: true, size: true });
  const short = latest.filter(({ size = Infinity }) => size < LONGEST_PROBE).map(({ uid }) => uid);
  const read = short.length > 0 ? await client.fetchAll(short, { source: true }, { uid: true }) : [];
  const probes = read.filter(({ source }) => source && isClockProbe(source)).map(({ uid }) => uid);
  if (probes.length === 0) return;
  // Without UIDPLUS, to expunge one mail is to expunge all that anyone has marked as deleted.
  const marked = client.capabilities.has("UIDPLUS")
    ? []
    : await client.search({ deleted: true }, { uid: true });
  if (Array.isArray(marked) && marked.every((uid) => probes.includes(uid)))
    await client.messageDelete(probes, { uid: true });
  else await client.messageFlagsAdd(probes, ["\\Deleted"], { uid: true });
}
