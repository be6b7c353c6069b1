import { expect, test } from "vitest";
import { examineConnections } from "../../src/checkup/connections.ts";
import { healthOf } from "../../src/keeper/health.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { blamesAccount } from "../../src/mail/transport/account-refusals.ts";
import { BOT, DAY, HOUR, LIST } from "../support/game.js";
import { gameInVoting, liveGame } from "../support/live-game.js";
import { QUOTA_REFUSALS } from "../support/providers.js";

const health = (game) => readGame(game.config, (_, store) => healthOf(store, game.now));
const deliveries = (game) =>
  game.sent().flatMap(({ to, subject }) => to.map((address) => `${address} ${subject}`));

test.each([...Object.keys(QUOTA_REFUSALS).map((provider) => [provider, "DATA"]), ["icloud", "RCPT"]])(
  "at the cap of %s, given at %s, letters wait in order and health says why",
  async (provider, at) => {
    const [calm, game] = [await liveGame({ list: undefined }), await liveGame({ list: undefined })];
    for (const one of [calm, game]) await one.round();
    game.smtp.enforceCap({ most: 2, clock: () => game.now, refusal: QUOTA_REFUSALS[provider], at });
    for (const one of [calm, game]) await one.callVote();
    await calm.round();
    expect(await game.round()).toEqual([expect.stringContaining("may send no more")]);
    for (let tries = 0; tries < 4; tries++) await game.after(HOUR);
    expect(health(game).faults).toEqual([expect.stringContaining("may send no more")]);
    game.smtp.recover();
    expect(await game.round()).toEqual([]);
    expect(deliveries(game).slice(0, deliveries(calm).length)).toEqual(deliveries(calm));
  },
);

test.each([
  "552 5.2.2 The recipient's mailbox is over quota",
  "552 5.3.4 Message size exceeds fixed limit",
  "450 4.2.1 The user you are trying to contact is receiving mail too quickly",
  "550 5.2.1 The email account that you tried to reach is disabled",
  "550 5.1.1 No such user",
])("%j does not hold up the other letters", (reply) => expect(blamesAccount(reply)).toBe(false));

test("a refused call to vote is a fault, of which the organiser is told once", async () => {
  const game = await liveGame({ alerts: "organiser@example.org" });
  await game.round();
  game.smtp.refuseRecipients({ [LIST]: 550 });
  await game.callVote();
  for (let rounds = 0; rounds < 5; rounds++) await game.after(HOUR);
  expect(health(game).faults).toEqual([expect.stringContaining("An announcement has failed")]);
  expect(game.sentTo("organiser").map(({ text }) => text.replace(/\s+/g, " "))).toEqual([
    expect.stringContaining("failed to deliver"),
    expect.stringContaining("An announcement has failed"),
  ]);
});

test("a letter that is put off while others go by shows in health", async () => {
  const game = await liveGame();
  game.smtp.refuseRecipients({ "bo@example.org": 450 });
  for (let rounds = 0; rounds < 4; rounds++) await game.after(HOUR);
  expect(health(game).warnings).toEqual([expect.stringContaining("putting off 1 letter")]);
});

test("posts pass Sympa's filter for automatic mail, and receipts still say that they are automatic", async () => {
  const game = await gameInVoting();
  const marks = (mails) => [...new Set(mails.map(({ parsed }) => parsed.headers.get("auto-submitted")))];
  expect(marks(game.sent().filter(({ to }) => to.includes(LIST)))).toEqual([undefined]);
  expect(marks(game.sent(/^Re:/))).toEqual(["auto-replied"]);
});

test("where Microsoft replaces the Message-ID, a reply to an old digest is no vote on a later ballot", async () => {
  const game = await liveGame({ trust: { server: "outlook.com", strict: false } });
  await game.round();
  await game.after(DAY);
  const [{ subject, parsed }] = game.sent(/digest/);
  await game.callVote();
  await game.round();
  const replaced = "<replaced@outlook.example>";
  await game.mail("Bo", `Re: ${subject}`, "FOR", {
    inReplyTo: replaced,
    references: [parsed.references ?? [], replaced].flat(),
  });
  await game.round();
  expect(game.proposal().status).toBe("voting");
  expect(game.events("vote-cast")).toEqual([]);
});

test("where Gmail hides the bot's own posts, the probe passes and health does not wait for them", async () => {
  const onMail = ({ to, raw }) => to.includes(BOT) && game.imap.deliver(raw, game.now);
  const game = await liveGame({ trust: { server: "mx.google.com", strict: false }, onMail });
  game.listReturnsPosts = false;
  const findings = [];
  for await (const finding of examineConnections(game.config, { probe: true })) findings.push(finding);
  expect(findings.at(-1)).toMatchObject({ status: "ok", message: expect.stringContaining("ask a player") });
  await game.round();
  await game.callVote();
  await game.round();
  await game.after(2 * HOUR);
  expect(health(game)).toEqual({ faults: [], warnings: [] });
});
