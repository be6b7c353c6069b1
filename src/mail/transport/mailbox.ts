import { type ConnectionOptions, ImapConnection, type Listed } from "./imap-connection.ts";
import { DEFAULT_TIMEOUT_MS, type ImapSettings } from "./settings.ts";
import { TransportError } from "./transport-error.ts";
import { untilClosed } from "./until-closed.ts";

/** How far a mailbox has been read. UIDs mean nothing under another UIDVALIDITY. */
export interface Cursor {
  uidValidity: string;
  lastUid: number;
}

export interface FetchedMail {
  uid: number;
  /** The server's INTERNALDATE, which counts whole seconds. */
  receivedAt: number;
  size: number;
  raw: Buffer;
  /** The mail is over the size limit, and `raw` holds only its headers. */
  truncated: boolean;
}

export interface Batch {
  mails: FetchedMail[];
  cursor: Cursor;
  /** At some moment after the call began, the mailbox held nothing beyond this batch. */
  complete: boolean;
}

interface MailboxOptions {
  maxBytes: number;
  /** Called when mail arrives or the connection is lost, even during a fetch. */
  onNews: () => void;
  now: () => number;
  timeoutMs?: number;
  isJunk?: boolean;
}

const BATCH = { mails: 500, bytes: 8_000_000 };

/** A few newly announced mails are asked for with their listing, which saves a round trip if they are short. */
const SHORTCUT = { mails: 20, bytes: 64_000 };

/** Reads a mailbox, leaving its mail as it is, and IDLEs between calls. Make one call at a time. */
export class Mailbox {
  readonly #settings: ImapSettings;
  readonly #maxBytes: number;
  readonly #connectionOptions: ConnectionOptions;
  readonly #closing = new AbortController();
  readonly #junk = new Map<string, Mailbox>();
  #connection: ImapConnection | null = null;
  /** The cursor last returned, and what was listed beyond it, so that a long backlog is listed once. */
  #progress: { lastUid: number; since: number; waiting: Listed[] } | null = null;

  constructor(settings: ImapSettings, { maxBytes, timeoutMs, ...options }: MailboxOptions) {
    this.#settings = settings;
    this.#maxBytes = maxBytes;
    this.#connectionOptions = { ...options, timeoutMs: timeoutMs ?? DEFAULT_TIMEOUT_MS };
  }

