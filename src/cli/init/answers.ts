import { loadCharter } from "../../config/charter.ts";
import { type Provider, providerOfAddress, PROVIDERS } from "../../config/providers.ts";
import { EXPECTED_HEARTBEAT, type FoundingPlayer } from "../../config/schema.ts";
import {
  readAddress,
  readBoolean,
  readHeartbeat,
  readHost,
  readPort,
  readTimezone,
} from "../../config/values.ts";
import { UserError } from "../../config/user-error.ts";
import { joinWords } from "../../english/inflection.ts";
import { askDrafter, type DrafterAnswers, type DrafterFlags } from "./drafter.ts";
import { refuse, type Interview } from "./interview.ts";

export interface Flags extends DrafterFlags {
  ruleset?: string;
  address?: string;
  list?: string;
  player?: string[];
  timezone?: string;
  provider?: string;
  imap?: string;
  smtp?: string;
  passwordFile?: string;
  clientId?: string;
  tenant?: string;
  alerts?: string;
  heartbeat?: string;
  believeFrom?: boolean;
}

export interface Server {
  host: string;
  port?: number;
  tls?: string;
}

export interface Answers {
  ruleset: string;
  timezone: string;
  address: string;
  list: string | null;
  players: FoundingPlayer[];
  provider: Provider | null;
  imap: Server;
  smtp: Server;
  login: { passwordFile: string | null } | { provider: string; clientId: string; tenant: string | null };
  alerts: string | null;
  heartbeat: string | null;
  believesFrom: boolean;
  drafter: DrafterAnswers | null;
}

function toAddress(text: string): string {
  return readAddress(text) ?? refuse(text, "a mail address, such as nomic@example.org");
}

/** "Ada <ada@example.org>", with or without the brackets, and with any further addresses. */
function toPlayer(text: string): FoundingPlayer {
  const words = text.split(/[\s<>,;]+/).filter(Boolean);
  const name = words
    .filter((word) => !word.includes("@"))
    .join(" ")
    .replace(/^"(.*)"$/, "$1");
  const emails = words.filter((word) => word.includes("@")).map(toAddress);
  if (name === "" || emails.length === 0)
    refuse(text, "a name and an address, such as Ada <ada@example.org>");
  return { name, emails, positions: [] };
}

function toServer(text: string): Server {
  const [, host = text, port] = /^(\[.*\]|[^:]*):([^:]*)$/.exec(text) ?? [];
  const expected = "a server, such as mail.example.org or mail.example.org:993";
  return {
    host: readHost(host) ?? refuse(text, expected),
    ...(port !== undefined && { port: readPort(port) ?? refuse(text, expected) }),
  };
}

function toProvider(text: string): Provider | null {
  const choices = `one of ${joinWords([...PROVIDERS.map(({ id }) => id), "other"], "or")}`;
  const wanted = text.toLowerCase();
  return wanted === "other" ? null : (PROVIDERS.find(({ id }) => id === wanted) ?? refuse(text, choices));
}

function toRuleset(text: string): string {
  loadCharter(text);
  return text;
}

async function askPlayers(interview: Interview, given: string[] | undefined): Promise<FoundingPlayer[]> {
  const question = { flag: "--player", text: "The first player, as Name <address>", read: toPlayer };
  if (given) return Promise.all(given.map((text) => interview.answer(question, text)));
  const players = [await interview.ask(question)];
  for (;;) {
    const text = "The next player, or nothing if that is all";
    const next = await interview.ask({
      ...question,
      text,
      read: (answer) => (answer ? toPlayer(answer) : null),
    });
    if (next === null) return players;
    players.push(next);
  }
}

async function askServers(
  interview: Interview,
  flags: Flags,
  address: string,
): Promise<Pick<Answers, "provider" | "imap" | "smtp">> {
  const provider = await interview.answer(
    {
      flag: "--provider",
      text: `Who hosts the bot's mailbox (${PROVIDERS.map(({ id }) => id).join(", ")}, other)`,
      fallback: providerOfAddress(address)?.id ?? "other",
      read: toProvider,
    },
    (flags.imap ?? flags.smtp) ? "other" : flags.provider,
  );
  if (provider) return { provider, imap: provider.imap, smtp: provider.smtp };
  const server = (name: "imap" | "smtp"): Promise<Server> =>
    interview.answer(
      {
        flag: `--${name} or --provider`,
        text: `Its ${name.toUpperCase()} server, as host or host:port`,
        read: toServer,
      },
      flags[name],
    );
  return { provider, imap: await server("imap"), smtp: await server("smtp") };
}

