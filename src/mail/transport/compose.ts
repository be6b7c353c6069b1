import { createHash } from "node:crypto";
import MimeNode, { type MimeNodeHeaderMap } from "nodemailer/lib/mime-node";
import { type Outgoing, OWN_HEADER } from "../types.ts";
import { listHeaders, messageIdsIn, oneLine, subjectLine, threadHeaders } from "./headers.ts";

const LONGEST_SMTP_LINE = 998;
/** Mailman holds a post with a line such as "who voted.", which it takes for a command. It looks before decoding. */
const LIST_COMMAND =
  /^[ \t]*(?:help|info|lists|options|remove|(?:confirm|password|set|(?:un)?subscribe|who)(?:[ \t]+\S+){0,3})[ \t]*$/im;

/** Writes a letter as MIME. The same letter always gives the same bytes, so a repeat is a true copy. */
export function composeMail(letter: Outgoing): Promise<Buffer> {
  const isMasked = letter.isPost === true && LIST_COMMAND.test(letter.text);
  const plain = new TextPart("plain", letter.text, isMasked ? "base64" : undefined);
  const root = letter.html === null ? plain : alternatives(plain, letter.text, letter.html);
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
    ...(letter.replyTo !== null && {
      "Reply-To": letter.replyTo.split(", ").map((address) => ({ address })),
    }),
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

function alternatives(plain: MimeNode, text: string, html: string): MimeNode {
  // No text can contain its own hash, so none can end its part early.
  const baseBoundary = createHash("sha256").update(text).update(html).digest("hex").slice(0, 24);
  const root = new MimeNode("multipart/alternative", { baseBoundary, textEncoding: "Q" });
  root.appendChild(plain);
  root.appendChild(new TextPart("html", html));
  return root;
}

/** Left as written whenever SMTP allows. nodemailer alone would encode any text with a line over 76 characters. */
class TextPart extends MimeNode {
  readonly #encoding: string;

  constructor(subtype: "plain" | "html", text: string, encoding?: "base64") {
    super(`text/${subtype}; charset=utf-8`, { textEncoding: "Q" });
    const lines = text.split(/\r\n?|\n/);
    const fitsSmtp = lines.every((line) => line.length <= LONGEST_SMTP_LINE && /^[\t -~]*$/.test(line));
    this.#encoding = encoding ?? (fitsSmtp ? "7bit" : "quoted-printable");
    this.setContent(lines.join("\r\n"));
  }

  override getTransferEncoding(): string {
    return this.#encoding;
  }
}