  /** The next mails after the cursor, in UID order, leaving out those received before `since`. */
  fetch(cursor: Cursor | null, since: number): Promise<Batch> {
    return this.#connected(async (connection) => {
      const { uidValidity } = connection;
      const after = cursor?.uidValidity === uidValidity ? cursor.lastUid : 0;
      const progress =
        this.#progress?.lastUid === after && this.#progress.since === since ? this.#progress : null;
      const backlog = progress?.waiting ?? [];
      const listed = backlog.length > 0 ? backlog : await this.#list(connection, after, progress !== null);

      const wanted = listed.filter((mail) => mail.receivedAt >= startOfSecond(since));
      const taken = this.#firstBatch(wanted);
      const waiting = wanted.slice(taken.length);
      const mails = await this.#download(connection, taken);
      const lastUid = (waiting.length > 0 ? taken : listed).at(-1)?.uid ?? after;
      this.#progress = { lastUid, since, waiting };
      return { mails, cursor: { uidValidity, lastUid }, complete: backlog.length + waiting.length === 0 };
    });
  }

  /** A cursor at the end of the mailbox, and the headers of its newest mail. */
  peek(): Promise<{ cursor: Cursor; headers: Buffer | null }> {
    return this.#connected(async (connection) => {
      await connection.catchUp();
      const { uid, headers } = (await connection.newest()) ?? { uid: 0, headers: null };
      return { cursor: { uidValidity: connection.uidValidity, lastUid: uid }, headers };
    });
  }

  /** The account's folders for spam, by path. Some servers make one only when the first spam comes. */
  async junkFolders(): Promise<ReadonlyMap<string, Mailbox>> {
    const isListCurrent =
      this.#junk.size > 0 && [...this.#junk.values()].every((one) => one.#connection?.isOpen);
    if (isListCurrent) return this.#junk;
    const paths = await this.#connected((connection) => connection.junkFolders());
    for (const folder of this.#junk.values()) folder.close();
    this.#junk.clear();
    const options = { ...this.#connectionOptions, maxBytes: this.#maxBytes, isJunk: true };
    for (const mailbox of paths)
      this.#junk.set(mailbox, new Mailbox({ ...this.#settings, mailbox }, options));
    return this.#junk;
  }

  /** What the server's clock says, or null if it will not tell. */
  async time(): Promise<number | null> {
    const connection = new ImapConnection(this.#settings, this.#connectionOptions);
    try {
      return await untilClosed(this.#closing.signal, () => connection.serverTime());
    } catch (error) {
      throw connection.diagnose(error);
    } finally {
      connection.close();
    }
  }

  /** Hangs up for good. A call in flight rejects at once. */
  close(): void {
    for (const folder of this.#junk.values()) folder.close();
    this.#closing.abort();
    this.#connection?.close();
  }

  async #list(connection: ImapConnection, after: number, wasUpToDate: boolean): Promise<Listed[]> {
    await connection.catchUp();
    const { announced } = connection;
    const takeShortcut = wasUpToDate && announced > 0 && announced <= SHORTCUT.mails;
    return connection.listAfter(after, takeShortcut ? Math.min(SHORTCUT.bytes, this.#maxBytes) : 0);
  }

  #firstBatch(wanted: Listed[]): Listed[] {
    const batch: Listed[] = [];
    let bytes = 0;
    for (const mail of wanted.slice(0, BATCH.mails)) {
      bytes += this.#isOversize(mail) ? 0 : mail.size;
      if (bytes > BATCH.bytes && batch.length > 0) break;
      batch.push(mail);
    }
    return batch;
  }

  async #download(connection: ImapConnection, listed: Listed[]): Promise<FetchedMail[]> {
    const oversize = listed.filter((mail) => this.#isOversize(mail));
    const lacking = listed.filter((mail) => !this.#isOversize(mail) && mail.raw === null);
    const headers = await connection.download(oversize.map(uidOf), "headers");
    const sources = await connection.download(lacking.map(uidOf), "source");
    return listed.map((mail) => {
      const truncated = this.#isOversize(mail);
      const raw = truncated ? headers.get(mail.uid) : (mail.raw ?? sources.get(mail.uid));
      if (raw !== undefined) return { ...mail, raw, truncated };
      // To skip it might lose a move. If it was only deleted, the next listing will not have it.
      throw new TransportError(
        "mailbox",
        `The IMAP server lists a mail (UID ${mail.uid}) but does not hand it over. If this lasts, move it to another folder.`,
      );
    });
  }

  #isOversize(mail: Listed): boolean {
    return mail.size > this.#maxBytes;
  }

  #connected<T>(work: (connection: ImapConnection) => Promise<T>): Promise<T> {
    return untilClosed(this.#closing.signal, async () => {
      if (this.#connection?.isOpen === true) {
        try {
          return await work(this.#connection);
        } catch (error) {
          // A connection can die unnoticed while it idles, so only a fresh one's failure counts.
          if (this.#closing.signal.aborted) throw error;
        }
      }
      const connection = this.#replaceConnection();
      try {
        await connection.open();
        return await work(connection);
      } catch (error) {
        const fault = connection.diagnose(error);
        connection.close();
        throw fault;
      }
    });
  }

  #replaceConnection(): ImapConnection {
    this.#connection?.close();
    this.#progress = null;
    this.#connection = new ImapConnection(this.#settings, this.#connectionOptions);
    return this.#connection;
  }
}

function uidOf(mail: Listed): number {
  return mail.uid;
}

function startOfSecond(time: number): number {
  return Math.floor(time / 1000) * 1000;
}
