import hoodiecrow from "hoodiecrow-imap";
import { DateTime } from "luxon";
import { Listener } from "./listener.js";

/** An IMAP server on a free loopback port, with an inbox and `folders`, as hoodiecrow describes them. The caller closes it. */
export async function startImapServer({
  user = "bot",
  password = "secret",
  idle = true,
  folders = {},
  now = Date.now,
} = {}) {
  const server = new TestImapServer({ user, password, idle, folders, now });
  await server.up();
  return server;
}

class TestImapServer extends Listener {
  /** Every line that clients have sent, without its tag. */
  commands = [];
  #imap;
  #now;
  #dropAt = null;

  constructor({ user, password, idle, folders, now }) {
    super(user, password);
    this.#imap = hoodiecrow({
      plugins: ["SASL-IR", "XOAUTH2", "SPECIAL-USE", ...(idle ? [idlePlugin] : [])],
      storage: { INBOX: {}, "": { separator: "/", folders: structuredClone(folders) } },
      users: { [user]: { password, xoauth2: { accessToken: null } } },
    });
    this.#imap.setMaxListeners(0);
    this.#now = now;
    const append = this.#imap.appendMessage.bind(this.#imap);
    this.#imap.appendMessage = (folder, flags, date, ...rest) =>
      append(folder, flags, date || imapDate(now()), ...rest);
  }

  get settings() {
    return { ...super.settings, mailbox: "INBOX" };
  }

  /** The mailbox's mail, each with its `uid` and `flags`. */
  get messages() {
    return this.#inbox.messages;
  }

  /** Puts a mail in the mailbox, and returns its UID. IMAP keeps only the whole seconds of `receivedAt`. */
  deliver(raw, receivedAt = this.#now(), folder = "INBOX") {
    const bytes = Buffer.from(raw).toString("latin1").replace(/\r?\n/g, "\r\n");
    return this.#imap.appendMessage(folder, [], imapDate(receivedAt), bytes).message.uid;
  }

  /** Deletes a mail, as a person with a mail client might. */
  remove(uid) {
    const index = this.messages.findIndex((message) => message.uid === uid);
    this.messages.splice(index, 1);
    this.#imap.notify({ tag: "*", attributes: [index + 1, { type: "ATOM", value: "EXPUNGE" }] }, this.#inbox);
  }

  /** Cuts any connection that sends a matching command, until called with null. */
  dropAt(pattern) {
    this.#dropAt = pattern;
  }

  /** Answers a command with NO or BAD from now on. */
  refuse(command, text, status = "NO") {
    this.#imap.setCommandHandler(command, (connection, parsed, data, done) => {
      connection.send(
        { tag: parsed.tag, command: status, attributes: [{ type: "TEXT", value: text }] },
        command,
        parsed,
        data,
      );
      done();
    });
  }

  messagesIn(folder) {
    return this.#imap.getMailbox(folder).messages;
  }

  /** Refuses new logins, until called with false. */
  refusePassword(refuses = true) {
    this.#imap.users[this.user].password = refuses ? null : this.password;
  }

  /** Lets in whoever bears the token that `currentToken` returns at the time. */
  acceptToken(currentToken) {
    Object.defineProperty(this.#imap.users[this.user].xoauth2, "accessToken", { get: currentToken });
  }

  /** Numbers the mail afresh from 1, as a restore from backup does. */
  newUidValidity() {
    this.drop();
    this.#inbox.uidvalidity += 1;
    this.#inbox.uidnext = 1;
    for (const message of this.messages) message.uid = this.#inbox.uidnext++;
  }

  get #inbox() {
    return this.#imap.getMailbox("INBOX");
  }

  serve(socket) {
    socket.on("data", (chunk) => {
      const lines = chunk.toString("latin1").split("\r\n").filter(Boolean);
      this.commands.push(...lines.map((line) => line.replace(/^\S+ /, "")));
      if (lines.some((line) => this.#dropAt?.test(line))) socket.destroy();
    });
    this.#imap.createClient(socket);
  }
}

function imapDate(time) {
  return DateTime.fromMillis(Number(time), { zone: "utc", locale: "en-US" }).toFormat(
    "dd-MMM-yyyy HH:mm:ss ZZZ",
  );
}

/** hoodiecrow's own IDLE leaves a half-hour timer running, and goes on pushing news after DONE. */
function idlePlugin(server) {
  server.registerCapability("IDLE");
  server.setCommandHandler("IDLE", (connection, parsed, data, done) => {
    connection.directNotifications = true;
    connection.inputHandler = () => {
      connection.inputHandler = false;
      connection.directNotifications = false;
      const attributes = [{ type: "TEXT", value: "Done" }];
      connection.send({ tag: parsed.tag, command: "OK", attributes }, "IDLE", parsed, data);
    };
    connection.socket?.write("+ Idling\r\n");
    connection.processNotifications();
    done();
  });
}
