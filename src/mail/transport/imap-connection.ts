import { ImapFlow, type ImapFlowError, type ListResponse } from "imapflow";
import { diagnose, refusesImap } from "./diagnose.ts";
import { accessToken, renewingIfRefused } from "./oauth2/tokens.ts";
import type { ImapSettings } from "./settings.ts";
import { timeByProbe } from "./server-time.ts";
import { TransportError } from "./transport-error.ts";

/** A mail as the server lists it. */
export interface Listed {
  uid: number;
  receivedAt: number;
  size: number;
  /** The whole mail, if it came with the listing. */
  raw: Buffer | null;
}

export interface ConnectionOptions {
  timeoutMs: number;
  now: () => number;
  onNews: () => void;
  /** The folder is one that the bot found, and not the one in the config. */
  isJunk?: boolean;
}

/** Long enough not to IDLE between the commands of one call. The server reports what came meanwhile. */
const IDLE_DELAY_MS = 20;

/** For servers that flag no folder as junk, where imapflow guesses at one alone. */
const JUNK_NAME = /^(?:junk(?: e-?mail| mail)?|spam|bulk(?: mail)?)$/i;

/** One connection, with the mailbox open read-only. imapflow cannot reconnect, so neither can this. */
export class ImapConnection {
  readonly #settings: ImapSettings;
  readonly #options: ConnectionOptions;
  #client: ImapFlow | null = null;
  /** imapflow emits the cause of a failure, and rejects the command in flight with only "closed". */
  #fault: Error | null = null;
  #isClosed = false;
  #announced = 0;

  constructor(settings: ImapSettings, options: ConnectionOptions) {
    this.#settings = settings;
    this.#options = options;
  }

  get isOpen(): boolean {
    return this.#client?.usable === true && this.#client.mailbox !== false;
  }

