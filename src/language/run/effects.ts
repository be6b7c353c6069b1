/** Carries out one effect on one account. */

import type { Amount, Effect, Fitting, Lasting } from "../syntax/effects.ts";
import type { Value } from "../syntax/expressions.ts";
import { isSame, type Member } from "../syntax/union.ts";
import { Casting, type Aimed, type Performance } from "./casting.ts";
import type { Context } from "./context.ts";
import { membersOf, valueOf } from "./evaluate.ts";
import { drawForfeit } from "./forfeits.ts";
import { bounded, floor, kept, whole } from "./fraction.ts";
import { accountOf, CHANGE, MAKING, memberOf, type Held, type Lapse, type Stage } from "./scene.ts";
import { answersTo } from "./tidings.ts";

export function lapseOf(wait: Lasting, context: Context): Lapse {
  if ("until" in wait) {
    const milliseconds = context.scene.timeUntil(wait.until);
    return { times: milliseconds === null ? 0 : 1, of: { milliseconds: milliseconds ?? 0 } };
  }
  if (!("times" in wait)) return { times: 1, of: wait };
  return { times: Math.max(0, kept(valueOf(wait.times, context) ?? whole(0))), of: wait.of };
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
export function prepare(aimed: Aimed, casting: Casting, performance: Performance): () => unknown {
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
    else if ("value" in fitting) forValue(fitting.value, assign)();
    else {
      const [only, tied] = membersOf(fitting.who, context);
      if (only !== undefined && tied === undefined) assign(only);
    }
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
          meter.spend(CHANGE * (effect.statuses?.length ?? 0));
          for (const status of effect.statuses ?? []) stage.confer(thing, status, null);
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
    case "forfeit":
      return () => {
        const [payee, tied] = payees;
        // A tie names no one player, so nothing is handed over.
        if (effect.to && (!payee || tied)) return;
        const { things, sums } = drawForfeit(effect, member, stage, casting.context(account));
        for (const sum of sums)
          if (payee) pay(sum);
          else stage.lose(account, sum, rolled);
        for (const thing of things)
          if (payee) stage.take(thing, memberOf(payee) ?? "", rolled);
          else stage.destroy(thing);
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
