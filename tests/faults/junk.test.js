import { expect, test } from "vitest";
import { BOT, DAY } from "../support/game.js";
import { gameInVoting } from "../support/live-game.js";

test.each([
  ["Dubious", { "special-use": "\\Junk" }],
  ["Spam", {}],
])("a deciding vote in the folder %s counts, though later mail is in the inbox", async (folder, marks) => {
  const game = await gameInVoting({ folders: { [folder]: marks } });
  await game.vote("Ada", "FOR");
  await game.vote("Bo", "FOR", { folder });
  game.now += 3 * DAY;
  await game.mail("Cy", "Hello", "Did I miss anything?");
  expect(await game.round()).toEqual([]);
  expect(game.proposal()).toMatchObject({ status: "accepted", votes: { Ada: "for", Bo: "for" } });
});

test("a mail that is moved between the inbox and Junk counts once", async () => {
  const game = await gameInVoting({ folders: { Junk: {} } });
  await game.mail("Ada", "Luck", "I roll 1d6.", { folder: "Junk" });
  await game.mail("Bo", "Luck", "I roll 1d6.");
  await game.round();
  const [events, letters] = [game.events(), game.sent().length];
  const [adas, bos] = [game.imap.messagesIn("Junk")[0], game.imap.messages.at(-1)];
  game.imap.deliver(adas.raw);
  game.imap.deliver(bos.raw, game.now, "Junk");
  await game.round();
  expect(game.sql("select author from mail where outcome = 'played'").slice(2)).toEqual([
    { author: "Ada" },
    { author: "Bo" },
  ]);
  expect(game.events()).toEqual(events);
  expect(game.sent()).toHaveLength(letters);
});

test("a stranger's junk is neither stored nor answered", async () => {
  const game = await gameInVoting({ folders: { Junk: {} } });
  await game.mail("Eve", "help", "I join the game.", { to: BOT, replyTo: "ada@example.org", folder: "Junk" });
  await game.round();
  expect(game.sentTo("Eve")).toEqual([]);
  expect(game.sql("select id from raw_mail where raw like '%eve@example.org%'")).toEqual([]);
});

test("no deadline falls while Junk cannot be read", async () => {
  const game = await gameInVoting({ folders: { Junk: {} } });
  await game.kill();
  game.imap.dropAt(/EXAMINE "?Junk/);
  expect(await game.after(3 * DAY)).toHaveLength(1);
  expect(game.proposal().status).toBe("voting");
});
