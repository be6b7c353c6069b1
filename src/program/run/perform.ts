import { commonDenominator } from "../check/steps.ts";
import { EACH } from "../syntax/build.ts";
import type { Amount, Datum, Effect, Outcome, Step } from "../syntax/effects.ts";
import type { Owner, Value } from "../syntax/expressions.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { accountsOf, holds, membersOf, valueOf, type Context } from "./evaluate.ts";
import { bounded, floor, kept } from "./fraction.ts";
import { CHANGE, type Account, type Bindings, type Held, type Meter, type Stage } from "./scene.ts";

export interface Performance {
  readonly stage: Stage;
  readonly meter: Meter;
  readonly bindings: Bindings;
}

/** One effect on one account, with everyone else whom it names already picked. */
interface Aimed {
  readonly effect: Effect;
  readonly account: Account;
  readonly others: readonly Account[];
}

/** One sentence's view of the stage. It picks its random players once. */
class Casting {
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
      chance: {
        roll(dice) {
          meter.spend(CHANGE + dice.count);
          const { total, working } = stage.roll(dice, self ?? "an amount");
          rolled.push(working);
          return total;
        },
        pick: (players, count) => this.#pick(players, count),
      },
    };
  }

  #pick(players: readonly string[], count: number): string[] {
    const { stage, meter } = this.#performance;
    const key = JSON.stringify([players, count]);
    const known = this.#picks.get(key);
    if (known) return known;
    const picked: string[] = [];
    this.#picks.set(key, picked);
    while (picked.length < Math.min(count, players.length)) {
      meter.spend(CHANGE + players.length);
      picked.push(stage.pick(players.filter((name) => !picked.includes(name))) ?? "");
    }
    return picked;
  }

  aim(effect: Effect): Aimed[] {
    const accounts = accountsOf(effect.who, this.context());
    const other = otherIn(effect);
    // A draw is made even if nobody is left to pay, so that later rolls do not depend on that.
    if (other?.kind === "random" && accounts.length === 0) membersOf(other, this.context());
    return accounts.map((account) => ({
      effect,
      account,
      others: other ? accountsOf(other, this.context(account)) : [],
    }));
  }
}

function otherIn(effect: Effect): Owner | null {
  if (effect.kind === "pay") return effect.to;
  if (effect.kind === "divide") return effect.among;
  return effect.kind === "assign" && effect.to.kind === "player" ? effect.to.who : null;
}

/** An amount is never below 0, and neither is what it is multiplied by. */
function sumsOf(amount: Amount, context: Context, stage: Stage): { resource: string; count: number }[] {
  const counted = (value: Value): bigint => {
    const exact = valueOf(value, context);
    return exact && exact.above > 0n ? floor(exact) : 0n;
  };
  const sums =
    amount.kind === "sum"
      ? [{ resource: amount.resource, count: counted(amount.value) }]
      : stage.revenue(amount.share);
  const times = amount.per ? counted(amount.per) : 1n;
  return sums.map(({ resource, count }) => ({ resource, count: bounded(BigInt(count) * times) }));
}

function heldFor(datum: Datum, { others }: Aimed, { options, text }: Bindings): Held | undefined {
  switch (datum.kind) {
    case "option":
      return datum.option;
    case "text":
      return datum.text;
    case "given":
      return datum.what === "text" ? text : options?.[0];
    case "player": {
      const [first, second] = others;
      // A tie names no one player, so the attribute stays as it is.
      if (second) return undefined;
      return first?.kind === "player" ? first.player : null;
    }
  }
}

/** A player pays into debt, but a fund pays only what it has. */
function means(stage: Stage, account: Account, resource: string): number {
  return account.kind === "fund" ? stage.measure(account, { kind: "resource", resource }) : Infinity;
}

function transfer(
  { stage, meter }: Performance,
  from: Account,
  payees: readonly Account[],
  resource: string,
  each: number,
  rolled: readonly string[],
): void {
  meter.spend(CHANGE * (payees.length + 1));
  let left = means(stage, from, resource);
  const shares = payees.map((payee) => {
    const count = Math.min(each, left, stage.room(payee, resource));
    left -= count;
    return { payee, count };
  });
  stage.add(from, resource, -bounded(shares.reduce((sum, { count }) => sum + BigInt(count), 0n)), rolled);
  for (const { payee, count } of shares) stage.add(payee, resource, count, rolled);
}

