import { describe, expect, test } from "vitest";
import { DAY } from "../support/game.js";
import { drafted, smallGame } from "./helpers.js";

describe("the preview", () => {
  test.each([
    ["Be kind.", "The bot would enforce none of this."],
    ["Every day, each player gains 1 Nog.", "The bot would enforce all of this."],
    [
      "A player may buy a ticket for 2 Nogs.\n\nOn Fridays some lucky ticket is drawn.",
      "The bot would enforce only part of this, so tickets would be sold",
    ],
    [
      "A player may dig.\n\nDiggers sometimes strike gold.",
      "The bot would enforce only part of this, so players could dig, and nothing would come of it.",
    ],
  ])("of %j leads with the verdict", async (text, lead) => {
    expect((await drafted(smallGame(), text)).slice(0, lead.length)).toBe(lead);
  });

  test.each([
    [
      "There is a currency called the Relic. Every Friday, each player gains a Relic.",
      "Over a week with no moves, compared with rejecting it, all 3 players would gain 1 Relic.",
    ],
    ["Every day, Bo pays 2 Nogs to Cy.", "Bo would lose 14 Nogs; Cy would gain 14 Nogs."],
    ["A player who has at least 20 Nogs wins.", "adopting this would end the game at once"],
    [
      "Whenever a player sells Nogs, they gain 1 point.",
      "could never fire, since no rule lets a player sell Nogs",
    ],
    [
      "There is a currency called the Gem. The first player to reach 3 Gems wins.",
      "no rule gives or sells any",
    ],
    ["A player can be Cursed. Every day, each Cursed player loses 1 Nog.", "No rule makes anyone Cursed"],
    [
      "A player can be Loud. A player may shout. Whenever a player shouts, they become Loud. Each Loud player has an extra vote on proposals. Whenever a proposal passes or fails, each Loud player stops being Loud.",
      "becoming Loud during a vote would never count in it",
    ],
    [
      "Each player has a Boost, which is a number, and starts at 0. Each player has votes equal to 1 plus their Boost. Whenever a proposal passes or fails, each player's Boost is set to 0.",
      "a change of Boost during a vote would never count in it",
    ],
    ["A player may make a proposal only if they have at least 50 Nogs.", "nobody could propose"],
  ])("of %j says %j", async (text, line) => {
    const game = smallGame();
    const { receipt, heard } = await game.propose("Ada", text);
    expect(receipt).toContain(line);
    // Cautions are for everyone, and the forecast is the proponent's.
    expect(heard.includes(line)).toBe(!/would (gain|lose)/.test(line));
    expect(game.holdings("Bo").Nog).toBe(20);
  });
});

describe("a trial", () => {
  const DIG =
    "A player may dig once a day. Whenever a player digs, they gain 3 Nogs. Every day, each player loses 1 Nog.";

  test("makes each new move and lets a week pass, and changes nothing", async () => {
    const game = smallGame();
    const before = game.events().length;
    expect(await drafted(game, DIG)).toMatch(
      /Ada: I dig\..*Ada gains 3 Nogs.*By the end, Ada would lose 4 Nogs; Bo and Cy would each lose 7 Nogs\./,
    );
    expect(game.events()).toHaveLength(before);
  });

  test("follows the steps that it is given", async () => {
    const receipt = await drafted(
      smallGame(),
      `${DIG}\n\nTry:\nBo: I dig.\nBo: I dig.\n2 days pass\nI roll 1d6.`,
    );
    expect(receipt).toMatch(/Bo gains 3 Nogs.*only once a day.*2 days pass.*You rolled/);
    expect(receipt).toContain("Ada and Cy would each lose 2 Nogs; Bo would gain 1 Nog.");
  });

  test("does not foretell the dice", async () => {
    const rolls = [];
    for (const seed of ["one", "two"]) {
      const game = smallGame({ seed });
      const [tried] = /1d1000: \d+/.exec(await drafted(game, "Be kind.\n\nTry:\nI roll 1d1000."));
      expect((await game.say("Ada", "I roll 1d1000.")).receipt).not.toContain(tried);
      rolls.push(tried);
    }
    expect(rolls[0]).toBe(rolls[1]);
  });

  test("is the same whatever the secrets are", async () => {
    const answers = [];
    for (const [side, vote, bid] of [
      ["Loyal", "FOR", 3],
      ["Traitor", "AGAINST", 9],
    ]) {
      const game = smallGame();
      await game.adopt(
        "Each player has a Side, which is one of Loyal or Traitor. A player's Side is secret. A player may choose their Side. Votes on proposals are secret. Every day, 1 point is auctioned for Nogs, by sealed bids, for 20 hours.",
      );
      game.wait(DAY);
      await game.putToVote("Cy", "Give Cy 7 Nogs.", "Gift");
      for (const move of [`I change my Side to ${side}.`, `I vote ${vote} on Gift.`, `I bid ${bid} Nogs.`])
        expect((await game.whisper("Bo", move)).outcome).toBe("played");
      answers.push(
        await drafted(game, "Every day, each Traitor gains 5 Nogs.\n\nTry:\nBo: status\n3 days pass"),
      );
    }
    expect(answers[0]).toContain("3 days pass");
    expect(answers[0]).toBe(answers[1]);
  });

  test("stops at its limits", async () => {
    const receipt = await drafted(
      smallGame(),
      "Every hour, each player gains 1 Nog and 1 point. Every hour, Bo pays 1 Nog to Cy.\n\nTry:\n900 days pass",
    );
    expect(receipt).toContain("the trial stops here");
  });
});

describe("a second permission for one move", () => {
  const RAID = "A player may raid the pantry once a day, if they have at least 1 Nog.";
  const WARNING = "would apply only where rule 4 does not allow the move already";

  test("is warned of where the older one would be gone by", async () => {
    const game = smallGame();
    await game.adopt(RAID);
    const priced = "A player may raid the pantry for 2 Nogs.";
    expect(await drafted(game, priced)).toContain(WARNING);
    await game.adopt(priced);
    expect((await game.say("Cy", "I raid the pantry.")).outcome).toBe("played");
    expect(game.holdings("Cy").Nog).toBe(20);
  });

  test("is not warned of where it is the exception", async () => {
    const game = smallGame();
    await game.adopt("A player may raid the pantry.");
    const priced = "The Banker may raid the pantry for 2 Nogs.";
    expect(await drafted(game, priced)).not.toContain(WARNING);
    await game.adopt(priced);
    await game.say("Bo", "I raid the pantry.");
    expect(game.holdings("Bo").Nog).toBe(18);
  });
});
