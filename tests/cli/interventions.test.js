// What `admin` asks for, played in this process. admin.test.js covers the way there.
import { expect, test } from "vitest";
import { playRequests } from "../../src/keeper/requests.ts";
import { DAY, newGame } from "../support/game.js";

const HATS = "Create a new rule with the following text:\nHats are welcome.";

function intervene(game, intervention) {
  const { requests } = game.keeper.store;
  const id = requests.add({ kind: "intervene", intervention, reason: "Why not" });
  playRequests(game.keeper, game.now);
  return requests.resultOf(id);
}

test.each([
  [{ kind: "activity", player: "Bo", isActive: true }, "already active"],
  [{ kind: "seat", player: "Di", addresses: ["ada@example.org"] }, "already belongs to Ada"],
  [{ kind: "seat", player: "ada", addresses: ["other@example.org"] }, "is taken"],
  [{ kind: "addresses", player: "Bo", addresses: ["bot@example.org"] }, "the bot or the list"],
  [{ kind: "rule", number: 999, text: "Hats." }, "no rule 999"],
  [{ kind: "rule", number: 53, text: " " }, "empty"],
  [{ kind: "vote", ballot: "Hats", player: "Bo", vote: "maybe" }, "for, against or abstain"],
  [{ kind: "vote", ballot: "Coats", player: "Bo", vote: "for" }, "No open ballot"],
  [{ kind: "order", text: "Make it so." }, "Make it so"],
  [{ kind: "holiday", isHoliday: false }, "already running"],
])("%j is refused, and leaves no trace", async (intervention, problem) => {
  const game = newGame();
  await game.putToVote("Ada", HATS, "Hats");
  const before = game.events();
  expect(intervene(game, intervention)).toEqual({ problem: expect.stringContaining(problem) });
  expect([game.events(), game.wait(0)]).toEqual([before, []]);
});

test("a corrected vote can decide its ballot", async () => {
  const game = newGame();
  await game.vote(await game.putToVote("Ada", HATS), { Ada: "FOR", Bo: "FOR" });
  intervene(game, { kind: "vote", ballot: "#1", player: "Cy", vote: "FOR" });
  expect(game.proposal().status).toBe("accepted");
});

test("a holiday takes nothing from a vote's time, and pays nobody", async () => {
  const game = newGame();
  await game.putToVote("Ada", HATS);
  const [closesAt, holdings] = [Date.parse(game.proposal().closesAt), game.holdings("Bo")];
  intervene(game, { kind: "holiday", isHoliday: true });
  game.wait(10 * DAY);
  intervene(game, { kind: "holiday", isHoliday: false });
  game.wait(0);
  expect(Date.parse(game.proposal().closesAt)).toBe(closesAt + 10 * DAY);
  expect(game.holdings("Bo")).toEqual(holdings);
});

test("a former player can be seated again from a new address", async () => {
  const game = newGame();
  await game.say("Cy", "I leave the game.");
  intervene(game, { kind: "seat", player: "Cy", addresses: ["cyril@example.org"] });
  expect((await game.whisper("Cyril", "I am inactive.")).outcome).toBe("played");
  expect(game.player("Cy").active).toBe(false);
});
