import { describe, expect, test } from "vitest";
import { gameName } from "../../src/procedure/renaming/game-name.ts";
import { move } from "../games/helpers.js";
import { DAY, newGame } from "../support/game.js";
import {
  all,
  attribute,
  CURSED,
  plays,
  POOR_BOX,
  refusal,
  shells,
  TIDE,
  TRADE,
  waitFor,
  world,
} from "./world.js";

const rename = (from, to) => `Rename "${from}" to "${to}" in all rules.`;
const draft = async (game, text) => (await game.whisper("Bo", text, "Draft: Try")).receipt;
const statuses = (game) => game.status().rules.flatMap((rule) => rule.sentences.map(({ status }) => status));

async function renamed(game, text) {
  const before = statuses(game);
  await game.adopt(text);
  expect(statuses(game)).toEqual(before);
}

/** Each account's lines add up to its balance. */
function expectBalancedBooks(game) {
  const sums = new Map();
  for (const { type, data } of game.events()) {
    if (type !== "holding-changed" && type !== "fund-changed") continue;
    const account = `${data.player ?? data.fund} ${data.resource}`;
    sums.set(account, (sums.get(account) ?? 0) + data.change);
    expect(data.balance, account).toBe(sums.get(account));
  }
}

describe("a renaming carries across", () => {
  test("a currency, with its debts, funds and limits, and nobody gains by it", async () => {
    const game = await world(
      [
        `There is a currency called Ore. Everyone starts with 3 Ore. ${POOR_BOX}`,
        "A player may buy an Ore for 1 shell once a day. A player may give Ore to the Poor Box.",
        "Whenever a player's Ore reaches 4, they gain 1 hat. There is a currency called Iron Ore.",
        "Whenever the Poor Box has at least 2 Ore, the Captain gains 1 relic.",
      ],
      { shell: [5, 5] },
    );
    await plays(game, "Bo", "I buy 1 Ore.");
    await plays(game, "Cy", "I give 2 Ore to the Poor Box.");
    await plays(game, "Ada", "I adjust Di by -5 Ore: a test.");
    const rewards = [all(game, "hat"), all(game, "relic")];
    const preview = await draft(game, rename("Ore", "Spice"));
    expect(preview).toContain('"Ore", a currency, would be "Spice"');
    expect(preview).not.toMatch(/stranded|stop enforcing|Take care/);
    // Only the trial's own moves count as gains.
    expect(preview).not.toMatch(/Ada would gain|Di would lose/);
    await renamed(game, rename("Ore", "Spice"));
    expect(all(game, "Spice")).toEqual([3, 4, 1, -2]);
    expect([all(game, "hat"), all(game, "relic")]).toEqual(rewards);
    expect(game.rule(5).text).toContain("buy a Spice for");
    expect(game.rule(6).text).toContain("called Iron Ore");
    expect(await refusal(game, "Bo", "I buy 1 Spice.")).toContain("once a day");
    expect((await plays(game, "Ada", "I give 1 Spice to the Poor Box.")).receipt).toContain("has 3");
    expectBalancedBooks(game);
  });

  test("attributes, a status that is running out, a position and a fund, all at once", async () => {
    const game = await world([
      `${TRADE} ${TIDE} ${CURSED} ${POOR_BOX}`,
      "A player may dance. Whenever a player dances, they become Cursed for 2 days. Whenever a player dances, their Trade becomes Sailor. Whenever a player dances, the Tide rises by 2. Whenever a player dances, the Poor Box gains 4 shells.",
      "A player may pray. Whenever a player prays, the Poor Box pays shells equal to the Tide to the Captain.",
    ]);
    await plays(game, "Bo", "I dance.");
    const names = {
      Trade: "Craft",
      Tide: "Swell",
      Cursed: "Hexed",
      Captain: "Admiral",
      "Poor Box": "Alms Chest",
    };
    await renamed(
      game,
      Object.entries(names)
        .map((pair) => rename(...pair))
        .join("\n"),
    );
    expect(attribute(game, "Craft")).toEqual(["Baker", "Sailor", "Baker", "Baker"]);
    expect(attribute(game, "Hexed")).toEqual([false, true, false, false]);
    await plays(game, "Cy", "I pray.");
    expect(shells(game)).toEqual([2, 0, 0, 0]);
    game.wait(3 * DAY);
    expect(attribute(game, "Hexed")).toEqual([false, false, false, false]);
    expectBalancedBooks(game);
  });

  test("a move, with its allowance and what it has set going", async () => {
    const game = await world([
      "A player may dance once a week. Whenever a player dances, 2 days later they gain 5 shells.",
    ]);
    await plays(game, "Bo", "I dance.");
    await renamed(game, rename("dance", "waltz"));
    expect(game.rule(4).text).toContain("Whenever a player waltzes");
    expect(await refusal(game, "Bo", "I waltz.")).toContain("once a week");
    game.wait(3 * DAY);
    expect(shells(game)).toEqual([0, 5, 0, 0]);
  });

  test("what players have done", async () => {
    const game = await world([
      "A player may dance. Every day, each player who has danced in the last 7 days gains 1 shell.",
    ]);
    await plays(game, "Bo", "I dance.");
    await renamed(game, rename("dance", "sing"));
    waitFor(game);
    expect(shells(game)).toEqual([0, 1, 0, 0]);
  });

  test("a kind of thing, with its owners, its attributes and the move that makes it", async () => {
    const game = await world([
      "A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 1. Each player starts with 1 ship.",
      "A player may build a ship. Whenever a player builds a ship, that ship's Hull goes up by 4.",
      "Every day, each player who owns a ship with a Hull of at least 5 gains 1 shell.",
    ]);
    await plays(game, "Bo", "I build a ship.");
    await renamed(game, rename("ships", "arks"));
    await plays(game, "Cy", "I build an ark.");
    waitFor(game);
    expect(shells(game)).toEqual([0, 1, 1, 0]);
    expect(game.events().filter(({ type }) => type === "thing-made")).toHaveLength(6);
  });
});

