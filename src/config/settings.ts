/** Resolves the variables and files in imap and smtp. Only commands that connect need them to exist. */

import { parse } from "node:path";
import {
  type ImapSettings,
  type Login,
  type OAuth2Client,
  type Protocol,
  type ServerSettings,
  type SmtpSettings,
  type Tls,
  USUAL_PORTS,
} from "../mail/transport/settings.ts";
import { UserError } from "./user-error.ts";
import { oauth2Preset } from "./providers.ts";
import type { Config } from "./schema.ts";
import {
  EXPECTED_HOST,
  EXPECTED_PORT,
  exposesPlaintext,
  type OAuth2Config,
  PLAINTEXT_REFUSED,
  type ServerConfig,
} from "./servers.ts";
import { readText } from "./text.ts";
import { besideConfig, readHost, readPort } from "./values.ts";
import { expandVariables } from "./variables.ts";

export function imapSettings(config: Config, env = process.env): ImapSettings & { pollSeconds: number } {
  const resolver = new Resolver(config, "imap", env);
  const imap = config.imap ?? resolver.missingSection();
  const { login, ...server } = resolver.server(imap);
  return {
    ...server,
    login: login ?? resolver.fail("password", "is missing."),
    mailbox: imap.mailbox,
    pollSeconds: imap.pollSeconds,
  };
}

export function smtpSettings(config: Config, env = process.env): SmtpSettings {
  const resolver = new Resolver(config, "smtp", env);
  return resolver.server(config.smtp ?? resolver.missingSection());
}

/** The config's OAuth2 logins, one for each token file. */
export function oauth2Logins(config: Config, env = process.env): { user: string; oauth2: OAuth2Client }[] {
  const logins = (["imap", "smtp"] as const).flatMap((protocol) => {
    const server = config[protocol];
    const login = server?.oauth2 === undefined ? null : new Resolver(config, protocol, env).login(server);
    return login !== null && "oauth2" in login ? [login] : [];
  });
  return [...new Map(logins.map((login) => [login.oauth2.tokenFile, login])).values()];
}

class Resolver {
  readonly #config: Config;
  readonly #protocol: Protocol;
  readonly #env: NodeJS.ProcessEnv;

  constructor(config: Config, protocol: Protocol, env: NodeJS.ProcessEnv) {
    this.#config = config;
    this.#protocol = protocol;
    this.#env = env;
  }

  server(server: ServerConfig): ServerSettings {
    const host =
      readHost(this.#expand("host", server.host)) ?? this.fail("host", `must be ${EXPECTED_HOST}.`);
    if (exposesPlaintext(server, host)) this.fail("tls", PLAINTEXT_REFUSED);
    const port = typeof server.port === "string" ? this.#port(server.port) : server.port;
    const tls = server.tls ?? this.#usualTls(port);
    return {
      host,
      port: port ?? USUAL_PORTS[this.#protocol][tls],
      tls,
      ca: server.caFile === undefined ? null : this.#certificates(server.caFile),
      login: this.login(server),
    };
  }

  login({ password, passwordFile, oauth2, ...server }: ServerConfig): Login | null {
    const user = this.#expand("user", server.user ?? this.#config.site.address);
    if (oauth2 !== undefined) return { user, oauth2: this.#oauth2(oauth2) };
    if (password !== undefined) return { user, password: this.#expand("password", password) };
    if (passwordFile === undefined) return null;
    const [firstLine] = this.#read("passwordFile", passwordFile).split("\n");
    return {
      user,
      password: firstLine || this.fail("passwordFile", "must have the password on its first line."),
    };
  }

  missingSection(): never {
    const example = `${this.#protocol}: { host: mail.example.org, user: bot, password: "\${MAIL_PASSWORD}" }`;
    throw new UserError(
      `${this.#config.path}: ${this.#protocol} is missing, and this command connects. Add ${example}`,
    );
  }

  fail(key: string, complaint: string): never {
    throw new UserError(this.#describe(key, complaint));
  }

  #oauth2({ provider, tenant, clientId, clientSecret, tokenFile, ...endpoints }: OAuth2Config): OAuth2Client {
    const { path } = this.#config;
    const preset = oauth2Preset(provider, tenant && this.#expand("oauth2.tenant", tenant));
    const { authorizationUrl, tokenUrl, scope } = { ...preset, ...endpoints };
    if (!authorizationUrl || !tokenUrl || !scope) this.fail("oauth2.provider", "is missing.");
    return {
      clientId: this.#expand("oauth2.clientId", clientId),
      clientSecret: clientSecret === undefined ? null : this.#expand("oauth2.clientSecret", clientSecret),
      authorizationUrl,
      tokenUrl,
      scope,
      redirectHost: preset?.redirectHost ?? "127.0.0.1",
      authorizationParameters: preset?.authorizationParameters ?? {},
      tokenFile: besideConfig(
        path,
        this.#expand("oauth2.tokenFile", tokenFile ?? `${parse(path).name}.token.json`),
      ),
    };
  }

  #port(text: string): number {
    return readPort(this.#expand("port", text)) ?? this.fail("port", `must be ${EXPECTED_PORT}.`);
  }

  #usualTls(port: number | undefined): Tls {
    const { starttls, none } = USUAL_PORTS[this.#protocol];
    return port === starttls || port === none ? "starttls" : "implicit";
  }

  #certificates(path: string): string {
    const pem = this.#read("caFile", path);
    return pem.includes("CERTIFICATE-----")
      ? pem
      : this.fail("caFile", "must hold certificates in PEM form.");
  }

  #read(key: string, written: string): string {
    const path = besideConfig(this.#config.path, this.#expand(key, written));
    // A password put under passwordFile by mistake would show as a path.
    const shown = key === "passwordFile" ? "a file that" : `${path}, which`;
    return readText(path, (fault) =>
      this.#describe(key, `names ${shown} ${fault}. Paths start from the config's folder.`),
    );
  }

  #expand(key: string, text: string): string {
    return expandVariables(
      text,
      (name) =>
        this.#env[name] || this.fail(key, `needs the environment variable ${name}. Set it and try again.`),
    );
  }

  #describe(key: string, complaint: string): string {
    return `${this.#config.path}: ${this.#protocol}.${key} ${complaint}`;
  }
}
