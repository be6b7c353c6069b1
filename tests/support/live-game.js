// A game whose bot talks to real sockets, on a clock that tests move.
import Database from "better-sqlite3";
import { onTestFinished } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { statusJson } from "../../src/reports/views/status.ts";
import { commandsOf } from "./bot-commands.js";
import { BotProcess } from "./bot-process.js";
import { addressOf, FOUNDING, LIST, mime, MINUTE, writeGameConfig } from "./game.js";
import { startImapServer } from "./imap-server.js";
import { startSmtpServer } from "./smtp-server.js";

class LiveGame {
  now = FOUNDING;
  /** Every line that its bots have logged. */
  log = [];
  #bot = null;
  #mails = 0;
  /** Whether the list sends the bot its own posts. */
  listReturnsPosts = true;
  /** How far the bot's clock is ahead of `now`, which is the mail server's. */
  clockError = 0;
  #posts = { seen: 0, ids: new Set(), sentAt: FOUNDING };

  constructor(configPath, imap, smtp) {
    this.configPath = configPath;
    this.config = loadConfig(configPath);
    this.imap = imap;
    this.smtp = smtp;
  }

  /** Another bot on this game, in this process. */
  open(options) {
    const ask = commandsOf({ configPath: this.configPath, ...options }, (line) =>
      this.log.push(JSON.parse(line)),
    );
    onTestFinished(() => ask("close"));
    return { ask, kill: () => ask("close") };
  }

  /** Starts the game's bot in this process, which is far quicker. Its `kill` is a clean stop. */
  start(options) {
    return (this.#bot = this.open(options));
  }

  /** Ends the game's bot, and starts another as a process, which can die as real ones do. Takes `fileBytes` and `doom`. */
  async restart(options) {
    await this.kill();
    const bot = new BotProcess({
      configPath: this.configPath,
      onLog: (line) => this.log.push(line),
      ...options,
    });
    onTestFinished(() => bot.kill());
    this.#bot = bot;
  }

  /** Ends the game's bot. The next round starts another. */
  async kill() {
    await this.#bot?.kill();
    this.#bot = null;
  }

  ask(command) {
    if (this.now !== this.#posts.sentAt) this.#returnPosts();
    this.#posts.sentAt = this.now;
    return (this.#bot ?? this.start()).ask(command, this.now + this.clockError);
  }

  /** A post comes back once, dated when it was sent, and is in the mailbox by the time that anything else happens. */
  #returnPosts() {
    const { seen, ids, sentAt } = this.#posts;
    for (const { to, raw, messageId } of this.smtp.mails.slice(seen)) {
      if (!this.listReturnsPosts || !to.includes(LIST) || ids.has(messageId)) continue;
      ids.add(messageId);
      this.imap.deliver(raw, sentAt);
    }
    this.#posts.seen = this.smtp.mails.length;
  }

  /** Has the bot read, play and send once. Returns its faults. */
  round() {
    return this.ask("once");
  }

  /** A round, this much later. */
  after(milliseconds) {
    this.now += milliseconds;
    return this.round();
  }

  /** Puts a mail to the list in the bot's mailbox, at `at` or else a minute on. `fields` are nodemailer's. */
  async mail(name, subject, text, { at = (this.now += MINUTE), folder, ...fields } = {}) {
    const messageId = `<mail-${++this.#mails}@example.org>`;
    const from = { name, address: addressOf(name) };
    const raw = await mime({ from, to: LIST, subject, text, messageId, date: new Date(at), ...fields });
    this.#returnPosts();
    this.imap.deliver(raw, at, folder);
    return messageId;
  }

  /** Mails Ada's proposal and the start of its vote. */
  async callVote(name = "Hats") {
    await this.mail("Ada", `Proposal: ${name}`, "Everyone wears a hat.");
    await this.mail("Ada", `Re: Proposal: ${name}`, "I start the vote.");
  }

  vote(name, vote, fields) {
    return this.mail(name, "Re: Proposal: Hats", vote, fields);
  }

  status() {
    return readGame(this.config, statusJson);
  }

  proposal() {
    return this.status().proposals.at(-1);
  }

  /** Runs one statement on the game's database, and returns its rows if it has any. */
  sql(source) {
    const database = new Database(this.config.database);
    try {
      const statement = database.prepare(source);
      return statement.reader ? statement.all() : statement.run();
    } finally {
      database.close();
    }
  }

  events(type = "%") {
    return this.sql(`select * from events where type like '${type}'`);
  }

  /** The letters that the SMTP server has taken, of those whose subject matches. */
  sent(pattern = /^/) {
    return this.smtp.mails.filter(({ subject }) => pattern.test(subject));
  }

  sentTo(name) {
    return this.smtp.mails.filter(({ to }) => to.includes(addressOf(name)));
  }
}

/** Takes what `writeGameConfig` takes, the SMTP server's `onMail` and the IMAP server's `folders`. The first round founds the game. */
export async function liveGame({ onMail, folders, ...options } = {}) {
  const [imap, smtp] = await Promise.all([
    startImapServer({ folders, now: () => game.now }),
    startSmtpServer({ onMail }),
  ]);
  onTestFinished(() => Promise.all([imap.close(), smtp.close()]));
  const game = new LiveGame(
    writeGameConfig({ imap: imap.config, smtp: smtp.config, ...options }),
    imap,
    smtp,
  );
  return game;
}

/** A live game whose vote on Hats has just been announced. With `bot`, its bot is a process with those options. */
export async function gameInVoting({ bot, timeoutMs, ...options } = {}) {
  const game = await liveGame(options);
  game.start({ timeoutMs });
  await game.round();
  if (bot) await game.restart(bot);
  await game.callVote();
  await game.round();
  return game;
}
