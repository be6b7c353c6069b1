import { describe, expect, test } from "vitest";
import { heard, waitUntil } from "../games/helpers.js";
import { DAY, HOUR } from "../support/game.js";
import {
  all,
  attribute,
  CURSED,
  deal,
  OVERDRAWN,
  plays,
  POOR_BOX,
  shells,
  SHOP,
  TIDE,
  waitFor,
  world,
} from "./world.js";

const decide = async (game, proponent, votes) =>
  game.vote(await game.putToVote(proponent, "Be kind."), votes);
const THREE_TO_ONE = { Di: "AGAINST", Ada: "FOR", Bo: "FOR", Cy: "FOR" };

describe("on a schedule", () => {
  test.each([
    ["Every Monday, each player except the Captain gains 2 shells.", {}, "Monday", [0, 2, 2, 2]],
    [
      "Every day, each active player with at least 3 hats and fewer than 10 shells gains 1 shell.",
      { hat: [3, 3, 2], shell: [9, 10] },
      "",
      [10, 10, 0, 0],
    ],
    [
      "Every Friday, if the Captain has more than 20 shells, the Captain loses 5 shells.",
      { shell: [21, 30] },
      "Friday",
      [16, 30, 0, 0],
    ],
    [
      "Every Friday, if the Captain has more than 20 shells, the Captain loses 5 shells.",
      { shell: [20, 30] },
      "Friday",
      [20, 30, 0, 0],
    ],
    [
      "If a player has more than 10 shells, they pay 1 shell to the Captain every Monday.",
      { shell: [11, 11, 10] },
      "Monday",
      [12, 10, 10, 0],
    ],
    [
      "Every day, the player with the most shells pays 1 shell to the player with the fewest shells.",
      { shell: [9, 9, 1, 1] },
      "",
      [7, 7, 3, 3],
    ],
    [
      "Every day, the player with the most shells pays 1 shell to the player with the fewest shells.",
      { shell: [5, 5, 5, 5] },
      "",
      [5, 5, 5, 5],
    ],
    [
      "Every Sunday, the 2 players with the most shells each lose a fifth of their shells, rounded up.",
      { shell: [21, 11, 11, 10] },
      "Sunday",
      [16, 8, 8, 10],
    ],
    [
      "Every Sunday, each player gains shells equal to twice their hats plus 1.",
      { hat: [0, 1, 5, -3] },
      "Sunday",
      [1, 3, 11, 0],
    ],
    [
      "Every day, each player gains shells equal to their hats divided by 3 times 3.",
      { hat: [1, 2, 4] },
      "",
      [1, 2, 4, 0],
    ],
    [
      "Every day, each player gains shells equal to the total shells of the players.",
      { shell: [1] },
      "",
      [2, 2, 4, 8],
    ],
    [
      "Every day, each player gains shells equal to the total shells of the players simultaneously.",
      { shell: [1] },
      "",
      [2, 1, 1, 1],
    ],
    ["Every day, each player with no hats gains 1 shell.", { hat: [1, 0, -1, 2] }, "", [0, 1, 1, 0]],
    [
      "Every day, each player who has more hats than the Captain or has a seal gains 1 shell.",
      { hat: [1, 2], seal: [0, 0, 1] },
      "",
      [0, 1, 1, 0],
    ],
    ["Every day, each player gains 1 shell. This does not apply to the Captain.", {}, "", [0, 1, 1, 1]],
    [
      "Every day, if the Captain has a hat, Bo gains 1 shell. Otherwise, Cy gains 2 shells.",
      {},
      "",
      [0, 0, 2, 0],
    ],
  ])("%s %j", async (rule, holdings, day, after) => {
    const game = await world([rule], holdings);
    waitFor(game, day);
    expect(shells(game)).toEqual(after);
  });

  test("the last 7 days are 168 hours", async () => {
    const game = await world([
      "Every Monday, each player who has not made a proposal in the last 7 days loses 1 shell.",
    ]);
    waitUntil(game, "2026-01-11T23:00Z");
    await game.propose("Bo", "Be kind.");
    waitUntil(game, "2026-01-12T00:30Z");
    await game.propose("Cy", "Be brief.");
    expect(shells(game)).toEqual([0, 0, -1, -1]);
    waitUntil(game, "2026-01-19T00:30Z");
    expect(shells(game)).toEqual([-1, -1, -1, -2]);
  });

  test("of a vacant position nothing is true, and nobody pays it", async () => {
    const game = await world([
      "Every day, each player pays 1 shell to the Captain.",
      "Every day, if the Captain has fewer than 5 hats, Bo gains 1 hat.",
    ]);
    await plays(game, "Ada", "I resign as Captain.");
    waitFor(game);
    expect([shells(game), all(game, "hat")].flat()).toEqual(Array(8).fill(0));
  });

  test("triggers on one occasion run in the order of their rules", async () => {
    const game = await world(["Every day, Bo gains 1 shell.", "Every day, Bo's shells are doubled."]);
    waitFor(game);
    expect(shells(game)[1]).toBe(2);
  });

  test("a fund is shared equally, and the remainder stays", async () => {
    const game = await world(
      [
        POOR_BOX,
        "A player may donate an amount of shells to the Poor Box.",
        "Every Thursday, the shells in the Poor Box are shared equally among the active players.",
      ],
      { shell: [11] },
    );
    await plays(game, "Ada", "I donate 11 shells to the Poor Box.");
    await plays(game, "Di", "I am inactive.");
    waitFor(game, "Thursday");
    expect(shells(game)).toEqual([3, 3, 3, 0]);
    expect(game.status().things).toMatchObject([{ name: "Poor Box", holdings: { shell: 2 } }]);
  });
});

