import { describe, expect, test } from "vitest";
import { faultsIn, readProof } from "../../src/world/dice/proof.ts";
import { CURSED, plays, POOR_BOX, ROB, SHOP, TIDE, TRADE, world } from "../language/world.js";
import { DAY, newGame, savedGame } from "../support/game.js";
import { HATS, isDigest } from "./helpers.js";

const words = (text) => text.match(/[\p{L}\p{N}]\S*/gu).length;
const nextDigest = (game) => game.wait(DAY).find(isDigest);

const SIX = { Ada: ["Captain"], Bo: [], Cy: [], Di: [], Eve: [], Fay: [] };
const INVENTIONS = [
  TRADE,
  TIDE,
  CURSED,
  POOR_BOX,
  SHOP,
  ROB,
  "Every day, each player gains 10 shells.",
  "Every day, each player gains 1d4 biscuits.",
  "Every day, the Tide goes up by 1d6.",
  "Every day, a random player gains 1 relic.",
  "Every day, the Poor Box gains 3 shells.",
  "Each player has a Fame, which is a number, and starts at 0.",
  "A player may forage. Whenever a player forages, they gain 1d6 seals and their Fame goes up by 1.",
  "A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 2. A player may build a ship.",
  "Every day, each ship pays its owner shells equal to its Hull.",
];

const richGame = savedGame(async () => {
  const game = await world(INVENTIONS, {}, { players: SIX });
  game.wait(DAY);
  for (const name of Object.keys(SIX)) await plays(game, name, `I build a ship named ${name}star.`);
  game.wait(DAY);
  return game;
});

describe("in a game of six players and 15 inventions", () => {
  test("an ordinary day is under 300 words: who must act, the story in order, then the standings", async () => {
    const game = await richGame();
    await game.reply("Bo", await game.putToVote("Cy", "Everyone wears a scarf.", "Scarves"), "FOR");
    await plays(game, "Ada", "I rob Bo.");
    await plays(game, "Bo", "I buy a hat.");
    await plays(game, "Di", "I forage.");
    await plays(game, "Eve", "I rob Fay.");
    await plays(game, "Fay", "I forage.");
    const before = game.holdings("Cy").shell;
    const { text } = nextDigest(game);
    expect(words(text)).toBeLessThan(300);
    expect(text).toMatch(
      /^== To do == \* Ada, Cy, Di, Eve and Fay: vote on proposal #2 \(Scarves\) by Sat 10 Jan, 09:\d\d UTC\. So far: Bo FOR\./,
    );
    expect(text).toMatch(/What happened ==.*Ada rob.*Eve rob.*== Standings ==/);
    expect(text).toContain(`Cy ${before + 12} (+12)`);
    expect(text).not.toMatch(/Baker|Cystar +Cy|By rule \d/);
  });

  test("Monday's is one letter, with an index of the rules", async () => {
    const game = await richGame();
    const { subject, text, plain } = game.wait(4 * DAY).findLast(isDigest);
    expect(subject).toMatch(/digest of 12 Jan 2026$/);
    expect(text).toMatch(/The rules in force == 1 Any player may.*; 18 Every day, each ship/);
    expect(plain.split("\n").length).toBeLessThan(90);
  });
});

test("Monday's stays one letter with 300 rules, and says what it leaves out", () => {
  const custom = (number) => `${number}. Custom ${number} is kept. ${"It is an old one. ".repeat(12)}`;
  const rules = Array.from({ length: 300 }, (_, index) => custom(index + 1)).join("\n");
  const digests = newGame({ rules, players: ["Ada", "Bo"] })
    .wait(6 * DAY)
    .filter(isDigest);
  expect(digests).toHaveLength(6);
  expect(digests[5].text).toMatch(/200 older rules.*300 Custom 300/);
  expect(digests[5].plain.split("\n").length).toBeLessThan(120);
});

test("a crowded day stays short, and keeps its results", async () => {
  const game = await world(["A player may give shells to another player."], { shell: [99, 99, 99, 99] });
  game.wait(DAY);
  for (let count = 2; count < 40; count++)
    await plays(game, ["Bo", "Cy"][count % 2], `I give ${count} shells to ${["Cy", "Bo"][count % 2]}.`);
  await game.adopt(HATS);
  const { text } = nextDigest(game);
  expect(words(text.replace(/== New and amended rules.*(?=For more)/, ""))).toBeLessThan(300);
  expect(text).toMatch(/What happened.*Rule 5.*Standings/i);
});

test("the standings show the grid only once somebody uses it", async () => {
  const game = newGame();
  expect(nextDigest(game).text).not.toContain("at (0, 0, 0)");
  await plays(game, "Cy", "I move to (1, 0, 0).");
  expect(nextDigest(game).text).toMatch(/Standings.*at \(1, 0, 0\), range \d/);
});

test("a renamed currency shows no change", async () => {
  const game = await world([SHOP], { shell: [7, 0, 0, 0] });
  game.wait(DAY);
  await game.adopt('Rename "shell" to "clam" in all rules.');
  expect(nextDigest(game).text).toMatch(/Player Clams Ada 7 Bo 0/);
});

test("hundreds of rolls take a few lines, which prove every one", async () => {
  const game = await world(["Every hour, each player gains 1d6 shells and 1d4 hats.", CURSED, ROB]);
  game.wait(DAY);
  await plays(game, "Ada", "I rob Bo.");
  const { plain } = nextDigest(game);
  const dice = plain.slice(plain.indexOf("== Dice =="));
  expect(dice.split("\n").length).toBeLessThan(20);
  expect(dice.match(/Roll \d+: 1d6 gave \d/g)).toHaveLength(1);

  const proof = readProof(plain.replace(/^/gm, "> "));
  const rolled = game.events().flatMap(({ type, data }) => (type === "dice-rolled" ? [data] : []));
  const today = rolled.filter(({ epoch }) => epoch === rolled.at(-1).epoch - 1);
  expect(today.length).toBeGreaterThan(100);
  expect(proof.rolls).toEqual(today.map(({ number, sides, faces }) => ({ number, sides, faces })));
  expect(faultsIn(proof)).toEqual([]);

  const faults = (from, to) => faultsIn(readProof(plain.replace(from, to))).join(" ");
  expect(faults(/(1d6 gave )\d/, "$17")).toContain("should have given");
  for (const [from, to] of [
    [/(Their hash:\s+)\w+/, `$1${"0".repeat(64)}`],
    [/\*\d+/, "*2"],
    [/\*\d+/, "*99999999999"],
    [/(All rolls from )\d+/, "$11"],
  ])
    expect(faults(from, to)).toContain("not those that the secret gives");
});
