import { commonDenominator } from "../check/odds.ts";
import { eachIn } from "../check/steps.ts";
import { yieldOf } from "../check/yields.ts";
import type { Outcome, Step } from "../syntax/effects.ts";
import { hasPart, isSame, type Member } from "../syntax/union.ts";
import { isAcquisition, pricesAmong, withBargainsJoined } from "./bargains.ts";
import { Casting, type Aimed, type Performance } from "./casting.ts";
import { lapseOf, prepare } from "./effects.ts";
import { holds, membersOf, valueOf } from "./evaluate.ts";
import { kept, whole } from "./fraction.ts";
import { CHANGE, type Account, type Bindings, type Stage, type Want } from "./scene.ts";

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
    case "repeat":
      for (let left = kept(valueOf(step.times, context) ?? whole(0)); left > 0; left--) {
        meter.spend();
        perform(step.steps, performance);
      }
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
