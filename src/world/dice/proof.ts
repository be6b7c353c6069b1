import { aside, excerpt, type Block } from "../../engine/document.ts";
import type { Play } from "../../engine/play.ts";
import { isEvent, type GameEvent } from "../../engine/state.ts";
import { commitToNextSecret, cup, diceRolled, secretOf, secretRevealed, type Roll } from "./cup.ts";
import { facesOf, fingerprint } from "./fairness.ts";
import { readRuns, sayRuns } from "./runs.ts";

const MOST_LISTED = 4;

/** A secret, the hash that was published before it was used, and the rolls made with it. */
export interface Proof {
  secret: string;
  hash: string;
  rolls: Omit<Roll, "purpose">[];
  /** Where not every roll was listed: the hash of all the faces that the game went by. */
  seal?: string;
}

function sealOf(rolls: Proof["rolls"]): string {
  return fingerprint(
    rolls.map(({ number, sides, faces }) => `${number} d${sides} ${faces.join(" ")}`).join("\n"),
  );
}

export function sayRoll({ number, sides, faces }: Omit<Roll, "purpose">): string {
  return `Roll ${number}: ${faces.length}d${sides} gave ${faces.join(" ")}`;
}

/** The rolls of the rules that rolled least, which are the ones that players watched. */
function rarest(rolls: readonly GameEvent<Roll>[]): Roll[] {
  const byRule = new Map<number | null, number>();
  for (const { rule } of rolls) byRule.set(rule, (byRule.get(rule) ?? 0) + 1);
  let room = MOST_LISTED;
  const rare = new Map(
    [...byRule].toSorted(([, a], [, b]) => a - b).filter(([, count]) => (room -= count) >= 0),
  );
  return rolls.flatMap(({ rule, data }) => (rare.has(rule) ? [data] : []));
}

/** A few rolls are listed. Of many, the dice and a hash of the faces are enough to work out and check each one. */
function sayRolls(events: readonly GameEvent<Roll>[]): string[] {
  const listed = rarest(events).map((one) => `${sayRoll(one)} (${one.purpose})`);
  if (listed.length === events.length) return listed;
  const rolls = events.map(({ data }) => data);
  const dice = sayRuns(rolls.map(({ faces, sides }) => ({ count: faces.length, sides })));
  return [...listed, `All rolls from ${rolls[0]?.number}: ${dice}`, "Their hash:", sealOf(rolls)];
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
  ];
  play.record(secretRevealed, { epoch, secret });
  commitToNextSecret(play, nextEpoch);
  return [
    aside('To check these, run "nomicbot verify" on this mail.'),
    excerpt(
      [
        ...sayRolls(rolls),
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
  const [, secret, hash] = found;
  const [, first, dice = "", seal] =
    /All rolls from (\d{1,9}): ([\dd*() ]*)Their hash: (\w{64}) $/.exec(listing) ?? [];
  if (seal === undefined) return { secret, hash, rolls };
  const byNumber = new Map(
    readRuns(dice).map(({ count, sides }, index) => {
      const number = Number(first) + index;
      return [number, { number, sides, faces: facesOf(secret, number, count, sides) }];
    }),
  );
  // A listed roll is taken as it is written, so that a false one shows.
  for (const listed of rolls) byNumber.set(listed.number, listed);
  return { secret, hash, rolls: [...byNumber.values()], seal };
}

/** What is wrong with a proof; nothing if the dice were fair. */
export function faultsIn({ secret, hash, rolls, seal }: Proof): string[] {
  const faults = fingerprint(secret) === hash ? [] : [`The secret does not have the hash ${hash}.`];
  for (const [index, { number, sides, faces }] of rolls.entries()) {
    const due = facesOf(secret, number, faces.length, sides).join(" ");
    if (due !== faces.join(" "))
      faults.push(`Roll ${number} should have given ${due}, not ${faces.join(" ")}.`);
    const previous = rolls[index - 1];
    if (previous && previous.number + 1 !== number) faults.push(`Roll ${previous.number + 1} is missing.`);
  }
  if (seal !== undefined && seal !== sealOf(rolls))
    faults.push("The rolls that the game went by are not those that the secret gives.");
  return faults;
}
