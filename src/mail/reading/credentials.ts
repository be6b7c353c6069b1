/** Gathers from a mail all that bears on who wrote it. */

import type { Site } from "../types.ts";
import type { Origin } from "./authorship.ts";
import { type Headers, splitAddress } from "./headers.ts";
import type { Route } from "./list-servers.ts";
import { type Credentials, doubtAbout, isWithin, type Passage } from "./proof.ts";
import { checkSignatures, UNSIGNED } from "./signatures.ts";
import { resultsFieldsOf, readResultsField, type AuthResults } from "./auth-results.ts";

/** A server may have judged, or a signature may cover, another of these than the one that is read here. */
const SOLE_FIELDS = ["from", "subject", "in-reply-to"];

function tagOf(field: string, name: string): string {
  return new RegExp(String.raw`(?:^|;)\s*${name}\s*=\s*([^;\s]+)`, "i").exec(field)?.[1]?.toLowerCase() ?? "";
}

/** What the list's newest ARC seal says that it saw. */
function sealedBy(domains: readonly string[], headers: Headers): AuthResults | null {
  const [instance] = headers
    .all("arc-seal")
    .filter((seal) => domains.some((domain) => isWithin(domain, tagOf(seal, "d"))))
    .map((seal) => Number(tagOf(seal, "i")))
    .toSorted((a, b) => b - a);
  const field = headers.all("arc-authentication-results").find((one) => Number(tagOf(one, "i")) === instance);
  return field === undefined ? null : readResultsField(field).findings;
}

function passageOf({ server, returnPath }: Route, list: string, headers: Headers): Passage {
  const domains = [list, returnPath].map((address) => splitAddress(address).domain);
  return {
    domains,
    returnPath,
    kept:
      server.verdictField === undefined
        ? null
        : headers.all(server.verdictField).map((field) => readResultsField(field).findings),
    sealed: sealedBy(domains, headers),
  };
}

function untagged(address: string): string {
  return address.replace(/\+[^@]*(?=@)/, "");
}

export async function credentialsOf(
  raw: Buffer,
  headers: Headers,
  { author, route, isRewritten }: Origin,
  site: Site,
): Promise<Credentials> {
  const recipients = [...headers.addresses("to"), ...headers.addresses("cc")];
  const own = [site.address, site.list ?? site.address].map(untagged);
  const credentials: Credentials = {
    author: author?.address ?? "",
    isRewritten,
    isAmbiguous:
      headers.addresses("from").length > 1 || SOLE_FIELDS.some((name) => headers.all(name).length > 1),
    isForOthers: recipients.length > 0 && !recipients.some(({ address }) => own.includes(untagged(address))),
    hasListId: headers.has("list-id"),
    resultsFields: resultsFieldsOf(headers),
    passage: route && site.list !== null ? passageOf(route, site.list, headers) : null,
    ...UNSIGNED,
  };
  const isProved = !site.strict || doubtAbout(credentials, site, { doesListJudge: false }) === null;
  return isProved ? credentials : { ...credentials, ...(await checkSignatures(raw, headers)) };
}
