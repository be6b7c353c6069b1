/** What some changes come to in all, and how that is said. */

import { joinWords, quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import type { Change } from "./facts.ts";

const MOST_LISTED = 6;
const MOST_FACES = 4;

/** "Ada, Bo and 12 more". */
export function someOf(items: readonly string[]): string {
  if (items.length <= MOST_LISTED) return joinWords(items);
  return joinWords([...items.slice(0, MOST_LISTED - 1), `${sayNumber(items.length - MOST_LISTED + 1)} more`]);
}

/** "a 5", "an 8", "3 + 4". */
export function sayFaces(faces: readonly number[]): string {
  const total = faces.reduce((sum, face) => sum + face, 0);
  if (faces.length === 1) return `${/^(8|1[18]$)/.test(String(total)) ? "an" : "a"} ${total}`;
  return faces.length <= MOST_FACES ? faces.join(" + ") : `a total of ${sayNumber(total)}`;
}

export function sayChange(change: Exclude<Change, { is: "words" }>): string {
  if (change.is === "state") return `${change.subject} ${change.did}`;
  return `${change.subject} ${change.count > 0 ? "gained" : "lost"} ${quantity(Math.abs(change.count), change.resource)}`;
}

interface Lot {
  readonly sums: Map<string, number>;
  readonly states: Map<string, string>;
}

function sayLot({ sums, states }: Lot): string[] {
  const moved = (verb: string, sign: number): string[] => {
    const parts = [...sums].flatMap(([resource, count]) =>
      count * sign > 0 ? [quantity(count * sign, resource)] : [],
    );
    return parts.length > 0 ? [`${verb} ${someOf(parts)}`] : [];
  };
  return [...moved("gained", 1), ...moved("lost", -1), ...states.values()];
}

export class Outcome {
  readonly #lots = new Map<string, Lot>();

  add(change: Change): void {
    if (change.is === "words") return;
    const lot: Lot = this.#lots.get(change.subject) ?? { sums: new Map(), states: new Map() };
    this.#lots.set(change.subject, lot);
    if (change.is === "state") lot.states.set(change.about, change.did);
    else lot.sums.set(change.resource, (lot.sums.get(change.resource) ?? 0) + change.count);
  }

  /** What one other lost and the actor gained, or the reverse, is said once, as a taking or a payment. */
  #transfers(actor: string, target: string | undefined, lots: ReadonlyMap<string, Lot>): string[] {
    const own = lots.get(actor)?.sums ?? new Map<string, number>();
    return [...own].flatMap(([resource, count]) => {
      const [other, ...rest] = [...lots].filter(([name, { sums }]) => name !== actor && sums.has(resource));
      if (!other || rest.length > 0 || count === 0 || other[1].sums.get(resource) !== -count) return [];
      const [name, { sums }] = other;
      for (const one of [own, sums]) one.delete(resource);
      const sum = quantity(Math.abs(count), resource);
      return count < 0 ? `paid ${name} ${sum}` : `took ${sum}${name === target ? "" : ` from ${name}`}`;
    });
  }

  /** What the actor did, with no subject, and a clause for each set of others who fared alike. */
  say(
    actor: string | null,
    target: string | undefined,
    everyone: readonly string[],
  ): { own: string[]; others: string[] } {
    const lots = new Map([...this.#lots].map(([name, lot]) => [name, { ...lot, sums: new Map(lot.sums) }]));
    const own = actor === null ? [] : this.#transfers(actor, target, lots);
    // Between two alone, a rule's payment is told as the payer's.
    const [payer] = [...lots].find(([, { sums }]) => [...sums.values()].every((count) => count < 0)) ?? [];
    const isPayment = actor === null && payer !== undefined && lots.size === 2;
    const paid = isPayment ? this.#transfers(payer, undefined, lots).map((did) => `${payer} ${did}`) : [];
    const alike = new Map<string, string[]>();
    for (const [name, lot] of lots) {
      const parts = sayLot(lot);
      if (name === actor) own.push(...parts);
      else if (parts.length > 0) {
        const did = someOf(parts);
        const names = alike.get(did) ?? [];
        alike.set(did, names);
        names.push(name);
      }
    }
    const others = [...alike].map(([did, names]) => {
      if (names.length === 1) return `${names[0]} ${did}`;
      const rest = everyone.filter((name) => name !== actor);
      if (names.length === rest.length && rest.every((name) => names.includes(name)))
        return `everyone${actor === null ? "" : " else"} ${did}`;
      return `${someOf(names)} ${/^(gained|lost) /.test(did) ? "each " : ""}${did.replace(/^was /, "were ")}`;
    });
    others.unshift(...paid);
    const more = others.splice(MOST_LISTED).length;
    return {
      own: own.length > MOST_LISTED ? [someOf(own)] : own,
      others: more > 0 ? [...others, `${quantity(more, "more change")} followed`] : others,
    };
  }
}
