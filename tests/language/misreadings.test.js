// Kinds of rule whose plain meaning is easy to get wrong.
import { describe, expect, test } from "vitest";
import { move, waitUntil } from "../games/helpers.js";
import { meaningsOf } from "../phrasebook/vocabulary.js";
import { DAY, newGame } from "../support/game.js";
import { all, asRules, emptyWorld, plays, shells, waitFor, world } from "./world.js";

const draft = async (game, text) => (await game.whisper("Bo", text, "Draft: Try")).receipt;

async function withProse(rule) {
  const game = emptyWorld();
  await game.adopt(asRules([rule]));
  return game;
}

describe("who is meant", () => {
  test.each(["everyone votes", "all players vote", "every player votes"])(
    '"if %s for a proposal" pays once, and only if all do',
    async (words) => {
      const game = await world([`If ${words} for a proposal, everyone gets 1 shell.`]);
      const [start] = shells(game);
      const decide = async (Di) =>
        game.vote(await game.putToVote("Ada", "Be kind."), { Di, Ada: "FOR", Bo: "FOR", Cy: "FOR" });
      await decide("AGAINST");
      expect(shells(game)[0]).toBe(start);
      await decide("FOR");
      expect(shells(game)[0]).toBe(start + 1);
    },
  );

  test("a payment for each vote against is said back as that", async () => {
    const rule = "If a player votes against a proposal, the Captain gains 9 shells.";
    const game = await world([rule]);
    const [{ meaning }] = game.rule(4).sentences;
    const twin = await world([meaning]);
    for (const one of [game, twin])
      await one.vote(await one.putToVote("Ada", "Be kind."), {
        Ada: "FOR",
        Bo: "AGAINST",
        Cy: "AGAINST",
        Di: "FOR",
      });
    expect(meaning).toContain("against");
    expect([shells(game)[0], shells(twin)[0]]).toEqual([18, 18]);
  });

  test.each([
    "If you toast someone, they get 7 shells.",
    "Whenever a player toasts another player, they gain 7 shells.",
  ])("%j is unread, since its pronoun fits two players", async (rule) => {
    const preview = await draft(emptyWorld(), `A player may toast another player. ${rule}`);
    expect(preview).toContain("could mean either of two players");
  });

  test("a player in debt has none", async () => {
    const game = await world(
      ["A player may poke another player. Whenever a player with no hats is poked, they lose 2 shells."],
      { hat: [0, -1, 1] },
    );
    await plays(game, "Ada", "I poke Bo.\nI poke Cy.");
    expect(shells(game)).toEqual([0, -2, 0, 0]);
  });

  test("a title that a description gives opens no election", async () => {
    const game = newGame();
    const { heard } = await game.adopt(
      "There is a title called the Tycoon. The player with the most Nogs is the Tycoon. Every day, the Tycoon gains 1 Noggin.",
    );
    expect(heard).not.toContain("nominations");
    game.wait(DAY);
    expect(["Ada", "Bo", "Cy"].map((name) => game.player(name).attributes.Tycoon)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test.each(["Cookie", "Brownie", "Berry", "Zorbie"])("the %s keeps its name", async (name) => {
    const game = await world([
      `There is a currency called ${name.replace(/y$/, "ie")}s. Everyone gets 1 ${name} a day.`,
    ]);
    waitFor(game);
    expect(all(game, name)).toEqual([1, 1, 1, 1]);
  });
});

describe("what a neighbour does to a sentence", () => {
  test("a paragraph waits for its date", async () => {
    const game = await withProse(
      "Each player gains 5 shells every day. Hats are admired. This paragraph does not come into effect until February 1st 2026.\n\nEach player gains 1 hat every day.",
    );
    waitUntil(game, "2026-01-31T12:00Z");
    expect(game.holdings("Bo")).toMatchObject({ shell: 0, hat: 25 });
    game.wait(DAY);
    expect(game.holdings("Bo").shell).toBe(5);
  });

  test.each([
    "Inactive players miss out.",
    "Inactive players get nothing.",
    "This does not apply to inactive players.",
    "This starts when we feel like it.",
  ])("the inactive are not paid after %j", async (neighbour) => {
    const game = await withProse(`Each player gains 1 shell every day. ${neighbour}`);
    await plays(game, "Di", "I am inactive.");
    waitFor(game);
    expect(shells(game)[3]).toBe(0);
  });

  test.each(["Players should not gloat about it.", "Nobody likes a miser.", "Please do not complain."])(
    "pay goes on after %j",
    (neighbour) => {
      expect(meaningsOf(`Each player gains 1 Nog every day. ${neighbour}`)[0]).toContain("gains 1 Nog");
    },
  );

  test("the preview names the sentence that keeps another as prose", async () => {
    expect(
      await draft(
        emptyWorld(),
        "Each player gains 1 shell every day. However, this is only for the deserving.",
      ),
    ).toMatch(/Each player gains 1 shell every day.*However, this is only for the deserving/);
  });
});

describe("what the preview warns of", () => {
  test("a superlative that everyone meets", async () => {
    expect(await draft(emptyWorld(), "The player with the most seals gains 1 relic every Friday.")).toContain(
      "would be everyone",
    );
  });

  test.each([
    [
      "Amend rule 1 by appending \"Every proposal must begin with the words 'Sent from my iPhone'.\"",
      "no proposal could be made",
    ],
    ["A Noggle is 1 minute. This rule overrides all other rules.", "no later one can be won"],
  ])("%s", async (change, warning) => {
    const game = newGame();
    expect(await draft(game, change)).toContain(warning);
    const before = game.status().rules.map(({ text }) => text);
    await game.adopt(change);
    await move(game, "Bo", "I move to correct the game: Void proposal #1.");
    expect(game.status().rules.map(({ text }) => text)).toEqual(before);
  });
});

test("a chain of vast exchange rates cannot stop the game", async () => {
  const coins = Array.from(
    { length: 36 },
    (_, index) => `Coin${String.fromCodePoint(97 + (index % 6), 107 + Math.floor(index / 6))}`,
  );
  const game = newGame();
  await game.adopt(
    asRules([
      coins.map((coin) => `There is a currency called the ${coin}.`).join(" "),
      coins
        .map((coin, index) => `One ${coin} is worth 1,000,000,000 ${coins[index + 1] ?? "Noggin"}s.`)
        .join(" "),
      `Each player gains 1 ${coins[0]} every day. A player may buy a hat for 1 ${coins[0]}.`,
      "At the start of each day, each player gains 10% of the previous day's revenue for each Nog they own.",
    ]),
  );
  game.wait(DAY);
  await plays(game, "Cy", "I buy a hat.");
  game.wait(2 * DAY);
  await game.adopt("Be kind.");
  const holdings = game.status().players.flatMap((player) => Object.values(player.holdings));
  expect(holdings.filter((held) => !Number.isSafeInteger(held))).toEqual([]);
});
