import { aside, excerpt, type Block } from "../../engine/document.ts";
import type { Play } from "../../engine/play.ts";
import { isEvent } from "../../engine/state.ts";
import { commitToNextSecret, cup, diceRolled, secretOf, secretRevealed, type Roll } from "./cup.ts";
import { facesOf, fingerprint } from "./fairness.ts";

/** A secret, the hash that was published before it was used, and the rolls made with it. */
export interface Proof {
  secret: string;
  hash: string;
  rolls: Omit<Roll, "purpose">[];
}

export function sayCommitment(hash: string): Block[] {
  return [aside("The coming rolls will use the secret with this hash:"), excerpt(`Next hash:\n${hash}`)];
}

/** Publishes the secret behind the rolls since it was last changed, and commits to a new one. */
export function reveal(play: Play, nextEpoch?: number): Block[] {
  const { epoch, hash, isUsed } = play.get(cup);
  if (!isUsed) return [];
  const secret = secretOf(play, epoch);
  const rolls = [
    ...play.venue.archive.find(diceRolled, { key: epoch }),
    ...play.events.filter((event) => isEvent(diceRolled, event)),
  ].map(
    ({ data }) =>
      `Roll ${data.number}: ${data.faces.length}d${data.sides} gave ${data.faces.join(" ")} (${data.purpose})`,
  );
  play.record(secretRevealed, { epoch, secret });
  commitToNextSecret(play, nextEpoch);
  return [
    aside('Anyone can check these rolls: save this mail and run "nomicbot verify" on it.'),
    excerpt(
      [
        ...rolls,
        "Secret:",
        secret,
        "Its hash, published beforehand:",
        hash,
        "Next hash:",
        play.get(cup).hash,
      ].join("\n"),
    ),
  ];
}

/** Reads back what `reveal` wrote, however it was wrapped or quoted on the way. */
export function readProof(text: string): Proof | null {
  const flat = text.replace(/^[> ]+/gm, "").replace(/\s+/g, " ");
  const found = [...flat.matchAll(/Secret: (\w{64}) Its hash, published beforehand: (\w{64})/g)].at(-1);
  if (!found?.[1] || !found[2]) return null;
  const listing = flat.slice(Math.max(0, flat.lastIndexOf('"nomicbot verify"', found.index)), found.index);
  const rolls = [...listing.matchAll(/Roll (\d{1,9}): \d{1,3}d([1-9]\d{0,6}) gave ([\d ]{1,600}) \(/g)].map(
    ([, number, sides, faces = ""]) => ({
      number: Number(number),
      sides: Number(sides),
      faces: faces.split(" ").map(Number),
    }),
  );
  return { secret: found[1], hash: found[2], rolls };
}

/** What is wrong with a proof; nothing if the dice were fair. */
export function faultsIn({ secret, hash, rolls }: Proof): string[] {
  const faults = fingerprint(secret) === hash ? [] : [`The secret does not have the hash ${hash}.`];
  for (const [index, { number, sides, faces }] of rolls.entries()) {
    const due = facesOf(secret, number, faces.length, sides).join(" ");
    if (due !== faces.join(" "))
      faults.push(`Roll ${number} should have given ${due}, not ${faces.join(" ")}.`);
    const previous = rolls[index - 1];
    if (previous && previous.number + 1 !== number) faults.push(`Roll ${previous.number + 1} is missing.`);
  }
  return faults;
}
