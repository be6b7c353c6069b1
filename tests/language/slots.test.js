// Phrases in slots where they mean something new, played. The matrix shows only that they are read.
import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../support/game.js";
import { all, deal, emptyWorld, GROUND, plays, refusal, shells } from "./world.js";

const TURNS = "Players take turns in alphabetical order. A player may pass.";
const DANCE = "A player may dance.";
const PATRONS =
  "Each player has a Patron, which is a player, and starts as nobody. A player may change their Patron.";

function founded(rules, ground = GROUND) {
  const game = emptyWorld({
    rules: [...ground, ...rules].map((text, at) => `${at + 1}. ${text}`).join("\n"),
  });
  const sentences = game.status().rules.flatMap((rule) => rule.sentences);
  expect(sentences.filter(({ status }) => status !== "enforced")).toEqual([]);
  return game;
}

/** A deadline that falls with the turn is met at the clock's next tick. */
async function pass(game) {
  await plays(game, game.status().turn, "I pass.");
  await game.wait(HOUR);
}

describe("a time limit in turns, rounds or votes", () => {
  const asking = (time) => `Whenever a player dances, unless Bo agrees within ${time}, Bo gains 1 shell.`;

  test("closes a question", async () => {
    const game = founded([TURNS, DANCE, asking("2 turns")]);
    await plays(game, "Cy", "I dance.");
    await pass(game);
    expect(shells(game)).toEqual([0, 0, 0, 0]);
    await pass(game);
    expect(shells(game)).toEqual([0, 1, 0, 0]);
  });

  test("closes a question by the clock if no vote comes", async () => {
    const game = founded([DANCE, asking("1 vote")]);
    await plays(game, "Cy", "I dance.");
    await game.wait(6 * DAY);
    expect(shells(game)).toEqual([0, 0, 0, 0]);
    await game.wait(DAY + HOUR);
    expect(shells(game)).toEqual([0, 1, 0, 0]);
  });

  test("ends a choice", async () => {
    const game = founded([
      TURNS,
      DANCE,
      "Whenever a player dances, Bo chooses Swords or Pistols within 1 round. Then Bo gains 1 shell.",
    ]);
    await plays(game, "Cy", "I dance.");
    for (let turn = 0; turn < 3; turn++) await pass(game);
    expect(shells(game)).toEqual([0, 0, 0, 0]);
    await pass(game);
    expect(shells(game)).toEqual([0, 1, 0, 0]);
  });

  test("ends an auction, and starts afresh with a top bid", async () => {
    const game = founded([
      TURNS,
      DANCE,
      "Whenever a player dances, 1 relic is auctioned for shells until the top bid has stood for 2 turns.",
    ]);
    await deal(game, { shell: [0, 5] });
    await plays(game, "Cy", "I dance.");
    await pass(game);
    expect((await plays(game, "Bo", "I bid 3 shells.")).receipt).toContain("within 2 turns");
    await pass(game);
    expect(all(game, "relic")).toEqual([0, 0, 0, 0]);
    await pass(game);
    expect(all(game, "relic")).toEqual([0, 1, 0, 0]);
  });
});

test("the Patron of each player is everyone who is a Patron, once", async () => {
  const game = founded([
    PATRONS,
    DANCE,
    "Whenever a player dances, the Patron of each player gains 1 shell.",
  ]);
  await plays(game, "Ada", "I change my Patron to Di.");
  await plays(game, "Bo", "I change my Patron to Di.");
  await plays(game, "Cy", "I change my Patron to Bo.");
  await plays(game, "Cy", "I dance.");
  expect(shells(game)).toEqual([0, 1, 0, 1]);
});

test("the owner of several things still counts as one player, as in the rules that games have stored", async () => {
  const game = founded([
    DANCE,
    "A ship is a kind of thing. Each player starts with a ship. A ship can be Damaged.",
    "Whenever a player dances, they gain shells equal to the shells of the owner of each Damaged ship.",
  ]);
  await plays(game, "Cy", "I dance.");
  expect(shells(game)).toEqual([0, 0, 0, 0]);
});

test("only those described may propose, each on their own turn", async () => {
  const NEW_RULE = "Create a new rule with the following text:\nBe kind.";
  const ground = GROUND.map((text) => text.replace("Any player may make a proposal. ", ""));
  const game = founded(
    ["On their turn, a player with a hat may make one proposal. A player may pass."],
    ground,
  );
  await deal(game, { hat: [0, 1] });
  expect(await refusal(game, "Ada", NEW_RULE, "Proposal: Kindness")).toContain("may propose");
  expect(await refusal(game, "Bo", NEW_RULE, "Proposal: Kindness")).toContain("Ada's turn");
  await pass(game);
  await game.propose("Bo", NEW_RULE, "Kindness");
  await game.wait(2 * DAY + HOUR);
  expect(game.status().turn).toBe("Cy");
});

test.each([
  ["The Captain's Patron is known as the Regent.", [0, 0, 0, 1]],
  ["The first player to dance today is the Regent.", [0, 0, 1, 0]],
  ["Each player with a hat is called the Regent.", [1, 1, 0, 0]],
  ["The Captain is known as the Regent.", [1, 0, 0, 0]],
])("a title follows its description: %s", async (title, paid) => {
  const game = founded([
    PATRONS,
    DANCE,
    title,
    "A player may bow. Whenever a player bows, the Regent gains 1 shell.",
  ]);
  await deal(game, { hat: [1, 1] });
  await plays(game, "Ada", "I change my Patron to Di.");
  await plays(game, "Cy", "I dance.");
  await plays(game, "Bo", "I dance.");
  await plays(game, "Bo", "I bow.");
  expect(shells(game)).toEqual(paid);
});

test("the vote of a described player is theirs alone", async () => {
  const game = founded([
    "Each individual vote has a Stake, which is a number, and starts at 0.",
    "A player may polish a proposal. Whenever a player polishes a proposal, the Stake of the vote of the player with the most hats on that proposal increases by 1.",
    "A player may cash a proposal. Whenever a player cashes a proposal, they gain shells equal to the Stake of their vote on that proposal.",
  ]);
  await deal(game, { hat: [0, 1] });
  await game.propose("Ada", "Create a new rule with the following text:\nBe kind.", "Kindness");
  await plays(game, "Bo", "I vote for Kindness.");
  await plays(game, "Cy", "I vote for Kindness.");
  await plays(game, "Cy", "I polish proposal 1.");
  await plays(game, "Bo", "I cash proposal 1.");
  await plays(game, "Cy", "I cash proposal 1.");
  expect(shells(game)).toEqual([0, 1, 0, 0]);
});
