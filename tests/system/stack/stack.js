import { readFileSync } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { simpleParser } from "mailparser";
import { createTransport } from "nodemailer";
import * as servers from "./servers.js";
import { Site } from "./site.js";
import { until } from "./until.js";

const HOST = "127.0.0.1";

/**
 * Starts real mail servers on loopback, with no way out. The users are bot, ada, bo, cy and di, at game.test,
 * and `members` are on the list. With `rewritesFrom`, Mailman and Sympa put the list in every From, as for a
 * strict DMARC policy. Mail to busy@game.test is deferred. The caller stops it.
 */
export async function startStack({
  mailman = false,
  sympa = false,
  rewritesFrom = false,
  members = servers.USERS,
} = {}) {
  servers.requireServers({ mailman, sympa });
  const site = await Site.create();
  try {
    await servers.makeCertificate(site);
    await servers.createMlmmjList(site, members);
    await servers.startDovecot(site);
    await servers.startPostfix(site);
    if (mailman) await servers.startMailman(site, members, { rewritesFrom });
    if (sympa) await servers.startSympa(site, members, { rewritesFrom });
  } catch (error) {
    const logs = await site.logs();
    await site.remove();
    throw new Error(`The mail stack did not start.\n${logs}`, { cause: error });
  }
  return new Stack(site, servers.LISTS[(mailman && "mailman") || (sympa && "sympa") || "mlmmj"]);
}

class Stack {
  address = servers.addressOf;
  #site;
  #parsed = new Map();

  constructor(site, list) {
    this.#site = site;
    /** Mailman's or Sympa's list if it was asked for, and otherwise mlmmj's. */
    this.list = list;
    this.ports = site.ports;
    this.caFile = site.path("certificate.pem");
  }

  /** For a config file's `imap` key. */
  imapConfig(tls = "implicit", user = "bot") {
    return this.#serverConfig(tls === "implicit" ? this.ports.imaps : this.ports.imap, tls, user);
  }

  /** For a config file's `smtp` key. */
  smtpConfig(tls = "starttls", user = "bot") {
    const { submissions: implicit, submission: starttls, smtp: none } = this.ports;
    return this.#serverConfig({ implicit, starttls, none }[tls], tls, user);
  }

  /** Sends nodemailer's fields as a user, to the list unless they say otherwise. Returns the Message-ID. */
  async send(user, mail) {
    const transport = createTransport({
      host: HOST,
      port: this.ports.submissions,
      secure: true,
      tls: { ca: readFileSync(this.caFile) },
      auth: { user: this.address(user), pass: servers.PASSWORD },
    });
    const from = { name: user[0].toUpperCase() + user.slice(1), address: this.address(user) };
    return (await transport.sendMail({ from, to: this.list, ...mail })).messageId;
  }

  /** Replies to a mail from `inbox`, quoting it below the text, to the list unless `mail` says otherwise. */
  reply(user, original, text, mail = {}) {
    return this.send(user, {
      subject: `Re: ${original.subject}`,
      inReplyTo: original.messageId,
      references: [original.references ?? [], original.messageId].flat(),
      text: `${text}\n\n${original.text.replace(/^/gm, "> ")}`,
      ...mail,
    });
  }

  /** A user's mail as mailparser reads it, with `raw` added, oldest first. */
  async inbox(user) {
    const names = await this.#deliveries(user);
    return (await Promise.all(names.map((name) => this.#read(user, name)))).filter(Boolean);
  }

  /** The first mail of a user's, past or to come, that meets the predicate. */
  async waitFor(user, predicate = () => true, timeoutMs = 60_000) {
    try {
      return await until(`a mail to ${user}`, timeoutMs, async () =>
        (await this.inbox(user)).find(predicate),
      );
    } catch (error) {
      const subjects = (await this.inbox(user)).map(({ subject }) => subject);
      throw new Error(`No such mail came to ${user}. These did: ${subjects.join("; ")}`, { cause: error });
    }
  }

  /** What Dovecot and Postfix have logged. */
  logs() {
    return this.#site.logs();
  }

  stop() {
    return this.#site.remove();
  }

  #serverConfig(port, tls, user) {
    return {
      host: HOST,
      port,
      tls,
      user: this.address(user),
      password: servers.PASSWORD,
      caFile: this.caFile,
    };
  }

  /** Read from the Maildir, so that what the tests see owes nothing to the IMAP code under test. */
  async #deliveries(user) {
    const list = (folder) => readdir(this.#site.path("dovecot/mail", user, folder)).catch(() => []);
    const names = [...(await list("new")), ...(await list("cur"))].map((name) => name.split(":")[0]);
    // A name begins with the second and the microsecond of delivery.
    return [...new Set(names)].sort(new Intl.Collator("en", { numeric: true }).compare);
  }

  async #read(user, name) {
    const key = `${user}/${name}`;
    if (!this.#parsed.has(key)) {
      const read = (folder, file) =>
        readFile(this.#site.path("dovecot/mail", user, folder, file)).catch(() => null);
      // Dovecot moves a mail when a client opens the mailbox.
      const raw = (await read("new", name)) ?? (await read("cur", `${name}:2,`));
      // The mail by which the bot reads the server's clock is there only for a moment.
      if (raw === null) return null;
      this.#parsed.set(key, { ...(await simpleParser(raw, { skipTextToHtml: true })), raw });
    }
    return this.#parsed.get(key);
  }
}
