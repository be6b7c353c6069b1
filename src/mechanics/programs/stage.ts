import type { Entry } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { sayDice, type Dice } from "../../language/dice.ts";
import type { Duration } from "../../language/durations.ts";
import type { Share } from "../../language/numbers.ts";
import { perform } from "../../program/run/perform.ts";
import {
  under,
  type Account,
  type Bindings,
  type Held,
  type Meter,
  type Stage,
} from "../../program/run/scene.ts";
import type { Step } from "../../program/syntax/effects.ts";
import { confer, lift, setAttribute } from "../attributes/changes.ts";
import { pickAtRandom, roll } from "../dice/cup.ts";
import { claimWin } from "../endings/claims.ts";
import { roomFor } from "../holdings/caps.ts";
import { changeFund } from "../holdings/funds.ts";
import type { Grounds } from "../holdings/ledger.ts";
import { credit } from "../holdings/payments.ts";
import { shareOfRevenue } from "../holdings/revenue.ts";
import type { Sum } from "../holdings/sums.ts";
import { GameScene } from "./scene.ts";
import { setTimer } from "./timers.ts";

/** Why steps are run. An order has no sentence behind it, and so no cap stops it. */
export interface Warrant {
  readonly entry: Entry | null;
  readonly grounds: Grounds;
  /** They are run at the end of a day, a week or a month. */
  readonly isClosing?: boolean;
}

class GameStage extends GameScene implements Stage {
  readonly #play: Play;
  readonly #entry: Entry | null;
  readonly #grounds: Grounds;
  readonly #meter: Meter;

  constructor(play: Play, { entry, grounds, isClosing }: Warrant, meter: Meter) {
    super(play, isClosing);
    this.#play = play;
    this.#entry = entry;
    this.#grounds = grounds;
    this.#meter = meter;
  }

  #because(rolled: readonly string[]): Grounds {
    const grounds = this.#grounds;
    return rolled.length === 0
      ? grounds
      : { ...grounds, reason: `${grounds.reason}; rolled ${rolled.join(" and ")}` };
  }

  roll(dice: Dice, purpose: string): { total: number; working: string } {
    return roll(this.#play, dice, purpose, this.#grounds.rule);
  }

  rollAloud(dice: Dice): number {
    const { total, working } = this.roll(dice, this.#grounds.cause ?? this.#grounds.reason);
    this.#play.remark(
      `The roll of ${sayDice(dice)} is ${working === String(total) ? total : `${working} = ${total}`} (${this.#grounds.reason}).`,
    );
    return total;
  }

  pick(players: readonly string[]): string | undefined {
    return pickAtRandom(this.#play, players, "a random player", null);
  }

  revenue(share: Share): Sum[] {
    return shareOfRevenue(this.#play, share);
  }

  room(account: Account, resource: string): number {
    return this.#entry ? (roomFor(this.#play, account, resource, this.#meter)?.room ?? Infinity) : Infinity;
  }

  add(account: Account, resource: string, count: number, rolled: readonly string[]): void {
    if (account.kind === "fund")
      changeFund(this.#play, account.fund, { resource, count }, this.#because(rolled));
    else if (account.kind === "player")
      credit(this.#play, account.player, { resource, count }, this.#because(rolled));
  }

  assign(account: Account, attribute: string, held: Held, rolled: readonly string[]): void {
    setAttribute(
      this.#play,
      account.kind === "player" ? account.player : null,
      attribute,
      held,
      this.#because(rolled),
    );
  }

  confer(player: string, status: string, lasting: Duration | null): void {
    confer(
      this.#play,
      player,
      status,
      lasting && this.#play.at + this.#play.law.lengthOf(lasting),
      this.#grounds,
    );
  }

  lift(player: string, status: string): void {
    lift(this.#play, player, status, this.#grounds);
  }

  win(player: string): void {
    claimWin(this.#play, player, this.#entry, this.#grounds);
  }

  defer(delay: Duration, steps: Step[], bindings: Bindings): void {
    if (this.#entry)
      setTimer(this.#play, this.#entry, { delay, steps, bindings, cause: this.#grounds.cause ?? "" });
  }
}

/** Throws the rule's `Failure` if the steps cannot be finished, so call it within `play.whole` or a move. */
export function runSteps(
  play: Play,
  steps: readonly Step[],
  bindings: Bindings,
  warrant: Warrant,
  meter: Meter,
): void {
  under({ source: warrant.grounds.reason }, () =>
    perform(steps, { stage: new GameStage(play, warrant, meter), meter, bindings }),
  );
}

export function warrantOf(entry: Entry, cause: string): Warrant {
  return { entry, grounds: { reason: entry.source, rule: entry.rule, cause } };
}
