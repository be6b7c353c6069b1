// Rules do what their words say, and no more.
import { describe, expect, test } from "vitest";
import { PLAYERS, all, asRules, emptyWorld, plays, world } from "../language/world.js";
import { newGame } from "../support/game.js";
import { siteOf } from "../web/games.js";

const nog = () => newGame({ limits: { mailsPerHour: 1000 } });

describe("a title", () => {
  test("goes only to whom the rule awards it", async () => {
    const game = nog();
    await game.adopt(
      "There is a title called the Emperor. A player may conquer. Whenever a player conquers, they become the Emperor.",
    );
    expect((await game.say("Cy", "I run for Emperor.")).receipt).toContain("not open");
    await plays(game, "Bo", "I conquer.");
    expect(game.player("Bo").positions).toContain("Emperor");
  });

  test.each([
    "There is a position called the Emperor.",
    "There is an elected title called the Emperor.",
    "There is a title called the Emperor. The Emperor is elected.",
  ])("differs from what is elected: %s", async (text) => {
    const game = nog();
    await game.adopt(text);
    expect((await game.say("Cy", "I run for Emperor.")).receipt).toContain("You are running for Emperor");
  });
});

describe("a coined name", () => {
  test.each([
    "Make Lanterns cost 9 shells.",
    "Let Lanterns cost 9 shells.",
    "Also, make lanterns cost 9 shells.",
  ])("does not begin with an order: %s", async (text) => {
    const game = emptyWorld();
    await game.adopt(asRules([text]));
    expect(Object.keys(game.player("Bo").holdings).filter((name) => name.includes(" "))).toEqual([]);
  });

  test("may begin with such a word where it is plainly a name", async () => {
    const game = await world(["There is a currency called Set Pieces. Set Pieces cost 2 shells."], {
      shell: [0, 2, 0, 0],
    });
    await plays(game, "Bo", "I buy a Set Piece.");
    expect(all(game, "Set Piece")).toEqual([0, 1, 0, 0]);
  });
});

test("a player may nominate another player", async () => {
  const game = await world([
    "A player may nominate another player. Whenever a player nominates another player, the target gains 1 hat.",
  ]);
  await plays(game, "Bo", "I nominate Cy.");
  expect(all(game, "hat")).toEqual([0, 0, 1, 0]);
});

describe("an immutable rule", () => {
  const suber = () => newGame({ ruleset: "suber", players: ["Ada", "Bo", "Cy"] });

  test.each([
    "Transmute rule 104.\n\nAmend rule 104 to read: Voting lasts 1 hour.",
    "Amend rule 210 to read: Be kind.\n\nTransmute rule 210.",
  ])("is not transmuted and amended by one change: %s", async (text) => {
    const { outcome, receipt } = await suber().mail("Ada", "Proposal: Both", text);
    expect(outcome).toBe("refused");
    expect(receipt).toContain("only 1 change, and this holds 2");
  });

  test.each(["Declare Bo the winner.", "Make Ada and Bo the winners."])(
    "on winning stops the order %s",
    async (text) => {
      const game = suber();
      expect((await game.mail("Ada", "Proposal: Crown", text)).receipt).toContain("rule 112 is immutable");
      expect((await game.say("Ada", "I start the vote on Crown.")).outcome).toBe("refused");
      expect((await game.say("Ada", `I move to correct the game: ${text}`)).receipt).toContain(
        "rule 112 is immutable",
      );
    },
  );

  test.each([
    ["The game never ends.", "Declare Bo the winner."],
    ["The Captain may not win.", "Declare Ada the winner."],
  ])("%s stops %s", async (rule, order) => {
    const game = await world([`${rule} This rule is immutable.`]);
    expect((await game.say("Bo", `I move to correct the game: ${order}`)).receipt).toContain(
      "rule 4 is immutable",
    );
  });

  test("caps what an order gives, as a mutable one does not", async () => {
    const game = await world([
      "No player may hold more than 3 hats. This rule is immutable.",
      "No player may hold more than 3 shells.",
    ]);
    await game.adopt("Give Bo 9 hats. Give Cy 3 hats. Give Bo 9 shells.");
    expect([all(game, "hat"), all(game, "shell")]).toEqual([
      [0, 0, 3, 0],
      [0, 9, 0, 0],
    ]);
    expect(game.letters.map(({ text }) => text).join(" ")).toContain(
      "An order was skipped, since rule 4 is immutable",
    );
  });
});

test("a voided proposal says so, in the JSON and on the site", async () => {
  const game = await world(["A player may dance."]);
  await game.adopt("Be kind.");
  expect(game.status().proposals.map(({ voided }) => voided)).toEqual([false, false]);
  await plays(game, "Bo", "I move to correct the game: Void proposal #1.");
  for (const name of PLAYERS) await game.say(name, "I vote for #3.");
  expect(game.status().proposals).toMatchObject([{ status: "accepted", voided: true }, { voided: false }]);
  const page = async (path) => (await siteOf(game).request(path)).text();
  expect(await page("/proposals/1")).toContain("motion #3 voided that");
  expect(await page("/proposals")).toContain(">voided<");
  expect(await page("/proposals/2")).not.toContain("voided");
});
