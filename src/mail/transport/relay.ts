import MimeNode from "nodemailer/lib/mime-node";
import { isKey } from "../keys.ts";
import { OWN_HEADER } from "../types.ts";
import { headerValue, splitMail } from "./header-block.ts";
import { listHeaders, messageIdsIn, oneLine, threadHeaders } from "./headers.ts";

interface Relay {
  messageId: string;
  /** The bot's own address, under the game's name. */
  list: { address: string; name: string };
  authorName: string;
}

/** All else is dropped: it may hold an address, ask for a receipt, or be a signature that no longer verifies. */
const KEPT_HEADERS = [
  "subject",
  "content-type",
  "content-transfer-encoding",
  "content-disposition",
  "content-language",
];

/** A player's mail as the other players get it: the same body, from the bot's address so that DMARC passes. */
export function composeRelay(original: Buffer, { messageId, list, authorName }: Relay): Promise<Buffer> {
  const { fields, body } = splitMail(original);
  const ids = (name: string): string[] => messageIdsIn(headerValue(fields, name)).filter((id) => !isKey(id));
  const written = new Date(headerValue(fields, "Date"));

  const fresh = new MimeNode(undefined, { textEncoding: "Q" }).setHeader({
    From: { name: oneLine(`${authorName} via ${list.name}`), address: list.address },
    ...listHeaders(list),
    "Reply-To": { name: oneLine(list.name), address: list.address },
    Date: Number.isNaN(written.getTime()) ? new Date() : written,
    "Message-ID": messageId,
    // The author has only the original, so replies must name it to reach their thread.
    ...threadHeaders(ids("In-Reply-To")[0], ["References", "In-Reply-To", "Message-ID"].flatMap(ids)),
    [OWN_HEADER]: messageId,
  });
  const kept = KEPT_HEADERS.flatMap((name) => fields.find((field) => field.name === name)?.source ?? []);

  return Promise.resolve(
    Buffer.concat([
      Buffer.from(`${fresh.buildHeaders()}\r\n`),
      Buffer.from([...kept, "", ""].join("\r\n"), "latin1"),
      body,
    ]),
  );
}
