import { readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { cookbookFor, recipeCalled } from "../../src/drafting/cookbook.ts";
import { RECIPES } from "../../src/drafting/recipes.ts";
import { trial } from "../../src/drafting/experiment/trial.ts";
import { compile } from "../../src/procedure/proposals/compile.ts";
import { HOUR, newGame } from "../support/game.js";
import { meaningOf, smallGame } from "./helpers.js";

/** What is heard once Ada has followed a recipe's own steps. */
const HEARD = {
  "An income": /Everyone gained 5 Nogs/,
  "A new currency": /Cy gains 3 Acorns.*has 13/,
  "A shop": /bought 2 Lanterns for 10 Nogs.*sold 1 Lantern for 3 Nogs/,
  "Property that pays": /Ada gained 2 Nogs/,
  "Interest and tax": /Everyone lost 3 Nogs.*Everyone gained 2 Nogs/,
  "Robin Hood": /Bo lost 4 Nogs; Ada and Cy each gained 2 Nogs/,
  "Rewards for taking part": /Ada gains 5 Nogs/,
  "A day's work": /Ada gains 6 Nogs.*Ada gains 6 Nogs/,
  "A kind word": /Cy gains 2 Nogs.*Ada gains 1 Nog/,
  "Digging for treasure": /Ada loses 2 Nogs.*The roll of 1d6.*Ada gains (3|10) Nogs/,
  "A lucky dip": /When Ada spins the wheel: Ada (gains|loses)/,
  "A wager": /When Ada wagers 5 Nogs: Ada (gains|loses) 5 Nogs/,
  Robbery: /When Ada robs Cy: (Ada loses 2|Cy loses 5) Nogs/,
  "A duel": /When Ada duels Cy: \w+ loses 3 Nogs/,
  "A lottery": /Pot gains 2 Nogs \(Change 1\), and has 4.*Pot paid Ada 4 Nogs; Ada lost 2 Tickets/,
  "A common purse": /[Ee]veryone gained 3 Nogs/,
  Titles: /Ada becomes Knighted.*Ada gained 2 Nogs/,
  "Sowing and reaping": /Ada loses 3 Nogs.*Ada gained 7 Nogs/,
  Crafting: /Ada loses 3 Planks.*Ada gains 1 Raft/,
  "A race to win": /Ada won/,
  Teams: /Ada gained 1 Nog/,
  "A map": /Ada gained 3 Nogs/,
  "An auction": /won by Ada, for 4 Nogs/,
  "A sealed auction": /won by Cy, for 6 Nogs/,
  "A veto": /became Censor.*veto/,
  "A secret ballot": /Vote on #2.*secret/,
  "Votes for sale": /Ada \(2 votes\)/,
};

test.each(RECIPES.map(({ title }) => title))("%s runs", async (title) => {
  const game = smallGame();
  const { text, steps } = recipeCalled(game.keeper.game, title);
  await game.adopt(title === "Robin Hood" ? `${text}\n\nGive Bo 5 Nogs.` : text);
  const first = game.letters.length;
  for (const step of steps.split("\n")) {
    const [, count, unit] = /^(\d+) (day|hour)s? pass/.exec(step) ?? [];
    if (count) game.wait(count * HOUR * (unit === "day" ? 24 : 1));
    else if (title === "A sealed auction")
      await game.whisper(step.startsWith("Cy") ? "Cy" : "Ada", step.replace("Cy: ", ""));
    else if (!step.includes("Hats")) await game.say("Ada", step);
  }
  const censor = game.status().players.find(({ positions }) => positions.includes("Censor"))?.name;
  if (/vot|ballot|veto|part/i.test(title)) {
    const proposal = await game.putToVote("Ada", "Be kind.", "Hats");
    if (censor) expect((await game.say(censor, "I veto Hats.")).outcome).toBe("played");
    else await game.vote(proposal, { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
  }
  game.wait(24 * HOUR);
  expect(
    game.letters
      .slice(first)
      .map((letter) => `${letter.subject} ${letter.text}`)
      .join(" "),
  ).toMatch(HEARD[title]);
});

const SHIPPED = readdirSync("config").flatMap((file) => /^(\w+)\.txt$/.exec(file)?.[1] ?? []);
/** Suber fixes how many votes each player has. */
const NOT_SHOWN = { suber: ["Votes for sale"] };

function tried(game, text, steps) {
  const real = game.keeper.game;
  return trial(real, compile(real, text, "Ada"), steps, "Ada")
    .flatMap((block) => block.items ?? block.text ?? block)
    .join("\n");
}

test.each(SHIPPED)("in %s, every recipe is enforced in full and its trial makes every step", (ruleset) => {
  const game = newGame({ ruleset });
  const recipes = cookbookFor(game.keeper.game);
  const titles = recipes.map(({ title }) => title);
  expect(RECIPES.map(({ title }) => title).filter((title) => !titles.includes(title))).toEqual(
    NOT_SHOWN[ruleset] ?? [],
  );
  for (const { title, text, steps } of recipes) {
    expect(meaningOf(game, text), title).not.toBe("");
    const told = tried(game, text, steps);
    expect(told, title).toContain(steps.split("\n").at(-1));
    expect(told, title).not.toMatch(/Refused|Unclear|no move|untried|cannot pay|no bid/i);
    // A trial reports no tally, so it has nothing for a secret ballot to hide.
    if (title !== "A secret ballot") expect(told, title).not.toBe(tried(game, "Be kind.", steps));
  }
});

test("the race is for a prize in a game that cannot be won", () => {
  const game = newGame();
  const { text, steps } = recipeCalled(game.keeper.game, "A race to win");
  expect(tried(game, text, steps)).toMatch(/By the end, Ada would gain 31 Nogs/);
});

describe("a trial", () => {
  const SHOP = "A player may buy a Hat for 30 Nogs. A player may buy at most 1 Hat a day.";

  test("stakes a player who is short, says so, and does not count the stake as a gain", () => {
    const game = smallGame();
    const told = tried(game, SHOP, "Bo: I buy a Hat.");
    expect(told).toContain("Bo has too little for this, so the trial stakes them up to 50 Nogs.");
    expect(told).toContain("By the end, Bo would lose 30 Nogs and gain 1 Hat, stakes aside.");
    expect(game.holdings("Bo").Nog).toBe(20);
  });

  test("stakes each part of a price", () => {
    const text = "There is a currency called the Plank. A player may sail for 30 Nogs and 2 Planks.";
    expect(tried(smallGame(), text, "I sail.")).toContain("up to 50 Nogs and 2 Planks.");
  });

  test("stakes nobody who can pay, or whom money would not help", () => {
    const told = tried(smallGame(), SHOP.replace("30", "3"), "I buy a Hat.\nI buy a Hat.");
    expect(told).toContain("Refused");
    expect(told).not.toContain("stake");
  });

  test("tells a week to its end, with an election's result", () => {
    const text = "There is a position called the Gardener. Every day, each player gains 1 Nog.";
    const told = tried(newGame(), text, "I run for Gardener.\n7 days pass").split("7 days pass")[1];
    expect(told).toMatch(/Ada[^\n]*Gardener/);
    expect(told.match(/gain(s|ed) 1 Nog/g)?.length ?? 0).toBeLessThan(4);
  });
});

test("it comes by mail, with a currency for a game that has none", async () => {
  const game = smallGame({ rules: "1. Any player may make a proposal.", players: ["Ada"] });
  expect((await game.whisper("Ada", "cookbook")).receipt).toContain(
    "== A duel == There is a currency called the coin.",
  );
  expect(meaningOf(game, cookbookFor(game.keeper.game)[0].text)).toContain("gains 5 coins");
});
