import { z } from "zod";
import { exportsOf } from "../../engine/exports.ts";
import type { Entry } from "../../engine/law/law.ts";
import { originOf } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { markOf, sealed, shown, sightOf } from "../../engine/sight.ts";
import { defineEvent } from "../../engine/state.ts";
import type { Subject } from "../../engine/subject.ts";
import { sayDice, type Dice } from "../../english/dice.ts";
import { capitalise, withArticle } from "../../english/inflection.ts";
import type { Share } from "../../english/numbers.ts";
import { byName } from "../../language/natives.ts";
import { perform } from "../../language/run/perform.ts";
import {
  accountOf,
  Failure,
  MAKING,
  memberOf,
  Meter,
  under,
  wantSchema,
  type Account,
  type Bindings,
  type Held,
  type Lapse,
  type Lot,
  type Stage,
  type Tidings,
  type Want,
} from "../../language/run/scene.ts";
import { DOER } from "../../language/syntax/build.ts";
import { DESTRUCTION, type Bidding, type Result, type Step } from "../../language/syntax/effects.ts";
import type { Gauge, Particulars } from "../../language/syntax/expressions.ts";
import { OWNER, sortOfId, THING, thingId, THIS_RULE } from "../../language/syntax/things.ts";
import type { Member } from "../../language/syntax/union.ts";
import type { Use } from "../../language/terms.ts";
import { confer, lift, setAttribute } from "../attributes/changes.ts";
import { openAuction } from "../auctions/auction.ts";
import { claimWin } from "../goals/claims.ts";
import { membersOfGroup, roomFor } from "../holdings/caps.ts";
import { noteHandover } from "../holdings/handovers.ts";
import type { Grounds } from "../state/ledger.ts";
import { charge, gain, lose, meansOf, setHolding, transfer, type Terms } from "../holdings/payments.ts";
import { shareOfRevenue } from "../holdings/revenue.ts";
import type { Sum } from "../state/sums.ts";
import { putQuestion } from "../questions/question.ts";
import { rollAbout } from "../secrets/dice.ts";
import { safely } from "./failures.ts";
import { destroyThing, makeThing } from "../things/changes.ts";
import { isOfSort, labelOf } from "../state/things.ts";
import { actionConcluded } from "./aftermath.ts";
import { cuedBy } from "../scene/trigger.ts";
import { deliver } from "./messages.ts";
import { GameScene } from "../scene/scene.ts";
import { lengthOfWait, setTimer } from "./timers.ts";
import { exchanging } from "../holdings/flows.ts";

/** Such steps can set off the triggers that took them, so there is a limit to how many follow from one thing. */
const MOST_ACTS = 200;
const ACTING = 1000;
const LONGEST_RUIN = 50;

export const ruleActed = defineEvent({
  name: "rule-acted",
  schema: z.object({ act: z.string() }),
  unsealed: sealed,
});

/** The player who set some steps off did not get what they provide. */
export const wentWithout = defineEvent({
  name: "went-without",
  schema: z.object({ want: wantSchema }),
  unsealed: sealed,
});

/** Why steps are run. An order has no sentence behind it, and so no cap stops it and no rule stands in for it. */
interface Warrant extends Pick<Terms, "grounds" | "applied" | "losses"> {
  readonly entry: Entry | null;
  /** They are run at the end of a day, a week or a month. */
  readonly isClosing?: boolean | undefined;
  /** The names that an order uses. */
  readonly uses?: readonly Use[];
  /** Things that are being destroyed. They can still be spoken of, but no longer count among their sort. */
  readonly doomed?: readonly string[];
}

class GameStage extends GameScene implements Stage {
  readonly #play: Play;
  readonly #warrant: Warrant;
  readonly #grounds: Grounds;
  readonly #meter: Meter;
  /** Settled at the start, since the steps may change the rules. */
  readonly #about: Subject;
  readonly #doer: string | undefined;

  constructor(play: Play, warrant: Warrant, meter: Meter, doer: string | undefined) {
    super(play, warrant.isClosing);
    const { entry, grounds } = warrant;
    this.#play = play;
    this.#warrant = warrant;
    this.#meter = meter;
    this.#doer = doer;
    this.#about = markOf(play.law, { uses: warrant.uses ?? entry?.uses ?? [] });
    this.#grounds = this.#shown(grounds) ?? { reason: grounds.reason, rule: grounds.rule };
  }

  #shown<T>(detail: T): T | undefined {
    return shown(this.#play.law, this.#about, detail);
  }

