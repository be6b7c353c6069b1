import { isAscii } from "node:buffer";
import { createTransport, type Mail, type NodemailerError, type SMTPPoolSentMessageInfo } from "nodemailer";
import MimeNode from "nodemailer/lib/mime-node";
import type { XOAuth2ProvisionCallback } from "nodemailer/lib/xoauth2";
import { blamesAccount } from "./account-refusals.ts";
import { diagnose } from "./diagnose.ts";
import { accessToken, renewingIfRefused } from "./oauth2/tokens.ts";
import { DEFAULT_TIMEOUT_MS, type Login, type OAuth2Client, type SmtpSettings } from "./settings.ts";
import type { TransportError } from "./transport-error.ts";
import { untilClosed } from "./until-closed.ts";

interface Refusal {
  address: string;
  reason: string;
}

/** Every recipient is in exactly one of these. */
interface Delivery {
  accepted: string[];
  /** Refused for now (4xx): try again later. */
  deferred: Refusal[];
  /** Refused for good (5xx). */
  rejected: Refusal[];
  /** Set if the account was refused part of the way through, so that no other letter would go either. */
  fault?: TransportError;
}

const MAILBOX_ADDRESS = /^[^\s<>@]+@[^\s<>@]+$/;

/** Hands letters to an SMTP server, in order, over one connection that it keeps open. */
export class Courier {
  readonly #settings: SmtpSettings;
  readonly #pool: Mail<SMTPPoolSentMessageInfo>;
  readonly #closing = new AbortController();

  constructor(settings: SmtpSettings, { timeoutMs = DEFAULT_TIMEOUT_MS }: { timeoutMs?: number } = {}) {
    this.#settings = settings;
    this.#pool = createPool(settings, timeoutMs);
  }

  /** Throws a TransportError if the server as a whole is at fault. It may have taken the letter even so. */
  async send(from: string, to: string[], mime: Buffer): Promise<Delivery> {
    const addressable = to.filter((address) => MAILBOX_ADDRESS.test(address));
    const refusalOf = addressable.length > 0 ? await this.#submit(from, addressable, mime) : () => undefined;
    const delivery: Delivery = { accepted: [], deferred: [], rejected: [] };
    for (const address of to) {
      const reason = MAILBOX_ADDRESS.test(address) ? refusalOf(address) : "Not a mail address";
      if (reason === undefined) delivery.accepted.push(address);
      else
        delivery[reason.startsWith("4") || blamesAccount(reason, [address]) ? "deferred" : "rejected"].push({
          address,
          reason,
        });
    }
    const blame = delivery.deferred.find(({ address, reason }) => blamesAccount(reason, [address]));
    return blame
      ? { ...delivery, fault: diagnose(new Error(blame.reason), "smtp", this.#settings) }
      : delivery;
  }

  /** Connects and logs in, and sends nothing. */
  async verify(): Promise<void> {
    try {
      await this.#loggedIn(() => this.#pool.verify());
    } catch (error) {
      throw diagnose(error, "smtp", this.#settings);
    }
  }

  /** Hangs up for good. A call in flight rejects at once. */
  close(): void {
    this.#closing.abort();
    this.#pool.close({ force: true });
  }

  async #submit(from: string, to: string[], raw: Buffer): Promise<(address: string) => string | undefined> {
    const envelope = { from, to: to.map((address) => ({ address })), use8BitMime: !isAscii(raw) };
    try {
      const sent = await this.#loggedIn(() => this.#pool.sendMail({ envelope, raw }));
      return (address) => replyAbout(address, sent.rejectedErrors);
    } catch (error) {
      if (!refusesOnlyThisLetter(error, to)) throw diagnose(error, "smtp", this.#settings);
      return (address) => replyAbout(address, error.rejectedErrors) ?? error.response;
    }
  }

  #loggedIn<T>(work: () => Promise<T>): Promise<T> {
    const { login } = this.#settings;
    const isRefusal = (error: unknown): boolean => diagnose(error, "smtp", this.#settings).kind === "login";
    return untilClosed(this.#closing.signal, () =>
      login !== null && "oauth2" in login ? renewingIfRefused(login.oauth2, work, isRefusal) : work(),
    );
  }
}

function refusesOnlyThisLetter(
  thrown: unknown,
  to: string[],
): thrown is NodemailerError & { response: string } {
  if (!(thrown instanceof Error)) return false;
  const { command, response = "" }: NodemailerError = thrown;
  return (
    (command === "RCPT TO" || command === "DATA") && /^[45]/.test(response) && !blamesAccount(response, to)
  );
}

function replyAbout(address: string, refusals: NodemailerError[] = []): string | undefined {
  if (refusals.length === 0) return undefined;
  // nodemailer names a recipient as it spelt them on the wire, which may be quoted or in Punycode.
  const [onTheWire] = new MimeNode().setEnvelope({ to: { address } }).getEnvelope().to;
  return refusals.find(({ recipient }) => recipient === onTheWire)?.response;
}

function createPool(
  { host, port, tls, ca, login }: SmtpSettings,
  timeoutMs: number,
): Mail<SMTPPoolSentMessageInfo> {
  const pool = createTransport({
    pool: true,
    maxConnections: 1,
    maxRequeues: 1,
    host,
    port,
    secure: tls === "implicit",
    requireTLS: tls === "starttls",
    ignoreTLS: tls === "none",
    tls: ca === null ? {} : { ca },
    auth: login === null ? undefined : credentials(login),
    connectionTimeout: timeoutMs,
    greetingTimeout: timeoutMs / 2,
    socketTimeout: timeoutMs,
    socketCloseTimeout: 0,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  if (login !== null && "oauth2" in login) pool.set("oauth2_provision_cb", provideTokens(login.oauth2));
  return pool;
}

function credentials(login: Login): { user: string; pass: string } | { user: string; type: "OAuth2" } {
  return "password" in login
    ? { user: login.user, pass: login.password }
    : { user: login.user, type: "OAuth2" };
}

function provideTokens(client: OAuth2Client): XOAuth2ProvisionCallback {
  return (_user, renew, done) => {
    accessToken(client, { renew }).then(({ token, expiresAt }) => done(null, token, expiresAt), done);
  };
}
