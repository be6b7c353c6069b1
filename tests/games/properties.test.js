import fc from "fast-check";
import { expect, test } from "vitest";
import { BEFORE_FOUNDING } from "../../src/engine/state.ts";
import { BOT, DAY, MINUTE, newGame } from "../support/game.js";
import { names } from "./helpers.js";
import { openBallots, playStep, steps } from "./random-play.js";

// For a longer hunt: GAMES=200 SEED=7 npx vitest run tests/games/properties.test.js
const RUNS = {
  numRuns: Number(process.env.GAMES ?? 3),
  seed: Number(process.env.SEED ?? 2002),
  endOnFailure: true,
};
const LONGEST_BALLOT_IN_DAYS = 30;

function checkedMail(game) {
  return async (author, subject, text, { isPrivate } = {}) => {
    // What falls due before the mail arrives is not the mail's doing.
    game.wait(MINUTE);
    game.now -= MINUTE;
    // A question that the bot asks is no change to the game.
    const slices = () => ({ ...game.keeper.game.state.slices, queries: null });
    const before = slices();
    const { outcome, reason } = await game.mail(author, subject, text, isPrivate ? { to: BOT } : {});
    const story = `${author} mailed "${subject}": ${text}\n${reason}`;
    expect(outcome, story).not.toBe("failed");
    if (outcome !== "played") expect(slices(), story).toEqual(before);
  };
}

function expectLedgerToSumToHoldings(game) {
  const ledger = game.events().flatMap(({ type, data }) => (type === "holding-changed" ? [data] : []));
  for (const { name, holdings } of game.status().players) {
    for (const [resource, balance] of Object.entries(holdings)) {
      const lines = ledger.filter((line) => line.player === name && line.resource === resource);
      expect(
        lines.reduce((sum, { change }) => sum + change, 0),
        `${name}'s ${resource}`,
      ).toBe(balance);
    }
  }
}

function waitFor(game, isDone) {
  for (let day = 0; day < LONGEST_BALLOT_IN_DAYS && !isDone(); day++) game.wait(DAY);
}

function expectEveryBallotToClose(game) {
  const ids = new Set(openBallots(game).map(({ id }) => id));
  const lingering = () => openBallots(game).filter(({ id }) => ids.has(id));
  waitFor(game, () => lingering().length === 0);
  expect(lingering()).toEqual([]);
}

async function expectAProposalToBeAdoptable(game) {
  const hasVoting = () => game.status().proposals.some(({ status }) => status === "voting");
  for (const { number, proponent, status } of game.status().proposals) {
    if (status === "tabled") await game.say(proponent, `I withdraw #${number}.`);
  }
  game.wait(DAY);
  waitFor(game, () => !hasVoting());
  for (const name of names(game)) await game.say(name, "I am active.");
  if (game.status().over) return;

  const proponent = game.status().turn ?? names(game)[0];
  const proposal = await game.propose(proponent, "I propose the following rule: Hats are good.", "Last");
  await game.reply(proponent, proposal, "I start the vote.");
  // To the bot alone, since the rules may have made votes secret.
  for (const name of names(game)) await game.reply(name, proposal, "FOR", { to: BOT });
  waitFor(game, () => !hasVoting());
  if (!game.status().over) expect(game.proposal("Last")?.status, proposal.reason).toBe("accepted");
}

test.each([
  ["nog", { Ada: ["Record Keeper"], Bo: ["Banker"], Cy: [], Di: [] }],
  ["classic", ["Ada", "Bo", "Cy", "Di"]],
])(
  "a random game of %s keeps its books, closes its ballots and can still be changed",
  async (ruleset, players) => {
    const property = fc.asyncProperty(steps, fc.string(), async (drawn, seed) => {
      const game = newGame({ ruleset, players, seed, digest: { skipQuietDays: true } });
      const send = checkedMail(game);
      for (const step of drawn) await playStep(game, step, send);
      expectEveryBallotToClose(game);
      await expectAProposalToBeAdoptable(game);
      expectLedgerToSumToHoldings(game);
      const folded = game.keeper.store.events.catchUp({ state: BEFORE_FOUNDING, seq: 0 });
      expect(folded.state).toEqual(game.keeper.game.state);
    });
    await fc.assert(property, RUNS);
  },
  RUNS.numRuns * 60_000,
);
