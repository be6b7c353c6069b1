/** What some changes come to in all, and how that is said. */

import { joinWords, quantity } from "../../english/inflection.ts";
import { sayNumber } from "../../english/numbers.ts";
import type { Change, Effect } from "./facts.ts";

const MOST_LISTED = 6;
const MOST_FACES = 4;

/** "Ada, Bo and 12 more". */
export function someOf(
  items: readonly string[],
  join: (items: readonly string[]) => string = joinWords,
): string {
  if (items.length <= MOST_LISTED) return join(items);
  return join([...items.slice(0, MOST_LISTED - 1), `${sayNumber(items.length - MOST_LISTED + 1)} more`]);
}

export function times(count: number): string {
  return count === 2 ? "twice" : `${sayNumber(count)} times`;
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

/** By resource. */
type Sums = Map<string, number>;
/** By whose they are. */
type Ledger = Map<string, Sums>;

function credit(sums: Sums, resource: string, count: number): void {
  sums.set(resource, (sums.get(resource) ?? 0) + count);
}

/** A gain in one ledger does not cancel a loss in another. */
function saySums(name: string, ledgers: readonly Ledger[]): string[] {
  const all = ledgers.flatMap((ledger) => [...(ledger.get(name) ?? [])]);
  const moved = (verb: string, sign: number): string[] => {
    const totals: Sums = new Map();
    for (const [resource, count] of all) if (count * sign > 0) credit(totals, resource, count * sign);
    const parts = [...totals].map(([resource, count]) => quantity(count, resource));
    return parts.length > 0 ? [`${verb} ${someOf(parts)}`] : [];
  };
  return [...moved("gained", 1), ...moved("lost", -1)];
}

interface Transfer {
  readonly other: string;
  readonly resource: string;
  readonly count: number;
}

/** Takes out what one other lost and the actor gained, or the reverse, to be said once. */
function takeTransfers(actor: string, ledger: Ledger): Transfer[] {
  const own: Sums = ledger.get(actor) ?? new Map<string, number>();
  return [...own].flatMap(([resource, count]) => {
    const [party, ...rest] = [...ledger].filter(([name, sums]) => name !== actor && sums.has(resource));
    if (!party || rest.length > 0 || count === 0 || party[1].get(resource) !== -count) return [];
    const [other, sums] = party;
    for (const one of [own, sums]) one.delete(resource);
    return { other, resource, count };
  });
}

function sayTransfer({ other, resource, count }: Transfer, target?: string, isUnitKnown = false): string {
  const sum = isUnitKnown ? sayNumber(Math.abs(count)) : quantity(Math.abs(count), resource);
  return count < 0 ? `paid ${other} ${sum}` : `took ${sum}${other === target ? "" : ` from ${other}`}`;
}

/** The actor's sums in the order of the rules: "gained 6 coins", "paid Bo 1". */
function sayDealings(actor: string, target: string | undefined, ledgers: readonly Ledger[]): string[] {
  const resources = new Set(ledgers.flatMap((ledger) => [...(ledger.get(actor)?.keys() ?? [])]));
  const transfers = ledgers.map((ledger) => takeTransfers(actor, ledger));
  const firstWithMore = ledgers.findIndex((ledger) => saySums(actor, [ledger]).length > 0);
  return transfers
    .flatMap((some, index) => [...some, ...(index === firstWithMore ? saySums(actor, ledgers) : [])])
    .map((part, index) =>
      typeof part === "string" ? part : sayTransfer(part, target, index > 0 && resources.size === 1),
    );
}

/** Between two alone, a rule's payment is told as the payer's. */
function sayPayments(ledger: Ledger): string[] {
  const [payer] = [...ledger].find(([, sums]) => [...sums.values()].every((count) => count < 0)) ?? [];
  if (payer === undefined || ledger.size !== 2) return [];
  return takeTransfers(payer, ledger).map((transfer) => `${payer} ${sayTransfer(transfer)}`);
}

export class Outcome {
  /** One for each rule, since to net what different rules did would hide both. */
  readonly #ledgers = new Map<number | null, Ledger>();
  /** Every subject in the order of first mention, with what it last did about each matter. */
  readonly #states = new Map<string, Map<string, string>>();
  readonly #handovers = new Map<string, { holder: string; count: number }>();

  add({ change, rule }: Pick<Effect, "change" | "rule">): void {
    if (change.is === "words") return;
    const states = this.#statesOf(change.subject);
    if (change.is === "sum") {
      const ledger: Ledger = this.#ledgers.get(rule) ?? new Map<string, Sums>();
      const sums: Sums = ledger.get(change.subject) ?? new Map<string, number>();
      this.#ledgers.set(rule, ledger.set(change.subject, sums));
      credit(sums, change.resource, change.count);
      return;
    }
    states.set(change.about, change.did);
    if (change.isHandover) this.#handOver(change.about, change.subject);
  }

  #statesOf(subject: string): Map<string, string> {
    const states = this.#states.get(subject) ?? new Map<string, string>();
    this.#states.set(subject, states);
    return states;
  }

  /** Several holders in turn are told as the position's story, or it would seem that they all hold it. */
  #handOver(position: string, holder: string): void {
    const last = this.#handovers.get(position);
    const count = (last?.count ?? 0) + 1;
    this.#handovers.set(position, { holder, count });
    if (!last) return;
    for (const name of [last.holder, holder]) this.#statesOf(name).delete(position);
    this.#statesOf(`the position of ${position}`).set(
      position,
      `changed hands ${times(count)}, ending with ${holder}`,
    );
  }

  /** The same with one total for each subject, as suits a summary of many players' moves. */
  netted(): Outcome {
    const net = new Outcome();
    for (const [subject, states] of this.#states) net.#states.set(subject, new Map(states));
    for (const ledger of this.#ledgers.values())
      for (const [subject, sums] of ledger)
        for (const [resource, count] of sums)
          net.add({ change: { is: "sum", subject, resource, count }, rule: null });
    return net;
  }

  /**
   * What the actor did, with no subject, and a clause for each set of others who fared alike.
   * `ofTarget` is the target's clause without its subject, if they have one to themselves.
   */
  say(
    actor: string | null,
    target: string | undefined,
    everyone: readonly string[],
  ): { own: string[]; others: string[]; ofTarget: string | undefined } {
    const ledgers = structuredClone([...this.#ledgers.values()]);
    const own = actor === null ? [] : sayDealings(actor, target, ledgers);
    const paid = actor === null ? ledgers.flatMap(sayPayments) : [];
    const alike = new Map<string, string[]>();
    for (const [name, states] of this.#states) {
      const parts = [...saySums(name, ledgers), ...states.values()];
      if (name === actor) own.push(...states.values());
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
      ofTarget: [...alike].find(([, names]) => names.length === 1 && names[0] === target)?.[0],
    };
  }
}
