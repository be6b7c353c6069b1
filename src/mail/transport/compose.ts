import { createHash } from "node:crypto";
import MimeNode, { type MimeNodeHeaderMap } from "nodemailer/lib/mime-node";
import { type Outgoing, OWN_HEADER } from "../types.ts";
import { listHeaders, messageIdsIn, oneLine, subjectLine, threadHeaders } from "./headers.ts";

const LONGEST_SMTP_LINE = 998;

/** Writes a letter as MIME. The same letter always gives the same bytes, so a repeat is a true copy. */
export function composeMail(letter: Outgoing): Promise<Buffer> {
  const root =
    letter.html === null ? new TextPart("plain", letter.text) : alternatives(letter.text, letter.html);
  return root.setHeader(headersOf(letter)).build();
}

function headersOf(letter: Outgoing): MimeNodeHeaderMap {
  const thread = letter.thread.flatMap(messageIdsIn);
  // Replies copy References, so they still name the letter by the ID that the bot knows.
  const ownId = letter.losesMessageId ? [letter.messageId] : [];
  return {
    From: { name: oneLine(letter.from.name), address: letter.from.address },
    ...(letter.asList === null
      ? { To: letter.to.map((address) => ({ address })) }
      : listHeaders(letter.asList)),
    ...(letter.replyTo !== null && { "Reply-To": { address: letter.replyTo } }),
    Subject: subjectLine(letter.subject),
    Date: new Date(letter.date),
    "Message-ID": letter.messageId,
    ...threadHeaders(thread[0], [...thread.toReversed(), ...ownId]),
    // Sympa drops a post that has this. The list's own fields keep autoresponders quiet.
    ...(!letter.isPost && { "Auto-Submitted": letter.isAnswer ? "auto-replied" : "auto-generated" }),
    // Exchange heeds this where it ignores Auto-Submitted.
    "X-Auto-Response-Suppress": "OOF, AutoReply",
    [OWN_HEADER]: letter.messageId,
  };
}

function alternatives(text: string, html: string): MimeNode {
  // No text can contain its own hash, so none can end its part early.
  const baseBoundary = createHash("sha256").update(text).update(html).digest("hex").slice(0, 24);
  const root = new MimeNode("multipart/alternative", { baseBoundary, textEncoding: "Q" });
  root.appendChild(new TextPart("plain", text));
  root.appendChild(new TextPart("html", html));
  return root;
}

/** Left as written whenever SMTP allows. nodemailer alone would encode any text with a line over 76 characters. */
class TextPart extends MimeNode {
  readonly #fitsSmtp: boolean;

  constructor(subtype: "plain" | "html", text: string) {
    super(`text/${subtype}; charset=utf-8`, { textEncoding: "Q" });
    const lines = text.split(/\r\n?|\n/);
    this.#fitsSmtp = lines.every((line) => line.length <= LONGEST_SMTP_LINE && /^[\t -~]*$/.test(line));
    this.setContent(lines.join("\r\n"));
  }

  override getTransferEncoding(): string {
    return this.#fitsSmtp ? "7bit" : "quoted-printable";
  }
}
