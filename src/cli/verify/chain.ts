import { quantity } from "../../english/inflection.ts";
import { faultsIn, type Proof } from "../../world/dice/proof.ts";

/** What one letter, or one stretch of the log, made public about the dice. */
export interface Link {
  source: string;
  /** Null in a welcome, which only announces a hash. */
  proof: Proof | null;
  nextHash: string | null;
}

interface Audit {
  source: string;
  summary: string;
  faults: string[];
  rolls: Proof["rolls"];
}

const firstRoll = ({ proof }: Link): number => proof?.rolls[0]?.number ?? NaN;
const lastRoll = ({ proof }: Link): number => proof?.rolls.at(-1)?.number ?? NaN;

/** A secret that was chosen after the moves, or rolls that were kept quiet, break the chain. */
function faultsBetween(earlier: Link, later: Link, { hash }: Proof): string[] {
  if (earlier.proof === null || earlier.proof.hash === hash) return [];
  const isAnnounced = earlier.nextHash === hash;
  const isNext = lastRoll(earlier) + 1 === firstRoll(later);
  if (isNext && !isAnnounced) return [`Its secret is not the one whose hash ${earlier.source} announced.`];
  if (isAnnounced && !isNext)
    return [
      `It begins at roll ${firstRoll(later)}, but ${earlier.source} ends at roll ${lastRoll(earlier)}.`,
    ];
  const overlaps = firstRoll(earlier) <= firstRoll(later) && firstRoll(later) <= lastRoll(earlier);
  return overlaps ? [`${earlier.source} also has roll ${firstRoll(later)}, with another secret.`] : [];
}

/** Checks each proof by itself and against the others, which may come in any order. */
export function audit(links: readonly Link[]): Audit[] {
  return links.flatMap((link) => {
    const { source, proof } = link;
    if (proof === null) return [];
    const announcer = links.find(({ nextHash }) => nextHash === proof.hash);
    const origin = announcer
      ? `whose hash ${announcer.source} announced`
      : "but the letter that announced its hash is not here, so add that to be sure";
    const faults = [
      ...(proof.rolls.length === 0 ? ["It reveals a secret, and no rolls can be read in it."] : []),
      ...faultsIn(proof),
      ...links.flatMap((earlier) => faultsBetween(earlier, link, proof)),
    ];
    return [
      {
        source,
        faults,
        rolls: proof.rolls,
        summary: `${quantity(proof.rolls.length, "roll")}, true to the secret, ${origin}.`,
      },
    ];
  });
}
