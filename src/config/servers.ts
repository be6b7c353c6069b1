/** The imap and smtp sections. Their variables and files are left for `settings.ts` to resolve. */

import { z } from "zod";
import type { Tls } from "../mail/transport/settings.ts";
import { field, oneOf, phrase, section } from "./fields.ts";
import { isLoopback, readBoolean, readHost, readInteger, readPort, readWebUrl } from "./values.ts";
import { hasVariable } from "./variables.ts";

export interface OAuth2Config {
  provider?: "google" | "microsoft";
  clientId: string;
  clientSecret?: string;
  tenant?: string;
  tokenFile?: string;
  authorizationUrl?: string;
  tokenUrl?: string;
  scope?: string;
}

export interface ServerConfig {
  host: string;
  /** A string only while it holds a variable. */
  port?: number | string;
  tls?: Tls;
  user?: string;
  password?: string;
  passwordFile?: string;
  oauth2?: OAuth2Config;
  caFile?: string;
  allowPlaintext: boolean;
}

export interface ImapConfig extends ServerConfig {
  mailbox: string;
  pollSeconds: number;
}

export const EXPECTED_HOST = "a server's name alone, such as mail.example.org";
export const EXPECTED_PORT = "a port number from 1 to 65535";
export const PLAINTEXT_REFUSED =
  "is none, which would send mail and passwords unencrypted to another machine. " +
  "Use implicit or starttls, or add allowPlaintext: true if you trust the network.";

const secret = field('text in quotes, or a variable such as "${MAIL_PASSWORD}"', (text) => text);
const file = field("a file's path", (text) => text.trim());

const endpoint = field("an https:// address", (text) => {
  const url = readWebUrl(text);
  return url?.protocol === "https:" || isLoopback(readHost(url?.hostname ?? "") ?? "")
    ? url?.href
    : undefined;
});

const oauth2 = section({
  provider: oneOf("google", "microsoft").optional(),
  clientId: phrase("the ID of the client that you registered with the provider"),
  clientSecret: secret.optional(),
  tenant: phrase("a Microsoft tenant's ID or domain").optional(),
  tokenFile: file.optional(),
  authorizationUrl: endpoint.optional(),
  tokenUrl: endpoint.optional(),
  scope: phrase("scopes with spaces between").optional(),
}).refine(
  ({ provider, authorizationUrl, tokenUrl, scope }) => provider ?? (authorizationUrl && tokenUrl && scope),
  {
    error: "needs a provider (google or microsoft), or else authorizationUrl, tokenUrl and scope.",
  },
);

const serverKeys = {
  host: field(EXPECTED_HOST, (text) => (hasVariable(text) ? text : readHost(text))),
  port: field(EXPECTED_PORT, (text) => (hasVariable(text) ? text : readPort(text))).optional(),
  tls: oneOf("implicit", "starttls", "none").optional(),
  user: phrase("the account's login name").optional(),
  password: secret.optional(),
  passwordFile: file.optional(),
  oauth2: oauth2.optional(),
  caFile: file.optional(),
  allowPlaintext: field("true or false", readBoolean).default(false),
};

export const imapSection: z.ZodType<ImapConfig> = section({
  ...serverKeys,
  mailbox: field("a folder's name", (text) => text.trim()).default("INBOX"),
  pollSeconds: field("a number of seconds from 1 to 3600", (text) => readInteger(text, 1, 3600)).default(60),
}).superRefine((server, context) => checkServer(server, true, context));

export const smtpSection: z.ZodType<ServerConfig> = section(serverKeys).superRefine((server, context) =>
  checkServer(server, server.user !== undefined, context),
);

export function exposesPlaintext({ tls, allowPlaintext }: ServerConfig, host: string): boolean {
  return tls === "none" && !allowPlaintext && !isLoopback(host);
}

function checkServer(server: ServerConfig, logsIn: boolean, context: z.RefinementCtx): void {
  const complain = (key: string, message: string): void =>
    context.addIssue({ code: "custom", path: [key], message });
  const [first, second] = (["password", "passwordFile", "oauth2"] as const).filter((key) => key in server);
  if (second !== undefined) complain(second, `cannot be used with ${first}. Remove one.`);
  if (first === undefined && logsIn) {
    complain(
      "password",
      "is missing. Set it (in quotes, if it starts with a symbol), or passwordFile, or oauth2.",
    );
  }
  if (!hasVariable(server.host) && exposesPlaintext(server, server.host)) complain("tls", PLAINTEXT_REFUSED);
}
