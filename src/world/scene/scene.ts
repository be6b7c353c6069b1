import { DateTime } from "luxon";
import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import { filedBy } from "../../engine/law/filing.ts";
import { playerNames } from "../../engine/roster.ts";
import { nextOnCalendar } from "../../engine/time/calendar.ts";
import type { Moment } from "../../english/moments.ts";
import { byName } from "../../language/natives.ts";
import type { Context } from "../../language/run/context.ts";
import {
  memberOf,
  Meter,
  type Account,
  type Bindings,
  type Held,
  type Scene,
} from "../../language/run/scene.ts";
import type { Condition, Description, Gauge, Trait } from "../../language/syntax/expressions.ts";
import { isThing, numberOfId, thingId } from "../../language/syntax/things.ts";
import type { Member } from "../../language/syntax/union.ts";
import { attributeIn, isKindOf } from "../../language/terms.ts";
import { statusDefinition, titleDefinition } from "../state/features.ts";
import { attributeOf, isConferred, shapeOf } from "../state/attributes.ts";
import { fundBalance } from "../state/funds.ts";
import { balanceOf } from "../state/ledger.ts";
import { startingAmount } from "../state/resources.ts";
import { holderOf } from "../state/seats.ts";
import { neighboursOf } from "../state/sorts.ts";
import { exists, findNative, nativeSortOf, things, thingsNamed, thingsOf } from "../state/things.ts";
import { whoDid } from "./lately.ts";

const definitionsNamed = filedBy(statusDefinition, ({ value }) => (value.condition ? value.name : undefined));

/** What a fund's or a thing's holdings are kept under. */
export function chestOf(account: Account): string {
  return account.kind === "fund" ? account.fund : (memberOf(account) ?? "");
}

/** The game as programs see it. It is for one piece of work, during which nobody joins or makes a move. */
export class GameScene implements Scene {
  readonly #game: Game;
  readonly #time: number;
  readonly #done = new Map<object, readonly string[]>();
  readonly #things = new Map<string, { version: object; ids: readonly string[] }>();
  #players: readonly string[] | undefined;
  #seated: ReadonlySet<string> | undefined;

  /** `isClosing` is for the midnight that ends a day, when "today" is still that day. */
  constructor(game: Game, isClosing: boolean = false) {
    this.#game = game;
    this.#time = game.time - Number(isClosing);
  }

  #today(): DateTime {
    return DateTime.fromMillis(this.#time, { zone: this.#game.venue.timezone });
  }

  all(sort?: string): readonly string[] {
    const game = this.#game;
    if (sort === undefined) return (this.#players ??= playerNames(game));
    const version = nativeSortOf(game, sort) ? game.state : game.get(things);
    const known = this.#things.get(sort);
    const ids = known?.version === version ? known.ids : thingsOf(game, sort);
    this.#things.set(sort, { version, ids });
    return ids;
  }

  exists(member: string): boolean {
    return isThing(member) ? exists(this.#game, member) : (this.#seated ??= new Set(this.all())).has(member);
  }

  named(sort: string, name: string): readonly string[] {
    return thingsNamed(this.#game, name, sort);
  }

  neighboursOf(thing: string): readonly string[] {
    return neighboursOf(this.#game, thing);
  }

  personal(sort: string, players: readonly string[], on?: readonly string[]): string[] | undefined {
    const native = nativeSortOf(this.#game, sort);
    const others = on?.map(numberOfId) ?? [undefined];
    const numbers =
      native &&
      players.flatMap((player) =>
        others.flatMap((other) => native.heldBy?.(this.#game, player, other) ?? []),
      );
    return numbers && [...new Set(numbers)].map((number) => thingId(sort, number));
  }

  textOf(thing: string): string {
    return findNative(this.#game, thing)?.text ?? "";
  }

  measure(account: Account, gauge: Exclude<Gauge, { kind: "things" }>): number {
    if (gauge.kind === "attribute") return Number(this.attribute(account, gauge.attribute));
    if (account.kind === "player") return balanceOf(this.#game, account.player, gauge.resource);
    return fundBalance(this.#game, chestOf(account), gauge.resource);
  }

  startOf(gauge: Gauge, sort: string | undefined): number {
    const { law } = this.#game;
    if (gauge.kind === "attribute")
      return Number(attributeIn(law.vocabulary, gauge.attribute, sort)?.shape.start ?? 0);
    return gauge.kind === "resource" && !sort
      ? (law.get(startingAmount, gauge.resource)?.value.count ?? 0)
      : 0;
  }

  optionsOf(account: Account, name: string): readonly string[] {
    const shape = shapeOf(this.#game, memberOf(account), name);
    return shape?.kind === "choice" ? shape.options : [];
  }

  attribute(account: Account, name: string): Held {
    return attributeOf(this.#game, memberOf(account), name);
  }

  isConferred(player: string, status: string): boolean {
    return isConferred(this.#game, player, status);
  }

  definitionsOf(status: string, sort: string | undefined): readonly Condition[] {
    return definitionsNamed(this.#game.law, status).flatMap(({ value }) =>
      isKindOf(this.#game.law.vocabulary, sort, value.sort) ? (value.condition ?? []) : [],
    );
  }

  holderOf(title: string): string | Description | null {
    return this.#game.law.get(titleDefinition, title)?.value.who ?? holderOf(this.#game, title);
  }

  fact(name: string, player: string): boolean {
    return byName(exportsOf(this.#game.registry).facts, name).holds(this.#game, player);
  }

  objectsOf(fact: string, member: string): readonly string[] {
    return byName(exportsOf(this.#game.registry).facts, fact).objects?.(this.#game, member) ?? [];
  }

  figure(name: string): number {
    return byName(exportsOf(this.#game.registry).figures, name).of(this.#game);
  }

  whoDid(past: Omit<Member<Trait, "did">, "kind">, meter: Meter): readonly string[] {
    const players = this.#done.get(past) ?? whoDid(this.#game, past, meter, this.#today());
    this.#done.set(past, players);
    return players;
  }

  now(): { date: string; minute: number } {
    const today = this.#today();
    return { date: today.toISODate() ?? "", minute: today.hour * 60 + today.minute };
  }

  /** Null if it is past. */
  timeUntil(moment: Moment): number | null {
    const at = nextOnCalendar(moment, this.#game.time, this.#game);
    return at === Infinity ? null : at - this.#game.time;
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
