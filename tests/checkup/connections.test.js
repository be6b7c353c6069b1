import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { examineConnections } from "../../src/checkup/connections.ts";
import { configWith } from "../config/write-config.js";
import { startImapServer } from "../support/imap-server.js";
import { startSmtpServer } from "../support/smtp-server.js";

const LIST = "game@lists.example.org";

let imap, smtp, passOn;
beforeEach(async () => {
  passOn = (raw) => imap.deliver(raw);
  imap = await startImapServer();
  smtp = await startSmtpServer({ onMail: ({ raw }) => passOn(raw) });
});
afterEach(() => Promise.all([imap.close(), smtp.close()]));

async function check(keys = {}, options = {}) {
  const config = configWith({ imap: imap.config, smtp: smtp.config, ...keys });
  const findings = {};
  for await (const { name, status, message } of examineConnections(config, {
    probe: false,
    env: {},
    ...options,
  })) {
    findings[name] = `${status}: ${message}`;
  }
  return findings;
}

test("good servers pass, and nothing is sent unasked", async () => {
  imap.deliver("Authentication-Results: mx.example.org; dmarc=pass\n\nHello\n");
  expect(await check({ trust: { server: "mx.example.org" } })).toEqual({
    IMAP: `ok: Logged in to 127.0.0.1:${imap.port} as bot, and opened INBOX.`,
    SMTP: `ok: Logged in to 127.0.0.1:${smtp.port} as bot.`,
    Trust: expect.stringMatching(/^ok/),
  });
  expect(smtp.mails).toEqual([]);
});

test("one failure does not hide the next", async () => {
  imap.refusePassword();
  expect(await check({ smtp: { ...smtp.config, password: "${UNSET}" } }, { probe: true })).toMatchObject({
    IMAP: expect.stringMatching(/^failed.*app password/),
    SMTP: expect.stringMatching(/^failed.*variable UNSET/),
    Probe: expect.stringMatching(/^failed: Not sent/),
  });
});

test("a server that never greets may be waiting for TLS", async () => {
  smtp.hang();
  expect((await check({}, { timeoutMs: 2000 })).SMTP).toMatch(/^failed.*smtp\.tls/);
});

describe("trust", () => {
  const judgedBy = (server) => `Authentication-Results: ${server};\n dmarc=pass\n`;

  test("says whether players will be asked to confirm their moves", async () => {
    expect((await check()).Trust).toMatch(/^ok.*is asked "Did you send this\?"/);
    expect((await check({ trust: { strict: false } })).Trust).toMatch(/will not be asked.*anyone can move/);
  });

  test("goes by the topmost verdict on the newest mail", async () => {
    imap.deliver(`${judgedBy("old.example.org")}\nHello\n`);
    imap.deliver(`${judgedBy("MX.example.org")}${judgedBy("further.example")}\nHello\n`);
    expect((await check({ trust: { server: "mx.example.org" } })).Trust).toMatch(/^ok.*dmarc=pass/);
  });

  test("takes verdicts that bear no name for Microsoft's", async () => {
    imap.deliver("Authentication-Results: spf=pass smtp.mailfrom=example.org\n\nHello\n");
    expect((await check({ trust: { server: "mx.example.org" } })).Trust).toMatch(/^warning.*by outlook\.com/);
  });

  test("warns when the server believed is not the one that judges", async () => {
    imap.deliver(`${judgedBy("mx.example.org")}\nHello\n`);
    expect((await check({ trust: { server: "mail.example.org" } })).Trust).toMatch(
      /^warning.*by mx\.example\.org/,
    );
  });
});

describe("a probe", () => {
  test.each([
    [LIST, LIST],
    [undefined, "bot@example.org"],
  ])("with the list %s goes to %s, marked as the bot's own", async (list, to) => {
    expect((await check({ list }, { probe: true })).Probe).toMatch(/^ok/);
    expect(smtp.mails).toMatchObject([{ to: [to] }]);
    expect(smtp.mails[0].parsed.headers.get("x-nomicbot")).toBe(smtp.mails[0].messageId);
  });

  test("that only bounces has not come back", async () => {
    passOn = (raw) => imap.deliver(`Subject: Members only\n\n${raw.toString()}`);
    const { Probe } = await check({ list: LIST }, { probe: true, probeTimeoutMs: 200 });
    expect(Probe).toMatch(/^failed.*bot@example\.org is subscribed/);
  });

  test("that is refused gives the server's reason", async () => {
    smtp.refuseRecipients(550, "No such list");
    expect((await check({ list: LIST }, { probe: true })).Probe).toMatch(/^failed.*No such list/);
  });
});
