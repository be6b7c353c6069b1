import { describe, expect, test } from "vitest";
import { healthOf } from "../../src/keeper/health.ts";
import { readGame } from "../../src/keeper/venue.ts";
import { composeMail } from "../../src/mail/transport/compose.ts";
import { addressOf, BOT, DAY, HOUR, LIST, mime, MINUTE } from "../support/game.js";
import { liveGame } from "../support/live-game.js";

const PLAYERS = ["Ada", "Bo", "Cy"].map(addressOf);
const GMAIL = { trust: { server: "mx.google.com", strict: false } };
const faults = (game) => readGame(game.config, (_, store) => healthOf(store, game.now)).faults;
const calls = (game) => game.sent(/^Vote/);
const audiences = (game) => calls(game).map(({ to }) => to);
const timeLeft = (game) => Date.parse(game.proposal().closesAt) - game.now;

/** `prepare` is given the game between its founding and the call to vote. */
async function calledVote(options, prepare = () => {}) {
  const game = await liveGame(options);
  await game.round();
  prepare(game);
  await game.callVote();
  await game.round();
  return game;
}

const silenceList = (game) => (game.listReturnsPosts = false);

async function noticeFromList(game) {
  const subject = `Your message to ${LIST} awaits moderator approval`;
  game.imap.deliver(
    await mime({ from: "game-bounces@lists.example.org", to: BOT, subject, text: "It is being held." }),
  );
}

/** As Postfix writes it. */
function bounce(game, { raw }, addresses, reply = "550 5.1.1 No such user") {
  const statuses = addresses.map(
    (address) => `Final-Recipient: rfc822; ${address}\nAction: failed\nDiagnostic-Code: smtp; ${reply}\n\n`,
  );
  game.imap.deliver(
    "From: MAILER-DAEMON@example.org\nSubject: Undelivered Mail Returned to Sender\n" +
      "Content-Type: multipart/report; report-type=delivery-status; boundary=b\n\n" +
      `--b\nContent-Type: message/delivery-status\n\nReporting-MTA: dns; example.org\n\n${statuses.join("")}` +
      `--b\nContent-Type: message/rfc822\n\n${raw}\n--b--\n`,
  );
}

/** In words alone, and naming no recipient. */
function bounceAtLimit(game, { messageId }) {
  game.imap.deliver(
    `From: mailer-daemon@googlemail.com\nSubject: Re: a letter\nIn-Reply-To: ${messageId}\n\n` +
      "You have reached a limit for sending mail. Your message was not sent.\n",
  );
}

describe("through a list", () => {
  test("a call that comes back is sent once, and its time is not moved, whatever a subscriber's server bounces", async () => {
    const game = await calledVote();
    await game.after(HOUR);
    bounce(game, calls(game)[0], [PLAYERS[2]]);
    await game.round();
    expect(audiences(game)).toEqual([[LIST]]);
    expect(timeLeft(game)).toBe(47 * HOUR);
  });

  test("a call that does not come back goes to the players once, its time runs from then, and so goes the result", async () => {
    const game = await calledVote({}, silenceList);
    await game.after(3 * DAY);
    expect(audiences(game)).toEqual([[LIST], PLAYERS]);
    expect(timeLeft(game)).toBe(48 * HOUR);
    await game.after(49 * HOUR);
    await game.after(10 * MINUTE);
    expect(calls(game)).toHaveLength(2);
    expect(game.sent(/^Rejected/).map(({ to }) => to)).toEqual([[LIST], PLAYERS]);
  });

  test.each([
    ["a moderation notice", noticeFromList],
    ["a bounce", (game) => bounce(game, calls(game)[0], [LIST])],
  ])("on %s the call goes to the players at once, even from Gmail", async (_, refuse) => {
    const game = await calledVote(GMAIL, silenceList);
    await refuse(game);
    await game.round();
    await refuse(game);
    await game.after(DAY);
    expect(audiences(game)).toEqual([[LIST], PLAYERS]);
  });

  test("from Gmail, a call that someone answers is not doubled", async () => {
    const game = await calledVote(GMAIL, silenceList);
    await game.after(3 * HOUR);
    await game.vote("Bo", "FOR", { inReplyTo: calls(game)[0].messageId });
    await game.after(46 * HOUR);
    expect(audiences(game)).toEqual([[LIST]]);
    expect(game.proposal().status).not.toBe("voting");
  });

  test("from Gmail, a call that nobody answers goes to the players, with all its time", async () => {
    const game = await calledVote(GMAIL, silenceList);
    await game.after(12 * HOUR);
    expect(audiences(game)).toEqual([[LIST], PLAYERS]);
    expect(timeLeft(game)).toBe(48 * HOUR);
  });

  test("no line of a post looks like a command to Mailman", async () => {
    const letter = {
      messageId: "<1@example.org>",
      date: 0,
      from: { address: BOT, name: "" },
      to: [LIST],
      replyTo: null,
      subject: "Vote",
      html: null,
      thread: [],
      asList: null,
      isPost: true,
    };
    const post = async (text) => (await composeMail({ ...letter, text })).toString();
    expect(await post("It needs most of those\nwho voted.\n")).not.toMatch(/^who/m);
    expect(await post("It needs most of those who voted.\n")).toContain("who voted.");
  });
});

