import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../support/game.js";
import {
  all,
  attribute,
  CURSED,
  deal,
  OVERDRAWN,
  plays,
  POOR_BOX,
  refusal,
  ROB,
  shells,
  SHOP,
  TIDE,
  TRADE,
  waitFor,
  world,
} from "./world.js";

const SWEAR = "A player may swear. Whenever a player swears, they become Cursed for 1 day.";
const GIFTS = "Players may give shells and hats to each other.";

describe("invented actions", () => {
  test("a player changes an attribute, at its price and no more often than allowed", async () => {
    const game = await world(
      [
        TRADE,
        "A player may change their Trade once a week, for 20 shells.",
        "Every day, each Sailor gains 2 shells.",
      ],
      { shell: [19, 40] },
    );
    expect(await refusal(game, "Ada", "I change my Trade to Tinker.")).toContain("20 shells");
    expect((await game.say("Bo", "I change my Trade to Pirate.")).receipt).toContain(
      "Baker, Tinker or Sailor",
    );
    await plays(game, "Bo", "I change my Trade to Sailor.");
    expect(await refusal(game, "Bo", "I change my Trade to Tinker.")).toContain("rule 5");
    waitFor(game);
    expect(attribute(game, "Trade")).toEqual(["Baker", "Sailor", "Baker", "Baker"]);
    expect(shells(game)).toEqual([19, 22, 0, 0]);
  });

  test("an attribute can name a player, who can then be paid", async () => {
    const game = await world([
      "Each player has a Patron, which is a player, and starts as nobody. A player may change their Patron.",
      "Every day, each player pays 1 shell to their Patron.",
    ]);
    await plays(game, "Bo", "I change my Patron to Cy.");
    waitFor(game);
    expect(attribute(game, "Patron")).toEqual([null, "Cy", null, null]);
    expect(shells(game)).toEqual([0, -1, 1, 0]);
  });

  test("any verb takes an object, and does what sentences attach to it", async () => {
    const game = await world(
      [
        CURSED,
        "A player who has at least 1 biscuit may eat a biscuit.",
        "Whenever a player eats a biscuit, they lose 1 biscuit and become Cursed for 24 hours.",
      ],
      { biscuit: [0, 1] },
    );
    await plays(game, "Bo", "I eat a biscuit.");
    expect(game.player("Bo")).toMatchObject({ holdings: { biscuit: 0 }, attributes: { Cursed: true } });
    expect(await refusal(game, "Bo", "I eat a biscuit.")).toMatch(
      /at least 1 biscuit.*rule 5|rule 5.*at least 1 biscuit/i,
    );
    game.wait(24 * HOUR);
    expect(game.player("Bo").attributes.Cursed).toBe(false);
  });

  test("steps branch on a roll, which is made only once the move is allowed", async () => {
    const outcomes = new Set();
    for (const seed of "abcdef") {
      const game = await world([CURSED, ROB], { shell: [0, 5, 4] }, { seed });
      expect(await refusal(game, "Ada", "I rob Cy.")).toContain("at least 5 shells");
      const { heard } = await plays(game, "Ada", "I rob Bo.");
      const [{ data }] = game.events().filter(({ type }) => type === "dice-rolled");
      const isSuccess = data.faces[0] >= 4;
      outcomes.add(isSuccess);
      expect(shells(game).slice(0, 2), heard).toEqual(isSuccess ? [5, 0] : [0, 5]);
      expect(game.player("Ada").attributes.Cursed).toBe(!isSuccess);
    }
    expect(outcomes.size).toBe(2);
  });

  test("outcomes are drawn by their odds", async () => {
    const game = await world([
      "A player may ring the bell.",
      "Whenever a player rings the bell, one of these happens at random:\n- 50%: Nothing happens.\n- 30%: They gain 1 biscuit.\n- 20%: They gain 1 relic.",
    ]);
    for (let mail = 0; mail < 10; mail++) await plays(game, "Bo", "I ring the bell.\n".repeat(40));
    const { biscuit, relic } = game.holdings("Bo");
    expect(Math.abs(biscuit - 120)).toBeLessThan(28);
    expect(Math.abs(relic - 80)).toBeLessThan(24);
  });

  test("a move takes a player, an amount, a choice and a text", async () => {
    const game = await world(
      [
        "Each player has a Motto, which is text.",
        "A player may bribe another player with an amount of shells. Whenever a player (the briber) bribes another player (the taker), the briber pays that many shells to the taker.",
        "A player may call one of Heads or Tails. Whenever a player calls, if the choice is Heads, they gain 1 hat.",
        "A player may proclaim some text. Whenever a player proclaims, their Motto becomes the text.",
      ],
      { shell: [0, 9] },
    );
    await plays(
      game,
      "Bo",
      'I bribe Cy with 4 shells.\nI call Heads.\nI call Tails.\nI proclaim "Onward, <b>all</b>".',
    );
    expect(shells(game)).toEqual([0, 5, 4, 0]);
    expect(game.player("Bo")).toMatchObject({
      holdings: { hat: 1 },
      attributes: { Motto: "Onward, <b>all</b>" },
    });
    expect(await refusal(game, "Bo", "I bribe Cy.")).toContain("I bribe <another player> with");
  });

  test("a donation needs the funds", async () => {
    const game = await world([POOR_BOX, "A player may donate an amount of shells to the Poor Box."], {
      shell: [4],
    });
    expect(await refusal(game, "Ada", "I donate 5 shells to the Poor Box.")).toContain("4 shells");
    await plays(game, "Ada", "I donate 4 shells to the Poor Box.");
    expect(shells(game)[0]).toBe(0);
  });

  test("a title follows its description, is shared in a tie, and is no position", async () => {
    const game = await world(["The player with the most shells is the Tycoon. The Tycoon may gloat."], {
      shell: [1, 5, 5],
    });
    await plays(game, "Bo", "I gloat.");
    await plays(game, "Cy", "I gloat.");
    await deal(game, { shell: [6] });
    expect(await refusal(game, "Bo", "I gloat.")).toContain("Tycoon");
    expect(game.player("Ada").positions).toEqual(["Captain"]);
  });
});

