import { randomUUID } from "node:crypto";
import { SMTPServer, type SMTPServerDataStream, type SMTPServerSession } from "smtp-server";
import { DEFAULT_LIMITS } from "../config/schema.ts";
import { BOT, DOMAIN, LIST } from "./cast.ts";
import { headerValue, splitMail } from "../mail/transport/header-block.ts";

export interface Arrival {
  readonly raw: Buffer;
  /** It was sent to the list, and not to the bot alone. */
  readonly isPublic: boolean;
}

function refusal(responseCode: number, message: string): Error {
  return Object.assign(new Error(message), { responseCode });
}

/** A submission server adds one. Without it, the same words sent twice would be taken for one mail. */
function missingMessageId(mail: Buffer): string {
  return headerValue(splitMail(mail).fields, "Message-ID")
    ? ""
    : `Message-ID: <${randomUUID()}@${DOMAIN}>\r\n`;
}

async function arrivalOf(stream: SMTPServerDataStream, { envelope }: SMTPServerSession): Promise<Arrival> {
  const chunks: Buffer[] = [];
  for await (const chunk of stream) if (!stream.sizeExceeded && Buffer.isBuffer(chunk)) chunks.push(chunk);
  if (stream.sizeExceeded) throw refusal(552, `The limit for a mail is ${DEFAULT_LIMITS.mailBytes} bytes.`);
  const isPublic = envelope.rcptTo.some(({ address }) => address.toLowerCase() === LIST);
  // As a real list and a real mailbox would, so that the bot can tell a post from a bounce.
  const returnPath = isPublic
    ? LIST.replace("@", "-bounces@")
    : envelope.mailFrom && envelope.mailFrom.address;
  const mail = Buffer.concat(chunks);
  const added = `Return-Path: <${returnPath || ""}>\r\n${missingMessageId(mail)}`;
  return { raw: Buffer.concat([Buffer.from(added), mail]), isPublic };
}

/** Stands in for the list and the bot's mailbox. It accepts a mail only once `receive` has dealt with it. */
export function createSmtpListener(receive: (arrival: Arrival) => Promise<void>): SMTPServer {
  const listener = new SMTPServer({
    name: DOMAIN,
    banner: "nomicbot sandbox",
    size: DEFAULT_LIMITS.mailBytes,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 1,
    // Some mail clients cannot be told not to log in, so any login will do.
    authOptional: true,
    allowInsecureAuth: true,
    onAuth: (_, __, done) => done(null, { user: "visitor" }),
    onRcptTo: ({ address }, _, done) =>
      done(
        [LIST, BOT].includes(address.toLowerCase())
          ? null
          : refusal(550, `The sandbox sends no mail outside. Write to ${LIST} or ${BOT}.`),
      ),
    onData(stream, session, done) {
      arrivalOf(stream, session)
        .then(receive)
        .then(() => done(), done);
    },
  });
  // A client that hangs up midway has lost only its own mail, and `listen` hears of a port that is taken.
  return listener.on("error", () => {});
}