async function askLogin(
  interview: Interview,
  flags: Flags,
  provider: Provider | null,
): Promise<Answers["login"]> {
  if (provider?.needsOAuth2) {
    if (flags.passwordFile !== undefined)
      throw new UserError(`--password-file: ${provider.name} takes no password. Give --client-id.`);
    const text = `${provider.name} needs OAuth2 (docs/oauth2.md). The ID of your client`;
    const read = (answer: string): string => answer || refuse(answer, "the client's ID");
    const clientId = await interview.answer({ flag: "--client-id", text, read }, flags.clientId);
    const tenant = await interview.answer(
      {
        flag: "--tenant",
        text: "Your organisation's tenant ID or domain, or nothing if the client serves any",
        fallback: "",
        read: (answer) => answer || null,
      },
      // A personal account belongs to no organisation.
      flags.tenant ?? (provider.domains.length > 0 ? "" : undefined),
    );
    return { provider: provider.needsOAuth2, clientId, tenant };
  }
  if (flags.tenant !== undefined) throw new UserError("--tenant is for Microsoft's mailboxes. Leave it out.");
  if (flags.clientId !== undefined)
    throw new UserError(
      "--client-id is for providers that take no password. For others, see docs/oauth2.md.",
    );
  const text = "The name of a file for its password, or nothing to use $MAIL_PASSWORD";
  const read = (answer: string): string | null => answer || null;
  return {
    passwordFile: await interview.answer(
      { flag: "--password-file", text, fallback: "", read },
      flags.passwordFile,
    ),
  };
}

async function askWhoHearsOfTrouble(
  interview: Interview,
  flags: Flags,
  botAddress: string,
): Promise<Pick<Answers, "alerts" | "heartbeat">> {
  const alerts = await interview.answer(
    {
      flag: "--alerts",
      text: "Your own address, to be told when the bot is in trouble",
      fallback: "",
      isOptional: true,
      read: (answer) => {
        const address = answer ? toAddress(answer) : null;
        return address === botAddress ? refuse(answer, "your own address, but the bot's") : address;
      },
    },
    flags.alerts,
  );
  const heartbeat = await interview.answer(
    {
      flag: "--heartbeat",
      text: "The URL of a monitor that would notice if the bot stopped (Healthchecks, Uptime Kuma), or nothing",
      fallback: "",
      isOptional: true,
      // The URL is a secret, so a refusal does not repeat it.
      read: (answer) => (answer ? (readHeartbeat(answer) ?? refuse("", EXPECTED_HEARTBEAT)) : null),
    },
    flags.heartbeat,
  );
  return { alerts, heartbeat };
}

function askBelievesFrom(interview: Interview, flags: Flags): Promise<boolean> {
  return interview.answer(
    {
      flag: "--believe-from",
      text: "Anyone can forge a From address, so the bot asks a player to confirm a move that nothing proves is theirs.\nAmong friends, should it believe From and never ask (yes, no)",
      fallback: "no",
      isOptional: true,
      read: (answer) => readBoolean(answer) ?? refuse(answer, "yes or no"),
    },
    flags.believeFrom ? "yes" : undefined,
  );
}

export async function gatherAnswers(interview: Interview, flags: Flags): Promise<Answers> {
  const ruleset = await interview.answer(
    { flag: "--ruleset", text: "The rules: nog, classic, suber or a file", fallback: "nog", read: toRuleset },
    flags.ruleset,
  );
  const address = await interview.answer(
    { flag: "--address", text: "The bot's own mail address", read: toAddress },
    flags.address,
  );
  const list = await interview.answer(
    {
      flag: "--list",
      text: "The mailing list's address, or nothing for the bot to be the list",
      fallback: "",
      read: (answer) => (answer ? toAddress(answer) : null),
    },
    flags.list,
  );
  const players = await askPlayers(interview, flags.player);
  const timezone = await interview.answer(
    {
      flag: "--timezone",
      text: "The game's time zone",
      fallback: readTimezone(Intl.DateTimeFormat().resolvedOptions().timeZone ?? "") ?? "UTC",
      read: (answer) =>
        readTimezone(answer) ?? refuse(answer, "UTC or a zone's full name, such as Europe/London"),
    },
    flags.timezone,
  );
  const servers = await askServers(interview, flags, address);
  return {
    ruleset,
    address,
    list,
    players,
    timezone,
    ...servers,
    login: await askLogin(interview, flags, servers.provider),
    ...(await askWhoHearsOfTrouble(interview, flags, address)),
    believesFrom: await askBelievesFrom(interview, flags),
    drafter: await askDrafter(interview, flags),
  };
}
