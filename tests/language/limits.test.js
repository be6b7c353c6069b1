import { expect, test } from "vitest";
import { MOST_AUCTIONS } from "../../src/world/auctions/auction.ts";
import { MOST_OFFERS } from "../../src/procedure/deals/make.ts";
import { MOST_QUESTIONS } from "../../src/world/questions/question.ts";
import { plays, refusal, world } from "./world.js";

test("a player's offers have a limit", async () => {
  const game = await world(["Players may make deals."], { shell: [0, 1, 0, 0] });
  for (let made = 0; made < MOST_OFFERS; made++) await plays(game, "Bo", "I offer Cy 1 shell for 1 hat.");
  expect(await refusal(game, "Bo", "I offer Cy 1 shell for 1 hat.")).toContain(`${MOST_OFFERS} offers`);
  await plays(game, "Bo", "I withdraw offer 1. I offer Cy 1 shell for 1 hat.");
});

test.each([
  ["auctions", MOST_AUCTIONS, "1 relic is auctioned for shells for 9 days"],
  ["questions", MOST_QUESTIONS, "if Cy agrees within 9 days, Bo gains 1 hat"],
])("open %s have a limit", async (what, most, step) => {
  const game = await world([
    `A pebble is a kind of thing. There are 50 pebbles called Flint. A player may ring. Whenever a player rings, for each pebble, ${step}.`,
  ]);
  for (let open = 0; open < most; open += 50) await plays(game, "Bo", "I ring.");
  expect(await refusal(game, "Bo", "I ring.")).toMatch(
    new RegExp(`${most.toLocaleString("en")} ${what}.*the limit`),
  );
});

test("a move that would make too many things makes none", async () => {
  const game = await world([
    "A pebble is a kind of thing. A player may gather a number. Whenever a player gathers, they gain that many pebbles.",
  ]);
  await plays(game, "Bo", "I gather 3.");
  expect(await refusal(game, "Bo", "I gather 60000.")).toContain("rule 4");
  expect(game.status().things).toHaveLength(3);
});
