import { describe, expect, test } from "vitest";
import { BOT, DAY, newGame } from "../support/game.js";

const words = (text) => text.match(/[\p{L}\p{N}]\S*/gu).length;
const gathered = (game) =>
  game.keeper.store.outbox
    .unsent(9)
    .map(({ recipients, content }) => ({ to: recipients, text: content.text }));
const MANY_AT_ONCE =
  "1. Any player may make a proposal. A proposal goes on the table when it is made. Voting lasts 3 days.";
const TEN = ["Ada", "Bo", "Cy", "Di", "Ed", "Fay", "Gus", "Hal", "Ivy", "Jo"];
const SEATED = {
  ...Object.fromEntries(TEN.map((name) => [name, []])),
  Ada: ["Record Keeper"],
  Bo: ["Banker"],
  Cy: ["Head of Building Permits"],
};

test("a mail of 100 rolls makes one announcement, with every roll in it", async () => {
  const { letters, heard } = await newGame({ list: undefined }).say("Ada", "I roll 2d6.\n".repeat(100));
  expect(letters.map(({ kind }) => kind)).toEqual(["private", "announcement"]);
  expect(heard.match(/Ada rolls 2d6/g)).toHaveLength(100);
});

test("a reply to a call that shares its letter is a vote, even by its subject alone", async () => {
  const game = newGame({ rules: MANY_AT_ONCE });
  await game.putToVote("Cy", "Be warm.", "Boots");
  await game.propose("Ada", "Be kind.", "Hats");
  const [letter, second] = (await game.say("Ada", "I roll 1d6. I start the vote on Hats.")).announcements;
  expect(second).toBeUndefined();
  expect((await game.reply("Bo", letter, "FOR")).receipt).toMatch(/FOR on proposal #2 \(Hats\) is counted/);
  expect((await game.mail("Cy", `Re: ${letter.subject}`, "FOR")).receipt).toMatch(
    /FOR on proposal #2 \(Hats\) is counted/,
  );
});

test("a bare vote in reply to a letter with two calls is not counted on either", async () => {
  const game = newGame({ rules: MANY_AT_ONCE });
  for (const name of ["Hats", "Boots"]) await game.propose("Ada", "Be kind.", name);
  const { announcements } = await game.say("Ada", "I start the vote on Hats. I start the vote on Boots.");
  expect(announcements).toHaveLength(1);
  expect((await game.reply("Bo", announcements[0], "FOR")).outcome).toBe("unclear");
});

describe("with no list", () => {
  test("a proposal and its preview are one letter, which keeps the author's comment", async () => {
    const { letters } = await newGame({ list: undefined }).propose("Ada", "Be kind.\n\n[Life is short.]");
    expect(letters.filter(({ kind }) => kind !== "private")).toMatchObject([
      { kind: "announcement", text: expect.stringContaining("Life is short") },
    ]);
  });

  test("a proposal's attachment is passed on", async () => {
    const attachments = [{ filename: "map.png", content: "picture" }];
    const { letters } = await newGame({ list: undefined }).mail("Ada", "Proposal: Map", "Use the map.", {
      attachments,
    });
    expect(letters.map(({ kind }) => kind)).toContain("relay");
  });

  test("a vote is gathered, and a vote with talk is passed on", async () => {
    const game = newGame({ list: undefined });
    const hats = await game.putToVote("Ada", "Be kind.", "Hats");
    expect((await game.reply("Bo", hats, "FOR")).letters).toMatchObject([{ kind: "private" }]);
    expect(gathered(game)).toMatchObject([{ text: expect.stringMatching(/^Bo, .*FOR/s) }]);
    expect(
      (await game.reply("Cy", hats, "AGAINST\n\nThe picnic is on Sunday.")).letters.map(({ kind }) => kind),
    ).toContain("relay");
  });
});

test("a player who asks for less gets no receipts and gathered talk, until they ask for all", async () => {
  const game = newGame({ list: undefined });
  expect((await game.say("Bo", "Please send me less mail.")).letters).toMatchObject([
    { text: expect.stringContaining("you will not notice if a mail of yours is lost") },
  ]);
  const hats = await game.putToVote("Ada", "Be kind.", "Hats");
  expect(await game.reply("Bo", hats, "FOR")).toMatchObject({ outcome: "played", answer: undefined });
  expect((await game.say("Bo", "I give Ada 999 Nogs.")).receipt).toContain("Refused");
  expect((await game.say("Ada", "The picnic is on Sunday.")).letters).toMatchObject([
    { to: ["cy@example.org"] },
  ]);
  expect(gathered(game)).toContainEqual({ to: ["bo@example.org"], text: expect.stringContaining("picnic") });
  await game.say("Bo", "Send me all mail.");
  expect((await game.reply("Bo", hats, "AGAINST")).receipt).toContain("is counted");
});

test("strangers get thirty answers a day between them, and players still get theirs", async () => {
  const game = newGame();
  const ask = (name) => game.mail(name, "help", "", { to: BOT });
  const answers = [];
  for (let count = 0; count < 60; count++) answers.push(...(await ask(`Stranger${count}`)).letters);
  expect(answers).toHaveLength(30);
  expect((await ask("Bo")).letters).toHaveLength(1);
  game.wait(DAY);
  expect((await ask("Latecomer")).letters).toHaveLength(1);
});

test("a stranger's ignored mail is trimmed, and a player's that is to be passed on is not", async () => {
  const game = newGame({ list: undefined });
  const attachments = [{ filename: "film.bin", content: Buffer.alloc(1_000_000) }];
  const kept = async (name) =>
    game.keeper.store.inbox.raw((await game.mail(name, "Look", "A film.", { attachments })).id).length;
  expect(await kept("Stranger")).toBe(32_000);
  expect(await kept("Ada")).toBeGreaterThan(1_000_000);
});

describe("the digest", () => {
  const week = (game) =>
    Array.from({ length: 7 }, () => game.wait(DAY).find(({ kind }) => kind === "digest").text);

  test.each(["nog", "classic", "suber"])(
    "of ten players of %s is under 300 words, but for Monday's rules",
    (ruleset) => {
      const digests = week(newGame({ ruleset, players: ruleset === "nog" ? SEATED : TEN }));
      expect(digests.map((text) => text.includes("The rules in force"))).toEqual([
        false,
        false,
        false,
        false,
        false,
        true,
        false,
      ]);
      for (const text of digests.slice(2, 5)) expect(words(text)).toBeLessThan(300);
    },
  );

  test("has the rules every day if the organiser says so", () => {
    for (const text of week(newGame({ digest: { rules: "daily" } })))
      expect(text).toContain("A Noggle is 48 hours.");
  });

  test("gives a changed rule in full, once, and sums up routine pay", async () => {
    const game = newGame();
    await game.adopt("Every hour, each player gains 1 Nog.");
    const [first, second] = week(game);
    expect(first).toContain("Every hour, each player gains 1 Nog.");
    expect(second).not.toContain("each player gains 1 Nog");
    expect(second).toMatch(/everyone gained 24 Nogs/i);
  });
});

test.each(["nog", "classic", "suber"])(
  "the welcome to %s has under 250 words before the rules",
  (ruleset) => {
    const [lead, rules] = newGame({ ruleset }).inbox("Ada")[0].text.split("== The rules ==");
    expect(words(lead)).toBeLessThan(250);
    expect(words(rules)).toBeGreaterThan(250);
  },
);

test("status begins with what the player owes, has and can do", async () => {
  const game = newGame();
  await game.adopt("A player may buy a Hat for 1 Nog.");
  const boots = await game.putToVote("Bo", "Be warm.", "Boots");
  const status = async () => (await game.whisper("Ada", "status")).receipt;
  expect(await status()).toMatch(
    /^== Waiting for you == \* Vote on proposal #2 \(Boots\) by .*You have == \* 1 Nog and 20 Noggins.*You can.*Hat.*Open now/,
  );
  await game.reply("Ada", boots, "FOR");
  expect(await status()).toMatch(/^== Waiting for you == Nothing\./);
});

test.each([
  "Can you send me less mail?",
  "Stop sending me receipts, please.",
  "Too many emails!",
  "unsubscribe",
])("%j is asked about, and a yes stops the receipts", async (plea) => {
  const game = newGame({ list: undefined });
  await game.reply("Bo", (await game.say("Bo", plea)).answer, "Yes");
  expect(await game.say("Bo", "I roll 1d6.")).toMatchObject({ outcome: "played", answer: undefined });
});

test("talk beside a request for less mail is passed on", async () => {
  const { letters } = await newGame({ list: undefined }).say(
    "Cy",
    "Send me less mail.\nBring cake on Sunday, everyone.",
  );
  expect(letters.map(({ kind }) => kind)).toContain("relay");
});
