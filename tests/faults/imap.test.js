import { expect, test } from "vitest";
import { DAY, FOUNDING, HOUR, MINUTE } from "../support/game.js";
import { gameInVoting, liveGame } from "../support/live-game.js";

const PATIENCE = { timeout: 60_000 };

const FAULTS = [
  { name: "down", fail: (imap) => imap.down(), mend: (imap) => imap.up(), says: "No connection" },
  {
    name: "dropping each fetch",
    fail: (imap) => imap.dropAt(/FETCH/),
    mend: (imap) => imap.dropAt(null),
    says: "No connection",
  },
  { name: "hung", fail: (imap) => imap.hang(), mend: (imap) => imap.hang(false), says: "No answer in time" },
  {
    name: "refusing the password",
    fail(imap) {
      imap.refusePassword();
      imap.drop();
    },
    mend: (imap) => imap.refusePassword(false),
    says: "Could not log in",
  },
];

test.each(FAULTS)(
  "while IMAP is $name no deadline falls, and afterwards timely votes count",
  async (fault) => {
    const game = await gameInVoting({ timeoutMs: 4000 });
    await fault.fail(game.imap);
    await game.vote("Ada", "FOR");
    await game.vote("Bo", "FOR");
    expect(await game.after(3 * DAY)).toEqual([expect.stringContaining(fault.says)]);
    expect(game.proposal()).toMatchObject({ status: "voting", votes: {} });

    await fault.mend(game.imap);
    await expect.poll(() => game.round(), PATIENCE).toEqual([]);
    expect(game.proposal()).toMatchObject({
      status: "accepted",
      votes: { Ada: "for", Bo: "for", Cy: "abstain" },
    });
    expect(JSON.stringify(game.log)).not.toContain(game.imap.password);
  },
);

test("a running bot reconnects by itself", async () => {
  const game = await gameInVoting();
  await game.ask("run");
  await game.imap.down();
  await expect.poll(() => game.log.some(({ duty }) => duty === "reading"), PATIENCE).toBe(true);
  const vote = await game.vote("Bo", "FOR");
  await game.imap.up();
  await game.smtp.waitFor(({ parsed }) => parsed.inReplyTo === vote, PATIENCE.timeout);
  expect(game.proposal().votes).toEqual({ Bo: "for" });
});

test("under a new UIDVALIDITY, old mail is not played again and new mail is not missed", async () => {
  const game = await gameInVoting();
  await game.vote("Bo", "FOR");
  await game.vote("Bo", "AGAINST");
  await game.round();
  const lettersBefore = game.sent().length;

  // With the first mails gone, the new one takes a UID below the bot's cursor.
  for (const { uid } of game.imap.messages.slice(0, 2)) game.imap.remove(uid);
  // A move to another server can also change a mail's bytes.
  game.imap.messages[0].raw = `X-Migrated: yes\r\n${game.imap.messages[0].raw}`;
  await game.vote("Cy", "FOR");
  game.imap.newUidValidity();
  expect(await game.round()).toEqual([]);
  expect(game.proposal().votes).toEqual({ Bo: "against", Cy: "for" });
  expect(game.sent().slice(lettersBefore)).toMatchObject([{ to: ["cy@example.org"] }]);
});

test("mail from before the founding is neither played nor answered, whatever its Date says", async () => {
  const game = await liveGame();
  await game.mail("Ada", "Proposal: Old", "Hats are worn.", {
    at: FOUNDING - HOUR,
    date: new Date(FOUNDING + HOUR),
  });
  game.now = FOUNDING - MINUTE;
  await game.round();
  expect(game.sent()).toEqual([]);

  game.now = FOUNDING;
  await game.mail("Bo", "Proposal: New", "Caps are worn.", { date: new Date(FOUNDING - DAY) });
  await game.round();
  expect(game.status().proposals).toMatchObject([{ name: "New" }]);
  expect(game.sent(/Old/)).toEqual([]);
});

test("a mail over the size limit is refused by name without being downloaded", async () => {
  const game = await gameInVoting({ limits: { mailBytes: 10_000 } });
  await game.vote("Bo", `FOR\n\n${"Hats are grand.\n".repeat(8000)}`);
  await game.round();
  expect(game.sentTo("Bo").at(-1).text).toMatch(/10000\s+\(limits.mailBytes\)/);
  expect(game.sql("select id from raw_mail where length(raw) > 10000")).toEqual([]);
  expect(game.proposal().votes).toEqual({});
});
