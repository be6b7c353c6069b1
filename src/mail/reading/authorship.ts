import { OWN_HEADER, type Site } from "../types.ts";
import { type Headers, type Mailbox, splitAddress } from "./headers.ts";
import { serverOfList } from "./list-servers.ts";
import type { Mail } from "./mime.ts";
import { type Verdict, passesDmarc, passesSpfOrDkim, verdictOf } from "./verdict.ts";

/** Where a mail came from, as far as its header shows. */
export interface Origin {
  /** Null if there is no From address, or the list's hides one that cannot safely be recovered. */
  author: Mailbox | null;
  hasSeveralAuthors: boolean;
  /** It bears the list's return path, and the trusted server, if there is one, agrees. */
  isFromList: boolean;
  /** From holds the list's address in place of the author's. */
  isRewritten: boolean;
  verdict: Verdict;
}

export function originOf({ headers }: Mail, site: Site): Origin {
  const { list } = site;
  const verdict = verdictOf(headers, site.trustedServer);
  const [from = null, ...others] = headers.addresses("from");
  const hasSeveralAuthors = others.length > 0 || headers.all("from").length > 1;
  const direct = { author: from, hasSeveralAuthors, isFromList: false, isRewritten: false, verdict };
  if (list === null) return direct;

  const server = serverOfList(list, headers);
  const isFromList = server !== undefined && (site.trustedServer === null || vouchesForList(verdict, list));
  const encoded = from && server?.authorIn?.(from.address);
  if (!from || (from.address !== list && !encoded)) return { ...direct, isFromList };

  const hidden = encoded
    ? { address: encoded, name: shownNameOf(from) }
    : server && hiddenAuthor(headers, from, site);
  // Where the trusted server is the list's own, its verdict is on the author, from before the rewriting.
  const isSafe = hidden && (isFromList || passesDmarc(verdict, splitAddress(hidden.address).domain));
  return { ...direct, author: isSafe ? hidden : null, isFromList, isRewritten: true };
}

/** A DMARC pass implies one of the others, which some servers report in separate fields below it. */
function vouchesForList(verdict: Verdict, list: string): boolean {
  // A subgroup's posts are signed by the service, not by the subgroup's own domain.
  const domain = splitAddress(list).domain.replace(/^.*\.(?=groups\.io$)/, "");
  return passesSpfOrDkim(verdict, domain) || passesDmarc(verdict, domain);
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
