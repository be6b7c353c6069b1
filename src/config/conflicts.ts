import type { KeyPath } from "./document.ts";
import type { Config } from "./schema.ts";

export interface Problem {
  path: KeyPath;
  /** Continues a sentence that begins with the key. */
  message: string;
}

/** Settings that are each well formed, and cannot stand together. */
export function findConflicts(config: Config): Problem[] {
  return [
    ...siteConflicts(config),
    ...sharedNames(config),
    ...sharedAddresses(config),
    ...sharedTokenFile(config),
  ];
}

function* siteConflicts({ site }: Config): Iterable<Problem> {
  if (site.list === site.address) {
    yield {
      path: ["list"],
      message: "is the bot's own address. For the bot to be the list, leave list out.",
    };
  }
}

function* sharedNames({ players }: Config): Iterable<Problem> {
  const taken = new Set<string>();
  for (const [seat, { name }] of players.entries()) {
    if (taken.has(name.toLowerCase())) {
      yield {
        path: ["players", seat, "name"],
        message: `is ${name}, as is an earlier player's. Give each their own.`,
      };
    }
    taken.add(name.toLowerCase());
  }
}

function* sharedAddresses({ site, players }: Config): Iterable<Problem> {
  const owners = new Map([
    [site.list, "the list"],
    [site.address, "the bot"],
  ]);
  for (const [seat, { name, emails }] of players.entries()) {
    for (const email of emails) {
      const owner = owners.get(email);
      if (owner === undefined) owners.set(email, name);
      else {
        const message = `has ${email}, which belongs to ${owner}. Give ${name} an address of their own.`;
        yield { path: ["players", seat, "email"], message };
      }
    }
  }
}

function* sharedTokenFile({ imap, smtp, site }: Config): Iterable<Problem> {
  if (!imap?.oauth2 || !smtp?.oauth2 || imap.oauth2.tokenFile !== smtp.oauth2.tokenFile) return;
  const sameUser = (imap.user ?? site.address) === (smtp.user ?? site.address);
  if (!sameUser || imap.oauth2.clientId !== smtp.oauth2.clientId || imap.oauth2.scope !== smtp.oauth2.scope) {
    const message = "must differ from imap's, since the two have different users, clients or scopes.";
    yield { path: ["smtp", "oauth2", "tokenFile"], message };
  }
}
