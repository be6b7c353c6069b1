import { randomUUID } from "node:crypto";
import { createTransport } from "nodemailer";
import { DOMAIN, type Person } from "./cast.ts";
import { LOOPBACK } from "./listen.ts";
import type { Delivered } from "./mailboxes.ts";

export interface Draft {
  readonly from: Person;
  readonly to: string;
  readonly subject: string;
  readonly text: string;
  /** The Message-ID of the mail that it answers. */
  readonly inReplyTo?: string;
}

export function replyingTo({ subject, messageId }: Delivered): Pick<Draft, "subject" | "inReplyTo"> {
  return {
    subject: subject.replace(/^(Re: )?/i, "Re: "),
    ...(messageId !== null && { inReplyTo: messageId }),
  };
}

/** The sample players' mail program. It knows one server: the sandbox's own listener. */
export class MailClient {
  readonly #transport;

  constructor(port: number) {
    this.#transport = createTransport({
      host: LOOPBACK,
      port,
      name: DOMAIN,
      pool: true,
      maxConnections: 1,
      disableFileAccess: true,
      disableUrlAccess: true,
    });
  }

  /** Resolves to the mail's Message-ID once the bot has played it. */
  async send(draft: Draft, at: number): Promise<string> {
    const messageId = `<${randomUUID()}@${DOMAIN}>`;
    await this.#transport.sendMail({ ...draft, references: draft.inReplyTo, messageId, date: new Date(at) });
    return messageId;
  }

  close(): void {
    this.#transport.close();
  }
}