/** Works out an effect's numbers, and returns the doing of it. */
function prepare(aimed: Aimed, casting: Casting, performance: Performance): () => void {
  const { effect, account, others } = aimed;
  const { stage, meter, bindings } = performance;
  const rolled: string[] = [];
  const context = casting.context(account, rolled);
  const player = account.kind === "player" ? account.player : "";
  const payees = others.filter((other) => !isSame(other, account));
  const change = (resource: string, count: number): void =>
    stage.add(account, resource, count > 0 ? Math.min(count, stage.room(account, resource)) : count, rolled);
  const forSums = (amount: Amount, act: (resource: string, count: number) => void): (() => void) => {
    const sums = sumsOf(amount, context, stage);
    return () => sums.forEach(({ resource, count }) => act(resource, count));
  };
  const forValue = (value: Value, act: (number: number) => void): (() => void) => {
    const exact = valueOf(value, context);
    return () => exact && act(kept(exact));
  };
  meter.spend(CHANGE);
  switch (effect.kind) {
    case "gain":
      return forSums(effect.amount, change);
    case "lose":
      return forSums(effect.amount, (resource, count) => change(resource, -count));
    case "pay":
      if (payees.length === 0) return () => {};
      return forSums(effect.amount, (resource, count) =>
        transfer(performance, account, payees, resource, count, rolled),
      );
    case "divide":
      return forSums(effect.amount, (resource, count) => {
        const each = Math.floor(
          Math.min(count, means(stage, account, resource)) / Math.max(1, others.length),
        );
        transfer(performance, account, payees, resource, each, rolled);
      });
    case "set": {
      const { gauge } = effect;
      return forValue(effect.to, (number) =>
        gauge.kind === "resource"
          ? change(gauge.resource, number - stage.measure(account, gauge))
          : stage.assign(account, gauge.attribute, number, rolled),
      );
    }
    case "shift": {
      const { attribute, way } = effect;
      return forValue(effect.by, (number) => {
        const before = stage.measure(account, { kind: "attribute", attribute });
        stage.assign(account, attribute, before + Math.max(0, number) * (way === "up" ? 1 : -1), rolled);
      });
    }
    case "assign": {
      const held = heldFor(effect.to, aimed, bindings);
      return () => held !== undefined && stage.assign(account, effect.attribute, held, rolled);
    }
    case "become":
      return () => stage.confer(player, effect.status, effect.lasting);
    case "cease":
      return () => stage.lift(player, effect.status);
    case "win":
      return () => stage.win(player);
  }
}

function doEffects({ effects, isSimultaneous }: Member<Step, "do">, performance: Performance): void {
  const casting = new Casting(performance);
  const aimed = effects.flatMap((effect) => casting.aim(effect));
  if (isSimultaneous) for (const act of aimed.map((one) => prepare(one, casting, performance))) act();
  else for (const one of aimed) prepare(one, casting, performance)();
}

function draw(outcomes: readonly Outcome[], stage: Stage): Outcome | undefined {
  const even = { numerator: 1, denominator: outcomes.length };
  const sides = commonDenominator(outcomes.map(({ odds }) => odds ?? even));
  let face = stage.roll({ count: 1, sides, plus: 0 }, "a draw").total;
  return outcomes.find(({ odds }) => {
    const { numerator, denominator } = odds ?? even;
    face -= (numerator * sides) / denominator;
    return face <= 0;
  });
}

/** Returns the bindings for the next step. */
function doStep(step: Step, performance: Performance): Bindings {
  const { stage, meter, bindings } = performance;
  const context = new Casting(performance).context();
  meter.spend();
  switch (step.kind) {
    case "do":
      doEffects(step, performance);
      return bindings;
    case "if":
      perform(holds(step.condition, context) ? step.steps : step.otherwise, performance);
      return bindings;
    case "roll":
      meter.spend(CHANGE + step.dice.count);
      return { ...bindings, roll: stage.rollAloud(step.dice) };
    case "chance":
      meter.spend(CHANGE);
      perform(draw(step.outcomes, stage)?.steps ?? [], performance);
      return bindings;
    case "later":
      meter.spend(CHANGE);
      stage.defer(step.delay, step.steps, bindings);
      return bindings;
    case "each":
      for (const player of membersOf(step.who, context))
        perform(step.steps, {
          ...performance,
          bindings: { ...bindings, roles: { ...bindings.roles, [EACH]: [player] } },
        });
      return bindings;
    case "proviso":
      throw new Error("A program was run without being checked");
  }
}

/** Throws a `Failure` if the steps cannot be finished, leaving the caller to undo them. */
export function perform(steps: readonly Step[], performance: Performance): void {
  steps.reduce((bindings, step) => doStep(step, { ...performance, bindings }), performance.bindings);
}
