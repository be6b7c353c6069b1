// No rule can crash, hang or brick a game.
import { expect, test } from "vitest";
import { heard, move } from "../games/helpers.js";
import { DAY, HOUR } from "../support/game.js";
import { all, CURSED, plays, refusal, shells, TIDE, waitFor, world } from "./world.js";

const statusOf = (game, rule) => game.rule(rule).sentences.at(-1).status;

test("a move that divides by zero is refused, cost and all", async () => {
  const game = await world(
    [
      TIDE,
      "A player may fish for 2 shells. Whenever a player fishes, they gain 1 hat and gain shells equal to 10 divided by the Tide.",
    ],
    { shell: [5] },
  );
  expect(await refusal(game, "Ada", "I fish.")).toMatch(/zero/);
});

test("a trigger that fails is undone, announced, and suspended the third time until its rule changes", async () => {
  const game = await world([
    TIDE,
    "Every day, each player gains 1 hat and gains shells equal to 10 divided by the Tide.",
    "Every day, each player gains 1 seal.",
  ]);
  const days = [1, 2, 3, 4].map(() => heard(waitFor(game)));
  expect(days.map((said) => said.includes("could not carry out this part of rule 5"))).toEqual([
    true,
    true,
    true,
    false,
  ]);
  expect([statusOf(game, 5), all(game, "hat")[0], all(game, "seal")[0]]).toEqual(["suspended", 0, 4]);
  await game.adopt('Amend rule 5 by replacing "the Tide" with "2".');
  waitFor(game);
  expect([statusOf(game, 5), shells(game)[0]]).toEqual(["enforced", 5]);
});

test("a ballot closes though a trigger on it fails", async () => {
  const game = await world([
    TIDE,
    "Whenever a proposal passes, its proponent gains shells equal to 1 divided by the Tide.",
  ]);
  expect((await game.adopt("Be kind.")).heard).toContain("could not carry out");
  expect(game.rule(6).text).toBe("Be kind.");
});

const SEESAW = [
  CURSED,
  "Whenever a player becomes Cursed, they stop being Cursed.",
  "Whenever a player stops being Cursed, they become Cursed.",
];

test("a move that sets off an endless cascade is refused", async () => {
  const game = await world([...SEESAW, "A player may swear. Whenever a player swears, they become Cursed."]);
  expect(await refusal(game, "Bo", "I swear.")).toContain("100 times over");
});

test("an endless cascade from a schedule is undone, and play goes on", async () => {
  const game = await world([...SEESAW, "Every day, Bo becomes Cursed."]);
  expect(heard(waitFor(game))).toContain("100 times over");
  await game.adopt("Repeal rule 6.");
  expect(game.rule(6)).toBeUndefined();
});

test("a move that runs out of steps is refused", async () => {
  const game = await world([
    `A player may dig. Whenever a player digs, ${"for each player: ".repeat(9)}that player gains 1 shell.`,
  ]);
  expect(await refusal(game, "Bo", "I dig.")).toContain("steps");
});

test("delays cannot pile up without end", async () => {
  const game = await world([
    `Every hour, ${"for each player: ".repeat(5)}after 300 days, that player gains 1 shell.`,
  ]);
  expect(heard(game.wait(8 * HOUR))).toContain("5,000");
  expect(statusOf(game, 4)).toBe("suspended");
});

test("a number that is squared each day stops at the largest holding", async () => {
  const game = await world(["Every day, Bo gains shells equal to their shells times their shells."], {
    shell: [0, 9],
  });
  game.wait(10 * DAY);
  expect(shells(game)[1]).toBe(1e15);
});

test("when nobody may propose or vote, the way out is open", async () => {
  const game = await world([
    "Nobody may make proposals. Nobody may vote. This rule overrides all other rules.",
  ]);
  await refusal(game, "Bo", "Repeal rule 4.", "Proposal: Undo");
  await move(game, "Bo", "I move to correct the game: Void proposal #1.");
  await game.adopt("Be kind.");
  await plays(game, "Di", "I am inactive.");
  expect(game.proposal().status).toBe("accepted");
});
