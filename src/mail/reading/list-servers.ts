/** The marks that each kind of list server leaves on a post. */

import { type Headers, splitAddress } from "./headers.ts";

interface ListServer {
  /** Whether this is the return path that it gives to the list's posts. */
  returnsTo(path: string, list: string, headers: Headers): boolean;
  /** The author, if this is an address that it has made of theirs. */
  authorIn?(from: string): string | undefined;
}

/** Whether an address is one of the list's own, such as game-bounces@ or game+owner@ for game@. */
export function isServiceAddressOf(list: string, address: string): boolean {
  const own = splitAddress(list);
  const { local, domain } = splitAddress(address);
  return domain === own.domain && (local.startsWith(`${own.local}-`) || local.startsWith(`${own.local}+`));
}

/** Google Groups and most others do the same. */
const mailman: ListServer = { returnsTo: (path, list) => path === list || isServiceAddressOf(list, path) };

/** bounce+ada==a==example.org==game@, with a letter after that on a welcome or a reminder. */
const sympa: ListServer = {
  returnsTo(path, list) {
    const [{ local, domain }, own] = [splitAddress(path), splitAddress(list)];
    return domain === own.domain && local.startsWith("bounce+") && local.split("==")[3] === own.local;
  },
};

const groupsIo: ListServer = {
  // All groups share one return path, so only the List-Id tells this one from a stranger's.
  returnsTo: (path, list, headers) =>
    /[@.]groups\.io$/.test(list) &&
    /^bounce\+[\d+]+@groups\.io$/.test(path) &&
    headers
      .first("list-id")
      .toLowerCase()
      .includes(`<${list.replace("@", ".")}>`),
  authorIn: (from) => /^(.+=[^=]+)@groups\.io$/.exec(from)?.[1]?.replace(/=(?=[^=]+$)/, "@"),
};

const LIST_SERVERS = [mailman, sympa, groupsIo];

/** The return path as it was before any forwarder rewrote it (SRS). */
function beforeForwarding(path: string): string {
  const [, domain, local] =
    /^srs(?:0|1[=+-][^=]+=[^=]+=)[=+-][^=]+=[^=]+=([^=]+)=(.+)@[^@]+$/.exec(path) ?? [];
  return domain === undefined ? path : `${local}@${domain}`;
}

/** The kind of server whose marks the mail bears, if it claims to have come through this list. */
export function serverOfList(list: string, headers: Headers): ListServer | undefined {
  const path = beforeForwarding(headers.first("return-path").replace(/[<> ]/g, "").toLowerCase());
  return LIST_SERVERS.find((server) => server.returnsTo(path, list, headers));
}
