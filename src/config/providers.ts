import { serverBehind } from "../mail/reading/verifiers.ts";
import type { OAuth2Client, Tls } from "../mail/transport/settings.ts";
import type { Config } from "./schema.ts";
import type { OAuth2Config } from "./servers.ts";

export interface ServerPreset {
  host: string;
  port: number;
  tls: Tls;
}

export interface Provider {
  /** What to type to choose it. */
  id: string;
  name: string;
  /** The domains of its own addresses. It may host others too. */
  domains: string[];
  imap: ServerPreset;
  smtp: ServerPreset;
  /** Set if the provider takes no password, only OAuth2. */
  needsOAuth2: OAuth2Config["provider"] | null;
  /** What it takes to log in. */
  loginHint: string;
  /** What `trust.server` is for its mailboxes. */
  trustedServer: string;
  /** Its cap in any 24 hours, on its cheapest plan. */
  recipientsPerDay: number;
  replacesMessageIds?: true;
  /** It keeps a mailbox's own list posts out of the inbox. */
  hidesOwnPosts?: true;
}

type OAuth2Preset = Omit<OAuth2Client, "clientId" | "clientSecret" | "tokenFile">;

export const PROVIDERS: readonly Provider[] = [
  {
    id: "gmail",
    name: "Gmail",
    trustedServer: "mx.google.com",
    recipientsPerDay: 500,
    hidesOwnPosts: true,
    domains: ["gmail.com", "googlemail.com"],
    imap: { host: "imap.gmail.com", port: 993, tls: "implicit" },
    smtp: { host: "smtp.gmail.com", port: 465, tls: "implicit" },
    needsOAuth2: null,
    loginHint: "Gmail needs oauth2 or an app password, which it offers once 2-Step Verification is on.",
  },
  {
    id: "microsoft365",
    name: "Microsoft 365",
    trustedServer: "outlook.com",
    recipientsPerDay: 10_000,
    replacesMessageIds: true,
    domains: [],
    imap: { host: "outlook.office365.com", port: 993, tls: "implicit" },
    smtp: { host: "smtp.office365.com", port: 587, tls: "starttls" },
    needsOAuth2: "microsoft",
    loginHint: "Microsoft needs oauth2, with IMAP and authenticated SMTP turned on for the mailbox.",
  },
  {
    id: "outlook",
    name: "Outlook.com",
    trustedServer: "outlook.com",
    recipientsPerDay: 300,
    replacesMessageIds: true,
    domains: ["outlook.com", "hotmail.com", "live.com", "msn.com"],
    imap: { host: "outlook.office365.com", port: 993, tls: "implicit" },
    smtp: { host: "smtp-mail.outlook.com", port: 587, tls: "starttls" },
    needsOAuth2: "microsoft",
    loginHint: "Outlook.com needs oauth2, with IMAP turned on in its settings.",
  },
  {
    id: "fastmail",
    name: "Fastmail",
    trustedServer: "messagingengine.com",
    recipientsPerDay: 4000,
    domains: ["fastmail.com", "fastmail.fm"],
    imap: { host: "imap.fastmail.com", port: 993, tls: "implicit" },
    smtp: { host: "smtp.fastmail.com", port: 465, tls: "implicit" },
    needsOAuth2: null,
    loginHint: "Fastmail needs an app password, and a plan that includes IMAP.",
  },
  {
    id: "icloud",
    name: "iCloud Mail",
    trustedServer: "icloud.com",
    recipientsPerDay: 1000,
    domains: ["icloud.com", "me.com", "mac.com"],
    imap: { host: "imap.mail.me.com", port: 993, tls: "implicit" },
    smtp: { host: "smtp.mail.me.com", port: 587, tls: "starttls" },
    needsOAuth2: null,
    loginHint:
      "iCloud needs an app-specific password. For IMAP, try the part of the address before the @ as user.",
  },
  {
    id: "yahoo",
    name: "Yahoo Mail",
    trustedServer: "yahoo.com",
    recipientsPerDay: 500,
    domains: ["yahoo.com", "ymail.com"],
    imap: { host: "imap.mail.yahoo.com", port: 993, tls: "implicit" },
    smtp: { host: "smtp.mail.yahoo.com", port: 465, tls: "implicit" },
    needsOAuth2: null,
    loginHint: "Yahoo needs an app password, made on the account's security page.",
  },
];

export function providerOfAddress(address: string): Provider | undefined {
  const domain = address.slice(address.lastIndexOf("@") + 1).toLowerCase();
  return PROVIDERS.find(({ domains }) => domains.includes(domain));
}

/** Who hosts the bot's mailbox, going by its servers or else by whose verdicts it trusts. */
export function providerOf({ smtp, site: { trustedServer: trusted } }: Config): Provider | undefined {
  return (
    providerOfHost(smtp?.host ?? "") ??
    PROVIDERS.find(({ trustedServer }) => trusted !== null && trustedServer === serverBehind(trusted))
  );
}

/** The organiser's setting, or else the provider's cap; null if neither is known. */
export function capOf({ limits, smtp }: Config): number | null {
  return limits.recipientsPerDay ?? providerOfHost(smtp?.host ?? "")?.recipientsPerDay ?? null;
}

export function providerOfHost(host: string): Provider | undefined {
  return PROVIDERS.find(({ imap, smtp }) => imap.host === host || smtp.host === host);
}

export function oauth2Preset(provider: OAuth2Config["provider"], tenant = "common"): OAuth2Preset | null {
  switch (provider) {
    case "google":
      return {
        authorizationUrl: "https://accounts.google.com/o/oauth2/v2/auth",
        tokenUrl: "https://oauth2.googleapis.com/token",
        scope: "https://mail.google.com/",
        redirectHost: "127.0.0.1",
        authorizationParameters: { access_type: "offline", prompt: "consent" },
      };
    case "microsoft": {
      const base = `https://login.microsoftonline.com/${encodeURIComponent(tenant)}/oauth2/v2.0`;
      return {
        authorizationUrl: `${base}/authorize`,
        tokenUrl: `${base}/token`,
        scope:
          "https://outlook.office.com/IMAP.AccessAsUser.All https://outlook.office.com/SMTP.Send offline_access",
        // Microsoft lets the port vary only in a redirect to this name.
        redirectHost: "localhost",
        authorizationParameters: {},
      };
    }
    case undefined:
      return null;
  }
}
