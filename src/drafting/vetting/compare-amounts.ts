/** An amount may be kept, left out openly, or chosen where the player gave none. It may never be changed. */

import type { Vocabulary } from "../../english/vocabulary.ts";
import { amountsIn, TIMES, type Amount } from "./amounts.ts";
import type { Parts, Request } from "./sides.ts";

export interface Comparison {
  /** For the model. With any, there is no offer. */
  readonly problems: string[];
  /** For the player. */
  readonly differences: string[];
}

function isSame(a: Amount, b: Amount): boolean {
  const isOfAnything = a.kind === "count" && (a.of === undefined || b.of === undefined);
  return a.kind === b.kind && a.value === b.value && (a.of === b.of || isOfAnything);
}

const isAmong = (amount: Amount, all: readonly Amount[]): boolean => all.some((one) => isSame(one, amount));

/** Such as "once" and "a hat", which come and go with the phrasing. */
const isSlight = ({ kind, value, isLoose }: Amount): boolean => isLoose && kind === "count" && value <= 1;

/** Whether `next` could stand where `first` stood. */
function couldReplace(next: Amount, first: Amount): boolean {
  if (next.kind !== first.kind || (isSlight(next) && (isSlight(first) || next.of === undefined)))
    return false;
  if (next.kind !== "count" || next.of === first.of) return true;
  return !isSlight(first) && !isSlight(next) && (first.of === undefined || next.value === first.value);
}

/** The amounts that were asked for from which this one follows: "between 1 and 6" for 1d6, or "5 more" for 15 where 10 stood. */
function groundsOf(amount: Amount, asked: readonly Amount[], replaced: readonly Amount[]): Amount[] {
  const ends = amount.ends?.map((end) => asked.find(({ kind, value }) => kind === "count" && value === end));
  if (ends) return ends.every((end) => end !== undefined) ? ends : [];
  const follows = ({ value: old }: Amount, { kind, value, isLoose, of }: Amount): boolean => {
    if (kind === "share") return [old * value, old + old * value, old - old * value].includes(amount.value);
    if (isLoose && kind === "count" && (of ?? TIMES) === TIMES) return old * value === amount.value;
    return kind === amount.kind && [old + value, old - value].includes(amount.value);
  };
  return asked.filter(
    (step) => step.isStep && replaced.some((old) => couldReplace(amount, old) && follows(old, step)),
  );
}

/** A change to an offer may drop the first words' amounts, or put others in their place. */
function askedIn({ text, earlier }: Request, vocabulary: Vocabulary): Amount[] {
  const first = amountsIn(text, vocabulary);
  if (!earlier) return first;
  const [change, offered] = [amountsIn(earlier.change, vocabulary), amountsIn(earlier.offer, vocabulary)];
  const kept = first.filter(
    (amount) => isAmong(amount, offered) && !change.some((one) => couldReplace(amount, one)),
  );
  return [...change, ...kept.map((amount) => ({ ...amount, isLoose: true }))];
}

/** Two sums of the same goods in another order may have been swapped, or only rephrased. */
function swapsIn(asked: readonly Amount[], running: readonly Amount[]): string[] {
  const placeIn = (all: readonly Amount[], amount: Amount): number =>
    all.findIndex((one) => isSame(one, amount));
  const sums = running.filter(
    (amount, at) => amount.of && placeIn(running, amount) === at && isAmong(amount, asked),
  );
  return sums.flatMap((first, at) => {
    const next = sums.slice(at + 1).find(({ of }) => of === first.of);
    return next && placeIn(asked, next) < placeIn(asked, first)
      ? `It has "${first.words}" before "${next.words}", and you had them the other way round.`
      : [];
  });
}

/** `told` is all that the player is shown of the answer: its body, and what it says that it left out. */
export function compareAmounts(
  request: Request,
  parts: Parts,
  told: string,
  vocabulary: Vocabulary,
): Comparison {
  const read = (...texts: string[]): Amount[] => texts.flatMap((text) => amountsIn(text, vocabulary));
  const earlier = request.earlier?.offer ?? "";
  const [asked, running, shown] = [askedIn(request, vocabulary), read(parts.running), read(told)];
  const [standing, replaced] = [read(parts.standing, earlier), read(parts.replaced, earlier)];
  const known = [...asked, ...standing, ...read(request.name, request.text)];

  const novel = running.filter((amount) => !isAmong(amount, known));
  const grounds = novel.flatMap((amount) => groundsOf(amount, asked, replaced));
  const chosen = novel.filter((amount) => groundsOf(amount, asked, replaced).length === 0);
  const unused = asked.filter((amount) => !isAmong(amount, [...running, ...standing, ...grounds]));

  const timesIn = (all: readonly Amount[], amount: Amount): number =>
    all.filter((one) => isSame(one, amount)).length;
  const thinned = asked.filter((amount) => amount.of && timesIn(running, amount) < timesIn(asked, amount));
  // Where the player gives no figure for a rule's amount, the drafter has to choose one.
  const overwritten = replaced.filter(
    (old) => !isAmong(old, running) && asked.some((amount) => !isSlight(amount) && amount.kind === old.kind),
  );
  const changed = chosen.flatMap((next) => {
    const first = [...unused, ...thinned, ...overwritten].find((one) => couldReplace(next, one));
    return first ? `You wrote "${next.words}" in place of "${first.words}". No amount may change.` : [];
  });
  const missing = unused.filter((amount) => !amount.isLoose && !isAmong(amount, shown));
  const madeUp = read(parts.prose).filter(
    (amount) => !amount.isLoose && !isAmong(amount, [...known, ...running]),
  );

  return {
    problems: [
      ...changed,
      ...missing.map(
        ({ words }) =>
          `The player's "${words}" is missing. Use that very amount. If it is only flavour, keep it in the prose, and if it cannot be said, quote it in a "Left out:" line.`,
      ),
      ...madeUp.map(({ words }) => `The prose has "${words}", which the player did not write.`),
    ],
    differences: [
      ...swapsIn(asked, running),
      ...novel
        .filter((one) => !isSlight(one))
        .map(({ words }) => `It has "${words}", which you did not write.`),
      ...unused
        .filter((one) => !isSlight(one))
        .map(({ words }) => `Your "${words}" is not in the part that runs.`),
    ],
  };
}
