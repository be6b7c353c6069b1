import { simpleParser, type ParsedMail } from "mailparser";
import type { Disposal } from "../store/inbox.ts";
import type { Person } from "./cast.ts";

/** A sandbox that is left running must not grow for ever. */
const MOST_KEPT = 500;

export interface Routing {
  /** The address of the list, the bot or one person. */
  readonly to: string;
  readonly readers: readonly string[];
  /** What the bot made of a person's mail. Null for the bot's own letters. */
  readonly fate: Pick<Disposal, "outcome" | "reason"> | null;
}

export interface Delivered extends Routing {
  readonly id: number;
  readonly at: number;
  readonly from: Person;
  readonly replyTo: string | null;
  readonly messageId: string | null;
  readonly subject: string;
  readonly text: string;
  /** Kept only for the bot's own letters. */
  readonly html: string | null;
}

function parse(raw: Buffer): Promise<Partial<ParsedMail>> {
  return simpleParser(raw, { skipTextToHtml: true, skipImageLinks: true }).catch(() => ({}));
}

/** Everyone's inbox, in memory. This is as far as any mail in the sandbox goes. */
export class Mailboxes {
  readonly #mails: Delivered[] = [];
  readonly #readBy = new WeakMap<Delivered, Set<string>>();

  /** A person's mail is dated by its arrival, and a letter by its own Date header. */
  async deliver(raw: Buffer, routing: Routing, now: number): Promise<Delivered> {
    const { from, replyTo, date, messageId, subject, text, html } = await parse(raw);
    const address = from?.value[0]?.address?.toLowerCase() ?? "";
    const isLetter = routing.fate === null;
    const mail: Delivered = {
      ...routing,
      id: (this.#mails.at(-1)?.id ?? 0) + 1,
      at: isLetter && date ? date.getTime() : now,
      from: { name: from?.value[0]?.name || address || "Nobody", address },
      readers: isLetter ? routing.readers : [...routing.readers, address],
      replyTo: replyTo?.value[0]?.address ?? null,
      messageId: messageId ?? null,
      subject: subject || "(no subject)",
      text: text?.trimEnd() ?? "",
      html: isLetter && html ? html : null,
    };
    if (this.#mails.push(mail) > MOST_KEPT) this.#mails.shift();
    return mail;
  }

  markRead(mails: readonly Delivered[], { address }: Person): void {
    for (const mail of mails)
      this.#readBy.set(mail, (this.#readBy.get(mail) ?? new Set<string>()).add(address));
  }

  isUnread(mail: Delivered, { address }: Person): boolean {
    return mail.from.address !== address && !this.#readBy.get(mail)?.has(address);
  }

  /** Oldest first. */
  get all(): readonly Delivered[] {
    return this.#mails;
  }

  /** What a person has received and sent, oldest first. */
  of({ address }: Person): Delivered[] {
    return this.#mails.filter(({ readers }) => readers.includes(address));
  }
}
