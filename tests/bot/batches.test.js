import fc from "fast-check";
import { expect, test } from "vitest";
import { BOT, DAY, newGame } from "../support/game.js";
import { FORGED, SERVER } from "./mails.js";

const OPTIONS = { trust: { server: SERVER, strict: false }, limits: { mailsPerHour: 4 } };

/** A game whose every mail leans on the ones before it: threads, a hold and its release, a copy, a flood, deadlines. */
async function playSingly() {
  const game = newGame(OPTIONS);
  const hats = await game.putToVote("Ada", "Everyone wears a hat.");
  const held = await game.reply("Bo", hats, "FOR", FORGED);
  await game.reply("Bo", held.answer, "Yes.", { to: BOT });
  const { messageId, answer } = await game.reply("Bo", hats, "AGAINST");
  await game.reply("Bo", hats, "AGAINST", { messageId });
  await game.reply("Bo", answer, "FOR");
  for (let count = 0; count < 6; count++) await game.say("Cy", "I roll 2d6.");
  game.now += 3 * DAY;
  await game.reply("Ada", hats, "FOR");
  await game.vote(await game.putToVote("Cy", "Everyone wears a cap."), { Ada: "FOR", Bo: "FOR", Cy: "FOR" });
  return game;
}

function recordOf(game) {
  game.wait(0);
  // A question is taken back if it is settled before it has gone out.
  const letters = game.letters.filter(({ subject }) => !subject.startsWith("Did you send this?"));
  return { events: game.events(), letters };
}

test("where batches end changes neither the events nor the letters", async () => {
  const singly = await playSingly();
  const { inbox } = singly.keeper.store;
  const arrivals = [];
  for (let id = 1; inbox.get(id); id++)
    arrivals.push({ raw: inbox.raw(id), receivedAt: inbox.get(id).receivedAt });
  expect(singly.status().proposals.map(({ status }) => status)).toEqual(["rejected", "accepted"]);

  await fc.assert(
    fc.asyncProperty(fc.subarray(arrivals), async (batchEnds) => {
      const game = newGame(OPTIONS);
      // Mail that waits at start-up is played singly, so start with none.
      await game.intake.playPending();
      for (const arrival of arrivals) {
        game.keeper.store.inbox.add(arrival);
        if (batchEnds.includes(arrival)) await game.intake.playPending();
      }
      await game.intake.playPending();
      expect(recordOf(game)).toEqual(recordOf(singly));
    }),
    { seed: 1982, numRuns: 8, examples: [[[]]] },
  );
});
