import { describe, expect, test, vi } from "vitest";
import { GameScene } from "../../src/world/scene/scene.ts";
import { CURSED, plays, POOR_BOX, shells, TIDE, waitFor, world } from "./world.js";

const FLEET = [
  "A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 2.",
  "A player may launch. Whenever a player launches, they gain 40 ships.",
  "A player may mend a ship. Whenever a player mends a ship, its Hull goes up by 1.",
];

/** The ships whose Hull the rules read while a move is played. */
async function hullsReadFor(game, move) {
  const spy = vi.spyOn(GameScene.prototype, "attribute");
  try {
    await plays(game, "Bo", move);
    return new Set(spy.mock.calls.flatMap(([{ thing }, name]) => (name === "Hull" ? [thing] : []))).size;
  } finally {
    spy.mockRestore();
  }
}

describe("a watcher", () => {
  test("looks only at what has changed of what it watches", async () => {
    const game = await world([
      ...FLEET,
      CURSED,
      "A crate is a kind of thing.",
      "A player may dabble. Whenever a player dabbles, they gain 1 hat. Whenever a player dabbles, they gain 1 crate. Whenever a player dabbles, they become Cursed.",
      "Whenever a ship's Hull reaches 3, its owner gains 1 shell.",
    ]);
    await plays(game, "Ada", "I launch.");
    expect(await hullsReadFor(game, "I roll 1d6.")).toBe(0);
    expect(await hullsReadFor(game, "I dabble.")).toBe(0);
    expect(await hullsReadFor(game, "I mend ship 7.")).toBe(1);
    expect(await hullsReadFor(game, "I launch.")).toBe(40);
    expect(shells(game)).toEqual([1, 0, 0, 0]);
  });

  test("wakes when the mark moves, and not the thing", async () => {
    const game = await world([
      ...FLEET,
      TIDE,
      "A player may pray. Whenever a player prays, the Tide goes up by 3.",
      "A ship is Sunk while its Hull is less than the Tide.",
      "Whenever a ship becomes Sunk, its owner gains 1 shell.",
    ]);
    await plays(game, "Ada", "I launch.");
    await plays(game, "Ada", "I mend ship 7.");
    await plays(game, "Bo", "I pray.");
    expect(shells(game)).toEqual([39, 0, 0, 0]);
  });

  test("wakes for what a thing or a fund holds", async () => {
    const game = await world([
      ...FLEET,
      POOR_BOX,
      "A player may load a ship. Whenever a player loads a ship, it gains 1 hat.",
      "A player may kneel. Whenever a player kneels, the Poor Box gains 1 hat.",
      "A ship is Laden while it has at least 1 hat.",
      "Whenever a ship becomes Laden, its owner gains 1 shell.",
      "Whenever the Poor Box has at least 1 hat, each player gains 10 shells.",
    ]);
    await plays(game, "Ada", "I launch.");
    await plays(game, "Bo", "I load ship 7.");
    await plays(game, "Bo", "I kneel.");
    expect(shells(game)).toEqual([11, 10, 10, 10]);
  });

  test.each([
    [
      "things that are made",
      "they own at least 40 ships",
      (game) => plays(game, "Ada", "I launch."),
      [1, 0, 0, 0],
    ],
    [
      "another's holding",
      "the Captain has at least 1 hat",
      (game) => plays(game, "Ada", "I adjust Ada by +1 hat: a gift."),
      [1, 1, 1, 1],
    ],
    [
      "a seat",
      "they are not the Captain",
      (game) => plays(game, "Ada", "I resign as Captain."),
      [1, 0, 0, 0],
    ],
    ["activity", "they are inactive", (game) => plays(game, "Cy", "I become inactive."), [0, 0, 1, 0]],
    ["history", "they have launched today", (game) => plays(game, "Di", "I launch."), [0, 0, 0, 1]],
    ["the calendar", "it is Sunday", (game) => waitFor(game, "Sunday"), [1, 1, 1, 1]],
  ])("wakes for a status that rests on %s", async (_what, condition, change, expected) => {
    const game = await world([
      ...FLEET,
      `A player is Lucky while ${condition}.`,
      "Whenever a player becomes Lucky, they gain 1 shell.",
    ]);
    await plays(game, "Bo", "I roll 1d6.");
    await change(game);
    expect(shells(game)).toEqual(expected);
  });

  test("forgets what it saw in a move that was undone", async () => {
    const game = await world([
      "A player may dig. Whenever a player digs, they gain 1 hat.",
      "Whenever a player reaches 1 hat, they gain 1 shell.",
      "Whenever a player reaches 1 shell, they gain biscuits equal to 6 divided by their seals.",
    ]);
    expect((await game.say("Bo", "I dig.")).outcome).toBe("refused");
    await plays(game, "Ada", "I adjust Bo by +1 seal: a gift.");
    expect(shells(game)).toEqual([0, 0, 0, 0]);
    await plays(game, "Bo", "I dig.");
    expect(shells(game)).toEqual([0, 1, 0, 0]);
  });
});