test.each([
  ["hats", "caps", "Hats and seals are cargo. No player may hold more than 3 of any cargo."],
  [
    "ships",
    "arks",
    "A ship is a kind of thing. Ships and seals are cargo. No player may hold more than 3 of any cargo.",
  ],
  ["ships", "arks", "A ship is a kind of thing. A sloop is a kind of ship."],
  [
    "Hull",
    "Keel",
    "A ship is a kind of thing. Each ship has a Hull, which is a number. There is a ship called Petrel, with a Hull of 5.",
  ],
  ["doze", "nap", "A player may doze. Whenever a player makes a move other than dozing, they gain 1 shell."],
])("%s can be renamed %s in: %s", async (from, to, rule) => {
  const game = await world([rule]);
  await renamed(game, rename(from, to));
  expect(game.rule(4).text.toLowerCase()).toContain(to.slice(0, 3).toLowerCase());
});

test("the Nog is renamed, and the game and the Noggin keep their names", async () => {
  const game = newGame();
  await plays(game, "Bo", "I adjust Cy by +7 Nogs: a test.");
  await renamed(game, rename("Nog", "Credit"));
  expect(game.rule(52).text).toBe("This game is called Galactic Nog Nomic.");
  expect(
    game
      .status()
      .rules.map(({ text }) => text)
      .join(" "),
  ).toContain("One Credit is worth 100 Noggins.");
  expect(game.holdings("Cy").Credit).toBe(7);
  expectBalancedBooks(game);
});

test.each([
  ["The Shell Game", "The Shell Game"],
  ["The Shell", "The Pearl"],
  ["Shells", "Pearls"],
])("when shells become pearls, a game called %s is called %s", async (before, after) => {
  const game = await world([`This game is called ${before}. Every day, each player gains 1 shell.`]);
  await renamed(game, rename("shell", "pearl"));
  expect(game.rule(4).text).toBe(`This game is called ${after}. Every day, each player gains 1 pearl.`);
  expect(gameName(game.keeper.game)).toBe(after);
});

test("an election that is under way fills the position under its new name", async () => {
  const game = await world([
    "There is a position called the Purser. A vacant position is filled by election. Nominations last 2 days.",
  ]);
  await plays(game, "Bo", "I run for Purser.");
  await renamed(game, rename("Purser", "Steward"));
  await plays(game, "Cy", "I am not running for Steward.");
  game.wait(14 * DAY);
  expect(game.player("Bo").positions).toEqual(["Steward"]);
});

