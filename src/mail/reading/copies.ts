/** Telling a second copy of a mail from another mail. Some clients give the same Message-ID to several. */

import { hash } from "node:crypto";

interface Traits {
  address: string;
  messageId: string | null;
  date: string;
  subject: string;
  ownWords: string;
  isFromList: boolean;
}

const SHORT = 8;

function digest(text: string): string {
  return hash("sha256", text, "base64url");
}

export function copyKeyOf({ address, messageId, date, subject, ownWords, isFromList }: Traits): string {
  // Lists re-encode and re-wrap text, so spacing is no part of a mail's identity.
  const said = `${subject}\n${ownWords.replace(/\s+/g, " ")}`;
  const family = digest(`${address}\n${messageId ?? `${date}\n${said}`}`);
  return [family, digest(said).slice(0, SHORT), digest(date).slice(0, SHORT), Number(isFromList)].join(" ");
}

/** What the keys of all its copies begin with. */
export function familyOf(key: string): string {
  return key.split(" ", 1)[0] ?? key;
}

/** A list may change the words, but never the date. A key with no words in it stands for its whole family. */
export function areCopies(earlier: string, later: string): boolean {
  const [family, said, date, route] = earlier.split(" ");
  const [laterFamily, laterSaid, laterDate, laterRoute] = later.split(" ");
  if (family !== laterFamily) return false;
  return (said ?? laterSaid) === laterSaid || (date === laterDate && route !== laterRoute);
}
