import { EventEmitter, once } from "node:events";
import { buffer } from "node:stream/consumers";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { Listener } from "./listener.js";

/** An SMTP server on a free loopback port that keeps what it is sent. The caller closes it. */
export async function startSmtpServer({
  user = "bot",
  password = "secret",
  requireLogin = true,
  onMail,
} = {}) {
  const server = new TestSmtpServer({ user, password, requireLogin, onMail });
  await server.up();
  return server;
}

class TestSmtpServer extends Listener {
  /** What it has accepted: `{ from, to, raw, messageId, subject, text, parsed }`, from and to being the envelope's. */
  mails = [];
  capRefusals = 0;
  #smtp;
  #arrivals = new EventEmitter().setMaxListeners(0);
  #faults = {};
  #currentToken = () => null;

  constructor({ user, password, requireLogin, onMail }) {
    super(user, password);
    if (onMail) this.#arrivals.on("mail", onMail);
    this.#smtp = new SMTPServer({
      disabledCommands: ["STARTTLS"],
      disableReverseLookup: true,
      allowInsecureAuth: true,
      authOptional: !requireLogin,
      authMethods: ["PLAIN", "LOGIN", "XOAUTH2"],
      onAuth: (login, _session, done) => done(this.#checkLogin(login), { user }),
      onMailFrom: (_sender, _session, done) => done(this.#faults.sender),
      onRcptTo: ({ address }, _session, done) => done(this.#faults.recipients?.(address)),
      onData: (stream, session, done) => void this.#receive(stream, session.envelope).then(done, done),
    });
    const connect = this.#smtp.connect.bind(this.#smtp);
    this.#smtp.connect = (...socketAndOptions) => {
      connect(...socketAndOptions);
      greetAtOnce([...this.#smtp.connections].at(-1));
    };
    // Cut connections are what the tests are about.
    this.#smtp.on("error", () => {});
  }

  /** The first mail, past or to come, that meets the predicate. */
  async waitFor(predicate = () => true, timeoutMs = 30_000) {
    const signal = AbortSignal.timeout(timeoutMs);
    while (!this.mails.some(predicate)) {
      await once(this.#arrivals, "mail", { signal }).catch(() => {
        throw new Error(`No such mail came. These did: ${this.mails.map((mail) => mail.subject).join("; ")}`);
      });
    }
    return this.mails.find(predicate);
  }

  /** Answers RCPT with a code: `refuseRecipients(450)` for all, or `refuseRecipients({ "bo@example.org": 550 })`. */
  refuseRecipients(codes, text = "Not this recipient") {
    this.#faults.recipients = (address) => reply(typeof codes === "number" ? codes : codes[address], text);
  }

  /** Answers the end of DATA with a code, for the mails that meet the predicate. */
  refuseData(code, predicate = () => true) {
    this.#faults.data = (mail) => (predicate(mail) ? reply(code, "Not this mail") : null);
  }

  /** Takes `most` recipients in any 24 hours by `clock`, and then gives `refusal`, at RCPT or at the end of DATA. */
  enforceCap({ most, clock, refusal: [code, text], at = "DATA" }) {
    const served = [];
    const refusalIfOver = (more) => {
      if (served.filter((time) => clock() - time < 86_400_000).length + more <= most) {
        served.push(...Array(more).fill(clock()));
        return null;
      }
      this.capRefusals += 1;
      return reply(code, text);
    };
    if (at === "DATA") this.#faults.data = ({ to }) => refusalIfOver(to.length);
    else this.#faults.recipients = () => refusalIfOver(1);
  }

  refuseSender(code) {
    this.#faults.sender = reply(code, "Not this sender");
  }

  refusePassword() {
    this.#faults.password = true;
  }

  /** Keeps each mail that meets the predicate, then cuts the connection before saying so. */
  dropAfterData(predicate = () => true) {
    this.#faults.dropAfterData = predicate;
  }

  /** Ends a hang, and all of the faults above. */
  recover() {
    this.hang(false);
    this.#faults = {};
  }

  /** Lets in whoever bears the token that `currentToken` returns at the time. */
  acceptToken(currentToken) {
    this.#currentToken = currentToken;
  }

  serve(socket) {
    this.#smtp.server.emit("connection", socket);
  }

  #checkLogin({ method, username, password, accessToken }) {
    const knowsSecret =
      method === "XOAUTH2" ? accessToken === this.#currentToken() : password === this.password;
    return username === this.user && knowsSecret && !this.#faults.password ? null : reply(535, "Bad login");
  }

  async #receive(stream, { mailFrom, rcptTo }) {
    const raw = await buffer(stream);
    const parsed = await simpleParser(raw, { skipTextToHtml: true });
    const { messageId, subject = "", text = "" } = parsed;
    const to = rcptTo.map(({ address }) => address);
    const mail = { from: mailFrom.address, to, raw, messageId, subject, text, parsed };
    const refusal = this.#faults.data?.(mail);
    if (refusal) return refusal;
    if (this.#faults.dropAfterData?.(mail)) this.drop();
    this.mails.push(mail);
    this.#arrivals.emit("mail", mail);
    return null;
  }
}

/** smtp-server holds each greeting back for 100 ms to catch spammers, and has no option against it. */
function greetAtOnce(connection) {
  connection.connectionReady();
  connection.connectionReady = () => {};
}

function reply(responseCode, text) {
  return responseCode === undefined ? null : Object.assign(new Error(text), { responseCode });
}