describe("the gate", () => {
  test("a prohibition beats an older permission, and its refusal names the rule and the condition", async () => {
    const game = await world([OVERDRAWN, "Overdrawn players may not make proposals."], { shell: [0, -1] });
    expect(await refusal(game, "Bo", "Be kind.", "Proposal: Kind")).toMatch(
      /rule 5.*Overdrawn|Overdrawn.*rule 5/i,
    );
    expect((await game.propose("Cy", "Be kind.")).outcome).toBe("played");
  });

  test("it gives way to a permission that claims precedence", async () => {
    const game = await world(["Nobody may buy a hat.", `${SHOP} This rule takes precedence over rule 4.`], {
      shell: [2],
    });
    await plays(game, "Ada", "I buy a hat.");
    expect(all(game, "hat")[0]).toBe(1);
  });

  test("a gift can be barred by its receiver", async () => {
    const game = await world([GIFTS, "A player may not give shells to the Captain."], {
      shell: [0, 5],
      hat: [0, 1],
    });
    expect(await refusal(game, "Bo", "I give Ada 1 shell.")).toContain("rule 5");
    await plays(game, "Bo", "I give Cy 1 shell.\nI give Ada 1 hat.");
    expect([shells(game), all(game, "hat")]).toEqual([
      [0, 4, 1, 0],
      [1, 0, 0, 0],
    ]);
  });

  test('"only if" restricts, and grants nothing', async () => {
    const game = await world([CURSED, SWEAR, "A player may buy a hat only if they are not Cursed."], {
      shell: [0, 9],
    });
    await refusal(game, "Bo", "I buy a hat.");
    await game.adopt(SHOP);
    await plays(game, "Bo", "I buy a hat.\nI swear.");
    expect(await refusal(game, "Bo", "I buy a hat.")).toContain("Cursed");
  });

  test("a day of the week is a condition", async () => {
    const game = await world([SHOP, "Nobody may buy a hat on a Sunday."], { shell: [9] });
    waitFor(game, "Sunday");
    expect(await refusal(game, "Ada", "I buy a hat.")).toContain("Sunday");
    game.wait(DAY);
    await plays(game, "Ada", "I buy a hat.");
  });

  test("a cap refuses a move, stops a trigger, and leaves what is held", async () => {
    const game = await world(
      [SHOP, GIFTS, "No player may hold more than 3 hats.", "Every day, each player gains 2 hats."],
      {
        hat: [5, 2, 3],
        shell: [0, 9],
      },
    );
    expect(await refusal(game, "Bo", "I buy 2 hats.")).toContain("rule 6");
    expect(await refusal(game, "Ada", "I give Cy 1 hat.")).toContain("rule 6");
    waitFor(game);
    expect(all(game, "hat")).toEqual([5, 3, 3, 2]);
  });

  test("a price follows the game", async () => {
    const game = await world(
      [TIDE, "Every day, the Tide goes up by 1.", "The price of a hat is 5 shells plus the Tide."],
      { shell: [20] },
    );
    await plays(game, "Ada", "I buy a hat.");
    game.wait(2 * DAY);
    await plays(game, "Ada", "I buy a hat.");
    expect([game.status().attributes, shells(game)[0]]).toEqual([{ Tide: 2 }, 8]);
  });

  test("a conditional setting beats an older plain one while its condition holds", async () => {
    const game = await world(["If the Captain has a seal, voting lasts 1 day."]);
    const closesInADay = async () => {
      await game.putToVote("Bo", "Be kind.");
      game.wait(25 * HOUR);
      return game.proposal().status !== "voting";
    };
    expect(await closesInADay()).toBe(false);
    await deal(game, { seal: [1] });
    expect(await closesInADay()).toBe(true);
  });
});

