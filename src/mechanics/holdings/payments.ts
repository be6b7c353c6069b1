import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/post/move.ts";
import { quantity } from "../../language/inflection.ts";
import { LARGEST_NUMBER } from "../../program/run/fraction.ts";
import { roomFor } from "./caps.ts";
import { automaticConversion, breaking, exchangeRate } from "./exchange.ts";
import { balanceOf, holdingChanged, sayLine, type Grounds } from "./ledger.ts";
import { floor } from "./resources.ts";
import { saySum, type Sum } from "./sums.ts";

function write(
  play: Play,
  player: string,
  resource: string,
  wanted: number,
  { rule, isChange, ...why }: Grounds,
): void {
  const before = balanceOf(play, player, resource);
  const lowest = play.law.get(floor, resource) ? Math.min(0, before) : -LARGEST_NUMBER;
  const balance = Math.max(lowest, Math.min(LARGEST_NUMBER, before + wanted));
  if (balance === before) return;
  const line = { player, resource, change: balance - before, balance, ...why };
  play.record(holdingChanged, line, rule);
  if (!why.isOpening && !isChange) play.remark(sayLine(line));
}

/** How many of `small` one `large` is worth, if a rule says. */
function rateOf(game: Game, large: string, small: string): number | undefined {
  const worth = game.law.get(exchangeRate, large)?.value.worth;
  return worth?.resource === small ? worth.count : undefined;
}

/** The larger resource that is broken to pay in this one, if any. */
function breakable(
  game: Game,
  resource: string,
): { large: string; rate: number; rule: number | null } | undefined {
  const provision = game.law.get(breaking, resource);
  const rate = provision && rateOf(game, provision.value.from.resource, resource);
  return provision && rate ? { large: provision.value.from.resource, rate, rule: provision.rule } : undefined;
}

export function convertSurplus(play: Play, player: string, resource: string): void {
  const provision = play.law.get(automaticConversion, resource);
  const rate = provision && rateOf(play, provision.value.to.resource, resource);
  if (!provision || !rate) return;
  const { to, when, limit = rate } = provision.value;
  const balance = balanceOf(play, player, resource);
  const room = balance < rate ? 0 : roomFor(play, { kind: "player", player }, to.resource)?.room;
  const whole = Math.min(Math.floor(balance / rate), room ?? Infinity);
  if (whole < 1 || balance < limit || (balance === limit && when === "exceed")) return;
  const grounds = { reason: `converted, ${provision.source}`, rule: provision.rule, isChange: true };
  play.remark(
    `${quantity(whole * rate, resource)} of ${player}'s become ${quantity(whole, to.resource)} (${provision.source}).`,
  );
  write(play, player, resource, -whole * rate, grounds);
  credit(play, player, { count: whole, resource: to.resource }, grounds);
}

/** Adds to a holding, or with a negative count takes from it, into debt if need be. */
export function credit(play: Play, player: string, { count, resource }: Sum, grounds: Grounds): void {
  const shortfall = -(balanceOf(play, player, resource) + count);
  const source = count < 0 && shortfall > 0 ? breakable(play, resource) : undefined;
  if (source) {
    const wanted = Math.ceil(shortfall / source.rate);
    const broken = play.law.get(floor, source.large)
      ? Math.min(wanted, Math.max(0, balanceOf(play, player, source.large)))
      : wanted;
    const change = { reason: "broken to make change", rule: source.rule, isChange: true };
    if (broken > 0)
      play.remark(
        `${player} breaks ${quantity(broken, source.large)} into ${quantity(broken * source.rate, resource)}.`,
      );
    credit(play, player, { count: -broken, resource: source.large }, change);
    write(play, player, resource, broken * source.rate, change);
  }
  write(play, player, resource, count, grounds);
  convertSurplus(play, player, resource);
}

export function debit(play: Play, player: string, { count, resource }: Sum, grounds: Grounds): void {
  credit(play, player, { count: -count, resource }, grounds);
}

/** Whether a player can pay without going into debt. */
function canAfford(game: Game, player: string, { count, resource }: Sum): boolean {
  const shortfall = count - balanceOf(game, player, resource);
  if (shortfall <= 0 || count === 0) return true;
  const source = breakable(game, resource);
  return (
    source !== undefined &&
    canAfford(game, player, { count: Math.ceil(shortfall / source.rate), resource: source.large })
  );
}

export function tooPoor(game: Game, player: string, cost: Sum): Verdict | null {
  if (canAfford(game, player, cost)) return null;
  return refused(
    `That takes ${saySum(cost)}, and you have ${saySum({ ...cost, count: balanceOf(game, player, cost.resource) })}.`,
  );
}
