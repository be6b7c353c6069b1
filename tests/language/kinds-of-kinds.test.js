import { expect, test } from "vitest";
import { all, plays, refusal, shells, waitFor, world } from "./world.js";

const SLOOPS = `A ship is a kind of thing. A sloop is a kind of ship.
Each ship has a Hull, which is a number, and starts at 2. A player may build a ship. A player may build a sloop.`;

test("what is said of ships holds of sloops, but not the other way round", async () => {
  const game = await world([
    SLOOPS,
    "Every day, each ship pays its owner shells equal to its Hull. Every day, each sloop pays its owner 1 hat.",
    "A player may ram a ship. Whenever a player rams a ship, its Hull goes down by 2.",
    "Whenever a ship's Hull reaches 0, it is destroyed. Whenever a ship is destroyed, its owner gains 1 relic.",
  ]);
  await plays(game, "Bo", "I build a ship.");
  await plays(game, "Cy", "I build a sloop named Wren.");
  await waitFor(game);
  expect([shells(game), all(game, "hat")]).toEqual([
    [0, 2, 2, 0],
    [0, 0, 1, 0],
  ]);
  expect((await plays(game, "Bo", "I ram Wren.")).receipt).toContain("Wren is destroyed");
  expect(all(game, "relic")).toEqual([0, 0, 1, 0]);
});

test("a kind may start differently, and is capped and given as the wider one is", async () => {
  const game = await world([
    SLOOPS,
    "Each sloop has a Hull, which is a number, and starts at 5. A yawl is a kind of sloop. A player may build a yawl.",
    "No player may own more than 2 ships. Players may give ships to each other. The Captain may not give ships.",
    "Every day, each player gains shells equal to the total Hull of their ships.",
  ]);
  await plays(game, "Bo", "I build a ship. I build a yawl named Wren.");
  expect(await refusal(game, "Bo", "I build a sloop.")).toContain("at most 2 ships");
  await plays(game, "Bo", "I give Wren to Ada.");
  expect(await refusal(game, "Ada", "I give Wren to Bo.")).toContain("You may not give ships");
  await waitFor(game);
  expect(shells(game)).toEqual([5, 2, 0, 0]);
});

test("a kind of a secret thing is secret", async () => {
  const game = await world([
    "A card is a kind of thing. Cards are secret. A trump is a kind of card.",
    "There is a trump called Comet, owned by Bo. A player may play a card that they own.",
  ]);
  expect(await refusal(game, "Cy", "I play Comet.")).toContain("There is no thing called Comet");
  await plays(game, "Bo", "I play Comet.");
});