describe("on a vote", () => {
  test("a condition can follow its effect", async () => {
    const game = await world([
      "Whenever a proposal passes, its proponent gains 3 shells unless they are the Captain.",
    ]);
    await game.adopt("Be kind.", "Ada");
    await game.adopt("Be brief.", "Bo");
    expect(shells(game)).toEqual([0, 3, 0, 0]);
  });

  test("what every player does is tested once, at the close", async () => {
    const game = await world(["If every active player votes for a proposal, each player gains 1 shell."]);
    const [start] = shells(game);
    await decide(game, "Bo", THREE_TO_ONE);
    expect(shells(game)).toEqual(Array(4).fill(start));
    await decide(game, "Bo", { ...THREE_TO_ONE, Di: "FOR" });
    expect(shells(game)).toEqual(Array(4).fill(start + 1));
  });

  test("voters can be counted", async () => {
    const game = await world([
      "Whenever a proposal passes, its proponent gains shells equal to the number of players who voted for it minus the number of players who voted against it.",
    ]);
    await decide(game, "Bo", THREE_TO_ONE);
    expect(shells(game)[1]).toBe(2);
  });
});

describe("when something turns true", () => {
  const TWELVE = "Whenever a player's hats reach 12, they lose all their hats and gain 1 relic.";

  test("a mark is reached by meeting or crossing it, and not by enacting the rule", async () => {
    const game = await world([TWELVE], { hat: [15] });
    await deal(game, { hat: [15, 12, 14, 11] });
    expect(all(game, "hat")).toEqual([15, 0, 0, 11]);
    expect(all(game, "relic")).toEqual([0, 1, 1, 0]);
  });

  test("a mark below the starting value is reached downwards", async () => {
    const game = await world([
      "Each player has a Health, which is a number, and starts at 3.",
      "Every day, Bo's Health goes down by 2.",
      "Whenever a player's Health reaches 0, they gain 1 relic.",
    ]);
    const relics = [1, 2, 3].map(() => (waitFor(game), all(game, "relic")[1]));
    expect(relics).toEqual([0, 1, 1]);
  });

  test("a defined status fires each time that it begins, whatever the cause", async () => {
    const game = await world([OVERDRAWN, "Whenever a player becomes Overdrawn, the Captain gains 1 shell."]);
    for (const balance of [-1, -2, 0, -1]) await deal(game, { shell: [shells(game)[0], balance] });
    expect(shells(game)[0]).toBe(2);
  });

  test("one change sets off the next, and a win is looked for only at rest", async () => {
    const game = await world([
      TWELVE,
      "Whenever a player's relics reach 1, they gain 1 seal.",
      "A player who has at least 12 hats wins.",
      "A player may forage. Whenever a player forages, they gain 12 hats.",
    ]);
    await plays(game, "Bo", "I forage.");
    expect(game.holdings("Bo")).toMatchObject({ hat: 0, relic: 1, seal: 1 });
    expect(game.status().over).toBeFalsy();
  });

  test("a status that runs out can win the game", async () => {
    const game = await world([
      CURSED,
      "A player who has at least 3 relics and is not Cursed wins.",
      "A player may loot. Whenever a player loots, they gain 3 relics and become Cursed for 1 day.",
    ]);
    await plays(game, "Bo", "I loot.");
    game.wait(23 * HOUR);
    expect(game.status().over).toBeFalsy();
    expect(heard(game.wait(HOUR))).toMatch(/Bo won/);
  });

  test("a trigger's payment is not a gift", async () => {
    const game = await world([
      "Players may give shells to each other. A player who gives shells to another player gains 1 hat.",
      "Every day, Bo pays 1 shell to Cy.",
    ]);
    waitFor(game);
    expect([shells(game)[2], all(game, "hat")[1]]).toEqual([1, 0]);
  });
});

