import { OWN_HEADER, type Site } from "../types.ts";
import type { Headers, Mailbox } from "./headers.ts";
import { type Route, routeThrough } from "./list-servers.ts";
import type { Mail } from "./mime.ts";

/** Where a mail says that it came from. Whether that is so is for `proof.ts`. */
export interface Origin {
  /** Null if there is no From address, or the list's hides one that cannot be found. */
  author: Mailbox | null;
  route: Route | null;
  /** It bears the list's marks. */
  isFromList: boolean;
  /** From holds the list's address in place of the author's. */
  isRewritten: boolean;
}

export function originOf({ headers }: Mail, site: Site): Origin {
  const { list } = site;
  const [from = null] = headers.addresses("from");
  const route = list === null ? null : routeThrough(list, headers);
  const way = { route, isFromList: route !== null };
  const encoded = from && list !== null ? route?.server.authorIn?.(from.address, list) : undefined;
  if (!from || (from.address !== list && !encoded)) return { author: from, isRewritten: false, ...way };
  const author = encoded ? { address: encoded, name: shownNameOf(from) } : hiddenAuthor(headers, from, site);
  return { author, isRewritten: true, ...way };
}

function shownNameOf({ name }: Mailbox): string {
  return name.replace(/ \(?via .*/s, "").replace(/^'(.*)'$/, "$1");
}

function hiddenAuthor(headers: Headers, from: Mailbox, site: Site): Mailbox | null {
  const shownName = shownNameOf(from);
  // Players copy the bot in, so its address means that it wrote the mail only beside its own header.
  const mayBeAuthor = ({ address }: Mailbox): boolean =>
    address !== site.list && (address !== site.address || headers.has(OWN_HEADER.toLowerCase()));

  // Mailman never writes these two fields, so on its mail they would be the sender's own claim.
  const [stated] = headers.has("x-mailman-version")
    ? []
    : [...headers.addresses("x-original-from"), ...headers.addresses("x-original-sender")];

  // Mailman appends the author to Reply-To, or to Cc when it has pointed Reply-To at the list.
  const replyTo = headers.addresses("reply-to").toReversed();
  const cc = headers.addresses("cc").toReversed();
  const inOrder = replyTo[0]?.address === site.list ? [...cc, ...replyTo] : [...replyTo, ...cc];
  const candidates = inOrder.filter(mayBeAuthor);

  const author = stated ?? candidates.find(({ name }) => name !== "" && name === shownName) ?? candidates[0];
  return author ? { address: author.address, name: author.name || shownName } : null;
}
