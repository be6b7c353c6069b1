import mailsplit, { type SplitterChunk } from "@zone-eu/mailsplit";
import { type SimpleParserOptions, simpleParser } from "mailparser";
import type { MimeLimits } from "../types.ts";
import { Headers } from "./headers.ts";
import { withAdditionsApart } from "./parts.ts";

/** A mail with its MIME undone. */
export interface Mail {
  headers: Headers;
  /** The plain text, or "" if the only plain parts are additions to an HTML mail, such as a list's footer. */
  plain: string;
  html: string;
  /** The first mail attached to this one. */
  enclosed: Buffer | null;
  hasAttachments: boolean;
  /** Why the bot cannot open a part in which the mail's words may be. */
  sealed: string | null;
}

const OPTIONS: SimpleParserOptions = {
  skipHtmlToText: true,
  skipTextToHtml: true,
  keepCidLinks: true,
  checksumAlgo: false,
  // Otherwise the text of an attached mail is joined to the author's.
  ignoreEmbedded: true,
};
const HEAD_BYTES = 64 * 1024;
const CONTENT_TYPE = /^content-type\s{0,9}:/gim;
const BOUNDARY = /^--/gm;
const TEXT_TYPE = /^content-type:\s{0,9}text\/(plain|html)/im;
const HTML_PART = /^content-type:\s{0,9}text\/html/im;
const HAS_OTHER_VERSIONS = /^content-type:\s{0,9}(?:multipart\/alternative|message\/)/im;
const SEALS: readonly (readonly [RegExp, string])[] = [
  [
    /^content-type:\s{0,9}multipart\/encrypted|smime-type="?(?:auth)?enveloped|^-----BEGIN PGP MESSAGE-----/im,
    "It is encrypted, and the bot has no key. Turn encryption off for the game's mail.",
  ],
  [
    /^content-type:\s{0,9}application\/(?:x-)?pkcs7-mime/im,
    'Its text is wrapped inside an S/MIME signature. Sign it as "clear text", or not at all.',
  ],
  [
    /^content-type:\s{0,9}application\/(?:vnd\.)?ms-tnef|name="?winmail\.dat/im,
    "Its text is inside winmail.dat, which Outlook sends for Rich Text. Set Outlook's format to HTML or plain text.",
  ],
];

/** Text is read in the charset that it names, or else as UTF-8. Bytes that do not fit become U+FFFD. */
export async function parseMail(raw: Buffer, limits: MimeLimits): Promise<Mail | { refusal: string }> {
  if (raw.length > limits.mailBytes) {
    return { refusal: `It is larger than the limit of ${limits.mailBytes} bytes (mailBytes).` };
  }
  const source = raw.toString("latin1");
  // The splitter counts the mail itself as a part.
  const options = { maxChildNodes: limits.mimeParts + 1, ...OPTIONS };
  const leadingType = TEXT_TYPE.exec(source)?.[1]?.toLowerCase();
  // Plain and HTML parts that are no alternatives follow one another, and only the HTML can hold them all.
  const isSequence = leadingType === "plain" && HTML_PART.test(source) && !HAS_OTHER_VERSIONS.test(source);
  if (isSequence) Object.assign(options, { skipTextToHtml: false, skipTextLinks: true });
  try {
    const refusal = await limitPassed(raw, source, limits);
    if (refusal !== null) return { refusal };
    const parsed = await simpleParser(await withAdditionsApart(raw, source), options);
    const { text, html } = parsed;
    const isHtmlWhole = Boolean(html) && (isSequence || leadingType === "html");
    return {
      headers: new Headers(parsed),
      plain: isHtmlWhole ? "" : (text ?? ""),
      html: html || "",
      enclosed: parsed.attachments.find((part) => part.contentType === "message/rfc822")?.content ?? null,
      hasAttachments: parsed.attachments.some(({ contentType }) => !contentType.endsWith("-signature")),
      sealed: SEALS.find(([mark]) => mark.test(source))?.[1] ?? null,
    };
  } catch (error) {
    const fault = error instanceof Error ? error.message : String(error);
    return { refusal: `Its MIME cannot be parsed: ${fault}.` };
  }
}

/** The header alone of a mail that was refused, to learn whom to tell. */
export async function parseHead(raw: Buffer): Promise<Mail> {
  const parsed = await simpleParser(await headOf(raw), OPTIONS);
  return {
    headers: new Headers(parsed),
    plain: "",
    html: "",
    enclosed: null,
    hasAttachments: false,
    sealed: null,
  };
}

async function headOf(raw: Buffer): Promise<Buffer> {
  const splitter = new mailsplit.Splitter({ ignoreEmbedded: true, maxChildNodes: Infinity });
  const chunks: AsyncIterable<SplitterChunk> = splitter.end(raw.subarray(0, HEAD_BYTES));
  for await (const chunk of chunks) if (chunk.type === "node") return chunk.getHeaders();
  return Buffer.alloc(0);
}

/** The rare mail that declares enough types or boundaries to pass a limit is split first, and counted. */
async function limitPassed(
  raw: Buffer,
  source: string,
  { mimeDepth, mimeParts }: MimeLimits,
): Promise<string | null> {
  const count = (pattern: RegExp): number => source.match(pattern)?.length ?? 0;
  if (count(CONTENT_TYPE) <= mimeDepth && count(BOUNDARY) <= mimeParts) return null;
  const splitter = new mailsplit.Splitter({ ignoreEmbedded: true, maxChildNodes: Infinity });
  const depths = new Map<unknown, number>();
  const chunks: AsyncIterable<{ type: string; parentNode?: unknown }> = splitter.end(raw);
  for await (const chunk of chunks) {
    if (chunk.type !== "node") continue;
    const depth = (depths.get(chunk.parentNode) ?? -1) + 1;
    if (depth > mimeDepth) return `Its parts are nested deeper than the limit of ${mimeDepth} (mimeDepth).`;
    if (depths.size > mimeParts) return `It has more parts than the limit of ${mimeParts} (mimeParts).`;
    depths.set(chunk, depth);
  }
  return null;
}
