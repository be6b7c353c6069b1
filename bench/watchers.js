// Whether watchers cost anything while nothing that they watch changes.
import { thingsOf } from "../dist/world/state/things.js";
import { FEW_PLAYERS, requireEnforced, saying } from "./growth.js";
import { BenchGame, figure, inTurns } from "./harness.js";

const SHIPS = 5000;

async function fleet(count) {
  const more = [
    "A ship is a kind of thing. Each ship has a Hull, which is a number, and starts at 0.",
    "A player may launch. Whenever a player launches, they gain 250 ships.",
  ];
  const watching = Array.from(
    { length: count },
    (_, index) => `Whenever a ship's Hull reaches ${index + 1}, its owner gains 1 Noggin.`,
  );
  const game = new BenchGame({ players: FEW_PLAYERS, more: [...more, ...watching] });
  await saying(game, "I launch.", SHIPS / 250)();
  requireEnforced(game, watching);
  if (thingsOf(game.keeper.game, "ship").length !== SHIPS) throw new Error("The ships were not made");
  return game;
}

export async function* watchers() {
  const fleets = [await fleet(20), await fleet(0)];
  const [watched, unwatched] = await inTurns(31, ...fleets.map((game) => saying(game, "I roll 1d6.")));
  yield figure("A roll among 5,000 things and 20 watchers", watched, "with no watcher", unwatched, "ms", 1.2);
}