describe("later", () => {
  const REBATE = "Three days after a player buys a hat, they gain 10 shells.";

  test("a delay runs once for each purchase", async () => {
    const game = await world([SHOP, REBATE], { shell: [0, 4] });
    await plays(game, "Bo", "I buy a hat.");
    game.wait(DAY);
    await plays(game, "Bo", "I buy a hat.");
    const paid = [47, 1, 24, 100].map((hours) => (game.wait(hours * HOUR), shells(game)[1]));
    expect(paid).toEqual([0, 10, 20, 20]);
  });

  test("it is cancelled with its sentence", async () => {
    const game = await world([SHOP, REBATE], { shell: [0, 2] });
    await plays(game, "Bo", "I buy a hat.");
    await game.adopt("Repeal rule 5.");
    game.wait(4 * DAY);
    expect(shells(game)[1]).toBe(0);
  });

  test("a rule can wait for a date", async () => {
    const game = await world([
      `${TIDE} Every day, each player gains 1 shell. This rule takes effect on 1 March 2026.`,
    ]);
    waitUntil(game, "2026-02-28T23:00Z");
    expect(shells(game)[0]).toBe(0);
    waitUntil(game, "2026-03-02T01:00Z");
    expect(shells(game)[0]).toBe(2);
  });

  test("of two curses the later end holds", async () => {
    const game = await world([
      CURSED,
      "A player may swear. Whenever a player swears, they become Cursed for 3 days.",
      "A player may mutter. Whenever a player mutters, they become Cursed for 1 hour.",
    ]);
    await plays(game, "Bo", "I swear.\nI mutter.");
    await plays(game, "Cy", "I mutter.\nI swear.");
    game.wait(71 * HOUR);
    expect(attribute(game, "Cursed")).toEqual([false, true, true, false]);
    game.wait(HOUR);
    expect(attribute(game, "Cursed")).toEqual([false, false, false, false]);
  });
});

test("at the end of a day, today is the day that ends", async () => {
  const game = await world([
    "A player may nap. At the end of each day, each player who has napped today gains 1 shell.",
    "At the end of each day, if it is Tuesday, Cy gains 5 shells.",
  ]);
  await plays(game, "Bo", "I nap.");
  waitFor(game, "Thursday");
  expect(shells(game)).toEqual([0, 1, 5, 0]);
});
