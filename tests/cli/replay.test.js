import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { DAY, FOUNDING, MINUTE } from "../support/game.js";
import { eml, gameFolder, lettersIn, liveGame, mistake, writeMbox } from "./nomicbot.js";

const HATS = "Create a new rule with the following text:\nHats are welcome.";
const VOTING = [
  ["Ada", "Proposal: Hats", HATS],
  ["Ada", "Re: Proposal: Hats", "I start the vote."],
  ["Bo", "Re: Proposal: Hats", "FOR"],
  ["Cy", "Re: Proposal: Hats", "FOR"],
];

function gameWith(posts, options) {
  const game = gameFolder(options);
  writeMbox(game.path("mail.mbox"), posts);
  return game;
}

describe("replay", () => {
  test("prints the contract's JSON", async () => {
    const game = await gameWith([...VOTING, ["Bo", "Lunch", "Where shall we eat?"]]).nomicbot.json(
      "replay",
      "mail.mbox",
    );
    expect(game).toMatchObject({ name: "Galactic Nog Nomic", over: false, winners: [], turn: null });
    expect(game.players[0]).toMatchObject({
      name: "Ada",
      active: true,
      positions: expect.arrayContaining(["Record Keeper"]),
      holdings: { Nog: 0, Noggin: 0 },
    });
    expect(game.rules[1]).toMatchObject({
      number: 2,
      creator: null,
      sentences: [{ text: "There is a currency called the Nog.", enforced: true }],
    });
    expect(game.proposals).toMatchObject([
      {
        number: 1,
        name: "Hats",
        proponent: "Ada",
        text: HATS,
        status: "voting",
        votes: { Bo: "for", Cy: "for" },
        closesAt: "2026-01-08T09:02:00.000Z",
      },
    ]);
    expect(game.mail.map(({ outcome }) => outcome)).toEqual([
      "played",
      "played",
      "played",
      "played",
      "ignored",
    ]);
    expect(game.mail[0]).toMatchObject({
      messageId: expect.stringMatching(/^<.+>$/),
      reason: expect.any(String),
    });
  });

  test("--until fires the deadlines up to it, and leaves later mail unplayed", async () => {
    const { nomicbot } = gameWith([...VOTING, ["Bo", "Proposal: Late", HATS, FOUNDING + 9 * DAY]]);
    const game = await nomicbot.json("replay", "mail.mbox", "--until", "2026-01-09T00:00:00Z");
    expect(game.proposals).toMatchObject([{ status: "accepted", votes: { Ada: "abstain" } }]);
    expect(game.mail.at(-1).outcome).toBe("ignored");
  });

  test("plays a folder of .eml files in name order", async () => {
    const { nomicbot, path } = gameFolder();
    mkdirSync(path("mail"));
    for (const [index, post] of [...VOTING.entries()].toReversed())
      writeFileSync(path("mail", `${index}.eml`), eml(...post, { at: FOUNDING + MINUTE }));
    expect((await nomicbot.json("replay", "mail")).proposals[0].votes).toEqual({ Bo: "for", Cy: "for" });
  });

  test("--outbox names the letters in the order of their writing", async () => {
    const { nomicbot, path } = gameWith(VOTING);
    await nomicbot.ok("replay", "mail.mbox", "--until", "2026-01-10", "--outbox", "new/letters");
    const letters = await lettersIn(path("new/letters"));
    const dates = letters.map(({ date }) => date.getTime());
    expect(dates).toEqual(dates.toSorted((a, b) => a - b));
    expect(letters[0].subject).toContain("Welcome");
    expect(letters.at(-1).subject).toContain("digest");
  });

  test("--seed decides the dice", async () => {
    const { nomicbot, path } = gameWith([["Ada", "Dice", "I roll 10d1000."]]);
    const rollWith = async (seed, outbox) => {
      await nomicbot.ok("replay", "mail.mbox", "--seed", seed, "--outbox", outbox);
      return (await lettersIn(path(outbox))).find(({ text }) => text.includes("Ada rolls")).text;
    };
    const first = await rollWith("one", "a");
    expect(await rollWith("one", "b")).toBe(first);
    expect(await rollWith("two", "c")).not.toBe(first);
  });

  test("--db keeps the game, for status and for more mail", async () => {
    const { nomicbot, path } = gameWith(VOTING);
    writeMbox(path("more.mbox"), [["Ada", "Re: Proposal: Hats", "FOR", FOUNDING + DAY]]);
    await nomicbot.ok("replay", "mail.mbox", "--db", "game.sqlite");
    const { mail, ...replayed } = await nomicbot.json("replay", "more.mbox", "--db", "game.sqlite");
    expect([mail.length, replayed.proposals[0].status]).toEqual([1, "accepted"]);
    expect(await nomicbot.json("status")).toEqual(replayed);
    expect(await nomicbot.ok("status")).toMatch(/Lately[^]*\(Hats\) was accepted[^]*Standings[^]*Ada/);
  });

  test("--db refuses a live game, running or not, and leaves it untouched", async () => {
    const { nomicbot, path, runHere } = await liveGame();
    writeMbox(path("mail.mbox"), VOTING);
    const before = readFileSync(path("game.sqlite"));
    expect(await nomicbot("replay", "mail.mbox", "--db", "game.sqlite")).toEqual(
      mistake("holds a live game"),
    );
    expect(readFileSync(path("game.sqlite")).equals(before)).toBe(true);
    runHere();
    expect(await nomicbot("replay", "mail.mbox", "--db", "game.sqlite")).toEqual(
      mistake("holds a live game"),
    );
  });

  test.each([
    ["nowhere.mbox", "There is no file or folder at nowhere.mbox"],
    ["--until soon", "--until must be a time"],
    ["--outbox mail.mbox", "Cannot use mail.mbox"],
    ["--outbox mail.mbox/letters", "Cannot use mail.mbox/letters"],
    ["--db .", "is a folder"],
    ["--db mail.mbox", "is not a database"],
    ["--db mail.mbox/game.sqlite", "mail.mbox/game.sqlite"],
  ])("explains %s", async (args, message) => {
    expect(await gameWith(VOTING).nomicbot("replay", "mail.mbox", ...args.split(" "))).toEqual(
      mistake(message),
    );
  });
});

describe("rules", () => {
  test("shows a shipped ruleset, with null for a preamble's number", async () => {
    const { rules } = await gameFolder().nomicbot.json("rules", "classic");
    expect(rules.map(({ number }) => number).slice(0, 4)).toEqual([null, null, 1, 2]);
  });

  test("tells a file's enforced sentences from its prose", async () => {
    const { nomicbot } = gameFolder({ rules: "1. Voting lasts 24 hours. Be kind.\n" });
    expect((await nomicbot.json("rules", "rules.txt")).rules[0].sentences).toMatchObject([
      { text: "Voting lasts 24 hours.", enforced: true },
      { text: "Be kind.", enforced: false },
    ]);
    expect(await nomicbot.ok("rules", "rules.txt")).toMatch(/Left to the players[^]*Be kind/);
  });

  test("says why a sentence is left to the players", async () => {
    const { nomicbot } = gameFolder({ rules: "1. When a proposal passes, its proponent gains 10 points.\n" });
    expect(await nomicbot.ok("rules", "rules.txt")).toMatch(/No\s+rule\s+says\s+what\s+"point"\s+is/);
  });

  test("explains a file that is not there", async () => {
    expect(await gameFolder().nomicbot("rules", "gone.txt")).toEqual(mistake("gone.txt does not exist"));
  });
});
