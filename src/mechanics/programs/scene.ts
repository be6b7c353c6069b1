import { DateTime } from "luxon";
import type { Game } from "../../engine/game.ts";
import { playerNames } from "../../engine/roster.ts";
import { byName } from "../../program/natives.ts";
import type { Context } from "../../program/run/evaluate.ts";
import { Meter, type Account, type Bindings, type Held, type Scene } from "../../program/run/scene.ts";
import type { Condition, Description, Gauge, Trait } from "../../program/syntax/expressions.ts";
import type { Member } from "../../program/syntax/union.ts";
import { attributeDefinition, statusDefinition, titleDefinition } from "../attributes/clauses.ts";
import { attributeOf, isConferred } from "../attributes/state.ts";
import { fundBalance } from "../holdings/funds.ts";
import { balanceOf } from "../holdings/ledger.ts";
import { startingAmount } from "../holdings/resources.ts";
import { holderOf } from "../positions/seats.ts";
import { whoDid } from "./lately.ts";

/** The game as programs see it. It is for one piece of work, during which nobody joins or makes a move. */
export class GameScene implements Scene {
  readonly #game: Game;
  readonly #time: number;
  readonly #done = new Map<Trait, ReadonlySet<string>>();
  #players: { names: readonly string[]; set: ReadonlySet<string> } | undefined;

  /** `isClosing` is for the midnight that ends a day, when "today" is still that day. */
  constructor(game: Game, isClosing: boolean = false) {
    this.#game = game;
    this.#time = game.time - Number(isClosing);
  }

  #today(): DateTime {
    return DateTime.fromMillis(this.#time, { zone: this.#game.world.timezone });
  }

  #seated(): { names: readonly string[]; set: ReadonlySet<string> } {
    if (this.#players) return this.#players;
    const names = playerNames(this.#game);
    return (this.#players = { names, set: new Set(names) });
  }

  players(): readonly string[] {
    return this.#seated().names;
  }

  isPlayer(name: string): boolean {
    return this.#seated().set.has(name);
  }

  measure(account: Account, gauge: Gauge): number {
    if (gauge.kind === "attribute") return Number(this.attribute(account, gauge.attribute));
    if (account.kind === "fund") return fundBalance(this.#game, account.fund, gauge.resource);
    return account.kind === "player" ? balanceOf(this.#game, account.player, gauge.resource) : 0;
  }

  startOf(gauge: Gauge): number {
    const { law } = this.#game;
    if (gauge.kind === "resource") return law.get(startingAmount, gauge.resource)?.value.count ?? 0;
    return Number(law.get(attributeDefinition, gauge.attribute)?.value.shape.start ?? 0);
  }

  attribute(account: Account, name: string): Held {
    return attributeOf(this.#game, account.kind === "player" ? account.player : null, name);
  }

  isConferred(player: string, status: string): boolean {
    return isConferred(this.#game, player, status);
  }

  definitionsOf(status: string): readonly Condition[] {
    return this.#game.law
      .all(statusDefinition)
      .flatMap(({ value }) => (value.name === status ? (value.condition ?? []) : []));
  }

  holderOf(title: string): string | Description | null {
    return this.#game.law.get(titleDefinition, title)?.value.who ?? holderOf(this.#game, title);
  }

  fact(name: string, player: string): boolean {
    return byName(this.#game.registry.natives.facts, name).holds(this.#game, player);
  }

  figure(name: string): number {
    return byName(this.#game.registry.natives.figures, name).of(this.#game);
  }

  whoDid(past: Member<Trait, "did">, meter: Meter): ReadonlySet<string> {
    const players = this.#done.get(past) ?? whoDid(this.#game, past, meter, this.#today());
    this.#done.set(past, players);
    return players;
  }

  weekday(): number {
    return this.#today().weekday;
  }
}

export function contextOf(
  game: Game,
  bindings: Bindings = { roles: {} },
  meter: Meter = new Meter(),
): Context {
  return { scene: new GameScene(game), meter, bindings };
}
