import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.ts";
import { PROVIDERS, providerOfAddress } from "../../src/config/providers.ts";
import { imapSettings, smtpSettings } from "../../src/config/settings.ts";
import { configWith, writeConfig } from "./write-config.js";

const HOST = "mail.example.org";
const imapWith = (keys, env = {}, files = {}) =>
  imapSettings(configWith({ imap: { host: HOST, ...keys } }, files), env);

test("a host and a password are enough", () => {
  expect(imapWith({ password: "pw" })).toEqual({
    host: HOST,
    port: 993,
    tls: "implicit",
    ca: null,
    login: { user: "bot@example.org", password: "pw" },
    mailbox: "INBOX",
    pollSeconds: 60,
  });
});

test.each([
  [{}, 465, "implicit"],
  [{ tls: "starttls" }, 587, "starttls"],
  [{ port: 587 }, 587, "starttls"],
  [{ tls: "none", host: "localhost" }, 25, "none"],
  [{ tls: "none", allowPlaintext: true }, 25, "none"],
])("smtp with %j uses port %i and tls %s", (keys, port, tls) => {
  expect(smtpSettings(configWith({ smtp: { host: HOST, ...keys } }))).toMatchObject({
    port,
    tls,
    login: null,
  });
});

test.each(["007", "1e3", "0x1F", "true", "12:30", "pa$$word"])(
  "the unquoted password %s stays as typed",
  (password) => {
    const text = readFileSync(configWith({}).path, "utf8");
    const config = loadConfig(writeConfig(`${text}imap: { host: ${HOST}, password: ${password} }`));
    expect(imapSettings(config).login.password).toBe(password);
  },
);

test("variables are read only on connecting, and only once", () => {
  const config = configWith({ imap: { host: "${HOST}", port: "${PORT}", password: "${PW}$${PW}" } });
  expect(() => imapSettings(config, { HOST, PORT: "143" })).toThrow(
    "imap.password needs the environment variable PW",
  );
  expect(imapSettings(config, { HOST, PORT: "143", PW: "${HOST}" })).toMatchObject({
    host: HOST,
    port: 143,
    login: { password: "${HOST}${PW}" },
  });
});

test("a variable cannot send plaintext to another machine", () => {
  expect(() => imapWith({ host: "${HOST}", tls: "none", password: "pw" }, { HOST })).toThrow(
    "allowPlaintext",
  );
});

test("a password file's first line is the password", () => {
  expect(imapWith({ passwordFile: "pw" }, {}, { pw: "\ufeffhunter 2\r\n" }).login.password).toBe("hunter 2");
});

test.each([
  [{ passwordFile: "gone" }, "imap.passwordFile names a file that does not exist"],
  [{ passwordFile: "empty" }, "imap.passwordFile must have the password"],
  [{ password: "pw", caFile: "empty" }, "imap.caFile must hold certificates"],
  [{ oauth2: { clientId: "id" } }, "imap.oauth2 needs a provider"],
  [
    { oauth2: { provider: "google", clientId: "id", tokenUrl: "http://example.org/" } },
    "must be an https://",
  ],
])("%j is refused", (keys, complaint) => {
  expect(() => imapWith(keys, {}, { empty: "" })).toThrow(complaint);
});

test("a command that connects needs the section", () => {
  expect(() => smtpSettings(configWith({}))).toThrow("smtp is missing");
});

test("a provider supplies the OAuth2 endpoints, and the token file sits beside the config", () => {
  const config = configWith({
    imap: { host: HOST, oauth2: { provider: "microsoft", clientId: "id", tenant: "ours" } },
  });
  expect(imapSettings(config).login.oauth2).toMatchObject({
    tokenUrl: "https://login.microsoftonline.com/ours/oauth2/v2.0/token",
    scope: expect.stringContaining("offline_access"),
    tokenFile: join(dirname(config.path), "game.token.json"),
  });
});

test("two OAuth2 accounts cannot share a token file", () => {
  const server = { host: HOST, oauth2: { provider: "google", clientId: "id" } };
  expect(() => configWith({ imap: server, smtp: { ...server, user: "other" } })).toThrow(
    "smtp.oauth2.tokenFile must differ",
  );
});

test.each(PROVIDERS)("the preset for $name is a valid config", ({ imap, smtp }) => {
  const config = configWith({ imap: { ...imap, password: "pw" }, smtp });
  expect([imapSettings(config), smtpSettings(config)]).toMatchObject([imap, smtp]);
});

test("a provider is known by its addresses", () => {
  expect(providerOfAddress("Bot@GMail.com").id).toBe("gmail");
  expect(providerOfAddress("bot@example.org")).toBeUndefined();
});

test("a password file in a code page is named, and its password is not shown", () => {
  const load = () => imapWith({ passwordFile: "pw" }, {}, { pw: Buffer.from("hunter\xa32", "latin1") });
  expect(load).toThrow(/pw, line 1: .*plain text in UTF-8/);
  expect(load).not.toThrow(/hunter/);
});
