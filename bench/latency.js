import { once } from "node:events";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import Database from "better-sqlite3";
import { ImapFlow } from "imapflow";
import { simpleParser } from "mailparser";
import { createTransport } from "nodemailer";
import { pino } from "pino";
import { SMTPServer } from "smtp-server";
import { Bot } from "../dist/bot/bot.js";
import { loadConfig } from "../dist/config/load.js";
import { startStack } from "../tests/system/stack/stack.js";
import { figure, inTurns, scratchFolder } from "./harness.js";
import { BOT, mails, writeConfig } from "./workload.js";

const HOST = "127.0.0.1";
const PLAYERS = 20;

/** Passes IMAP through, and notes when Dovecot announces a mail. */
async function watchNotices(port) {
  const watch = { noticedAt: 0 };
  watch.server = createServer({ noDelay: true }, (client) => {
    const dovecot = connect({ host: HOST, port, noDelay: true });
    dovecot.on("data", (data) => (watch.noticedAt ||= data.includes(" EXISTS") ? performance.now() : 0));
    for (const socket of [client, dovecot]) socket.on("error", () => {});
    client.pipe(dovecot).pipe(client);
  });
  await once(watch.server.listen(0, HOST).unref(), "listening");
  return watch;
}

/** Takes letters, and tells when the answer to a given mail has been submitted. */
async function startSink() {
  const waiting = new Map();
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    closeTimeout: 1,
    async onData(stream, _session, done) {
      const text = Buffer.concat(await stream.toArray()).toString();
      waiting.get(/^In-Reply-To: (\S+)/im.exec(text)?.[1])?.({ at: performance.now(), text });
      done();
    },
  });
  server.on("error", () => {});
  await once(server.listen(0, HOST), "listening");
  return {
    server,
    port: server.server.address().port,
    answerTo: (id) => new Promise((resolve) => waiting.set(id, resolve)),
  };
}

/** The least that any bot could do: fetch, parse, commit and a pooled send. */
async function startBareBot({ port, user, password }, smtpPort) {
  const db = new Database(join(scratchFolder(), "bare.sqlite"));
  db.exec("pragma journal_mode = WAL; pragma synchronous = FULL; create table mail (raw blob)");
  const insert = db.prepare("insert into mail values (?)");
  const getSocket = (_options, give) => {
    const connection = connect({ host: HOST, port: smtpPort, noDelay: true }, () =>
      give(null, { connection }),
    );
  };
  const smtp = createTransport({ host: HOST, port: smtpPort, pool: true, getSocket });
  const imap = new ImapFlow({
    host: HOST,
    port,
    secure: false,
    doSTARTTLS: false,
    disableCompression: true,
    auth: { user, pass: password },
    logger: false,
  });
  // Closing the connection interrupts the last IDLE.
  const idle = () => imap.idle().catch(() => {});
  imap.on("exists", async ({ count }) => {
    const { source } = await imap.fetchOne(String(count), { source: true });
    const { messageId, from } = await simpleParser(source, { skipTextToHtml: true });
    insert.run(source);
    await smtp.sendMail({
      from: BOT,
      to: from.text,
      subject: "Receipt",
      inReplyTo: messageId,
      text: "Your vote is counted.",
    });
    void idle();
  });
  await imap.connect();
  await imap.mailboxOpen("INBOX");
  void idle();
  return () => [imap.close(), smtp.close()];
}

function timeVotes(stack, user, watch, sink) {
  const [queue, postfix] = [
    mails({ players: PLAYERS }),
    createTransport({ host: HOST, port: stack.ports.smtp, ignoreTLS: true }),
  ];
  return async () => {
    for (;;) {
      const { kind, raw } = queue.next().value;
      const answered = sink.answerTo(/Message-ID: (\S+)/.exec(raw.toString())[1]);
      watch.noticedAt = 0;
      await postfix.sendMail({ envelope: { from: stack.address("ada"), to: stack.address(user) }, raw });
      const { at, text } = await answered;
      if (kind !== "vote") continue;
      if (!/is\s+counted/.test(text)) throw new Error(`A vote was not counted:\n${text}`);
      return at - watch.noticedAt;
    }
  };
}

export async function* latency() {
  const [stack, sink, stop] = [await startStack(), await startSink(), new AbortController()];
  try {
    const watches = [await watchNotices(stack.ports.imap), await watchNotices(stack.ports.imap)];
    const through = (watch, user) => ({
      ...stack.imapConfig("none", user),
      port: watch.server.address().port,
      caFile: undefined,
    });
    const keys = {
      starts: undefined,
      imap: through(watches[0], "bot"),
      smtp: { host: HOST, port: sink.port, tls: "none" },
    };
    const bot = new Bot(loadConfig(writeConfig(scratchFolder(), { players: PLAYERS, keys })), {
      log: pino({}, { write() {} }),
    });
    await bot.once();
    const running = bot.run(stop.signal);
    const stopBare = await startBareBot(through(watches[1], "di"), sink.port);
    const [ours, bare] = await inTurns(
      31,
      timeVotes(stack, "bot", watches[0], sink),
      timeVotes(stack, "di", watches[1], sink),
    );
    stop.abort();
    stopBare();
    await running;
    bot.close();
    yield figure(
      "From Dovecot's IDLE notice to the receipt's submission",
      ours,
      "a bare fetch, parse, commit and send",
      bare,
      "ms",
      1.5,
    );
  } finally {
    stop.abort();
    sink.server.close();
    await stack.stop();
  }
}