  #remark(text: string): void {
    this.#play.disclose(sightOf(this.#play, this.#about), text);
  }

  override all(sort?: string): readonly string[] {
    const { doomed } = this.#warrant;
    return doomed ? super.all(sort).filter((member) => !doomed.includes(member)) : super.all(sort);
  }

  /** A cap on things stops a rule's steps, as it does their gains. */
  #isFull(owner: Held, sort: string): boolean {
    if (typeof owner !== "string" || !this.#warrant.entry) return false;
    return roomFor(this.#play, accountOf(owner), sort, this.#meter)?.room === 0;
  }

  #because(rolled: readonly string[]): Grounds {
    const grounds = this.#grounds;
    const working = this.#shown(rolled.join(" and "));
    return working ? { ...grounds, reason: `${grounds.reason}; rolled ${working}` } : grounds;
  }

  roll(dice: Dice, purpose: string): { total: number; working: string } {
    return rollAbout(this.#play, this.#about, dice, purpose, this.#grounds.rule);
  }

  rollAloud(dice: Dice): number {
    const { total, working } = this.roll(dice, this.#grounds.cause ?? this.#grounds.reason);
    this.#remark(
      `The roll of ${sayDice(dice)} is ${working === String(total) ? total : `${working} = ${total}`} (${this.#grounds.reason}).`,
    );
    return total;
  }

  pick(members: readonly string[]): string | undefined {
    if (members.length < 2) return members[0];
    const purpose = `a random ${sortOfId(members[0] ?? "") ?? "player"}`;
    return members[
      rollAbout(this.#play, this.#about, { count: 1, sides: members.length, plus: 0 }, purpose, null).total -
        1
    ];
  }

  revenue(share: Share): Sum[] {
    return shareOfRevenue(this.#play, share);
  }

  #terms(rolled: readonly string[]): Terms {
    const warrant = this.#warrant;
    return { ...warrant, grounds: this.#because(rolled), meter: this.#meter, isOrder: !warrant.entry };
  }

  means(account: Account, resource: string): number {
    return meansOf(this.#play, account, resource);
  }

  gain(account: Account, sum: Sum, rolled: readonly string[]): boolean {
    return gain(this.#play, account, sum, this.#terms(rolled));
  }

  lose(account: Account, sum: Sum, rolled: readonly string[]): void {
    lose(this.#play, account, sum, this.#terms(rolled));
  }

  charge(account: Account, price: Sum, rolled: readonly string[]): boolean {
    return charge(this.#play, account, price, this.#because(rolled));
  }

  transfer(payment: Parameters<Stage["transfer"]>[0], rolled: readonly string[]): boolean {
    return transfer(this.#play, payment, this.#terms(rolled));
  }

  bargain(work: () => boolean): boolean {
    return this.#play.tentatively(
      () => exchanging(this.#play, work),
      (isStruck) => isStruck,
    );
  }

  goWithout(account: Account, want: Want): void {
    const isOfDoer = memberOf(account) === this.#doer && !this.#warrant.applied;
    if (isOfDoer) this.#play.record(wentWithout, { want }, this.#grounds.rule);
  }

  set(
    account: Account,
    gauge: Exclude<Gauge, { kind: "things" }>,
    to: number,
    rolled: readonly string[],
  ): void {
    if (gauge.kind === "attribute") return this.assign(account, gauge.attribute, to, rolled);
    setHolding(this.#play, account, { resource: gauge.resource, count: to }, this.#terms(rolled));
  }

  assign(account: Account, attribute: string, held: Held, rolled: readonly string[]): void {
    if (attribute === OWNER && this.#isFull(held, sortOfId(memberOf(account) ?? "") ?? "")) return;
    const from = attribute === OWNER ? this.attribute(account, OWNER) : null;
    setAttribute(this.#play, memberOf(account), attribute, held, this.#because(rolled));
    if (account.kind === "thing" && typeof from === "string" && typeof held === "string")
      noteHandover(this.#play, { thing: account.thing, from, to: held, way: "other" });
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

  make(sort: string, owner: string | null): string | null {
    if (this.#isFull(owner, sort)) return null;
    return makeThing(this.#play, { sort, owner }, this.#grounds);
  }

  take(thing: string, owner: string, rolled: readonly string[]): boolean {
    const account = accountOf(thing);
    if (this.attribute(account, OWNER) !== owner && this.#isFull(owner, sortOfId(thing) ?? "")) return false;
    this.assign(account, OWNER, owner, rolled);
    return true;
  }

  destroy(thing: string): void {
    if (this.#warrant.doomed?.includes(thing)) return;
    mourn(this.#play, thing, this.#warrant.doomed ?? [], this.#meter);
    destroyThing(this.#play, thing, this.#grounds);
  }

  goodsIn(group: string): { resources: string[]; sorts: string[] } {
    const { law } = this.#play;
    const members = membersOfGroup(law, group);
    return {
      resources: members.filter((name) => law.defines("resource", name)),
      sorts: members.filter((name) => law.defines("sort", name)),
    };
  }

  tell(player: string | null, tidings: Tidings, bindings: Bindings): void {
    if (player === null) this.#countAct("announce");
    deliver(this.#play, player, tidings, this.#shown(bindings) ?? { roles: {} }, this.#grounds);
  }

  conclude(action: string, result: Result, bindings: Bindings): void {
    const { rule, reason } = this.#grounds;
    const words = `${this.#shown(`${this.#doer}'s ${action}`) ?? withArticle(action)} ${result}`;
    this.#countAct(result);
    this.#play.record(actionConcluded, { action, result, bindings, words }, rule);
    this.#remark(`${capitalise(words)} (${reason}).`);
  }

  auction(lot: Lot, terms: Bidding): void {
    openAuction(this.#play, lot, terms, this.#grounds);
  }

  #countAct(name: string): void {
    const play = this.#play;
    this.#meter.spend(ACTING + (play.events.length >> 4));
    if (play.events.filter(({ type }) => type === ruleActed.name).length >= MOST_ACTS)
      throw new Failure(`one step sets off another more than ${MOST_ACTS} times over`);
    play.record(ruleActed, { act: name }, this.#grounds.rule);
  }

  act(name: string, member: string, particulars: Particulars): void {
    const [play, { rule, reason }] = [this.#play, this.#grounds];
    this.#countAct(name);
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

  offer(
    players: readonly string[],
    { options, within }: Member<Step, "choose">,
    steps: Step[],
    bindings: Bindings,
  ): void {
    const { entry, grounds } = this.#warrant;
    const terms = {
      poll: { quantity: "some", reply: "answer", within } as const,
      options,
      steps,
      otherwise: steps,
    };
    if (entry) putQuestion(this.#play, entry, players, terms, { bindings, cause: grounds.cause ?? "" });
  }
}

/** Runs what follows from a thing's destruction, just before it goes. */
function mourn(play: Play, thing: string, earlier: readonly string[], meter: Meter): void {
  const bindings = { roles: { [THING]: [thing] } };
  for (const one of cuedBy(play.law, DESTRUCTION)) {
    const { cue, steps } = one.value;
    if (cue.kind !== "occasion" || !isOfSort(play, thing, cue.particulars.sort)) continue;
    if (earlier.length >= LONGEST_RUIN)
      throw new Failure(`one thing's destruction sets off another's more than ${LONGEST_RUIN} times over`);
    const warrant = {
      ...warrantOf(one, `when ${labelOf(play, thing)} is destroyed`),
      doomed: [...earlier, thing],
    };
    const due: Step[] = cue.provided
      ? [{ kind: "if", condition: cue.provided, steps, otherwise: [] }]
      : steps;
    meter.spend(MAKING);
    safely(play, one, () => runSteps(play, due, bindings, warrant, meter));
  }
}

/** The bindings for each item, among which a value such as the price is shared in whole numbers. */
function itemByItem({ isOfEach, ...whole }: Bindings): Bindings[] {
  if (!isOfEach) return [whole];
  const [length = 1] = whole.amounts ?? [];
  return Array.from({ length }, (_, index) => {
    const shares = Object.entries(whole.values ?? {}).map(
      ([name, [above, below]]): [string, [number, number]] => [
        name,
        [Math.floor((above * (index + 1)) / length) - Math.floor((above * index) / length), below],
      ],
    );
    return { ...whole, amounts: [1], values: Object.fromEntries(shares) };
  });
}

/** Gives their roll, if any. Throws the rule's `Failure` if they cannot be finished, so call it within `play.whole` or a move. */
export function runSteps(
  play: Play,
  steps: readonly Step[],
  given: Bindings,
  warrant: Warrant,
  meter: Meter,
): number | undefined {
  const rule = warrant.entry?.rule;
  const own = typeof rule === "number" ? [thingId(THIS_RULE.sort, originOf(play, rule))] : [];
  const bindings = { ...given, roles: { ...given.roles, [THIS_RULE.role]: own } };
  const stage = new GameStage(play, warrant, meter, given.roles[DOER]?.[0]);
  return under({ source: warrant.grounds.reason }, () =>
    itemByItem(bindings)
      .map((one) => perform(steps, { stage, meter, bindings: one }))
      .at(-1),
  );
}

export function warrantOf(entry: Entry, cause: string): Warrant {
  return { entry, grounds: { reason: entry.source, rule: entry.rule, cause } };
}
