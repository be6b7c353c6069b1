import { describe, expect, test } from "vitest";
import { DAY, newGame } from "../support/game.js";
import { each, holder, move, nogWith, subjects, waitUntil } from "./helpers.js";

const THREE_OF_FIVE = { ...each(["Ada", "Bo", "Cy"], "FOR"), ...each(["Di", "Ed"], "AGAINST") };
const FOUR_OF_FIVE = { ...THREE_OF_FIVE, Di: "FOR" };

describe("motions on positions", () => {
  test("a majority appoints a Banker, who then draws the pay", async () => {
    const game = nogWith("Di", "Ed");
    await move(game, "Ada", "I move to appoint Di as Banker.", THREE_OF_FIVE);
    game.wait(DAY);
    expect([game.holdings("Bo").Nog, game.holdings("Di").Nog]).toEqual([0, 2]);
  });

  test.each([
    ["I move to appoint Di as Record Keeper.", "Record Keeper", "Ada", "Di"],
    ["I move to appoint Di as Head of Building Permits.", "Head of Building Permits", "Cy", "Di"],
    ["I move to remove Bo as Banker.", "Banker", "Bo", null],
  ])("%s needs two thirds of all players", async (motion, position, before, after) => {
    const game = nogWith("Di", "Ed");
    await move(game, "Ada", motion, THREE_OF_FIVE);
    expect(holder(game, position)).toBe(before);
    await move(game, "Ada", motion, FOUR_OF_FIVE);
    expect(holder(game, position)).toBe(after);
  });

  test("a removal lapses if the holder resigns first, and an appointment if its nominee leaves", async () => {
    const game = nogWith("Di");
    await game.say("Ada", "I move to remove Bo as Banker.");
    await game.say("Ada", "I move to appoint Di as Banker.");
    expect((await game.say("Bo", "I resign as Banker.")).heard).toContain("since Bo is no longer the Banker");
    expect((await game.say("Di", "I leave the game.")).heard).toContain("since Di has left the game");
    expect(holder(game, "Banker")).toBeNull();
  });

  test.each([
    ["I resign as Banker.", "You are not the Banker."],
    ["I move to remove Cy as Banker.", "Bo is the Banker, not Cy."],
    ["I move to appoint Bo as Banker.", "Bo is already the Banker."],
    ["I move to appoint Bo as Rule Judge.", "No rule lets a motion appoint the Rule Judge."],
  ])("%s is refused", async (text, why) => {
    const game = newGame();
    const before = game.events();
    expect(await game.say("Ada", text)).toMatchObject({
      outcome: "refused",
      reason: expect.stringContaining(why),
    });
    expect(game.events()).toEqual(before);
  });

  test("without rule 78, nobody resigns or is removed", async () => {
    const game = newGame();
    await game.adopt("Repeal rule 78.");
    expect((await game.say("Bo", "I resign as Banker.")).outcome).toBe("refused");
    expect((await game.say("Ada", "I move to remove Bo as Banker.")).outcome).toBe("refused");
    expect(holder(game, "Banker")).toBe("Bo");
  });

  test("a player who leaves gives up their positions", async () => {
    const game = newGame();
    expect((await game.say("Bo", "I leave the game.")).heard).toContain("Banker is vacant");
    expect(holder(game, "Banker")).toBeNull();
  });
});

describe("rotating titles", () => {
  test("the Rule Judge changes each Monday at 00:00, in seating order, with no mail but the digest", () => {
    const game = newGame();
    waitUntil(game, "2026-01-11T23:59:59Z");
    expect(holder(game, "Rule Judge")).toBe("Ada");
    const letters = waitUntil(game, "2026-01-12T08:00Z");
    expect(subjects(letters)).toEqual([]);
    expect(letters[0].text).toContain("Bo became Rule Judge.");
    const later = [1, 2].map(() => game.wait(7 * DAY) && holder(game, "Rule Judge"));
    expect(later).toEqual(["Cy", "Ada"]);
  });

  test("an inactive player is passed over, and is first in line once back", async () => {
    const game = newGame();
    await game.say("Bo", "I am inactive.");
    game.wait(7 * DAY);
    expect(holder(game, "Rule Judge")).toBe("Cy");
    await game.say("Bo", "I am active.");
    game.wait(7 * DAY);
    expect(holder(game, "Rule Judge")).toBe("Bo");
  });

  test.each(["I am inactive.", "I resign as Rule Judge.", "I leave the game."])(
    "the title passes at once on %j",
    async (text) => {
      const game = newGame();
      await game.say("Ada", text);
      expect(holder(game, "Rule Judge")).toBe("Bo");
    },
  );

  test("the Player of the Day changes daily", () => {
    const game = newGame();
    const holders = [1, 2, 3].map(() => game.wait(DAY) && holder(game, "Player of the Day"));
    expect(holders).toEqual(["Bo", "Cy", "Ada"]);
  });
});

describe("days follow the game's timezone", () => {
  test("for pay, Mondays and the digest", () => {
    const game = newGame({ timezone: "Pacific/Auckland" });
    waitUntil(game, "2026-01-06T10:59:59Z");
    expect(game.holdings("Bo").Nog).toBe(0);
    waitUntil(game, "2026-01-06T11:00Z");
    expect(game.holdings("Bo").Nog).toBe(2);
    expect(waitUntil(game, "2026-01-06T18:59Z")).toEqual([]);
    expect(waitUntil(game, "2026-01-06T19:00Z")[0].subject).toContain("7 Jan 2026");
    waitUntil(game, "2026-01-11T11:00Z");
    expect(holder(game, "Rule Judge")).toBe("Bo");
  });

  test("and a day that daylight saving shortens is paid once", () => {
    const game = newGame({ timezone: "America/Havana", digest: { skipQuietDays: true } });
    waitUntil(game, "2026-03-07T12:00Z");
    const before = game.holdings("Bo").Nog;
    waitUntil(game, "2026-03-09T12:00Z");
    expect(game.holdings("Bo").Nog - before).toBe(4);
  });
});
