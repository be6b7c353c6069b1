/** A private letter's Message-ID ends in a mark that only its recipient is sent, so a reply that bears it is theirs. */

const KEY = /^<([^<>@]+)\.k([0-9a-f]{20})@[^<>@]+>$/;

export function withMark(unique: string, mark: string): string {
  return `${unique}.k${mark.slice(0, 20)}`;
}

/** The part of a key that its mark was made from. */
export function unmarked(messageId: string): string | undefined {
  return KEY.exec(messageId)?.[1];
}

export function isKey(messageId: string): boolean {
  return KEY.test(messageId);
}
