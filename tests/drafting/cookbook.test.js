import { describe, expect, test } from "vitest";
import { cookbookFor } from "../../src/drafting/cookbook.ts";
import { RECIPES } from "../../src/drafting/recipes.ts";
import { HOUR, newGame } from "../support/game.js";
import { meaningOf, smallGame } from "./helpers.js";

/** What is heard once Ada has followed a recipe's own steps. */
const HEARD = {
  "An income": /everyone gained 5 Nogs/,
  "A new currency": /Cy gains 3 Acorns.*has 13/,
  "A shop": /bought 2 Lanterns for 10 Nogs.*sold 1 Lantern for 3 Nogs/,
  "Property that pays": /Ada gains 2 Nogs/,
  "Interest and tax": /everyone lost 3 Nogs.*everyone gained 1 Nog/,
  "Robin Hood": /Bo lost 4 Nogs; Ada and Cy gained 2 Nogs each/,
  "Rewards for taking part": /Ada gains 5 Nogs/,
  "A day's work": /Ada gains 6 Nogs.*only once a day/,
  "A kind word": /Cy gains 2 Nogs.*Ada gains 1 Nog/,
  "Digging for treasure": /Ada loses 2 Nogs.*The roll of 1d6.*Ada gains (3|10) Nogs/,
  "A lucky dip": /When Ada spins the wheel: Ada (gains|loses)/,
  "A wager": /When Ada wagers 5 Nogs: Ada (gains|loses) 5 Nogs/,
  Robbery: /When Ada robs Cy: (Ada loses 2|Cy loses 5) Nogs/,
  "A duel": /When Ada duels Cy: \w+ loses 3 Nogs/,
  "A lottery": /Pot gains 2 Nogs \(rule 4\), and has 4.*Ada gains 4 Nogs.*Ada loses 2 Tickets/,
  "A common purse": /everyone gained 3 Nogs/,
  Titles: /Ada becomes Knighted.*Ada gains 2 Nogs/,
  "Sowing and reaping": /Ada loses 3 Nogs.*Ada gains 7 Nogs/,
  Crafting: /Ada loses 3 Planks.*Ada gains 1 Raft/,
  "A race to win": /Ada won/,
  Teams: /Ada gains 1 Nog/,
  "A map": /Ada gains 3 Nogs/,
  "An auction": /won by Ada, for 4 Nogs/,
  "A veto": /is now Censor.*veto/,
  "A secret ballot": /Vote on #2.*secret/,
  "Votes for sale": /Ada \(2 votes\)/,
};

test.each(RECIPES.map(({ title }) => title))("%s runs", async (title) => {
  const game = smallGame();
  const { text, steps } = cookbookFor(game.keeper.game).find((recipe) => recipe.title === title);
  await game.adopt(title === "Robin Hood" ? `${text}\n\nGive Bo 5 Nogs.` : text);
  const first = game.letters.length;
  for (const step of steps.split("\n")) {
    const [, count, unit] = /^(\d+) (day|hour)s? pass/.exec(step) ?? [];
    if (count) game.wait(count * HOUR * (unit === "day" ? 24 : 1));
    else if (!step.startsWith("I propose")) await game.say("Ada", step);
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

describe.each(["nog", "classic", "suber"])("in %s", (ruleset) => {
  test("every recipe would be enforced in full", () => {
    const game = newGame({ ruleset });
    // Nog never ends, and Suber fixes both how to win and how many votes each player has.
    const barred = { nog: ["A race to win"], classic: [], suber: ["A race to win", "Votes for sale"] }[
      ruleset
    ];
    const recipes = cookbookFor(game.keeper.game).filter(({ title }) => !barred.includes(title));
    for (const { text } of recipes) expect(meaningOf(game, text)).not.toBe("");
  });
});

test("it comes by mail, with a currency for a game that has none", async () => {
  const game = smallGame({ rules: "1. Any player may make a proposal.", players: ["Ada"] });
  expect((await game.whisper("Ada", "cookbook")).receipt).toContain(
    "== A duel == There is a currency called the coin.",
  );
  expect(meaningOf(game, cookbookFor(game.keeper.game)[0].text)).toContain("gains 5 coins");
});
