import fc from "fast-check";
import { expect, test } from "vitest";
import { deals } from "../../src/procedure/deals/offer.ts";
import { DAY } from "../support/game.js";
import { PLAYERS, world } from "./world.js";

/** Rule 4 only moves shells, so it may never change their total. */
const MOVING = `Players may give shells to each other. Players may make deals. Players may make loans. Players may make bets.
There is a fund called the Pot. Every day, each player pays 2 shells to the Pot. Every day, the Pot pays 3 shells to Di.
A player may rob another player. When a player (the thief) robs another player (the victim), the victim pays 7 shells to the thief.`;
/** Rule 5 makes and destroys. */
const MAKING = `Every day, each player gains 1 shell. A player may buy a hat for 2 shells. One relic is worth 4 shells.
Every day, 1 seal is auctioned for shells, by sealed bids, for 1 day.`;
const MODIFIERS = [
  () => "Shells cannot go below 0.",
  (n) => `No player may hold more than ${n + 8} shells.`,
  (n) => `Nobody may gain more than ${n} shells a day.`,
  () => "Whenever a player with a hat would lose shells, they lose 1 hat instead.",
  () => "Whenever a player with a seal would gain shells, they gain half as many instead.",
  () => "A player who is short of shells breaks a relic to pay.",
];
const MOVES = [
  (other, n) => `I give ${other} ${n} shells.`,
  (other) => `I rob ${other}.`,
  () => "I buy a hat.",
  () => "I convert 4 shells to relics.",
  (_, n) => `I bid ${n} shells.`,
  (other, n) => `I offer ${other} ${n} shells for 1 hat.`,
  (other, n) => `I offer to lend ${other} 1 shell for ${n + 9} shells in 1 day.`,
  (other, n) => `I bet ${other} ${n} shells that in 1 day Di has more than 5 shells.`,
  null,
];

const amount = fc.integer({ min: 2, max: 6 });
const step = fc.tuple(fc.nat(3), fc.integer({ min: 1, max: 3 }), fc.nat(MOVES.length - 1), amount);
const games = fc.record({
  rules: fc
    .tuple(fc.subarray(MODIFIERS, { minLength: 3 }), amount)
    .map(([some, n]) => some.map((say) => say(n))),
  steps: fc.array(step, { minLength: 16, maxLength: 16 }),
});
const total = (numbers) => numbers.reduce((sum, one) => sum + one, 0);

/** What players and funds hold, and the stakes of bets. */
function supply(game, resource) {
  const lines = game
    .events()
    .filter(({ type, data }) => type === "fund-changed" && data.resource === resource);
  const stakes = [...game.keeper.game.get(deals).pledges.values()]
    .filter(({ terms }) => terms.kind === "forecast")
    .flatMap(({ gives, wants }) => [...gives.sums, ...wants.sums]);
  return total([
    ...PLAYERS.map((name) => game.holdings(name)[resource] ?? 0),
    lines.at(-1)?.data.balance ?? 0,
    ...stakes.map((sum) => (sum.resource === resource ? sum.count : 0)),
  ]);
}

/** What the ledger lays at the door of a rule that may make or destroy. */
function made(game, resource) {
  const changes = game.events().map(({ type, rule, data }) => {
    if (type === "payment-intercepted") return data.sum.resource === resource ? -data.sum.count : 0;
    if (!["holding-changed", "fund-changed"].includes(type) || data.resource !== resource) return 0;
    return rule !== null && (rule !== 4 || data.reason.includes("as changed by rule")) ? data.change : 0;
  });
  return total(changes);
}

test("a currency's total changes only by what a named rule makes or destroys", async () => {
  const property = fc.asyncProperty(games, async ({ rules, steps }) => {
    const game = await world([MOVING, MAKING, rules.join(" ")], {
      shell: [8, 0, 8],
      hat: [0, 2],
      seal: [0, 0, 1],
    });
    for (const [seat, gap, kind, n] of steps) {
      const [mover, other, move] = [PLAYERS[seat], PLAYERS[(seat + gap) % 4], MOVES[kind]];
      if (move) await game.say(mover, move(other, n));
      else game.wait(DAY);
      for (const number of game.keeper.game.get(deals).offers.keys()) {
        const { outcome } = await game.say(other, `I accept offer ${number}.`);
        if (outcome !== "played") await game.say(mover, `I withdraw offer ${number}.`);
      }
    }
    game.wait(2 * DAY);
    for (const resource of ["shell", "hat", "relic", "seal"])
      expect(supply(game, resource), resource).toBe(made(game, resource));
  });
  await fc.assert(property, { seed: 21, numRuns: 6, endOnFailure: true });
});
