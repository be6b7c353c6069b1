import { commonDenominator, eachIn, MOST_ODDS } from "../check/steps.ts";
import { yieldOf } from "../check/yields.ts";
import type { Amount, Effect, Fitting, Outcome, Step, Lasting } from "../syntax/effects.ts";
import type { Owner, Value } from "../syntax/expressions.ts";
import { hasPart, isSame, type Member } from "../syntax/union.ts";
import { accountsOf, holds, membersOf, valueOf, type Context } from "./evaluate.ts";
import { bounded, floor, kept, whole } from "./fraction.ts";
import { accountOf, CHANGE, Failure, MAKING, memberOf } from "./scene.ts";
import type { Account, Bindings, Held, Lapse, Meter, Stage, Want } from "./scene.ts";
import { isAcquisition, pricesAmong, withBargainsJoined } from "./bargains.ts";
import { answersTo } from "./tidings.ts";

interface Performance {
  readonly stage: Stage;
  readonly meter: Meter;
  readonly bindings: Bindings;
  /** The steps hang on a condition or a draw, so that coming to nothing is a risk that was taken. */
  readonly isChancy?: boolean;
  /** Gathers the things that the step in hand takes or makes. */
  readonly got?: string[];
}

/** One effect on one account, with everyone else whom it names already picked. */
interface Aimed {
  readonly effect: Effect;
  readonly account: Account;
  readonly others: readonly Account[];
  readonly isPrice: boolean;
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

function lapseOf(wait: Lasting, context: Context): Lapse {
  if ("until" in wait) {
    const milliseconds = context.scene.timeUntil(wait.until);
    return { times: milliseconds === null ? 0 : 1, of: { milliseconds: milliseconds ?? 0 } };
  }
  if (!("times" in wait)) return { times: 1, of: wait };
  return { times: Math.max(0, kept(valueOf(wait.times, context) ?? whole(0))), of: wait.of };
}

/** The second party, who is picked along with the first. */
function otherIn(effect: Effect): Owner | null {
  switch (effect.kind) {
    case "pay":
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

function heldFor(
  { attribute, to: datum }: Member<Effect, "assign">,
  { account, others }: Aimed,
  { stage, bindings: { options, text } }: Performance,
): Held | undefined {
  switch (datum.kind) {
    case "next": {
      const [all, now] = [stage.optionsOf(account, attribute), stage.attribute(account, attribute)];
      return all[(all.findIndex((option) => option === now) + 1) % all.length];
    }
    case "random": {
      const all = stage.optionsOf(account, attribute);
      if (all.length < 2) return all[0];
      return all[stage.roll({ count: 1, sides: all.length, plus: 0 }, `a random ${attribute}`).total - 1];
    }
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
      return first ? memberOf(first) : null;
    }
  }
}

/** Works out an effect's numbers, and returns the doing of it, which gives false if holdings or things fell short. */
function prepare(aimed: Aimed, casting: Casting, performance: Performance): () => unknown {
  const { effect, account, others, isPrice } = aimed;
  const { stage, meter } = performance;
  const rolled: string[] = [];
  const context = casting.context(account, rolled);
  const member = memberOf(account) ?? "";
  const payees = others.filter((other) => !isSame(other, account));
  const forSums = (amount: Amount, act: (sum: { resource: string; count: number }) => unknown) => {
    const sums = sumsOf(amount, context, stage);
    return (): boolean => !sums.map(act).includes(false);
  };
  const pay = (each: { resource: string; count: number }): boolean => {
    meter.spend(CHANGE * (payees.length + 1));
    return stage.transfer({ from: account, payees, each, isPrice }, rolled);
  };
  const forValue = (value: Value, act: (number: number) => unknown): (() => unknown) => {
    const exact = valueOf(value, context);
    return () => exact && act(kept(exact));
  };
  const fit = (thing: string, fitting: Fitting): void => {
    const assign = (held: Held): void =>
      stage.assign(accountOf(thing), fitting.attribute, held, rolled.splice(0));
    meter.spend(CHANGE);
    if ("option" in fitting) assign(fitting.option);
    else forValue(fitting.value, assign)();
  };
  meter.spend(CHANGE);
  switch (effect.kind) {
    case "gain":
      return forSums(effect.amount, (sum) => stage.gain(account, sum, rolled));
    case "lose":
      return forSums(effect.amount, (sum) =>
        isPrice ? stage.charge(account, sum, rolled) : stage.lose(account, sum, rolled),
      );
    case "pay":
      return payees.length === 0 ? () => {} : forSums(effect.amount, pay);
    case "divide":
      return forSums(effect.amount, ({ resource, count }) => {
        const pot = Math.min(count, stage.means(account, resource));
        return pay({ resource, count: Math.floor(pot / Math.max(1, others.length)) });
      });
    case "set": {
      const { gauge } = effect;
      if (gauge.kind === "things") throw new Error("A program was run without being checked");
      return forValue(effect.to, (number) => stage.set(account, gauge, number, rolled));
    }
    case "shift": {
      const { attribute, way } = effect;
      return forValue(effect.by, (number) => {
        const before = stage.measure(account, { kind: "attribute", attribute });
        stage.assign(account, attribute, before + Math.max(0, number) * (way === "up" ? 1 : -1), rolled);
      });
    }
    case "assign": {
      const held = heldFor(effect, aimed, performance);
      return () => held !== undefined && stage.assign(account, effect.attribute, held, rolled);
    }
    case "become": {
      const lasting = effect.lasting && lapseOf(effect.lasting, context);
      return () => lasting?.times !== 0 && stage.confer(member, effect.status, lasting);
    }
    case "cease":
      return () => stage.lift(member, effect.status);
    case "win":
      return () => stage.win(member);
    case "make":
      return forValue(effect.count, (count) => {
        meter.spend(Math.max(0, count) * MAKING);
        for (let made = 0; made < count; made++) {
          const thing = stage.make(effect.sort, memberOf(account));
          if (thing === null) return made > 0;
          for (const fitting of effect.fittings ?? []) fit(thing, fitting);
          performance.got?.push(thing);
        }
        return true;
      });
    case "take":
      return () => {
        const things = membersOf(effect.things, new Casting(performance).context(account));
        meter.spend(CHANGE * things.length);
        const taken = things.filter((thing) => stage.take(thing, member, rolled));
        for (const thing of taken) performance.got?.push(thing);
        return taken.length > 0;
      };
    case "destroy":
      return () => stage.destroy(member);
    case "auction":
      return effect.goods
        ? forSums(effect.goods, (lot) => lot.count > 0 && stage.auction(lot, effect.terms))
        : () => stage.auction({ thing: member }, effect.terms);
    case "tell": {
      const tidings = { message: effect.message, answers: answersTo(effect.message, context) };
      return () => stage.tell(memberOf(account), tidings, performance.bindings);
    }
    case "conclude":
      return () => stage.conclude(effect.action, effect.result, performance.bindings);
    case "native":
      return () => stage.act(effect.act, member, effect.particulars);
  }
}

/** Gives those that fell short. */
function doAll(
  aimed: readonly Aimed[],
  isSimultaneous: boolean,
  casting: Casting,
  performance: Performance,
): Aimed[] {
  const isThere = ({ account }: Aimed): boolean =>
    account.kind !== "thing" || performance.stage.exists(account.thing);
  const acts = aimed.map((one) => (isSimultaneous ? prepare(one, casting, performance) : null));
  return aimed.filter(
    (one, index) => isThere(one) && (acts[index] ?? prepare(one, casting, performance))() === false,
  );
}

/** Why the bargain for which this is the price is off, if it is. */
function wantOf(price: Aimed, aimed: readonly Aimed[], short: readonly Aimed[]): Want | null {
  if (short.includes(price)) return "price";
  const goods = aimed.filter(
    ({ effect, account }) => isAcquisition(effect) && isSame(account, price.account),
  );
  return goods.length > 0 && goods.every((one) => short.includes(one)) ? "purchase" : null;
}

/** Whoever cannot pay their price, or would get nothing for it, is left out of the whole sentence. */
function doEffects({ effects, isSimultaneous }: Member<Step, "do">, performance: Performance): void {
  const { stage, isChancy } = performance;
  const [casting, prices] = [new Casting(performance), pricesAmong(effects)];
  let aimed = effects.flatMap((effect) => casting.aim(effect, prices.includes(effect)));
  const wants: [Account, Want][] = [];
  const attempt = (): boolean => {
    performance.got?.splice(0);
    const [tried, short] = [aimed, doAll(aimed, isSimultaneous, casting, performance)];
    for (const price of tried.filter(({ isPrice }) => isPrice)) {
      const want = wantOf(price, tried, short);
      if (!want) continue;
      wants.push([price.account, want]);
      aimed = aimed.filter(({ account }) => !isSame(account, price.account));
    }
    if (aimed !== tried) return false;
    for (const { effect, account } of short) if (isAcquisition(effect)) wants.push([account, "goods"]);
    return true;
  };
  for (let isDone = false; !isDone;) isDone = prices.length > 0 ? stage.bargain(attempt) : attempt();
  if (!isChancy) for (const [account, want] of wants) stage.goWithout(account, want);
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
function doStep(
  step: Exclude<Step, { kind: "choose" }>,
  rest: readonly Step[],
  performance: Performance,
): Bindings {
  const { stage, meter, bindings } = performance;
  const context = new Casting(performance).context();
  meter.spend();
  switch (step.kind) {
    case "do": {
      const [part, got] = [yieldOf(step.effects), new Array<string>()];
      doEffects(step, { ...performance, got });
      const isSpokenOf = part && !(part.role in bindings.roles) && hasPart(rest, part);
      return isSpokenOf ? { ...bindings, roles: { ...bindings.roles, [part.role]: got } } : bindings;
    }
    case "if":
      perform(holds(step.condition, context) ? step.steps : step.otherwise, {
        ...performance,
        isChancy: true,
      });
      return bindings;
    case "roll":
      meter.spend(CHANGE + step.dice.count);
      return { ...bindings, roll: stage.rollAloud(step.dice) };
    case "chance":
      meter.spend(CHANGE);
      perform(draw(step.outcomes, stage)?.steps ?? [], { ...performance, isChancy: true });
      return bindings;
    case "later":
      meter.spend(CHANGE);
      stage.defer(lapseOf(step.delay, context), step, bindings);
      return bindings;
    case "ask": {
      const asked = membersOf(step.who, context);
      meter.spend(CHANGE);
      if (asked.length > 0) stage.ask(asked, step, bindings);
      else perform(step.otherwise, performance);
      return bindings;
    }
    case "each":
      for (const member of membersOf(step.who, context))
        perform(step.steps, {
          ...performance,
          bindings: { ...bindings, roles: { ...bindings.roles, [eachIn(step.who).role]: [member] } },
        });
      return bindings;
    case "proviso":
      throw new Error("A program was run without being checked");
  }
}

/** Gives the roll with which the steps end. Throws a `Failure` if they cannot be finished, leaving the caller to undo them. */
export function perform(steps: readonly Step[], performance: Performance): number | undefined {
  const rest = withBargainsJoined(steps);
  let { bindings } = performance;
  for (let step = rest.shift(); step; step = rest.shift()) {
    if (step.kind !== "choose") bindings = doStep(step, rest, { ...performance, bindings });
    else {
      bindings = { ...bindings, options: [] };
      const asked = membersOf(step.who, new Casting({ ...performance, bindings }).context());
      performance.meter.spend(CHANGE);
      if (asked.length > 0) performance.stage.offer(asked, step, rest.splice(0), bindings);
    }
  }
  return bindings.roll;
}
