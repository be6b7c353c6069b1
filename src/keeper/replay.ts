import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Logger } from "pino";
import type { Config } from "../config/schema.ts";
import { DAY } from "../english/durations.ts";
import { headerValue, splitMail } from "../mail/transport/header-block.ts";
import type { Outcome } from "../store/inbox.ts";
import type { QueuedLetter } from "../store/outbox.ts";
import { Intake } from "./intake/intake.ts";
import type { Keeper } from "./keeper.ts";
import { mimeOf } from "./outbox/mime.ts";

const BATCH = 500;
/** A mail dated further ahead than this has a wrong date, and would have the bot play out every day between. */
const LONGEST_GAP = 30 * 365 * DAY;

interface MailFile {
  source: string;
  raw: Buffer;
  time: number | null;
}

export interface Replayed {
  messageId: string | null;
  outcome: Outcome;
  reason: string;
}

interface ReplayOptions {
  log: Logger;
  until?: number;
  /** A folder for the letters. */
  outbox?: string;
  onProgress?: (mails: number) => void;
}

/** Saved mail has been judged by no server that the bot knows, unless the config names one. */
export function forReplay(config: Config): Config {
  const { site } = config;
  return { ...config, site: { ...site, strict: site.strict && site.trustedServer !== null } };
}

async function writeLetter({ config, store }: Keeper, letter: QueuedLetter, folder: string): Promise<void> {
  const subject = "subject" in letter.content ? letter.content.subject : "relayed";
  const slug = subject
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, "-")
    .slice(0, 50)
    .replace(/^-|-$/g, "");
  writeFileSync(
    join(folder, `${String(letter.id).padStart(7, "0")}-${slug}.eml`),
    await mimeOf(letter, config, store),
  );
}

/** Marks each letter sent, so that none goes out if the game is later run for real. */
async function emptyOutbox(keeper: Keeper, folder: string | undefined): Promise<void> {
  const { store } = keeper;
  for (let due = store.outbox.due(0, BATCH); due.length > 0; due = store.outbox.due(0, BATCH)) {
    if (folder !== undefined) for (const letter of due) await writeLetter(keeper, letter, folder);
    store.transaction(() => {
      for (const { id } of due) {
        store.outbox.markSent(id);
        store.outbox.release(id);
      }
    });
  }
}

/** Plays mail files through the bot's own pipeline, with each mail's time as the clock. */
export async function replay(
  keeper: Keeper,
  files: Iterable<MailFile>,
  { log, until, outbox, onProgress }: ReplayOptions,
): Promise<Replayed[]> {
  const { store, config } = keeper;
  const intake = new Intake(keeper, log);
  const entries: (number | Replayed)[] = [];
  const waiting: { place: number; raw: Buffer; receivedAt: number }[] = [];
  const found = (at: number): number => {
    if (keeper.foundedAt === null) keeper.found(config.starts ?? at);
    return keeper.game.state.time;
  };
  const flush = async (): Promise<void> => {
    store.transaction(() => {
      for (const { place, ...arrival } of waiting.splice(0)) entries[place] = store.inbox.add(arrival);
    });
    await intake.playPending();
    await emptyOutbox(keeper, outbox);
    onProgress?.(entries.length);
  };

  if (outbox !== undefined) mkdirSync(outbox, { recursive: true });
  await intake.playPending();
  let last: number | undefined;
  for (const { raw, time } of files) {
    last ??= found(time ?? until ?? Date.now());
    const receivedAt: number = time === null || time > last + LONGEST_GAP ? last : time;
    const isLate = receivedAt > (until ?? Infinity);
    if (!isLate) waiting.push({ place: entries.length, raw, receivedAt });
    entries.push({
      messageId: isLate ? messageIdIn(raw) : null,
      outcome: "ignored",
      reason: "It came after --until.",
    });
    if (!isLate) last = Math.max(last, receivedAt);
    if (waiting.length >= BATCH) await flush();
  }
  found(until ?? Date.now());
  await flush();
  if (until !== undefined) keeper.advanceTo(until);
  await emptyOutbox(keeper, outbox);
  keeper.saveSnapshot();
  return entries.map((entry) => {
    if (typeof entry !== "number") return entry;
    const { messageId = null, outcome, reason } = store.inbox.get(entry) ?? {};
    return { messageId, outcome: outcome ?? "failed", reason: reason ?? "" };
  });
}

function messageIdIn(raw: Buffer): string | null {
  return /<[^>]*>/.exec(headerValue(splitMail(raw).fields, "Message-ID"))?.[0] ?? null;
}
