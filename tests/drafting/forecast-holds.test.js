import fc from "fast-check";
import { expect, test } from "vitest";
import { asRules } from "../language/world.js";
import { smallGame } from "./helpers.js";

const PLAYERS = ["Ada", "Bo", "Cy"];
const GROUND = [
  "Each player has a Rank, which is a number, and starts at 1.",
  "There is a fund called the Pot. A player can be Cursed.",
];
const SECRET = "Each player has a Side, which is one of Loyal or Traitor. A player's Side is secret.";

const player = fc.constantFrom(...PLAYERS);
const sum = fc
  .tuple(fc.integer({ min: 2, max: 15 }), fc.constantFrom("Nogs", "points"))
  .map((parts) => parts.join(" "));
const among = (makers) =>
  fc
    .tuple(fc.constantFrom(...makers), sum, player, fc.integer({ min: 2, max: 9 }))
    .map(([make, ...parts]) => make(...parts));

const rule = among([
  (some) => `Whenever a proposal passes, its proponent gains ${some}.`,
  (some) => `Whenever a proposal passes, everyone who voted for it pays ${some} to the Banker.`,
  (some) => `Whenever a player makes a proposal, they pay ${some} to the Pot.`,
  (some) => `Voting on a proposal earns ${some}.`,
  () => "Whenever a proposal passes, each player gains Nogs equal to their Rank.",
  (some) => `Whenever a player becomes Cursed, they lose ${some}.`,
  (some, _, n) => `Whenever a player's points reach ${n}, they gain ${some}.`,
  (_, __, n) => `No player may hold more than ${20 + n} Nogs.`,
  (_, __, n) => `Each player has 1 vote on a proposal, plus 1 for every ${n} Nogs they have.`,
]);
const goal = among([(_, __, n) => `The first player to reach ${2 * n} points wins.`]);
const order = among([
  (some, who) => `Give ${who} ${some}.`,
  (some, who) => `Take ${some} from ${who}.`,
  (_, who, n) => `Set ${who}'s Rank to ${n}.`,
  (_, who) => `Make ${who} Cursed.`,
]);
const upTo = (part, maxLength, minLength = 0) => fc.uniqueArray(part, { minLength, maxLength });
const body = (rules, orders) => [asRules(rules), ...orders].filter(Boolean).join("\n\n");

/** Reads the letter as a player would: each one's gains, by currency. */
function foretoldIn(letter) {
  const gains = Object.fromEntries(PLAYERS.map((name) => [name, { Nog: 0, point: 0 }]));
  const [, line = ""] = /If everyone voted for it now, ([^.]*)\./.exec(letter) ?? [];
  for (const [, who, what] of line.matchAll(/([^;]+?) would ([^;]+)/g))
    for (const name of PLAYERS.filter((one) => who.includes(one) || who.includes("all 3")))
      for (const [, way, count, currency] of what.matchAll(/(gain|lose) (\d+) (Nog|point)/g))
        gains[name][currency] = way === "gain" ? Number(count) : -Number(count);
  return gains;
}

test("what a preview forecasts for the moment of adoption is what then happens", async () => {
  const seen = { wins: 0, gains: 0 };
  const games = fc.record({
    past: fc.tuple(upTo(rule, 3), upTo(order, 3), fc.boolean()),
    proposal: fc.tuple(upTo(rule, 2, 1), upTo(goal, 1), upTo(order, 2)),
    proponent: player,
  });
  await fc.assert(
    fc.asyncProperty(
      games,
      async ({ past: [rules, orders, hasSecret], proposal: [fresh, goals, gifts], proponent }) => {
        const game = smallGame();
        await game.adopt(body([...GROUND, ...(hasSecret ? [SECRET] : []), ...rules], orders));
        const before = PLAYERS.map((name) => game.holdings(name));
        const first = game.letters.length;
        const { heard: result } = await game.adopt(body([...fresh, ...goals], gifts), proponent);
        const { text: letter } = game.letters.slice(first).find(({ isAnswer }) => isAnswer);

        const gains = PLAYERS.map((name, seat) => {
          const { Nog, point } = game.holdings(name);
          return [name, { Nog: Nog - before[seat].Nog, point: point - before[seat].point }];
        });
        expect(foretoldIn(letter)).toEqual(Object.fromEntries(gains));
        const winners = /The game is over: (.+?) won/.exec(result)?.[1];
        expect(/end the game at once, won by (.+?)\./.exec(letter)?.[1]).toBe(winners);
        seen.wins += Number(winners !== undefined);
        seen.gains += Number(letter.includes("If everyone voted for it now,"));
      },
    ),
    { seed: 21, numRuns: 25, endOnFailure: true },
  );
  expect(seen.wins).toBeGreaterThan(0);
  expect(seen.gains).toBeGreaterThan(12);
}, 60_000);
