import { simpleParser } from "mailparser";
import { describe, expect, test } from "vitest";
import { movesOf } from "../../src/engine/wording.ts";
import { mimeOf } from "../../src/keeper/outbox/mime.ts";
import { addressesChanged } from "../../src/engine/roster.ts";
import { registry } from "../../src/mechanics/registry.ts";
import { fixtures } from "../mail/reading/mails.js";
import { addressOf, BOT, DAY, LIST, newGame } from "../support/game.js";
import { gameInVoting, rewritten, SERVER } from "./mails.js";

function sentAs(game) {
  const { store, config } = game.keeper;
  return Promise.all(game.letters.map((_, index) => mimeOf(store.outbox.get(index + 1), config, store)));
}

describe("who wrote it", () => {
  test("a player is any of their addresses, in any case, and is answered at that one", async () => {
    const { game, hats } = await gameInVoting();
    game.keeper.decide(game.now, (play) =>
      play.record(addressesChanged, { player: "Bo", addresses: ["bo@example.org", "bo@work.example"] }),
    );
    await game.reply("Bo", hats, "FOR");
    const second = await game.reply("Bo", hats, "AGAINST", { from: "Bo@Work.Example" });
    expect(second.answer).toMatchObject({
      to: ["bo@work.example"],
      text: expect.stringContaining("It replaces"),
    });
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test.each([
    ["a display name", { from: { name: "bo@example.org", address: "mallory@example.net" } }],
    ["Reply-To", { from: "mallory@example.net", replyTo: "bo@example.org" }],
    ["X-Original-From", { from: "mallory@example.net", headers: { "X-Original-From": "bo@example.org" } }],
    ["the list's From without its return path", { ...rewritten("Bo"), headers: {} }],
    [
      "the list's return path without its server",
      rewritten("Bo", "spf=fail smtp.mailfrom=lists.example.org"),
    ],
  ])("%s makes nobody a player", async (_, fields) => {
    const { game, hats } = await gameInVoting({ trust: { server: SERVER } });
    await game.reply("Bo", hats, "I vote for.", fields);
    expect(game.proposal().votes).toEqual({});
  });

  test.each([
    ["a list", {}],
    ["no list", { list: undefined }],
  ])(
    "with %s, every move that changes the game sends one receipt to the address on file",
    async (_, options) => {
      const { game } = await gameInVoting({ ...options, limits: { mailsPerHour: 1000 } });
      const examples = movesOf(registry).all.flatMap((type) =>
        type.name === "leave" ? [] : type.wording.examples,
      );
      const played = [];
      for (const example of ["FOR", ...examples, "I leave the game."]) {
        const before = game.events().length;
        const [, subject = "Re: Proposal: Hats", text] =
          /^(?:(?:Subject: )?((?:Amended )?Proposal: .*)\n*)?([^]*)/.exec(example);
        const mail = await game.mail("Bo", subject, text || "Caps are worn.", {
          replyTo: "mallory@example.net",
        });
        if (game.events().length === before) continue;
        played.push(example);
        expect([example, mail.letters.filter(({ isAnswer }) => isAnswer).map(({ to }) => to)]).toEqual([
          example,
          [["bo@example.org"]],
        ]);
      }
      expect(played).toEqual(expect.arrayContaining(["FOR", "I leave the game."]));
    },
  );

  test("a move sent to the bot alone is made public", async () => {
    const { game } = await gameInVoting();
    expect((await game.whisper("Bo", "I vote for Hats.")).announcements).toMatchObject([
      { to: [LIST], text: expect.stringContaining("Bo votes FOR") },
    ]);
  });

  test("a stranger who asks for help and then to join gets a receipt too, but only one", async () => {
    const game = newGame();
    await game.whisper("Zed", "help");
    const ask = () => game.whisper("Zed", "I ask to join as Zed.");
    expect(await ask()).toMatchObject({ outcome: "played", answer: { to: ["zed@example.org"] } });
    expect((await ask()).letters).toEqual([]);
  });

  test("a stranger gets one reply a day", async () => {
    const game = newGame();
    const replies = async () => (await game.whisper("Zed", "help")).letters.length;
    expect([await replies(), await replies()]).toEqual([1, 0]);
    game.wait(DAY);
    expect(await replies()).toBe(1);
  });
});

describe("copies", () => {
  test.each(["Let me think.", "FOR"])("a mail that reuses the Message-ID of %j is no copy", async (first) => {
    const { game, hats } = await gameInVoting();
    const { messageId } = await game.reply("Bo", hats, first);
    await game.reply("Bo", hats, "AGAINST", { messageId });
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test("a copy whose words the list has added to counts once", async () => {
    const game = newGame();
    const same = { messageId: "<luck@example.org>", date: new Date(game.now), cc: BOT };
    await game.mail("Bo", "Luck", "I roll 2d6.", same);
    const copy = await game.mail("Bo", "Luck", "I roll 2d6.\n\nHosted by a friend.", {
      ...rewritten("Bo"),
      ...same,
    });
    expect(copy).toMatchObject({ outcome: "ignored", letters: [] });
  });

  test("a reply-all counts once, and its late copy does not undo a later vote", async () => {
    const { game, hats } = await gameInVoting();
    const { messageId } = await game.reply("Bo", hats, "FOR", { cc: BOT });
    await game.reply("Bo", hats, "AGAINST");
    const copy = await game.reply("Bo", hats, "FOR\n-- \nThe game's list", { ...rewritten("Bo"), messageId });
    expect(copy).toMatchObject({ outcome: "ignored", letters: [] });
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });

  test("with no Message-ID, a copy is known by its date and words", async () => {
    const game = newGame();
    const roll = (time, tag) =>
      game.deliver(
        Buffer.from(
          `From: bo@example.org\nDate: 6 Jan 2026 ${time} +0000\nSubject: ${tag}Luck\n\nI roll 2d6.\n`,
        ),
      );
    const mails = [await roll("09:00", ""), await roll("09:00", "[game] "), await roll("09:02", "")];
    expect(mails.map(({ outcome }) => outcome)).toEqual(["played", "ignored", "played"]);
  });

  test("nobody can suppress a player's mail by using its Message-ID first", async () => {
    const { game, hats } = await gameInVoting();
    const { messageId } = await game.reply("Zed", hats, "AGAINST");
    await game.reply("Bo", hats, "FOR", { messageId });
    expect(game.proposal().votes).toEqual({ Bo: "for" });
  });
});

describe("a new subject", () => {
  test.each(["Pizza on Friday?", "Re: Pizza on Friday? (was: Proposal: Hats)"])(
    "%j leaves the vote's thread, and so do replies to it",
    async (subject) => {
      const { game, hats } = await gameInVoting();
      const pizza = await game.mail("Bo", subject, "Yes", { references: hats.messageId });
      await game.reply("Cy", pizza, "Yes", { references: [hats.messageId, pizza.messageId] });
      expect(game.proposal().votes).toEqual({});
    },
  );

  test.each(["AW: [game] Proposal: Hats (my vote)", "Hats", "AGAINST", ""])("is not %j", async (subject) => {
    const { game, hats } = await gameInVoting();
    await game.mail("Bo", subject, "AGAINST", { references: hats.messageId });
    expect(game.proposal().votes).toEqual({ Bo: "against" });
  });
});

describe("loops", () => {
  test.each([
    [
      "the same words",
      (_, subject) => `Thank you for writing about ${subject}. I am travelling, and read mail rarely.`,
      40,
    ],
    ["new words", (count) => `Your letter has been filed under ${"xyz".repeat(count)}.`, 100],
  ])("two robots that answer each other in %s soon stop", async (_, wordsFor, mostRecipients) => {
    const game = newGame({ list: undefined, players: ["Ada", "Bo", "Cy", "Di", "Eve"] });
    const queue = (await game.say("Ada", "Hello, all.")).letters;
    let recipients = 0;
    for (let count = 0; queue.length > 0 && count < 100;) {
      const { to, messageId, subject = "A move" } = queue.shift();
      recipients += to.length;
      for (const name of ["Bo", "Cy"].filter((robot) => to.includes(addressOf(robot)))) {
        const { letters } = await game.reply(name, { subject, messageId }, wordsFor(++count, subject));
        queue.push(...letters);
      }
    }
    expect(queue).toEqual([]);
    expect(recipients).toBeLessThan(mostRecipients);
  });

  test.each([
    ["a list", {}],
    ["no list", { list: undefined }],
  ])(
    "with %s, none of the bot's own letters is played or answered when it comes back",
    async (_, options) => {
      const { game, hats } = await gameInVoting(options);
      await game.reply("Bo", hats, "FOR");
      game.wait(DAY);
      const events = game.events();
      for (const raw of await sentAs(game))
        expect(await game.deliver(raw)).toMatchObject({ outcome: "ignored", letters: [] });
      expect(game.events()).toEqual(events);
    },
  );

  test("no automatic mail is played, answered or passed on, and bounces are kept for the organiser", async () => {
    const { game } = await gameInVoting({ list: undefined });
    const events = game.events();
    for (const [name, raw] of fixtures("automatic").filter(([file]) => !/list|moderation/.test(file))) {
      const { outcome, letters } = await game.deliver(raw);
      expect([name, outcome, letters]).toEqual([name, "ignored", []]);
    }
    expect(game.events()).toEqual(events);
    expect(game.keeper.store.inbox.troubled(100).filter(({ isBounce }) => isBounce)).toHaveLength(4);
  });

  test("a robot that answers every letter with a move runs into the hourly limit", async () => {
    const game = newGame({ limits: { mailsPerHour: 10 } });
    let mails = 1;
    for (let { answer } = await game.whisper("Bo", "status"); answer && mails < 100; mails++)
      ({ answer } = await game.reply("Bo", answer, "status", { to: BOT }));
    expect(mails).toBe(12);
  });
});

test("players' text stays text in headers, HTML and SQL", async () => {
  const game = newGame();
  const encoded = (text) => `=?utf-8?B?${Buffer.from(text).toString("base64")}?=`;
  const name = "<script>x</script>'); drop table mail; --\r\nBcc: mallory@example.net";
  const send = (from, subject, text) =>
    game.deliver(
      Buffer.from(
        `From: ${encoded(name)} <${from}>\nTo: ${BOT}\nMessage-ID: <${game.now}'or'1'='1@x>\nSubject: ${encoded(subject)}\n\n${text}\n`,
      ),
    );
  await send("ada@example.org", `Proposal: ${name}`, `Hats are worn. ${name}`);
  await send("ada@example.org", "Proposal: <script>'; --", `Hats are worn. ${name}`);
  await send("bo@example.org", name, "I roll 2d6.");
  await send("zed@example.org", name, "I ask to join.");
  expect(game.proposal("<script>'; --").text).toContain("'); drop table mail; --");

  for (const raw of await sentAs(game)) {
    const { headers, html } = await simpleParser(raw, { skipTextToHtml: true });
    expect(headers.has("bcc")).toBe(false);
    expect(html || "").not.toContain("<script");
  }
  expect(game.letters.flatMap(({ to }) => to)).not.toContain("mallory@example.net");
});
