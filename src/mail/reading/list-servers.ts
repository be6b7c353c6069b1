/** The marks that each kind of list server leaves on a post. */

import { type Headers, splitAddress } from "./headers.ts";

interface ListServer {
  /** Whether this is the return path that it gives to the list's posts. */
  returnsTo(path: string, list: string, headers: Headers): boolean;
  /** The author, if this is an address that it has made of theirs. */
  authorIn?(from: string, list: string): string | undefined;
  /** The field in which it keeps what it saw on receipt, if that is not Authentication-Results. */
  readonly verdictField?: string;
}

/** The way that a mail claims to have come. */
export interface Route {
  readonly server: ListServer;
  /** As it was before any forwarder rewrote it. */
  readonly returnPath: string;
}

/** Whether an address is one of the list's own, such as game-bounces@ or game+owner@ for game@. */
export function isServiceAddressOf(list: string, address: string): boolean {
  const own = splitAddress(list);
  const { local, domain } = splitAddress(address);
  return domain === own.domain && (local.startsWith(`${own.local}-`) || local.startsWith(`${own.local}+`));
}

/** Most others do the same. */
const mailman: ListServer = { returnsTo: (path, list) => path === list || isServiceAddressOf(list, path) };

const googleGroups: ListServer = {
  returnsTo: (path, list) => isServiceAddressOf(list, path) && /\+bnc|@googlegroups\.com$/.test(path),
  verdictField: "x-original-authentication-results",
};

/** bounce+ada==a==example.org==game@, with a letter after that on a welcome or a reminder. */
const sympa: ListServer = {
  returnsTo(path, list) {
    const [{ local, domain }, own] = [splitAddress(path), splitAddress(list)];
    return domain === own.domain && local.startsWith("bounce+") && local.split("==")[3] === own.local;
  },
};

/** A group with a domain of its own may use either. */
function localAtGroupsIo(address: string, list: string): string {
  const { local, domain } = splitAddress(address);
  return domain === "groups.io" || domain === splitAddress(list).domain ? local : "";
}

const groupsIo: ListServer = {
  // All groups share one return path, so only the List-Id tells this one from a stranger's.
  returnsTo: (path, list, headers) =>
    /^bounce\+[\d+]+$/.test(localAtGroupsIo(path, list)) &&
    headers
      .first("list-id")
      .toLowerCase()
      .includes(`<${list.replace("@", ".")}>`),
  authorIn: (from, list) => /^.+=[^=]+$/.exec(localAtGroupsIo(from, list))?.[0].replace(/=(?=[^=]+$)/, "@"),
};

const LIST_SERVERS = [googleGroups, mailman, sympa, groupsIo];

/** Undoes SRS. */
function beforeForwarding(path: string): string {
  const [, domain, local] =
    /^srs(?:0|1[=+-][^=]+=[^=]+=)[=+-][^=]+=[^=]+=([^=]+)=(.+)@[^@]+$/.exec(path) ?? [];
  return domain === undefined ? path : `${local}@${domain}`;
}

/** Null unless the mail bears the marks of this list. */
export function routeThrough(list: string, headers: Headers): Route | null {
  const returnPath = beforeForwarding(headers.first("return-path").replace(/[<> ]/g, "").toLowerCase());
  const server = LIST_SERVERS.find((one) => one.returnsTo(returnPath, list, headers));
  return server ? { server, returnPath } : null;
}
