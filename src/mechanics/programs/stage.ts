import { z } from "zod";
import { exportsOf } from "../../engine/exports.ts";
import type { Entry } from "../../engine/law/law.ts";
import { originOf } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { sealed } from "../../engine/sight.ts";
import { defineEvent } from "../../engine/state.ts";
import { sayDice, type Dice } from "../../language/dice.ts";
import type { Share } from "../../language/numbers.ts";
import { byName } from "../../program/natives.ts";
import { holds } from "../../program/run/evaluate.ts";
import { perform } from "../../program/run/perform.ts";
import {
  Failure,
  memberOf,
  Meter,
  under,
  type Account,
  type Bindings,
  type Held,
  type Lapse,
  type Lot,
  type Stage,
} from "../../program/run/scene.ts";
import { DOER } from "../../program/syntax/build.ts";
import type { Bidding, Step } from "../../program/syntax/effects.ts";
import type { Gauge, Particulars } from "../../program/syntax/expressions.ts";
import { sortOfId, thingId, THIS_RULE } from "../../program/syntax/things.ts";
import type { Member } from "../../program/syntax/union.ts";
import type { Use } from "../../program/terms.ts";
import { confer, lift, setAttribute } from "../attributes/changes.ts";
import { openAuction } from "../auctions/auction.ts";
import { roll } from "../dice/cup.ts";
import { claimWin } from "../endings/claims.ts";
import { roomFor } from "../holdings/caps.ts";
import { changeFund } from "../holdings/funds.ts";
import type { Grounds } from "../holdings/ledger.ts";
import { credit } from "../holdings/payments.ts";
import { rationed } from "../holdings/rations.ts";
import { shareOfRevenue } from "../holdings/revenue.ts";
import type { Sum } from "../holdings/sums.ts";
import { putQuestion } from "../questions/question.ts";
import { rollInSecret } from "../secrets/dice.ts";
import { isSecretive } from "../secrets/sight.ts";
import { destroyThing, makeThing } from "../things/changes.ts";
import { trigger } from "../triggers/trigger.ts";
import { chestOf, contextOf, GameScene } from "./scene.ts";
import { lengthOfWait, setTimer } from "./timers.ts";

/** Such steps can set off the triggers that took them, so there is a limit to how many follow from one thing. */
const MOST_ACTS = 200;
const ACTING = 1000;

export const ruleActed = defineEvent({
  name: "rule-acted",
  schema: z.object({ act: z.string() }),
  unsealed: sealed,
});

/** Why steps are run. An order has no sentence behind it, and so no cap stops it and no rule stands in for it. */
interface Warrant {
  readonly entry: Entry | null;
  readonly grounds: Grounds;
  /** They are run at the end of a day, a week or a month. */
  readonly isClosing?: boolean | undefined;
  /** The names that an order uses. */
  readonly uses?: readonly Use[];
  /** The sentences that have already had their say on the gain or loss that these steps replace. */
  readonly applied?: readonly Entry[];
}

class GameStage extends GameScene implements Stage {
  readonly #play: Play;
  readonly #warrant: Warrant;
  readonly #grounds: Grounds;
  readonly #meter: Meter;
  readonly #isSecretive: boolean;

  constructor(play: Play, warrant: Warrant, meter: Meter) {
    super(play, warrant.isClosing);
    const { entry, grounds } = warrant;
    this.#play = play;
    this.#warrant = warrant;
    this.#meter = meter;
    this.#isSecretive = isSecretive(play.law, { uses: warrant.uses ?? entry?.uses ?? [] });
    this.#grounds = this.#isSecretive ? { reason: grounds.reason, rule: grounds.rule } : grounds;
  }