describe("with no list", () => {
  const NO_LIST = { list: undefined };

  test.each([
    ["in words", bounceAtLimit, "limit for sending"],
    [
      "for each player",
      (game, call) => PLAYERS.map((one) => bounce(game, call, [one], "550 5.0.0 No")),
      "5.0.0",
    ],
  ])("while the provider bounces the call %s, the vote waits and health says why", async (_, refuse, why) => {
    const game = await calledVote(NO_LIST);
    for (let day = 0; day < 3; day++) {
      refuse(game, calls(game).at(-1));
      await game.after(DAY);
      expect(faults(game)).toEqual([expect.stringContaining(why)]);
    }
    expect(audiences(game)).toEqual([PLAYERS, PLAYERS, PLAYERS, PLAYERS]);
    await game.after(HOUR);
    expect(faults(game)).toEqual([]);
    expect(game.sent(/More time/)).toHaveLength(1);
    expect(timeLeft(game)).toBe(47 * HOUR);
    await game.after(48 * HOUR);
    expect(game.proposal().status).toBe("rejected");
  });

  test.each([
    ["one dead mailbox", (game) => bounce(game, calls(game)[0], [PLAYERS[2]])],
    [
      "a bounce of a letter that was never sent",
      (game) => bounceAtLimit(game, { messageId: "<000005.0@example.org>" }),
    ],
  ])("%s does not hold up the vote", async (_, refuse) => {
    const game = await calledVote(NO_LIST);
    refuse(game);
    await game.after(49 * HOUR);
    expect(game.proposal().status).toBe("rejected");
    expect(calls(game)).toHaveLength(1);
  });

  test.each([
    [550, "5.4.5 Daily user sending limit exceeded."],
    [452, "4.5.3 Try later"],
    [550, "No more"],
  ])("a cap that falls after the call's first recipient (%i %s) holds the vote", async (code, text) => {
    const game = await liveGame(NO_LIST);
    await game.mail("Ada", "Proposal: Hats", "Everyone wears a hat.");
    await game.round();
    game.smtp.refuseRecipients({ [PLAYERS[1]]: code, [PLAYERS[2]]: code }, text);
    await game.vote("Ada", "I start the vote.", { cc: PLAYERS });
    await game.round();
    await game.after(3 * DAY);
    expect(audiences(game)).toEqual([[PLAYERS[0]]]);
    expect(game.proposal().status).toBe("voting");
    game.smtp.recover();
    await game.after(HOUR);
    expect(audiences(game)).toEqual([[PLAYERS[0]], PLAYERS.slice(1)]);
    expect(timeLeft(game)).toBe(48 * HOUR);
  });

  test("one player who is always put off holds the vote only for some hours", async () => {
    const game = await calledVote(NO_LIST, ({ smtp }) => smtp.refuseRecipients({ [PLAYERS[2]]: 450 }));
    await game.after(7 * HOUR);
    await game.after(49 * HOUR);
    expect(game.proposal().status).toBe("rejected");
  });
});

describe("refusals", () => {
  test.each([
    ["RCPT", ({ smtp }) => smtp.refuseRecipients(550, "Request failed; Mailbox unavailable")],
    ["DATA", ({ smtp }) => smtp.refuseData(554)],
  ])("letters that are all refused alike at %s wait, and none is lost", async (_, refuse) => {
    const [calm, game] = [await calledVote(), await calledVote({}, refuse)];
    await game.after(3 * DAY);
    expect(faults(game)).toEqual([expect.stringContaining("refuses every letter alike")]);
    game.smtp.recover();
    await game.after(HOUR);
    expect(faults(game)).toEqual([]);
    const subjects = (one) => one.sent().map(({ subject }) => subject);
    expect(subjects(game)).toEqual(expect.arrayContaining(subjects(calm)));
    expect(timeLeft(game)).toBe(48 * HOUR);
  });

  test.each([
    ["relay.limited@example.org", "<relay.limited@example.org>: Recipient address rejected"],
    ["eve@daily-limit.example", "Domain daily-limit.example not found"],
  ])("the echo of %s is not taken for a spent quota", async (address, text) => {
    const game = await calledVote({}, ({ smtp }) => smtp.refuseRecipients({ [address]: 550 }, text));
    await game.mail("Eve", "help", "help", { from: address, to: BOT });
    const vote = await game.vote("Bo", "FOR");
    expect(await game.round()).toEqual([]);
    expect(game.sentTo("Bo").at(-1).parsed.inReplyTo).toBe(vote);
    expect(game.sql("select status from outbox where status <> 'sent'")).toEqual([{ status: "failed" }]);
  });

  test("past 85% of the cap a request to confirm still goes, as a call would", async () => {
    const game = await liveGame({ trust: { server: "mx.example.org" }, limits: { recipientsPerDay: 100 } });
    await game.round();
    await game.kill();
    game.sql(
      `update facts set value = '[{"until":${game.now},"count":90}]' where name = 'recipients-served'`,
    );
    const headers = { "Authentication-Results": "mx.example.org; dmarc=fail header.from=example.org" };
    await game.mail("Bo", "Luck", "I roll 1d6.", { to: BOT, headers });
    await game.round();
    expect(game.sentTo("Bo").at(-1).subject).toMatch(/^Did you send this\?/);
  });
});

test.each(["LOGIN", "EXAMINE"])(
  "Microsoft's 'not connected' at %s is put down to its real cause",
  async (command) => {
    const game = await liveGame();
    game.imap.refuse(command, "User is authenticated but not connected.", "BAD");
    expect(await game.round()).toEqual([expect.stringContaining("Turn IMAP on for that mailbox")]);
  },
);
