import mailsplit, { type MimeNode, type SplitterChunk } from "@zone-eu/mailsplit";

/** Most mail has no file, no added part and no base64, and need not be split twice. */
const MAY_HOLD_MORE =
  /multipart\/(?!alternative)|name[*\d]{0,4} ?=|^content-transfer-encoding:\s{0,9}base64/im;
/** The first line that is neither base64 nor a long run of it with some damage. */
const AFTER_BASE64 = /^(?![ \t]*(?:[a-z\d+/]{20}|[a-z\d+/]*={0,2}[ \t]*$))/im;

/** The mail with only its author's text left as text: files become attachments, and what a list added is emptied. */
export async function withAdditionsApart(raw: Buffer, source: string): Promise<Buffer> {
  if (!MAY_HOLD_MORE.test(source)) return raw;
  const splitter = new mailsplit.Splitter({ ignoreEmbedded: true, maxChildNodes: Infinity });
  const chunks: AsyncIterable<SplitterChunk> = splitter.end(raw);
  const kept: Buffer[] = [];
  let root: MimeNode | undefined;
  let authorsPart: MimeNode | undefined;
  let isAddition = false;
  for await (const chunk of chunks) {
    if (chunk.type !== "node") {
      if (chunk.type === "data" || !isAddition) kept.push(chunk.value);
      continue;
    }
    root ??= chunk;
    if (chunk.filename && chunk.headers) chunk.headers.update("Content-Disposition", "attachment");
    isAddition = isText(chunk) && authorsPart !== undefined && isAddedTo(authorsPart, chunk);
    if (isText(chunk) && (!chunk.disposition || parentOf(chunk) !== "mixed")) authorsPart ??= chunk;
    kept.push(chunk.getHeaders());
  }
  const [head = raw, ...body] = kept;
  return Buffer.concat(root?.encoding === "base64" ? [head, base64In(Buffer.concat(body))] : kept);
}

function isText({ contentType, filename, disposition }: MimeNode): boolean {
  return /^text\/(?:plain|html)$/.test(contentType || "") && !filename && disposition !== "attachment";
}

/**
 * A client that splits its text round a picture writes the pieces alike, side by side. A list's footer is marked
 * inline, or stands outside the multipart that holds the author's text.
 */
function isAddedTo(authorsPart: MimeNode, part: MimeNode): boolean {
  if (parentOf(part) !== "mixed") return false;
  if (part.parentNode === authorsPart.parentNode) return part.disposition === "inline";
  return part.parentNode !== false && part.parentNode.root;
}

function parentOf({ parentNode }: MimeNode): string | false {
  return parentNode && parentNode.multipart;
}

/** mlmmj appends its footer as it stands, and a decoder would make noise of it. */
function base64In(body: Buffer): Buffer {
  const end = body.toString("latin1").search(AFTER_BASE64);
  return end > 0 ? body.subarray(0, end) : body;
}
