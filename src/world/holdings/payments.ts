/**
 * The one way to move value. What arrives is what left, unless a rule makes or destroys the difference, and then
 * the ledger names that rule. Whatever lets a rule act "instead" throws that rule's `Failure`.
 */

import { z } from "zod";
import type { Game } from "../../engine/game.ts";
import { defineHook } from "../../engine/hooks.ts";
import type { Entry } from "../../engine/law/law.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { defineEvent } from "../../engine/state.ts";
import { capitalise } from "../../english/inflection.ts";
import { bounded, LARGEST_NUMBER } from "../../language/run/fraction.ts";
import { accountOf, type Account, type Meter } from "../../language/run/scene.ts";
import { book, canAfford, heldBy, meansOf, spareOf } from "./books.ts";
import { barToHolding, roomFor } from "./caps.ts";
import { notePayment } from "./handovers.ts";
import { exchanging } from "./flows.ts";
import { balanceOf, type Grounds } from "../state/ledger.ts";
import { rationed, rationFor } from "./rations.ts";
import { saySum, sumSchema, type Sum } from "../state/sums.ts";

export { meansOf };

export interface Terms {
  readonly grounds: Grounds;
  readonly meter?: Meter;
  /** An order is above caps, rations and what rules would do instead. */
  readonly isOrder?: boolean;
  /** The sentences that have already had their say on the gain or loss that this replaces. */
  readonly applied?: readonly Entry[];
  /** Gathers what is lost in place of a payment, since that is what the payee gets. */
  readonly losses?: Sum[];
}

/** Does what a rule says happens instead of a gain, or a loss if the count is below 0, and gives that rule. */
export const insteadHook = defineHook<(play: Play, player: string, sum: Sum, terms: Terms) => Entry | null>();

function sayIntercepted({ player, sum, source }: { player: string; sum: Sum; source: string }): string {
  return `${capitalise(source)} says what ${player} gets in place of ${saySum(sum)}.`;
}

/** A rule destroyed a payment on its way. What it made in its place has lines of its own. */
export const paymentIntercepted = defineEvent({
  name: "payment-intercepted",
  schema: z.object({ player: z.string(), sum: sumSchema, source: z.string() }),
});

const negated = (sum: Sum): Sum => ({ ...sum, count: -sum.count });

function replaced(play: Play, account: Account, sum: Sum, terms: Terms): Entry | null {
  if (account.kind !== "player" || sum.count === 0 || terms.isOrder) return null;
  const [instead] = play.registry.at(insteadHook);
  return instead?.(play, account.player, sum, terms) ?? null;
}

function underCap(game: Game, account: Account, resource: string, { isOrder, meter }: Terms): number {
  const room = isOrder ? undefined : roomFor(game, account, resource, meter)?.room;
  return Math.min(room ?? Infinity, LARGEST_NUMBER - heldBy(game, account, resource));
}

/** The most that could arrive now. */
function roomIn(game: Game, account: Account, resource: string, terms: Terms): number {
  const ration =
    account.kind === "player" && !terms.isOrder ? rationFor(game, account.player, resource) : null;
  return Math.min(underCap(game, account, resource, terms), ration?.left ?? Infinity);
}

function receive(play: Play, account: Account, sum: Sum, terms: Terms): Entry | null {
  const instead = replaced(play, account, sum, terms);
  if (instead) return instead;
  const isRationed = account.kind === "player" && !terms.isOrder;
  book(play, account, isRationed ? rationed(play, account.player, sum) : sum, terms.grounds);
  return null;
}

/** The far end of a payment for which there is room. */
function arrive(play: Play, account: Account, sum: Sum, terms: Terms): void {
  const instead = receive(play, account, sum, terms);
  if (!instead || account.kind !== "player") return;
  const interception = { player: account.player, sum, source: instead.source };
  play.record(paymentIntercepted, interception, instead.rule);
  play.remark(sayIntercepted(interception));
}

/** A change that only a floor can stop: an adjustment, a starting amount, or one's own stake coming back. Gives the change that was made. */
export function decree(play: Play, account: Account, change: Sum, grounds: Grounds): number {
  return book(play, account, change, grounds);
}

/** Setting is no gain or loss, so only a floor or a cap bears on it. */
export function setHolding(play: Play, account: Account, { resource, count }: Sum, terms: Terms): void {
  const change = count - heldBy(play, account, resource);
  const room = change > 0 ? underCap(play, account, resource, terms) : 0;
  book(play, account, { resource, count: Math.min(change, room) }, terms.grounds);
}

/** Makes as much as caps and rations allow. False if they allow none of it. */
export function gain(play: Play, account: Account, sum: Sum, terms: Terms): boolean {
  if (sum.count === 0) return true;
  const mark = play.events.length;
  const count = Math.min(sum.count, underCap(play, account, sum.resource, terms));
  receive(play, account, { ...sum, count }, terms);
  return play.events.length > mark;
}

/** Destroys as much as a floor allows. */
export function lose(play: Play, account: Account, sum: Sum, terms: Terms): void {
  if (replaced(play, account, negated(sum), terms)) return;
  const count = -book(play, account, negated(sum), terms.grounds);
  terms.losses?.push({ ...sum, count });
}

