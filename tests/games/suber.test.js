import { expect, test } from "vitest";
import { historyOf } from "../../src/reports/asked/history.ts";
import { DAY, HOUR, newGame } from "../support/game.js";

const SEATS = ["Ada", "Bo", "Cy"];
const suber = () =>
  newGame({ ruleset: "suber", players: ["Cy", "Ada", "Bo"], limits: { mailsPerHour: 1000 } });
const points = (game) => SEATS.map((name) => game.holdings(name).point);

/** The player on turn proposes, and all vote for it except those named. Returns the last vote. */
async function turn(game, text, ...dissenters) {
  const proposal = await game.putToVote(game.status().turn, text);
  return game.vote(
    proposal,
    Object.fromEntries(SEATS.map((name) => [name, dissenters.includes(name) ? "AGAINST" : "FOR"])),
  );
}

test("Suber's game is played from its first turn to a win", async () => {
  const game = suber();
  expect(game.status().turn).toBe("Ada");

  await turn(game, "Players should be kind.");
  expect(game.rule(301).text).toBe("Players should be kind.");
  await turn(game, "Players should be brief.", "Cy");
  expect(game.proposal()).toMatchObject({ number: 302, status: "rejected" });
  // Bo gains two thirds of 11, to the nearest point, and loses 10.
  expect(points(game)).toEqual([10, -3, 0]);

  await turn(game, "Transmute rule 116.");
  expect(game.rule(116)).toBeUndefined();
  expect(game.rule(303)).toMatchObject({ title: "Freedom", immutable: false, formerly: [116] });

  await turn(game, "Amend rule 301 to read: Players should be very kind.");
  expect(historyOf(game.keeper.game, 304).map(({ text }) => text)).toEqual([
    "Players should be kind.",
    "Players should be very kind.",
  ]);
  await turn(game, "Repeal rule 303.");
  expect(game.rule(203).text).toContain("all players vote for it");
  const { heard } = await turn(game, "Players should wave.", "Ada");
  expect(game.proposal().status).toBe("rejected");
  expect(heard).toContain("is amended by its own terms");
  expect(game.rule(203).text).toBe("A proposal passes if more than half of the players vote for it.");

  const before = points(game);
  await turn(game, "Players should bow.", "Cy");
  expect(game.proposal().status).toBe("accepted");
  expect(points(game)).toEqual([before[0] + 11, before[1], before[2] + 10]);
  await turn(game, "Transmute rule 115.", "Cy");
  expect(game.proposal().status).toBe("rejected");

  expect(game.status().turn).toBe("Cy");
  await game.say("Cy", "I ask for a judgement: Must we bow by mail?");
  await turn(game, "Players should hum.");
  expect((await game.propose("Ada", "Players should sing.")).receipt).toContain(
    "The next turn waits for judgement 1",
  );
  await game.say("Bo", "I judge: Yes, twice.");
  const motion = await game.say("Ada", "I move to overrule the judgement.");
  expect((await game.vote(motion, { Ada: "FOR", Cy: "FOR" })).heard).toMatch(/Bo was overruled.*Ada, reply/);
  expect((await game.say("Bo", "I judge: Yes, all the same.")).outcome).toBe("refused");
  expect((await game.say("Ada", "I judge: No.")).outcome).toBe("played");

  game.wait(DAY + HOUR);
  while (game.status().winners.length === 0 && game.proposal().number < 340) {
    await turn(
      game,
      `Amend rule ${game.status().rules.at(-1).number} to read: Players should bow ${game.proposal().number} times.`,
    );
  }
  const [winner] = game.status().winners;
  expect(SEATS.filter((name) => game.holdings(name).point >= 200)).toEqual([winner]);
});

test("an immutable rule beats a mutable one, and a lower number a higher", async () => {
  const game = suber();
  await turn(game, "Voting lasts 1 hour.");
  await turn(game, "A proposal passes if it has more votes for than against.");
  const proposal = await game.putToVote("Cy", "Players should wave.");
  await game.vote(proposal, { Ada: "FOR", Cy: "FOR" });
  game.wait(2 * HOUR);
  expect(game.proposal().status).toBe("voting");
  game.wait(2 * DAY);
  expect(game.proposal().status).toBe("rejected");
});

test.each([
  ["Repeal rule 116.", "Rule 116 is immutable"],
  ["Repeal rule 208.", "rule 112"],
])("%j cannot go to a vote", async (text, reason) => {
  const game = suber();
  const proposal = await game.propose("Ada", text);
  expect(proposal.receipt).toContain(reason);
  expect(await game.reply("Ada", proposal, "I start the vote.")).toMatchObject({
    outcome: "refused",
    receipt: expect.stringContaining(reason),
  });
});

test("a proposal of two changes is refused, and the turn is kept", async () => {
  const game = suber();
  expect(await game.propose("Ada", "Repeal rule 210.\n\nRepeal rule 205.")).toMatchObject({
    outcome: "refused",
    receipt: expect.stringContaining("rule 103"),
  });
  await turn(game, "Repeal rule 210.");
  expect(game.proposal()).toMatchObject({ number: 301, status: "accepted" });
});

test("the number of points that wins can change", async () => {
  const game = suber();
  await turn(game, 'Amend rule 208 by replacing "200" with "10".');
  expect(game.status().winners).toEqual(["Ada"]);
});

test("a reference to a rule's old number finds it", async () => {
  const game = suber();
  await turn(game, "Amend rule 210 to read: Players may plan together, in verse.");
  await turn(game, "Repeal rule 210.");
  expect([game.rule(210), game.rule(301)]).toEqual([undefined, undefined]);
});

test("every sentence of the shipped text that is read is enforced", () => {
  const statuses = suber()
    .status()
    .rules.flatMap(({ sentences }) => sentences.map(({ status }) => status));
  expect(new Set(statuses)).toEqual(new Set(["enforced", "prose"]));
});