test("a secret stays one, and keeps its value", async () => {
  const game = await world([
    "Each player has a Stash, which is a number, and starts at 0. Each player's Stash is secret.",
    "A player may dig. Whenever a player digs, their Stash goes up by 731.",
  ]);
  await plays(game, "Cy", "I dig.");
  expect(await draft(game, rename("Stash", "Hoard"))).not.toMatch(/Cy[^.]*731/);
  await renamed(game, rename("Stash", "Hoard"));
  expect(JSON.stringify(game.player("Cy"))).not.toContain("731");
  expect((await game.whisper("Cy", "status")).receipt).toMatch(/Hoard\D*731/);
});

test("what a rule did as it took effect is not done again", async () => {
  const game = await world(["When this rule takes effect, each player gains 5 shells."]);
  await renamed(game, rename("shell", "pearl"));
  expect(all(game, "pearl")).toEqual([5, 5, 5, 5]);
});

test("later changes in the proposal use the new name", async () => {
  const game = await world(["Every day, each player gains 1 shell."], { shell: [1, 2] });
  await game.adopt(`${rename("shells", "pearls")}\n\nAmend rule 4 by replacing "1 pearl" with "3 pearls".`);
  waitFor(game);
  expect(all(game, "pearl")).toEqual([4, 5, 3, 3]);
});

test("a void takes the holdings back to the old name", async () => {
  const game = await world([TIDE], { shell: [1, 2] });
  await game.adopt(rename("shell", "pearl"));
  await move(game, "Bo", "I move to correct the game: Void proposal #2.");
  expect(shells(game)).toEqual([1, 2, 0, 0]);
  expectBalancedBooks(game);
});

test("it lapses if a rule takes up the old name during the vote", async () => {
  const game = await world([TIDE], { shell: [1, 2] });
  const proposal = await game.putToVote("Bo", rename("shell", "pearl"));
  await game.adopt("Every Monday, each player gains 1 shell.");
  await game.vote(proposal, { Ada: "FOR", Bo: "FOR", Cy: "FOR", Di: "FOR" });
  expect(shells(game)).toEqual([1, 2, 0, 0]);
  expect(game.rule(2).text).toContain("shells");
});

test("a renaming that cannot be made is refused, with the cause", async () => {
  const game = await world([TRADE, "A player may dance. Whenever a player dances, they gain 1 hat."]);
  for (const [text, cause] of [
    [rename("shell", "hats"), '"hats" is already a currency'],
    [rename("shell", "Bo"), '"Bo" is already a player'],
    [rename("shell", "vote"), "one of the game's own words"],
    [rename("shell", "if only"), "would not be read as a name"],
    [rename("gizmo", "pearl"), 'no rule defines "gizmo"'],
    [rename("Baker", "Cook"), "a value of an attribute"],
    [rename("dance", "dance, sing"), "cannot be renamed"],
    [`Repeal rule 5.\n\n${rename("shell", "pearl")}`, "before the other changes"],
    ["Rename shells to pearls in all rules.", 'Write: Rename "old name"'],
  ])
    expect(await draft(game, text), text).toContain(cause);
});

test("a start that has been given is not given again under the new name", async () => {
  const game = await world(["Ore is a resource. Each active player starts with 1d1 ore."]);
  await game.adopt('Rename "Ore" to "Spice" in all rules.');
  expect(Object.values(game.holdings("Bo")).filter(Boolean)).toEqual([1]);
});

test.each([
  'Amend rule 4 by replacing "A player may buy a kite for 2 shells." with "Kites cost 3 shells."',
  "Repeal rule 4.\n\nCreate a new rule with the following text:\nA player may buy a KITE for 3 shells.",
])("a name that is defined again in other capitals is the same name: %s", async (change) => {
  const game = await world(["A player may buy a kite for 2 shells."], { shell: [9, 0, 0, 0] });
  await plays(game, "Ada", "I buy 2 kites.");
  await game.adopt(change);
  await plays(game, "Ada", "I buy 1 kite.");
  expect(game.holdings("Ada")).toMatchObject({ kite: 3, shell: 2 });
});
