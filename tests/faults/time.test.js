import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE } from "../support/game.js";
import { gameInVoting, liveGame } from "../support/live-game.js";

const bankersNogs = (game) => game.status().players.find(({ name }) => name === "Bo").holdings.Nog;

test("after a week's outage timely votes count, pay is made up, no window is short and one digest goes out", async () => {
  const game = await gameInVoting();
  await game.kill();
  await game.vote("Ada", "FOR");
  await game.vote("Bo", "FOR", { at: (game.now += 47 * HOUR) });
  await game.vote("Cy", "AGAINST", { at: (game.now += 2 * HOUR) });
  await game.callVote("Caps");

  await game.after(5 * DAY);
  expect(game.status().proposals).toMatchObject([
    { status: "accepted", votes: { Ada: "for", Bo: "for", Cy: "abstain" } },
    { status: "voting", closesAt: new Date(game.now + 48 * HOUR).toISOString() },
  ]);
  expect(game.sentTo("Cy").at(-1).text).toContain("closed");
  expect(bankersNogs(game)).toBe(7 * 2);
  expect(game.sent(/digest/)).toHaveLength(1);
  expect(game.sent(/Reminder/)).toEqual([]);
});

test("a vote within a minute of the deadline counts, and a later one does not", async () => {
  const game = await gameInVoting();
  await game.vote("Ada", "FOR");
  game.now = Date.parse(game.proposal().closesAt);
  await game.after(30_000);
  await game.vote("Bo", "FOR", { at: (game.now += 29_000) });
  await game.vote("Cy", "AGAINST", { at: (game.now += 2000) });
  await game.round();
  expect(game.proposal()).toMatchObject({ status: "accepted", votes: { Bo: "for", Cy: "abstain" } });
});

test("a clock set back loses no move and repeats no pay or digest", async () => {
  const game = await gameInVoting();
  await game.after(DAY);
  const trueTime = game.now;

  await game.after(-30 * DAY);
  await game.vote("Bo", "FOR", { at: trueTime + MINUTE });
  await game.round();
  expect(game.proposal().votes).toEqual({ Bo: "for" });
  expect(game.sentTo("Bo").at(-1).text).toContain("is counted");

  await game.after(30 * DAY + HOUR);
  expect(bankersNogs(game)).toBe(2);
  expect(game.sent(/digest/)).toHaveLength(1);
  const times = game.events().map(({ at }) => at);
  expect(times).toEqual(times.toSorted((a, b) => a - b));
});

test("a mail that its server dates in the future closes no vote", async () => {
  const game = await gameInVoting();
  await game.vote("Bo", "FOR", { at: game.now + 365 * DAY });
  await game.round();
  expect(game.proposal()).toMatchObject({ status: "voting", votes: { Bo: "for" } });
  expect(bankersNogs(game)).toBe(0);
});

test.each([
  ["forward", "2026-03-27T12:00Z", ["2026-03-28T01:30", "2026-03-29T01:30", "2026-03-30T00:30"]],
  ["back", "2026-10-23T12:00Z", ["2026-10-24T00:30", "2026-10-25T00:30", "2026-10-26T01:30"]],
])(
  "when the clocks go %s over the digest's hour, each day has one digest and one pay",
  async (_, starts, due) => {
    const game = await liveGame({ starts, timezone: "Europe/London", digest: { at: "01:30" } });
    game.now = Date.parse(starts);
    await game.callVote();
    await game.round();
    expect(Date.parse(game.proposal().closesAt)).toBe(game.now + 48 * HOUR);

    for (let hours = 0; hours < 72; hours += 3) await game.after(3 * HOUR);
    expect(game.events("digest-issued").map(({ at }) => new Date(at).toISOString().slice(0, 16))).toEqual(
      due,
    );
    expect(game.sent(/digest/)).toHaveLength(3);
    expect(bankersNogs(game)).toBe(3 * 2);
  },
);
