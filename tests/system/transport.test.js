import { beforeAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { examineConnections } from "../../src/checkup/connections.ts";
import { imapSettings, smtpSettings } from "../../src/config/settings.ts";
import { Courier } from "../../src/mail/transport/courier.ts";
import { Mailbox } from "../../src/mail/transport/mailbox.ts";
import { configWith } from "../config/write-config.js";
import { startStack } from "./stack/stack.js";

let stack;

function useStack(options) {
  beforeAll(async () => {
    stack = await startStack(options);
    return () => stack.stop();
  });
}

function openMailbox(imap, options = {}) {
  const defaults = { maxBytes: 25e6, onNews() {}, now: Date.now };
  const mailbox = new Mailbox(imapSettings(configWith({ imap })), { ...defaults, ...options });
  onTestFinished(() => mailbox.close());
  return mailbox;
}

function openCourier(smtp) {
  const courier = new Courier(smtpSettings(configWith({ smtp })));
  onTestFinished(() => courier.close());
  return courier;
}

async function probe(user, probeTimeoutMs) {
  const servers = { imap: stack.imapConfig("implicit", user), smtp: stack.smtpConfig("starttls", user) };
  const config = configWith({ address: stack.address(user), list: stack.list, ...servers });
  const findings = [];
  for await (const finding of examineConnections(config, { probe: true, probeTimeoutMs }))
    findings.push(finding);
  return findings.at(-1);
}

const letter = (subject) => Buffer.from(`From: bot@game.test\r\nSubject: ${subject}\r\n\r\nHello\r\n`);
const about = (subject) => (mail) => mail.subject.includes(subject);

describe("through Dovecot, Postfix and mlmmj", () => {
  useStack({ members: ["bot", "ada", "bo", "cy"] });

  describe.each(["implicit", "starttls"])("with tls: %s", (tls) => {
    test("a post to the list wakes the mailbox", async () => {
      const onNews = vi.fn();
      const mailbox = openMailbox(stack.imapConfig(tls), { onNews });
      const { cursor } = await mailbox.fetch(null, 0);
      const messageId = await stack.send("ada", { subject: `Hats ${tls}`, text: "Hats for all." });
      await expect.poll(() => onNews.mock.calls.length, { timeout: 30_000 }).toBeGreaterThan(0);

      const { mails, complete } = await mailbox.fetch(cursor, 0);
      expect([mails.length, complete]).toEqual([1, true]);
      expect(mails[0].raw.toString()).toContain(messageId);
      expect(mails[0].raw.toString()).toContain(`Subject: [Game] Hats ${tls}`);
      expect(Math.abs(mails[0].receivedAt - Date.now())).toBeLessThan(60_000);
    });

    test("a letter reaches those who can take it, and each refusal is reported", async () => {
      const to = ["bo@game.test", "busy@game.test", "nobody@game.test", "away@elsewhere.test"];
      expect(await openCourier(stack.smtpConfig(tls)).send("bot@game.test", to, letter(tls))).toMatchObject({
        accepted: ["bo@game.test"],
        deferred: [{ address: "busy@game.test" }],
        rejected: [{ address: "nobody@game.test" }, { address: "away@elsewhere.test" }],
      });
      expect(await stack.waitFor("bo", ({ subject }) => subject === tls)).toMatchObject({ text: "Hello\n" });
    });

    test.each([
      ["a wrong password", { password: "wrong" }, "login"],
      ["an unknown certificate", { caFile: undefined }, "certificate"],
      ["a certificate for another name", { host: "localhost" }, "certificate"],
    ])("%s is told apart", async (_, change, kind) => {
      const [imap, smtp] = [stack.imapConfig(tls), stack.smtpConfig(tls)].map((server) => ({
        ...server,
        ...change,
      }));
      await expect(openMailbox(imap).fetch(null, 0)).rejects.toMatchObject({ kind });
      await expect(openCourier(smtp).verify()).rejects.toMatchObject({ kind });
    });
  });

  test("a fetch sees mail that IDLE has yet to announce", async () => {
    const mailbox = openMailbox(stack.imapConfig("implicit", "cy"), { maxBytes: 5000 });
    const { cursor } = await mailbox.fetch(null, 0);
    await stack.send("ada", { to: "cy@game.test", subject: "Huge", text: "A line.\n".repeat(5000) });
    await stack.waitFor("cy", about("Huge"));

    const { mails } = await mailbox.fetch(cursor, 0);
    expect(mails).toMatchObject([{ truncated: true }]);
    expect(mails[0].raw.toString()).not.toContain("A line.");
  });

  test("the wrong tls for a port points to the setting", async () => {
    const imap = { ...stack.imapConfig("implicit"), tls: "starttls" };
    const smtp = { ...stack.smtpConfig("starttls"), tls: "none" };
    await expect(openMailbox(imap, { timeoutMs: 2000 }).fetch(null, 0)).rejects.toThrow("imap.tls");
    await expect(openCourier(smtp).send("bot@game.test", ["bo@game.test"], letter("Plain"))).rejects.toThrow(
      "smtp.tls",
    );
  });

  test("sending without a login is the config's fault, not the letter's", async () => {
    const courier = openCourier({ ...stack.smtpConfig(), user: undefined, password: undefined });
    await expect(courier.send("bot@game.test", ["bo@game.test"], letter("No login"))).rejects.toMatchObject({
      kind: "login",
    });
  });

  test("a probe comes back to a member of the list, and not to a stranger", async () => {
    expect(await probe("bot", 60_000)).toMatchObject({ name: "Probe", status: "ok" });
    expect(await probe("di", 3000)).toMatchObject({
      status: "failed",
      message: expect.stringContaining("subscribed"),
    });
  });
});

describe("through Mailman 3", () => {
  useStack({ mailman: true, rewritesFrom: true });

  test("a post gains a prefix and a footer, and its From is rewritten", async () => {
    await stack.send("ada", { subject: "Hats", text: "Hats for all." });
    const post = await stack.waitFor("bo", about("Hats"));
    expect(post).toMatchObject({ subject: "[Game] Hats", from: { value: [{ address: stack.list }] } });
    expect(post.text).toContain("To unsubscribe");

    await stack.reply("bo", post, "FOR");
    expect(await stack.waitFor("ada", about("Re:"))).toMatchObject({ inReplyTo: post.messageId });
  });

  test("a post over 40 KB is held", async () => {
    await stack.send("cy", { subject: "Long", text: "A line.\n".repeat(6000) });
    expect((await stack.waitFor("cy", about("awaits moderator approval"))).text).toContain("40 KB");
  });

  test("a probe comes back", async () => {
    expect(await probe("bot", 60_000)).toMatchObject({ name: "Probe", status: "ok" });
  });
});
