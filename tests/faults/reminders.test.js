import { expect, test } from "vitest";
import { HOUR } from "../support/game.js";
import { liveGame } from "../support/live-game.js";

const RULES = `1. A proposal passes if a majority of all players vote for it. Voting lasts 48 hours.

2. Shells are a currency. Each player starts with 5 shells. Anyone who does not vote on a proposal loses 1 shell.`;

/** Ada and Bo have voted for Hats, and Cy has not. */
async function waitingForCy() {
  const game = await liveGame({ rules: RULES });
  await game.round();
  await game.mail("Ada", "Proposal: Hats", "Everyone wears a hat.");
  for (const name of ["Ada", "Bo"]) await game.mail(name, "Re: Proposal: Hats", "FOR");
  await game.round();
  await game.round();
  return game;
}

const shellsOfCy = (game) => Object.values(game.status().players.at(-1).holdings)[0];

test("silence is fined after a reminder", async () => {
  const game = await waitingForCy();
  await game.after(37 * HOUR);
  await game.after(12 * HOUR);
  expect([game.proposal().status, shellsOfCy(game)]).toEqual(["accepted", 4]);
});

test.each([
  ["the bot was stopped", []],
  ["it went minutes before the close", [47.9]],
])("silence is not held against a player with no reminder in time, since %s", async (_, rounds) => {
  const game = await waitingForCy();
  for (const hours of rounds) await game.after(hours * HOUR);
  await game.after((49 - (rounds[0] ?? 0)) * HOUR);
  expect([game.proposal().status, shellsOfCy(game)]).toEqual(["accepted", 5]);
  expect(game.sent(/^Accepted/)[0].text).not.toContain("(silent)");
});

test("a vote stays open, once, for a player who wrote in its thread and could not be reminded", async () => {
  const game = await waitingForCy();
  await game.mail(
    "Cy",
    "Re: Proposal: Hats",
    "Well, I have always looked rather fine in a trilby, as you all know.",
  );
  await game.after(49 * HOUR);
  await game.round();
  expect(game.proposal().status).toBe("voting");
  expect(game.sentTo("Cy").at(-1).text).toContain("trilby");
  await game.after(13 * HOUR);
  expect([game.proposal().status, shellsOfCy(game)]).toEqual(["accepted", 4]);
});