  get uidValidity(): string {
    return String(this.#opened().mailbox.uidValidity);
  }

  /** How many mails the server has announced since the last listing. */
  get announced(): number {
    return this.#announced;
  }

  async open(): Promise<void> {
    const client = await this.#logIn();
    await client.mailboxOpen(this.#settings.mailbox, { readOnly: true }).catch((error: ImapFlowError) => {
      if (error.responseStatus === undefined || refusesImap(error.responseText ?? "")) throw error;
      throw new TransportError(
        "mailbox",
        `The IMAP server could not open the folder "${this.#settings.mailbox}" (${error.responseText}). ${this.#options.isJunk ? "Players' mail may be filed there, so the game waits. Mend or delete that folder." : "Check imap.mailbox."}`,
      );
    });
    client.on("exists", ({ count, prevCount }) => {
      if (count < prevCount) return;
      this.#announced += count - prevCount;
      this.#options.onNews();
    });
    client.on("close", () => {
      if (!this.#isClosed) this.#options.onNews();
    });
  }

  /** A server lists only the mail that it has announced, and may announce none until it is asked. */
  async catchUp(): Promise<void> {
    await this.#opened().client.noop();
  }

  /** Lists the mail after a UID, in order. Any mail shorter than `wholeBelow` bytes comes with its listing. */
  async listAfter(uid: number, wholeBelow: number): Promise<Listed[]> {
    const { client, mailbox } = this.#opened();
    this.#announced = 0;
    // Some servers refuse "*" in an empty mailbox.
    if (mailbox.exists === 0) return [];
    const query = { internalDate: true, size: true, source: wholeBelow > 0 && { maxLength: wholeBelow } };
    const listed: Listed[] = [];
    for await (const row of client.fetch(`${uid + 1}:*`, query, { uid: true })) {
      // "41:*" yields UID 40 when nothing is newer, and a change of flags yields a row with no size.
      if (row.uid <= uid || row.size === undefined) continue;
      listed.push({
        uid: row.uid,
        receivedAt: row.internalDate instanceof Date ? row.internalDate.getTime() : this.#options.now(),
        size: row.size,
        raw: row.source?.length && row.source.length < wholeBelow ? row.source : null,
      });
    }
    return listed.sort((a, b) => a.uid - b.uid);
  }

  async download(uids: number[], part: "source" | "headers"): Promise<Map<number, Buffer>> {
    if (uids.length === 0) return new Map();
    const rows = await this.#opened().client.fetchAll(uids, { [part]: true }, { uid: true });
    return new Map(rows.flatMap((row) => (row[part] ? [[row.uid, row[part]]] : [])));
  }

  /** The newest mail's UID and headers, or null in an empty mailbox. */
  async newest(): Promise<{ uid: number; headers: Buffer | null } | null> {
    const { client, mailbox } = this.#opened();
    const [row] = mailbox.exists === 0 ? [] : await client.fetchAll("*", { uid: true, headers: true });
    return row === undefined ? null : { uid: row.uid, headers: row.headers ?? null };
  }

  async junkFolders(): Promise<string[]> {
    const folders = await this.#folders(this.#opened().client);
    return folders
      .filter(({ specialUse, name }) => specialUse === "\\Junk" || JUNK_NAME.test(name))
      .map(({ path }) => path)
      .filter((path) => path !== this.#opened().mailbox.path);
  }

  /** Call in place of `open`. The bin is tried first, since Gmail keeps what is deleted from any other folder. */
  async serverTime(): Promise<number | null> {
    const client = await this.#logIn();
    const bin = (await this.#folders(client)).find(({ specialUse }) => specialUse === "\\Trash");
    return (bin && (await timeByProbe(client, bin.path))) ?? timeByProbe(client, this.#settings.mailbox);
  }

  async #folders(client: ImapFlow): Promise<ListResponse[]> {
    return (await client.list()).filter(
      ({ flags }) => !flags.has("\\Noselect") && !flags.has("\\NonExistent"),
    );
  }

  diagnose(thrown: unknown): TransportError {
    return diagnose(this.#fault ?? thrown, "imap", this.#settings);
  }

  close(): void {
    this.#isClosed = true;
    this.#client?.close();
  }

  async #logIn(): Promise<ImapFlow> {
    const { login } = this.#settings;
    if ("password" in login) return this.#connect({ pass: login.password });

    return renewingIfRefused(
      login.oauth2,
      async () => this.#connect({ accessToken: (await accessToken(login.oauth2)).token }),
      (error) => this.diagnose(error).kind === "login",
    );
  }

  async #connect(secret: { pass: string } | { accessToken: string }): Promise<ImapFlow> {
    if (this.#isClosed) throw lostConnection();
    const { host, port, tls, ca, login } = this.#settings;
    const { timeoutMs } = this.#options;
    this.#client?.close();
    this.#fault = null;
    this.#client = new ImapFlow({
      host,
      port,
      secure: tls === "implicit",
      doSTARTTLS: tls === "starttls",
      tls: ca === null ? {} : { ca },
      auth: { user: login.user, ...secret },
      connectionTimeout: timeoutMs,
      greetingTimeout: timeoutMs / 4,
      socketTimeout: timeoutMs,
      autoIdleDelay: IDLE_DELAY_MS,
      disableAutoEnable: true,
      disableCompression: true,
      logger: false,
    });
    this.#client.on("error", (error) => (this.#fault ??= error));
    await this.#client.connect();
    return this.#client;
  }

  /** imapflow answers some calls on a dead connection with nothing, which must not pass for "no mail". */
  #opened(): { client: ImapFlow; mailbox: Exclude<ImapFlow["mailbox"], false> } {
    const client = this.#client;
    if (client === null || !client.usable || client.mailbox === false) throw lostConnection();
    return { client, mailbox: client.mailbox };
  }
}

function lostConnection(): Error {
  return Object.assign(new Error("Connection closed"), { code: "NoConnection" });
}
