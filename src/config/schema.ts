import { dirname, join } from "node:path";
import { z } from "zod";
import type { MimeLimits, Site } from "../mail/types.ts";
import { type DrafterConfig, drafterSection } from "./drafter.ts";
import { complaint, field, oneOf, phrase, section, several } from "./fields.ts";
import {
  EXPECTED_HOST,
  EXPECTED_PORT,
  type ImapConfig,
  imapSection,
  type ServerConfig,
  smtpSection,
} from "./servers.ts";
import * as values from "./values.ts";

export interface FoundingPlayer {
  name: string;
  emails: string[];
  positions: string[];
}

export interface Limits extends MimeLimits {
  proposalCharacters: number;
  movesPerMail: number;
  mailsPerHour: number;
  postBytes: number;
  /** Unset, it is the provider's cap. */
  recipientsPerDay?: number;
}

export interface WebConfig {
  host: string;
  port: number;
  /** The public address of the pages, with no final slash, for links in mail. */
  url: string | null;
}

/** A config file with its defaults filled in and its paths made absolute. */
export interface Config {
  path: string;
  /** "nog", "classic", "suber" or a path. */
  ruleset: string;
  starts: number | null;
  timezone: string;
  site: Site;
  players: FoundingPlayer[];
  digest: { at: string; skipQuietDays: boolean; rules: "weekly" | "daily" };
  database: string;
  backups: { keep: number; folder: string };
  /** Where to write when the bot is in trouble. */
  alerts: string | null;
  /** A monitor's URL, fetched while the bot is healthy. Its path is a secret. */
  heartbeat: string | null;
  limits: Limits;
  web: WebConfig | null;
  /** As written. To ask the model, use `drafterSettings(config)`, which reads the key. */
  drafter: DrafterConfig | null;
  /** As written. To connect, use `imapSettings` and `smtpSettings`. */
  imap: ImapConfig | null;
  smtp: ServerConfig | null;
}

export const DEFAULT_LIMITS: Required<Omit<Limits, "recipientsPerDay">> = {
  mailBytes: 25_000_000,
  mimeDepth: 20,
  mimeParts: 1000,
  proposalCharacters: 100_000,
  movesPerMail: 100,
  mailsPerHour: 120,
  postBytes: 38_000,
};

export const SHIPPED_RULESETS = ["nog", "classic", "suber"];
export const EXPECTED_HEARTBEAT =
  "a monitor's URL with no login in it, such as https://hc-ping.com/your-check";
const EXPECTED_PLAYERS = "a list of one or more players, each like - { name: Ada, email: ada@example.org }";

const address = field("a mail address, such as ada@example.org", values.readAddress);
const flag = field("true or false", values.readBoolean);

function count(least: number): z.ZodType<number> {
  return field(`a whole number from ${least} to 1000000000`, (text) =>
    values.readInteger(text, least, 1_000_000_000),
  );
}

function limit(key: keyof typeof DEFAULT_LIMITS, least = 1): z.ZodType<number> {
  return count(least).default(DEFAULT_LIMITS[key]);
}

const player = section({
  name: phrase("the name that the player goes by"),
  email: several(address, "a mail address, or a list of them").refine((emails) => emails.length > 0, {
    error: "must have at least one address.",
  }),
  positions: several(phrase("a position's name"), "a list such as [Treasurer]").default([]),
});

const web = section({
  host: field(EXPECTED_HOST, values.readHost).default("127.0.0.1"),
  port: field(EXPECTED_PORT, values.readPort).default(8080),
  url: field("an address such as https://nomic.example.org", values.readWebUrl).optional(),
}).transform(({ url, ...listener }) => ({ ...listener, url: url?.href.replace(/\/$/, "") ?? null }));

const file = section({
  ruleset: field("nog, classic, suber or a ruleset file's path", (text) => text.trim()),
  starts: field("a date and time such as 2026-01-06T09:00:00Z", (text) =>
    values.readMoment(text, "UTC") === undefined ? undefined : text,
  ).optional(),
  timezone: field("UTC or a zone's full name, such as Europe/London", values.readTimezone).default("UTC"),
  address,
  list: address.optional(),
  players: z.array(player, { error: ({ input }) => complaint(input, EXPECTED_PLAYERS) }).min(1),
  digest: section({
    at: field('a time of day such as "08:00"', values.readTimeOfDay).default("08:00"),
    skipQuietDays: flag.default(false),
    rules: oneOf("weekly", "daily").default("weekly"),
  }).prefault({}),
  database: field("a file's path", (text) => text.trim()).default("game.sqlite"),
  backups: section({
    keep: count(0).default(7),
    folder: field("a folder's path", (text) => text.trim()).optional(),
  }).prefault({}),
  alerts: address.optional(),
  heartbeat: field(EXPECTED_HEARTBEAT, values.readHeartbeat).optional(),
  trust: section({
    server: field(
      "the name that begins your server's Authentication-Results headers",
      values.readHost,
    ).optional(),
    strict: flag.default(true),
  }).prefault({}),
  limits: section({
    mailBytes: limit("mailBytes", 1000),
    mimeDepth: limit("mimeDepth"),
    mimeParts: limit("mimeParts"),
    proposalCharacters: limit("proposalCharacters"),
    movesPerMail: limit("movesPerMail"),
    mailsPerHour: limit("mailsPerHour"),
    postBytes: limit("postBytes", 2000),
    recipientsPerDay: count(1).optional(),
  }).prefault({}),
  web: web.optional(),
  drafter: drafterSection.optional(),
  imap: imapSection.optional(),
  smtp: smtpSection.optional(),
});

function shippedRuleset(text: string): string | undefined {
  const name = text.normalize("NFKC").toLowerCase().replace(/\.$/, "");
  return SHIPPED_RULESETS.includes(name) ? name : undefined;
}

/** The schema of the config file at an absolute path. */
export function configSchema(path: string): z.ZodType<Config> {
  return file.transform(({ ruleset, starts, timezone, trust, players, ...written }) => ({
    path,
    ruleset: shippedRuleset(ruleset) ?? values.besideConfig(path, ruleset),
    starts: starts === undefined ? null : (values.readMoment(starts, timezone) ?? null),
    timezone,
    site: {
      address: written.address,
      list: written.list ?? null,
      trustedServer: trust.server ?? null,
      strict: trust.strict,
    },
    players: players.map(({ name, email, positions }) => ({ name, emails: [...new Set(email)], positions })),
    digest: written.digest,
    database: values.besideConfig(path, written.database),
    backups: {
      keep: written.backups.keep,
      folder: values.besideConfig(path, written.backups.folder ?? join(dirname(written.database), "backups")),
    },
    alerts: written.alerts ?? null,
    heartbeat: written.heartbeat ?? null,
    limits: written.limits,
    web: written.web ?? null,
    drafter: written.drafter ?? null,
    imap: written.imap ?? null,
    smtp: written.smtp ?? null,
  }));
}
