import type { Message, MimeLimits, Reading, Site } from "../types.ts";
import { type Origin, originOf } from "./authorship.ts";
import { screen } from "./screening.ts";
import { copyKeyOf } from "./copies.ts";
import { credentialsOf } from "./credentials.ts";
import { type Mail, parseHead, parseMail } from "./mime.ts";
import { readSubject } from "./subject.ts";
import { readWords } from "./text/words.ts";

/** Says what a mail is and, if a person wrote it, who did and what they said. Bad mail is a value, not an error. */
export async function readMail(raw: Buffer, site: Site, limits: MimeLimits): Promise<Reading> {
  const parsed = await parseMail(raw, limits);
  const isRefused = "refusal" in parsed;
  const outer = isRefused ? await parseHead(raw) : parsed;
  const origin = originOf(outer, site);

  // Screening comes before any refusal, so that an oversized vacation reply is not answered.
  const screened = screen({ headers: outer.headers, origin, site });
  if (screened?.kind === "own")
    return { ...screened, credentials: await credentialsOf(raw, outer.headers, origin, site) };
  if (screened) return screened;

  const { messageId } = outer.headers;
  const { author } = origin;
  if (isRefused) {
    return { kind: "unreadable", messageId, sender: author?.address ?? null, reason: parsed.refusal };
  }
  if (!author) {
    const reason = origin.isRewritten
      ? "It is from the list's address, and nothing in it names its author."
      : "It has no From address.";
    return { kind: "unreadable", messageId, sender: null, reason };
  }

  const inner = origin.isRewritten ? await unwrap(outer, author, site, limits) : null;
  const screenedInside = inner && screen({ headers: inner.headers, origin, site });
  if (screenedInside) return screenedInside;

  const message = readMessage(inner ?? outer, author, origin, site);
  const { sealed } = inner ?? outer;
  if (sealed !== null && /^\s*$|^-----BEGIN PGP MESSAGE/.test(message.ownWords))
    return { kind: "unreadable", messageId, sender: author.address, reason: sealed };
  const credentials = await credentialsOf(raw, outer.headers, origin, site);
  const allText = await allTextOf(inner ?? outer, limits);
  return { kind: "message", message: { credentials, allText, ...message } };
}

async function allTextOf({ plain, html, enclosed }: Mail, limits: MimeLimits): Promise<string[]> {
  const attached = enclosed && (await parseMail(enclosed, limits));
  return [plain, html, ...(attached && !("refusal" in attached) ? [attached.plain, attached.html] : [])];
}

/** The author's mail, if the list wrapped it in its own. A forwarded mail differs in author or subject. */
async function unwrap(
  outer: Mail,
  author: Message["author"],
  site: Site,
  limits: MimeLimits,
): Promise<Mail | null> {
  if (!outer.enclosed) return null;
  const inner = await parseMail(outer.enclosed, limits);
  if ("refusal" in inner) return null;
  const outside = readSubject(outer.headers.subject, site.list);
  const inside = readSubject(inner.headers.subject, site.list);
  const isSameMail =
    inner.headers.addresses("from")[0]?.address === author.address &&
    inside.subject === outside.subject &&
    inside.isReply === outside.isReply &&
    !outside.isForward;
  return isSameMail ? inner : null;
}

function readMessage(
  mail: Mail,
  author: Message["author"],
  origin: Origin,
  site: Site,
): Omit<Message, "credentials" | "allText"> {
  const { headers } = mail;
  const { messageId } = headers;
  const { subject, isReply } = readSubject(headers.subject, site.list);
  const thread = headers.thread();
  const { ownWords, stretches, body } = readWords(mail, { author, isInThread: isReply || thread.length > 0 });
  const recipients = [...headers.addresses("to"), ...headers.addresses("cc")];
  return {
    messageId,
    author,
    duplicateKey: copyKeyOf({
      address: author.address,
      messageId,
      date: headers.first("date"),
      subject,
      ownWords,
      isFromList: origin.isFromList,
    }),
    isPublic: origin.isFromList || recipients.some(({ address }) => address === site.list),
    recipients: recipients.map(({ address }) => address),
    subject,
    isReply,
    thread,
    ownWords,
    stretches,
    body,
    hasAttachments: mail.hasAttachments,
  };
}
