import { readFileSync, statSync, writeFileSync } from "node:fs";
import { PassThrough } from "node:stream";
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from "vitest";
import { imapSettings, smtpSettings } from "../../../src/config/settings.ts";
import { authorize } from "../../../src/cli/authorize.ts";
import { Courier } from "../../../src/mail/transport/courier.ts";
import { Mailbox } from "../../../src/mail/transport/mailbox.ts";
import { configWith } from "../../config/write-config.js";
import { startImapServer } from "../../support/imap-server.js";
import { startSmtpServer } from "../../support/smtp-server.js";
import { startTokenServer } from "../../support/token-server.js";

let provider, imap, smtp, config, tokenFile;
beforeEach(async () => {
  [provider, imap, smtp] = await Promise.all([startTokenServer(), startImapServer(), startSmtpServer()]);
  for (const server of [imap, smtp]) server.acceptToken(() => provider.accessToken);
  const login = { password: undefined, oauth2: provider.config };
  config = configWith({ imap: { ...imap.config, ...login }, smtp: { ...smtp.config, ...login } });
  tokenFile = imapSettings(config).login.oauth2.tokenFile;
});
afterEach(() => Promise.all([provider, imap, smtp].map((server) => server.close())));

const logIn = {
  async imap() {
    const mailbox = new Mailbox(imapSettings(config), { maxBytes: 1000, onNews() {}, now: Date.now });
    onTestFinished(() => mailbox.close());
    return (await mailbox.fetch(null, 0)).complete;
  },
  async smtp() {
    const courier = new Courier(smtpSettings(config));
    onTestFinished(() => courier.close());
    const { accepted } = await courier.send(
      "bot@example.org",
      ["ada@example.org"],
      Buffer.from("Subject: Hi\r\n\r\n"),
    );
    return accepted.length === 1;
  },
};

const stored = () => JSON.parse(readFileSync(tokenFile, "utf8"));
const store = (changes) => {
  const { refreshToken, accessToken } = provider;
  writeFileSync(
    tokenFile,
    JSON.stringify({ refreshToken, accessToken, expiresAt: Date.now() + 3_600_000, ...changes }),
  );
};

describe.each(["imap", "smtp"])("%s", (protocol) => {
  test("uses a token that is still good", async () => {
    store({});
    expect(await logIn[protocol]()).toBe(true);
    expect(provider.grants).toEqual([]);
  });

  test("replaces a token that was revoked before its time", async () => {
    store({ accessToken: "revoked" });
    expect(await logIn[protocol]()).toBe(true);
  });

  test("says to authorize when there is no token, or the grant is revoked", async () => {
    const fault = { kind: "login", message: expect.stringMatching(/nomicbot authorize/) };
    await expect(logIn[protocol]()).rejects.toMatchObject(fault);
    store({ expiresAt: 0, refreshToken: "withdrawn-token" });
    const error = await logIn[protocol]().catch((thrown) => thrown);
    expect(error).toMatchObject(fault);
    expect(error.message).not.toContain("withdrawn-token");
  });

  test("says to set the tenant when the client serves one organisation", async () => {
    store({ expiresAt: 0 });
    provider.isSingleTenant = true;
    await expect(logIn[protocol]()).rejects.toThrow("set oauth2.tenant");
  });
});

describe("refreshing", () => {
  test("happens once for both protocols, and the rotated token is saved for its owner alone", async () => {
    store({ expiresAt: 0 });
    expect(await Promise.all([logIn.imap(), logIn.smtp()])).toEqual([true, true]);
    expect(provider.grants).toEqual(["refresh_token"]);
    expect(stored().refreshToken).toBe(provider.refreshToken);
    expect(statSync(tokenFile).mode & 0o777).toBe(0o600);
  });

  test("keeps the refresh token where the provider sends no new one", async () => {
    provider.rotates = false;
    store({ expiresAt: 0 });
    await logIn.imap();
    expect(stored()).toMatchObject({
      refreshToken: provider.refreshToken,
      accessToken: provider.accessToken,
    });
  });

  test("tells a provider that is down from a refusal", async () => {
    store({ expiresAt: 0 });
    await provider.close();
    await expect(logIn.smtp()).rejects.toMatchObject({ kind: "unreachable" });
  });
});

describe("nomicbot authorize", () => {
  async function begin() {
    const io = { stdin: new PassThrough(), said: "", stdout: { write: (text) => (io.said += text) } };
    const finished = authorize(config, io);
    await expect.poll(() => io.said, { timeout: 10_000 }).toContain("http");
    return { io, finished, url: new URL(/http\S+/.exec(io.said)[0]) };
  }

  test("gets the first token through a browser on this machine", async () => {
    const { io, finished, url } = await begin();
    expect(await (await fetch(url)).text()).toContain("close this page");
    await finished;
    expect([await logIn.imap(), await logIn.smtp()]).toEqual([true, true]);
    expect(io.said).not.toContain(provider.refreshToken);
  });

  test("takes the pasted address, but not that of another attempt", async () => {
    const { io, finished, url } = await begin();
    const address = (await fetch(url, { redirect: "manual" })).headers.get("location");
    io.stdin.write(`${address.replace("state=", "state=other")}\n ${address} \n`);
    await finished;
    expect(io.said).toContain("not the end of this sign-in");
    expect(stored().refreshToken).toBe(provider.refreshToken);
  });

  test("reports that access was denied", async () => {
    const { io, finished, url } = await begin();
    io.stdin.write(`http://127.0.0.1/?error=access_denied&state=${url.searchParams.get("state")}\n`);
    await expect(finished).rejects.toMatchObject({
      name: "UserError",
      message: expect.stringContaining("access_denied"),
    });
  });

  test("has nothing to do for passwords", async () => {
    await expect(authorize(configWith({ imap: imap.config }), {})).rejects.toThrow("nothing to authorize");
  });
});
