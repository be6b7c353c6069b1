import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../support/game.js";
import { asRules, plays, world } from "./world.js";

const LAMPS = `A lamp is a kind of thing. A lamp can be Lit. A player may glaze. Whenever a player glazes, 100 lamps are made.
A player may kindle. Whenever a player kindles, each lamp becomes Lit for 1 minute.`;
const RELIGHT = "Whenever a lamp stops being Lit, it becomes Lit for 1 minute.";

const failures = (game) => game.events().filter(({ type }) => type === "clause-failed");
const counts = (game) =>
  game.events().flatMap(({ type, data }) => (type === "work-counted" ? data.steps : []));

async function lit(hundreds, rule) {
  const game = await world([LAMPS]);
  for (let made = 0; made < hundreds; made++) await plays(game, "Ada", "I glaze.");
  await game.adopt(asRules([rule]));
  await plays(game, "Ada", "I kindle.");
  return game;
}

test("3,000 things that relight themselves each minute are suspended in the first, and the game goes on", async () => {
  const game = await lit(30, RELIGHT);
  expect(
    game
      .wait(MINUTE)
      .map(({ text }) => text)
      .join(),
  ).toMatch(
    /rule 5, since .* more than 2,000,000 steps in an hour.*stops being Lit.* It is suspended until its rule changes/,
  );
  expect(game.rule(5).sentences).toMatchObject([{ status: "suspended" }]);
  game.wait(MINUTE);
  const quiet = game.events().length;
  game.wait(HOUR);
  expect([game.events().length, failures(game).length]).toEqual([quiet, 1]);
  await plays(game, "Bo", "I roll 1d6.");
});

test("a hundred that do so each hour stay far below the limit, however long they go on", async () => {
  const game = await lit(1, RELIGHT.replace("1 minute", "1 hour"));
  game.wait(DAY / 4);
  expect(failures(game)).toEqual([]);
  expect(counts(game).length).toBeGreaterThan(500);
  expect(Math.max(...counts(game))).toBeLessThan(50_000);
});

test("delayed steps are counted too, though each is within the limit for one", async () => {
  const game = await world([
    `${LAMPS} Each lamp has a Glow, which is a number. A player may chime.`,
    "Whenever a player chimes, 1 hour later each lamp's Glow becomes the number of lamps whose Glow is at least 0.",
  ]);
  for (let made = 0; made < 2; made++) await plays(game, "Ada", "I glaze.");
  for (let chimes = 0; chimes < 3; chimes++) await plays(game, "Bo", "I chime. ".repeat(10));
  game.wait(2 * HOUR);
  expect(failures(game)).toMatchObject([{ rule: 5, data: { why: expect.stringContaining("in an hour") } }]);
});