describe("a narrower permission", () => {
  test("has its own limit and price, though it is newer", async () => {
    const game = await world(
      ["A player may dance once a day for 2 shells.", "The Captain may dance twice a day for 1 shell."],
      { shell: [9, 9, 0, 0] },
    );
    for (const name of ["Ada", "Ada", "Bo"]) await plays(game, name, "I dance.");
    expect(await refusal(game, "Bo", "I dance.")).toContain("only once a day");
    expect(shells(game)).toEqual([7, 7, 0, 0]);
  });

  test("is an exception to an older ban on everyone", async () => {
    const game = await world(["Nobody may sing.", "The Captain may sing."]);
    await plays(game, "Ada", "I sing.");
    expect(await refusal(game, "Bo", "I sing.")).toContain("That is for the Captain");
  });
});

test("an action whose name begins with another's can be played", async () => {
  const game = await world(["A player may bake a biscuit. A player may bake."]);
  expect((await plays(game, "Bo", "I bake a biscuit.")).receipt).toContain("You bake a biscuit");
});

test("a move can ask that its player holds the amount", async () => {
  const game = await world(
    [
      "A player may flaunt an amount of shells, if they have at least that many shells.",
      "Whenever a player flaunts shells, they gain 1 hat for every 3 shells they hold.",
    ],
    { shell: [0, 7, 0, 0] },
  );
  await refusal(game, "Bo", "I flaunt 8 shells.");
  await plays(game, "Bo", "I flaunt 7 shells.");
  expect(game.holdings("Bo").hat).toBe(2);
});

test.each(["that player", "the target"])('in "they pay %s", they are the one who acts', async (payee) => {
  const game = await world([
    `A player may tip another player. Whenever a player tips another player, they pay 1 shell to ${payee}.`,
  ]);
  await plays(game, "Bo", "I tip Cy.");
  expect(shells(game)).toEqual([0, -1, 1, 0]);
});
