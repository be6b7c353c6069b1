/** Writing in the ledger, with floors and change-making. All else moves value through payments.ts. */

import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { sightOf } from "../../engine/sight.ts";
import { quantity } from "../../english/inflection.ts";
import { LARGEST_NUMBER } from "../../language/run/fraction.ts";
import { isThing } from "../../language/syntax/things.ts";
import { marksOn } from "../scene/limits.ts";
import { labelOf } from "../state/things.ts";
import { roomFor } from "./caps.ts";
import { automaticConversion, breaking, exchangeRate } from "../state/exchange.ts";
import { balanceOf, holdingChanged, sayLine, type Grounds } from "../state/ledger.ts";
import type { Sum } from "../state/sums.ts";
import type { Account } from "../../language/run/scene.ts";
import { chestOf } from "../scene/scene.ts";
import { fundBalance, fundChanged, sayHolder } from "../state/funds.ts";

/** The least that a loss may leave them, if a rule says. */
function floorOf(game: Game, player: string, resource: string): number {
  return Math.max(-Infinity, ...marksOn(game, player, resource, "below"));
}

/** What they hold that is neither debt nor kept by a floor. */
export function spareOf(game: Game, player: string, resource: string): number {
  return balanceOf(game, player, resource) - Math.max(0, floorOf(game, player, resource));
}

function write(
  play: Play,
  player: string,
  resource: string,
  wanted: number,
  { rule, isChange, ...why }: Grounds,
): number {
  const before = balanceOf(play, player, resource);
  const lowest = Math.max(-LARGEST_NUMBER, Math.min(floorOf(play, player, resource), before));
  const balance = Math.max(lowest, Math.min(LARGEST_NUMBER, before + wanted));
  if (balance === before) return 0;
  const line = { player, resource, change: balance - before, balance, ...why };
  play.record(holdingChanged, line, rule);
  if (!why.isOpening && !isChange) play.remark(sayLine(line));
  return line.change;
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
  const whole = Math.min(Math.floor(spareOf(play, player, resource) / rate), room ?? Infinity);
  if (whole < 1 || balance < limit || (balance === limit && when === "exceed")) return;
  const grounds = { reason: `converted, ${provision.source}`, rule: provision.rule, isChange: true };
  play.remark(
    `${quantity(whole * rate, resource)} of ${player}'s become ${quantity(whole, to.resource)} (${provision.source}).`,
  );
  write(play, player, resource, -whole * rate, grounds);
  credit(play, player, { count: whole, resource: to.resource }, grounds);
}

function credit(play: Play, player: string, { count, resource }: Sum, grounds: Grounds): number {
  const shortfall = -(spareOf(play, player, resource) + count);
  const source = count < 0 && shortfall > 0 ? breakable(play, resource) : undefined;
  if (source) {
    const wanted = Math.ceil(shortfall / source.rate);
    const broken = Math.min(wanted, meansOf(play, { kind: "player", player }, source.large));
    const change = { reason: "broken to make change", rule: source.rule, isChange: true };
    if (broken > 0)
      play.remark(
        `${player} breaks ${quantity(broken, source.large)} into ${quantity(broken * source.rate, resource)}.`,
      );
    credit(play, player, { count: -broken, resource: source.large }, change);
    write(play, player, resource, broken * source.rate, change);
  }
  const change = write(play, player, resource, count, grounds);
  convertSurplus(play, player, resource);
  return change;
}

/** Adds to a holding, or with a count below 0 takes from it, and gives the change that was really made. */
export function book(play: Play, account: Account, sum: Sum, grounds: Grounds): number {
  if (account.kind === "player") return credit(play, account.player, sum, grounds);
  const before = heldBy(play, account, sum.resource);
  changeFund(play, chestOf(account), sum, grounds);
  return heldBy(play, account, sum.resource) - before;
}

export function heldBy(game: Game, account: Account, resource: string): number {
  return account.kind === "player"
    ? balanceOf(game, account.player, resource)
    : fundBalance(game, chestOf(account), resource);
}

/** The most that can be taken. A player with no floor pays into debt, but a fund or a thing pays only what it has. */
export function meansOf(game: Game, account: Account, resource: string): number {
  const held = heldBy(game, account, resource);
  if (account.kind !== "player") return held;
  const floor = floorOf(game, account.player, resource);
  if (floor === -Infinity) return Infinity;
  const source = breakable(game, resource);
  return Math.max(0, held - floor + (source ? meansOf(game, account, source.large) * source.rate : 0));
}

/** Whether a player can pay without going into debt. */
export function canAfford(game: Game, player: string, { count, resource }: Sum): boolean {
  const shortfall = count - spareOf(game, player, resource);
  if (shortfall <= 0 || count === 0) return true;
  const source = breakable(game, resource);
  return (
    source !== undefined &&
    canAfford(game, player, { count: Math.ceil(shortfall / source.rate), resource: source.large })
  );
}

function changeFund(
  play: Play,
  fund: string,
  { resource, count }: Sum,
  { rule, reason, cause }: Grounds,
): void {
  const before = fundBalance(play, fund, resource);
  const balance = Math.max(0, Math.min(LARGEST_NUMBER, before + count));
  if (balance === before) return;
  const holder = { fund, ...(isThing(fund) && { label: labelOf(play, fund) }) };
  const line = { ...holder, resource, change: balance - before, balance, reason, ...(cause && { cause }) };
  play.record(fundChanged, line, rule);
  play.disclose(sightOf(play, { holder: fund }), sayLine({ ...line, player: sayHolder(line) }));
}