  #because(rolled: readonly string[]): Grounds {
    const grounds = this.#grounds;
    return rolled.length === 0 || this.#isSecretive
      ? grounds
      : { ...grounds, reason: `${grounds.reason}; rolled ${rolled.join(" and ")}` };
  }

  #roll(dice: Dice, purpose: string, rule: number | null): { total: number; working: string } {
    return this.#isSecretive ? rollInSecret(this.#play, dice) : roll(this.#play, dice, purpose, rule);
  }

  roll(dice: Dice, purpose: string): { total: number; working: string } {
    return this.#roll(dice, purpose, this.#grounds.rule);
  }

  rollAloud(dice: Dice): number {
    const { total, working } = this.roll(dice, this.#grounds.cause ?? this.#grounds.reason);
    if (!this.#isSecretive)
      this.#play.remark(
        `The roll of ${sayDice(dice)} is ${working === String(total) ? total : `${working} = ${total}`} (${this.#grounds.reason}).`,
      );
    return total;
  }

  pick(members: readonly string[]): string | undefined {
    if (members.length < 2) return members[0];
    const purpose = `a random ${sortOfId(members[0] ?? "") ?? "player"}`;
    return members[this.#roll({ count: 1, sides: members.length, plus: 0 }, purpose, null).total - 1];
  }

  revenue(share: Share): Sum[] {
    return shareOfRevenue(this.#play, share);
  }

  room(account: Account, resource: string): number {
    return this.#warrant.entry
      ? (roomFor(this.#play, account, resource, this.#meter)?.room ?? Infinity)
      : Infinity;
  }

  add(account: Account, resource: string, count: number, rolled: readonly string[]): void {
    const [sum, grounds] = [{ resource, count }, this.#because(rolled)];
    if (account.kind !== "player") changeFund(this.#play, chestOf(account), sum, grounds);
    else if (!this.#warrant.entry) credit(this.#play, account.player, sum, grounds);
    else receive(this.#play, account.player, sum, { ...this.#warrant, grounds }, this.#meter);
  }

  pay(account: Account, resource: string, count: number, rolled: readonly string[]): void {
    const [sum, grounds] = [{ resource, count: -count }, this.#because(rolled)];
    if (account.kind === "player") credit(this.#play, account.player, sum, grounds);
    else changeFund(this.#play, chestOf(account), sum, grounds);
  }

  set(
    account: Account,
    gauge: Exclude<Gauge, { kind: "things" }>,
    to: number,
    rolled: readonly string[],
  ): void {
    if (gauge.kind === "attribute") return this.assign(account, gauge.attribute, to, rolled);
    const change = to - this.measure(account, gauge);
    this.pay(
      account,
      gauge.resource,
      change > 0 ? -Math.min(change, this.room(account, gauge.resource)) : -change,
      rolled,
    );
  }

  assign(account: Account, attribute: string, held: Held, rolled: readonly string[]): void {
    setAttribute(this.#play, memberOf(account), attribute, held, this.#because(rolled));
  }

  confer(member: string, status: string, lasting: Lapse | null): void {
    const { at, law } = this.#play;
    const end =
      lasting &&
      (typeof lasting.of === "string"
        ? { left: lasting.times, of: lasting.of }
        : at + lengthOfWait(law, lasting.times, lasting.of));
    confer(this.#play, member, status, end, this.#grounds);
  }

  lift(member: string, status: string): void {
    lift(this.#play, member, status, this.#grounds);
  }

  win(player: string): void {
    claimWin(this.#play, player, this.#warrant.entry, this.#grounds);
  }

  make(sort: string, owner: string | null): void {
    makeThing(this.#play, { sort, owner }, this.#grounds);
  }

  destroy(thing: string): void {
    destroyThing(this.#play, thing, this.#grounds);
  }

  auction(lot: Lot, terms: Bidding): void {
    openAuction(this.#play, lot, terms, this.#grounds);
  }

  act(name: string, member: string, particulars: Particulars): void {
    const [play, { rule, reason }] = [this.#play, this.#grounds];
    this.#meter.spend(ACTING + (play.events.length >> 4));
    if (play.events.filter(({ type }) => type === ruleActed.name).length >= MOST_ACTS)
      throw new Failure(`one step sets off another more than ${MOST_ACTS} times over`);
    play.record(ruleActed, { act: name }, rule);
    byName(exportsOf(play.registry).acts, name).run(play, member, particulars, { rule, source: reason });
  }

  defer(delay: Lapse, step: Member<Step, "later">, bindings: Bindings): void {
    const { entry } = this.#warrant;
    if (entry) setTimer(this.#play, entry, delay, step, { bindings, cause: this.#grounds.cause ?? "" });
  }

  ask(players: readonly string[], step: Member<Step, "ask">, bindings: Bindings): void {
    const { entry, grounds } = this.#warrant;
    if (entry) putQuestion(this.#play, entry, players, step, { bindings, cause: grounds.cause ?? "" });
  }
}

/** Throws the rule's `Failure` if the steps cannot be finished, so call it within `play.whole` or a move. */
export function runSteps(
  play: Play,
  steps: readonly Step[],
  given: Bindings,
  warrant: Warrant,
  meter: Meter,
): void {
  const rule = warrant.entry?.rule;
  const own = typeof rule === "number" ? [thingId(THIS_RULE.sort, originOf(play, rule))] : [];
  const bindings = { ...given, roles: { ...given.roles, [THIS_RULE.role]: own } };
  under({ source: warrant.grounds.reason }, () =>
    perform(steps, { stage: new GameStage(play, warrant, meter), meter, bindings }),
  );
}

export function warrantOf(entry: Entry, cause: string): Warrant {
  return { entry, grounds: { reason: entry.source, rule: entry.rule, cause } };
}

/**
 * A gain or a loss, unless a rule says what happens instead. Each such rule has one say in it, in the order of
 * the rules. It throws a `Failure` as `runSteps` does.
 */
export function receive(
  play: Play,
  player: string,
  sum: Sum,
  { grounds, applied = [] }: Pick<Warrant, "grounds" | "applied">,
  meter: Meter = new Meter(),
): void {
  const bindings = { roles: { [DOER]: [player] }, amounts: [Math.abs(sum.count)] };
  const way = sum.count > 0 ? "gain" : "lose";
  const instead = play.law.all(trigger).find((one) => {
    const { cue } = one.value;
    if (cue.kind !== "would" || cue.way !== way || cue.resource !== sum.resource || sum.count === 0)
      return false;
    const { provided } = cue;
    return (
      !applied.includes(one) &&
      (!provided || under(one, () => holds(provided, contextOf(play, bindings, meter))))
    );
  });
  if (!instead) return credit(play, player, rationed(play, player, sum), grounds);
  const both = { ...grounds, reason: `${grounds.reason}, as changed by ${instead.source}` };
  runSteps(
    play,
    instead.value.steps,
    bindings,
    { entry: instead, grounds: both, applied: [...applied, instead] },
    meter,
  );
}
