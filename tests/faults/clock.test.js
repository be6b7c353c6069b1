import { expect, test } from "vitest";
import { BOT, DAY, HOUR, MINUTE } from "../support/game.js";
import { gameInVoting } from "../support/live-game.js";

const AHEAD = [expect.stringContaining("clock is ahead of the mail server's")];

test.each([
  [3, "while the bot runs"],
  [14, "while it is stopped"],
  [365, "while it is stopped"],
])("a clock that leaps %i days %s fires nothing, and needs only to be put right", async (days, when) => {
  const game = await gameInVoting({ alerts: "organiser@example.org" });
  const events = game.events();
  if (when.endsWith("stopped")) await game.kill();
  await game.vote("Bo", "FOR");
  game.clockError = days * DAY;
  expect(await game.round()).toEqual(AHEAD);
  await game.after(HOUR);
  expect(await game.round()).toEqual(AHEAD);
  expect(game.events()).toEqual(events);
  expect(game.sentTo("organiser").at(-1).text).toContain("clock is ahead");

  game.clockError = 0;
  expect(await game.round()).toEqual([]);
  expect(game.proposal()).toMatchObject({ status: "voting", votes: { Bo: "for" } });
  await game.after(2 * DAY);
  expect(game.proposal().status).not.toBe("voting");
});

test("with a clock that is a little fast, the vote closes by the server's", async () => {
  const game = await gameInVoting();
  game.clockError = 30 * MINUTE;
  game.now = Date.parse(game.proposal().closesAt) - 10 * MINUTE;
  expect(await game.round()).toEqual([]);
  expect(game.proposal().status).toBe("voting");
  await game.after(12 * MINUTE);
  expect(game.proposal().status).toBe("rejected");
});

test.each([
  ["the inbox", {}],
  ["the bin", { Trash: { "special-use": "\\Trash" } }],
])("after a long stop one round catches up, and leaves no probe in %s", async (_, folders) => {
  const game = await gameInVoting({ folders });
  await game.kill();
  expect(await game.after(40 * DAY)).toEqual([]);
  expect(game.proposal().status).toBe("rejected");
  const [probed = "INBOX"] = Object.keys(folders);
  expect(game.imap.commands).toContainEqual(expect.stringMatching(`^APPEND "?${probed}`));
  expect(game.imap.messagesIn(probed).filter(({ raw }) => raw.includes("server's clock"))).toEqual([]);
});

test("a probe does not expunge mail that someone has marked as deleted", async () => {
  const game = await gameInVoting();
  const [marked] = game.imap.messages;
  marked.flags.push("\\Deleted");
  await game.after(3 * DAY);
  await game.round();
  expect(game.imap.messages).toContain(marked);
  expect(game.sql("select id from raw_mail where raw like '%server''s clock%'")).toEqual([]);
});

test("where the server takes no probe, a letter to itself tells the bot the time", async () => {
  const onMail = ({ to, raw }) => to.includes(BOT) && game.imap.deliver(raw);
  const game = await gameInVoting({ onMail });
  game.imap.refuse("APPEND", "Over quota");
  game.clockError = 3 * DAY;
  await game.after(HOUR);
  expect(await game.round()).toEqual(AHEAD);
  expect(game.proposal().status).toBe("voting");

  game.clockError = 0;
  await game.after(3 * DAY + 2 * HOUR);
  expect(await game.round()).toEqual([]);
  expect(game.proposal().status).toBe("rejected");
});

test("where nothing tells the time, the game is not stuck", async () => {
  const game = await gameInVoting();
  game.imap.refuse("APPEND", "Over quota");
  await game.after(3 * DAY);
  expect(game.proposal().status).toBe("voting");
  await game.after(15 * MINUTE);
  expect(game.proposal().status).toBe("rejected");
});