/** Takes a price or a stake whole, into debt if there is no floor. False, with nothing taken, if it cannot. */
export function charge(play: Play, from: Account, price: Sum, grounds: Grounds): boolean {
  if (price.count > meansOf(play, from, price.resource)) return false;
  book(play, from, negated(price), grounds);
  return true;
}

/** Takes what a rule exacts, and gives how much of it left. */
function exact(play: Play, from: Account, sum: Sum, terms: Terms): number {
  const losses: Sum[] = [];
  lose(play, from, sum, { ...terms, losses });
  return losses.reduce((total, { resource, count }) => total + (resource === sum.resource ? count : 0), 0);
}

/**
 * A payment that a rule makes: `each` to every payee, while the payer has it and they have room. It is a loss to
 * the payer unless it is a price. False if it fell short.
 */
export function transfer(
  play: Play,
  { from, payees, each, isPrice }: { from: Account; payees: readonly Account[]; each: Sum; isPrice: boolean },
  terms: Terms,
): boolean {
  const { resource } = each;
  const shares = payees.map((to) => ({ to, count: Math.min(each.count, roomIn(play, to, resource, terms)) }));
  const due = { resource, count: bounded(shares.reduce((total, { count }) => total + BigInt(count), 0n)) };
  return exchanging(play, () => {
    const taken = isPrice ? -book(play, from, negated(due), terms.grounds) : exact(play, from, due, terms);
    let left = taken;
    for (const share of shares) {
      const count = Math.min(share.count, left);
      left -= count;
      arrive(play, share.to, { resource, count }, terms);
      notePayment(play, from, share.to, { resource, count });
    }
    return taken >= each.count * payees.length;
  });
}

/** Refuses a move that would put its player into debt. */
export function tooPoor(game: Game, player: string, cost: Sum): Verdict | null {
  if (canAfford(game, player, cost)) return null;
  const count = balanceOf(game, player, cost.resource);
  const kept = count - spareOf(game, player, cost.resource);
  return refused(
    `That takes ${saySum(cost)}, and you have ${saySum({ ...cost, count })}${kept > 0 ? ` and must keep ${kept}` : ""}.`,
  );
}

/** The same for a list, of which paying one part may break a coin that another needs. */
export function tooPoorForAll(play: Play, player: string, costs: readonly Sum[]): Verdict | null {
  const [first, ...others] = costs;
  if (!first) return null;
  const bar = tooPoor(play, player, first);
  if (bar || others.length === 0) return bar;
  return play.tentatively(
    () => {
      book(play, accountOf(player), negated(first), { reason: "", rule: null });
      return tooPoorForAll(play, player, others);
    },
    () => false,
  );
}

/** Refuses a move that would give an account more than its cap or its ration allows. */
export function barToReceiving(game: Game, to: Account, sum: Sum, mover: string): Verdict | null {
  const bar = barToHolding(game, to, sum, mover);
  if (bar || to.kind !== "player") return bar;
  const ration = rationFor(game, to.player, sum.resource);
  if (!ration || sum.count <= ration.left) return null;
  return refused(
    `${to.player === mover ? "You" : to.player} may gain only ${saySum({ ...sum, count: ration.left })} more for now, and that would be ${sum.count}.`,
    ration.by,
  );
}

/** Hands over all that a move has paid for, or refuses, leaving the move to undo the rest. */
export function deliver(play: Play, to: Account, sum: Sum, grounds: Grounds, mover: string): Verdict | null {
  const bar = barToReceiving(play, to, sum, mover);
  if (!bar) arrive(play, to, sum, { grounds });
  return bar;
}

/** Pays out what `from` staked earlier. What the payee has no room for goes back. */
export function payStake(play: Play, from: string, to: string, stake: Sum, grounds: Grounds): void {
  const [staker, payee] = [accountOf(from), accountOf(to)];
  const count = from === to ? 0 : Math.min(stake.count, roomIn(play, payee, stake.resource, { grounds }));
  const staked = { ...stake, account: staker, count: -count, balance: heldBy(play, staker, stake.resource) };
  // A stake must not be stranded by a rule that fails.
  const failure = play.whole(() =>
    exchanging(play, () => arrive(play, payee, { ...stake, count }, { grounds }), [staked]),
  );
  book(play, staker, { ...stake, count: stake.count - (failure ? 0 : count) }, grounds);
}

/** Collects debts as far as floors allow, and `tell`s what is left unpaid. No cap stops a creditor. */
export function repay(
  play: Play,
  { from, to, debts }: { from: string; to: string; debts: readonly Sum[] },
  grounds: Grounds,
  tell: (unpaid: Sum[]) => void,
): void {
  exchanging(play, () => {
    const parts = debts.map((debt) => ({ debt, paid: -book(play, accountOf(from), negated(debt), grounds) }));
    tell(parts.flatMap(({ debt, paid }) => (paid < debt.count ? { ...debt, count: debt.count - paid } : [])));
    for (const { debt, paid } of parts) book(play, accountOf(to), { ...debt, count: paid }, grounds);
  });
}
