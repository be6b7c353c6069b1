/** Picks everyone whom a sentence's effects name, before anything changes. */

import { MOST_ODDS } from "../check/odds.ts";
import type { Effect } from "../syntax/effects.ts";
import type { Owner } from "../syntax/expressions.ts";
import type { Context } from "./context.ts";
import { accountsOf, membersOf } from "./evaluate.ts";
import { CHANGE, Failure, type Account, type Bindings, type Meter, type Stage } from "./scene.ts";

export interface Performance {
  readonly stage: Stage;
  readonly meter: Meter;
  readonly bindings: Bindings;
  /** The steps hang on a condition or a draw, so that coming to nothing is a risk that was taken. */
  readonly isChancy?: boolean;
  /** Gathers the things that the step in hand takes or makes. */
  readonly got?: string[];
}

/** One effect on one account, with everyone else whom it names already picked. */
export interface Aimed {
  readonly effect: Effect;
  readonly account: Account;
  readonly others: readonly Account[];
  readonly isPrice: boolean;
}

/** One sentence's view of the stage. It picks its random players once. */
export class Casting {
  readonly #performance: Performance;
  readonly #picks = new Map<string, string[]>();

  constructor(performance: Performance) {
    this.#performance = performance;
  }

  /** `rolled` gathers the working of any dice. */
  context(account?: Account, rolled: string[] = []): Context {
    const { stage, meter, bindings } = this.#performance;
    const self = account?.kind === "player" ? account.player : undefined;
    return {
      scene: stage,
      meter,
      bindings,
      self,
      itself: account?.kind === "thing" ? account.thing : undefined,
      chance: {
        roll(dice) {
          meter.spend(CHANGE + dice.count);
          const { total, working } = stage.roll(dice, self ?? "an amount");
          rolled.push(working);
          return total;
        },
        pick: (members, count, chances) => this.#pick(members, count, chances),
      },
    };
  }

  #pick(members: readonly string[], count: number, chances?: readonly number[]): string[] {
    const { stage, meter } = this.#performance;
    const key = JSON.stringify([members, count, chances]);
    const known = this.#picks.get(key);
    if (known) return known;
    const picked: string[] = [];
    const left = new Map(members.map((member, index) => [member, chances?.[index] ?? 1]));
    this.#picks.set(key, picked);
    while (picked.length < count) {
      meter.spend(CHANGE + members.length);
      const next = chances ? byLot(left, stage) : stage.pick([...left.keys()]);
      if (next === undefined) break;
      picked.push(next);
      left.delete(next);
    }
    return picked;
  }

  aim(effect: Effect, isPrice: boolean): Aimed[] {
    const accounts = accountsOf(effect.who, this.context());
    const other = otherIn(effect);
    // A draw is made even if nobody is left to pay, so that later rolls do not depend on that.
    if (other?.kind === "random" && accounts.length === 0) membersOf(other, this.context());
    return accounts.map((account) => ({
      effect,
      account,
      isPrice,
      others: other ? accountsOf(other, this.context(account)) : [],
    }));
  }
}

function byLot(chances: ReadonlyMap<string, number>, stage: Stage): string | undefined {
  const sides = [...chances.values()].reduce((a, b) => a + b, 0);
  if (sides > MOST_ODDS) throw new Failure(`a lot has at most ${MOST_ODDS.toLocaleString("en")} chances`);
  let face = sides === 0 ? Infinity : stage.roll({ count: 1, sides, plus: 0 }, "a lot").total;
  return [...chances].find(([, own]) => (face -= own) <= 0)?.[0];
}

/** The second party, who is picked along with the first. */
function otherIn(effect: Effect): Owner | null {
  switch (effect.kind) {
    case "pay":
    case "forfeit":
      return effect.to;
    case "divide":
      return effect.among;
    case "assign":
      return effect.to.kind === "player" ? effect.to.who : null;
    case "gain":
    case "lose":
    case "set":
    case "shift":
    case "become":
    case "cease":
    case "win":
    case "make":
    case "take":
    case "destroy":
    case "auction":
    case "tell":
    case "conclude":
    case "native":
      return null;
  }
}
