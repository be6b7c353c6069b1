import { expect, onTestFinished, test } from "vitest";
import { imapSettings } from "../../src/config/settings.ts";
import { Mailbox } from "../../src/mail/transport/mailbox.ts";
import { configWith } from "../config/write-config.js";
import { startStack } from "./stack/stack.js";

test("Dovecot tells the time, and is left with no probe", async () => {
  const stack = await startStack({ members: ["bot"] });
  onTestFinished(() => stack.stop());
  const settings = imapSettings(configWith({ imap: stack.imapConfig("implicit") }));
  const mailbox = new Mailbox(settings, { maxBytes: 25e6, onNews() {}, now: () => 0 });
  onTestFinished(() => mailbox.close());
  const before = await mailbox.fetch(null, 0);

  expect(Math.abs((await mailbox.time()) - Date.now())).toBeLessThan(60_000);
  expect((await mailbox.fetch(before.cursor, 0)).mails).toEqual([]);
  expect([...(await mailbox.junkFolders()).keys()]).not.toContain("INBOX");
});
