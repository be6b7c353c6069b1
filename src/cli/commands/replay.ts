import { mkdirSync, statSync } from "node:fs";
import { loadConfig } from "../../config/load.ts";
import { readMoment } from "../../config/values.ts";
import { Keeper, REPLAYED } from "../../keeper/keeper.ts";
import { forReplay, replay as replayFiles, type Replayed } from "../../keeper/replay.ts";
import { UserError } from "../../config/user-error.ts";
import { heading, list, type Block } from "../../engine/document.ts";
import { registry } from "../../mechanics/registry.ts";
import { IS_LIVE } from "../../store/facts.ts";
import { IN_MEMORY, Store } from "../../store/store.ts";
import { statusJson } from "../../reports/views/status.ts";
import { createLog } from "../log.ts";
import { openMailFiles } from "../mail.ts";
import { printBlocks, printJson } from "../output.ts";
import { overview } from "./status.ts";

interface Options {
  config: string;
  until?: string;
  outbox?: string;
  seed?: string;
  db?: string;
  json?: boolean;
}

function readTime(text: string, zone: string): number {
  const time = readMoment(text, zone);
  if (time === undefined)
    throw new UserError(`--until must be a time such as 2026-01-08T10:00:00Z, not "${text}".`);
  return time;
}

/** Looks as a reader first, since opening a game to write already changes it. */
function openScratch(path: string): Store {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory())
    throw new UserError(`${path} is a folder. Give --db a file, such as scratch.sqlite.`);
  if (stats !== undefined && stats.size > 0) {
    const store = Store.openToRead(path, registry);
    const isLive = store.facts.get(IS_LIVE);
    store.close();
    if (isLive)
      throw new UserError(
        `${path} holds a live game, and nothing may be replayed into one. Give --db a new file.`,
      );
  }
  return Store.openToWrite(path, registry);
}

function showProgress(mails: number): void {
  if (process.stderr.isTTY) process.stderr.write(`\rPlayed ${mails} mails`);
  else if (mails >= 5000 && mails % 5000 === 0)
    process.stderr.write(`${JSON.stringify({ level: 30, mails, msg: "Replaying" })}\n`);
}

function summary(mail: readonly Replayed[]): Block[] {
  const counts = new Map<string, number>();
  for (const { outcome } of mail) counts.set(outcome, (counts.get(outcome) ?? 0) + 1);
  const notable = mail.flatMap(({ messageId, outcome, reason }, index) =>
    ["refused", "unclear", "held", "failed"].includes(outcome)
      ? [`Mail ${index + 1} ${messageId ?? ""} ${outcome}: ${reason}`]
      : [],
  );
  return [
    heading("Mail"),
    [...counts].map(([outcome, count]) => `${count} ${outcome}`).join(", ") || "None.",
    ...list(notable),
  ];
}

export async function replay(paths: string[], options: Options): Promise<void> {
  const config = forReplay(loadConfig(options.config));
  const until = options.until === undefined ? undefined : readTime(options.until, config.timezone);
  const files = openMailFiles(paths);
  if (options.outbox !== undefined) mkdirSync(options.outbox, { recursive: true });
  const store = options.db === undefined ? Store.openToWrite(IN_MEMORY, registry) : openScratch(options.db);
  try {
    const log = createLog("warn");
    // A scratch game comes out the same each time; one that is kept gets dice that nobody can foresee.
    const keeper = new Keeper(
      config,
      store,
      REPLAYED,
      options.seed ?? (options.db === undefined ? "replay" : undefined),
      log,
    );
    const mail = await replayFiles(keeper, files, {
      log,
      until,
      outbox: options.outbox,
      onProgress: showProgress,
    });
    if (process.stderr.isTTY) process.stderr.write("\r\u001b[K");
    if (options.json) printJson({ ...statusJson(keeper.game), mail });
    else printBlocks([...overview(keeper.game), ...summary(mail)]);
  } finally {
    store.close();
  }
}
