/** A trial is of the draft and not of anyone's purse, so a player who is short for a move is given what it takes. */

import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { isEvent } from "../../engine/state.ts";
import { plural } from "../../english/inflection.ts";
import { tokenize } from "../../english/tokens.ts";
import type { PostResult } from "../../hearing/play-post.ts";
import { accountOf } from "../../language/run/scene.ts";
import { auctions, bidMade } from "../../world/auctions/auction.ts";
import { decree, tooPoor } from "../../world/holdings/payments.ts";
import { balanceOf } from "../../world/state/ledger.ts";
import type { Sum } from "../../world/state/sums.ts";
import type { Scratch } from "./scratch.ts";

/** The smallest that will do is taken, since a fortune could meet a cap or win the game. */
const ROUND_SUMS = [1, 10, 100, 1000, 10_000, 100_000].flatMap((unit) => [unit, 2 * unit, 5 * unit]);
const MOST_REHEARSALS = 24;
const LONGEST_REFUSAL = 200;

export interface Made {
  readonly result: PostResult;
  readonly play: Play;
}

function wordsOf(text: string): string {
  return ` ${tokenize(text, LONGEST_REFUSAL)
    .map(({ word }) => word)
    .join(" ")} `;
}

/** Any mechanic or rule may refuse for want of something. All that they have in common is that they name it. */
function resourcesNamedIn({ law }: Game, words: string): string[] {
  const said = wordsOf(words);
  return law
    .namesOf("resource")
    .filter((name) => [name, plural(name)].some((form) => said.includes(wordsOf(form))));
}

/** A bid is taken whether or not it can be paid, and passed over at the close. */
function unpaidBids(play: Play, player: string): string[] {
  return play.events.flatMap((event) => {
    if (!isEvent(bidMade, event)) return [];
    const resource = play.get(auctions).open.get(event.data.number)?.currency;
    return resource !== undefined && tooPoor(play, player, { resource, count: event.data.amount })
      ? resource
      : [];
  });
}

/** Brings each holding up to its sum. As with what a player starts with, that is no gain and no news. */
export function stake(copy: Scratch, player: string, purse: readonly Sum[]): void {
  if (purse.length === 0) return;
  copy.decide((play) => {
    for (const { resource, count } of purse) {
      const more = { resource, count: count - balanceOf(play, player, resource) };
      decree(play, accountOf(player), more, { reason: "the trial's stake", rule: null, isOpening: true });
    }
  });
}

/** What a player must hold for a move to be made. Empty if they have enough, or if no stake would help. */
export function purseFor(scratch: Scratch, player: string, make: (copy: Scratch) => Made): Sum[] {
  const purse = new Map<string, Sum>();
  for (let tries = 0; tries < MOST_REHEARSALS; tries += 1) {
    const copy = scratch.fork();
    stake(copy, player, [...purse.values()]);
    const { result, play } = make(copy);
    const isRefused = result.outcome === "refused";
    const wanted = isRefused ? resourcesNamedIn(play, result.reason) : unpaidBids(play, player);
    if (!isRefused && wanted.length === 0) return [...purse.values()];
    const raised = wanted.flatMap((resource) => {
      const held = purse.get(resource)?.count ?? balanceOf(scratch.game, player, resource);
      const count = ROUND_SUMS.find((sum) => sum > held);
      return count === undefined ? [] : { resource, count };
    });
    if (raised.length === 0) break;
    for (const sum of raised) purse.set(sum.resource, sum);
  }
  return [];
}
