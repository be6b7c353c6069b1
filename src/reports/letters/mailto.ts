import type { Reply } from "../../engine/document.ts";
import type { Venue } from "../../engine/venue.ts";

function encode(text: string): string {
  return encodeURIComponent(text.toWellFormed().replace(/\r\n?|\n/g, "\r\n"));
}

/** A link that composes a mail to the list, or to the bot alone. `composer` is what comes before the address. */
export function mailto(
  { subject, body, isPrivate }: Reply,
  { bot, list, isBotCopied }: Venue["addresses"],
  composer: string = "mailto:",
): string {
  const recipients = isPrivate ? [bot] : [list, ...(isBotCopied ? [bot] : [])];
  const to = recipients.map(encode).join(",").replaceAll("%40", "@");
  return `${composer}${to}?subject=${encode(subject.replace(/\s+/g, " "))}&body=${encode(body)}`;
}
