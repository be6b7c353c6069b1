import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { facesOf } from "../../src/world/dice/fairness.ts";
import { faultsIn, readProof } from "../../src/world/dice/proof.ts";
import { DAY, newGame } from "../support/game.js";
import { classic, isDigest } from "./helpers.js";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");
const nextHash = ({ text }) => /Next hash: (\w{64})/.exec(text)[1];

test("anyone may roll, and the list hears the result even of a private roll", async () => {
  const { heard } = await classic().whisper("Ada", "I roll 2d6.");
  const [first, second, total] = /Ada rolls 2d6: ([1-6]) \+ ([1-6]) = (\d+)/.exec(heard).slice(1).map(Number);
  expect(total).toBe(first + second);
});

test("impossible dice are refused", async () => {
  expect((await newGame().say("Ada", "I roll 100000d6.")).outcome).toBe("refused");
});

test("each digest reveals the secret whose hash came before, with every roll made with it", async () => {
  const game = newGame();
  const { heard } = await game.say("Ada", "I roll 1d1000.");
  const digests = game.wait(3 * DAY).filter(isDigest);
  const proofs = digests.map(({ plain }) => readProof(plain));
  const promised = [game.inbox("Ada")[0], ...digests.slice(0, -1)].map(nextHash);
  expect(proofs.map(({ secret }) => sha256(secret))).toEqual(promised);
  expect(proofs.flatMap(faultsIn)).toEqual([]);
  const rolls = proofs.flatMap((proof) => proof.rolls);
  expect(rolls.map(({ number }) => number)).toEqual(Array.from({ length: 17 }, (_, index) => index + 1));
  expect(heard).toContain(`1d1000: ${rolls.find(({ sides }) => sides === 1000).faces[0]}.`);
});

test("a proof survives quoting, and shows up a changed face, secret or missing roll", async () => {
  const game = classic();
  await game.say("Ada", "I roll 1d6.\n".repeat(3));
  const { plain } = game.wait(DAY).find(isDigest);
  const faults = (text) => faultsIn(readProof(text)).join(" ");
  expect(faults(plain.replace(/^/gm, "> "))).toBe("");
  expect(faults(plain.replace(/(Roll 2: 1d6 gave )\d/, "$17"))).toContain("Roll 2 should have given");
  expect(faults(plain.replace(/Roll 2:.*/, ""))).toBe("Roll 2 is missing.");
  expect(faults(plain.replace(readProof(plain).secret, "0".repeat(64)))).toContain("does not have the hash");
});

test("the last secret is revealed when the game ends, and the seed never", async () => {
  const game = classic({ seed: "never-to-be-seen" });
  const { heard } = await game.adopt("Give Di 49 points.");
  const proof = readProof(heard);
  expect([proof.hash, proof.rolls.length, faultsIn(proof)]).toEqual([nextHash(game.inbox("Di")[0]), 1, []]);
  expect(JSON.stringify([game.letters, game.events()])).not.toContain("never-to-be-seen");
});

test("neither who rolls, nor when, nor their words steer a roll", async () => {
  const [one, other] = [classic(), classic()];
  other.wait(DAY / 2);
  const rolls = [
    await one.say("Ada", "I roll 9d20."),
    await other.say("Bo", "Luck!\n\nI roll 9d20 for a hat."),
  ];
  expect(new Set(rolls.map(({ receipt }) => /9d20: ([^.]+)/.exec(receipt)[1])).size).toBe(1);
});

test("a die that does not divide the hash's range evenly still favours no face", () => {
  // Taking the remainder alone would give the lowest third of these faces half the time.
  const third = 2 ** 30;
  const low = facesOf("secret", 1, 3000, 3 * third).filter((face) => face <= third);
  expect(Math.abs(low.length - 1000)).toBeLessThan(100);
});
