import { expect, test } from "vitest";
import { testScripts } from "./scripts.js";
import { asRules, CURSED, emptyWorld, TRADE } from "./world.js";

testScripts("procedure");

async function sentencesOf(...texts) {
  const game = emptyWorld();
  const names = `${CURSED} ${TRADE} There is a position called the Purser. A player's Trade is secret.`;
  await game.adopt(asRules([names, ...texts]));
  return texts.map((_, index) => game.status().rules.find(({ number }) => number === 5 + index).sentences[0]);
}

test("no setting shows a secret, or makes one come and go", async () => {
  const sentences = await sentencesOf(
    "A proposal passes if half of the Sailors vote for it.",
    "Each Baker may make a proposal.",
    "A Tinker may not be the Captain.",
    "If the Captain is a Sailor, nominations last 1 day.",
    "Each Sailor starts with 2d6 shells.",
    "If it is Sunday, votes on proposals are secret.",
  );
  expect(sentences.map(({ status }) => status)).toEqual(sentences.map(() => "impossible"));
});
