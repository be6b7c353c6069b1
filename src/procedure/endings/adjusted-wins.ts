import { z } from "zod";
import { list } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { isPlayer } from "../../engine/roster.ts";
import type { Result } from "../ballots/ballot.ts";
import { MAJORITY_OF_PLAYERS } from "../ballots/bar.ts";
import { defineBallotKind, putMotion } from "../ballots/kind.ts";
import { goalMet, type Win } from "../../world/goals/goals.ts";
import {
  adjustmentSchema,
  forget,
  keyOf,
  sayAdjustment,
  unconfirmedAdjustments,
  undo,
  type Adjustment,
} from "./unconfirmed.ts";

const doubtSchema = z.object({ player: z.string(), adjustments: z.array(adjustmentSchema) });
type Doubt = z.infer<typeof doubtSchema>;

/** Without this vote, an officer could hand anyone the game. */
export const doubtfulWins = defineBallotKind({
  name: "win-by-adjustment",
  noun: "Motion",
  schema: doubtSchema,
});

function winsWithout(
  play: Play,
  player: string,
  among: readonly string[],
  undone: readonly Adjustment[],
): boolean {
  const suppose = (): boolean => {
    for (const adjustment of undone) undo(play, adjustment, "supposed");
    return goalMet(play, among)?.winners.includes(player) ?? false;
  };
  return play.tentatively(suppose, () => false);
}

/** What a win rests on: all the winner's own adjustments, and of other players' only those that it needs. */
function propsOf(play: Play, player: string, among: readonly string[]): Adjustment[] {
  const all = unconfirmedAdjustments(play);
  const own = all.filter((adjustment) => adjustment.player === player);
  if (!winsWithout(play, player, among, own)) return own;
  if (winsWithout(play, player, among, all)) return [];
  return all.reduce((needed, adjustment) => {
    const fewer = needed.filter((other) => other !== adjustment);
    return own.includes(adjustment) || winsWithout(play, player, among, fewer) ? needed : fewer;
  }, all);
}

function question(play: Play, doubt: Doubt): void {
  const { player, adjustments } = doubt;
  putMotion(play, doubtfulWins, {
    name: `Confirm ${player}'s win`,
    party: player,
    matter: doubt,
    toPass: { bar: MAJORITY_OF_PLAYERS, rule: null, source: "as for any win by adjustment" },
    lead: `An officer's adjustments would win ${player} the game. They stand only if the players confirm them.`,
    about: ["If this is not carried, these are undone:", ...list(adjustments.map(sayAdjustment))],
  });
}

/** A win that owes nothing to unconfirmed adjustments. Failing one, each that does is put to the vote. */
export function winOrQuestion(play: Play, contenders: readonly string[]): Win | null {
  const doubts: Doubt[] = [];
  const voting = doubtfulWins.live(play).map(({ matter }) => matter);
  for (;;) {
    const doubted = new Set([...voting, ...doubts].map(({ player }) => player));
    const among = contenders.filter((who) => !doubted.has(who));
    const win = goalMet(play, among);
    if (!win || win.winners.length === 0) break;
    const claims = win.winners.map((player) => ({ player, adjustments: propsOf(play, player, among) }));
    const winners = claims.flatMap(({ player, adjustments }) => (adjustments.length === 0 ? [player] : []));
    if (winners.length > 0) return { ...win, winners };
    doubts.push(...claims);
  }
  for (const doubt of doubts) question(play, doubt);
  return null;
}

function concerns({ player, adjustments }: Doubt, who: string | null): boolean {
  return player === who || adjustments.some((adjustment) => adjustment.player === who);
}

/** The vote is on exact sums, so they stand still until it is over. */
export function objectToTopUp(game: Game, { who }: { who: string | null }): Verdict | null {
  const doubt = doubtfulWins.live(game).find(({ matter }) => concerns(matter, who));
  return doubt
    ? refused(
        `The players are voting on ${doubt.matter.player}'s win. Adjust ${who ?? "the game"} again once that is decided.`,
      )
    : null;
}

export function dropMootWins(play: Play): void {
  doubtfulWins.lapseMoot(play, ({ player }) => {
    if (!isPlayer(play, player)) return `${player} has left the game`;
    return goalMet(play, [player]) ? null : `${player} no longer has enough to win`;
  });
}

export function decideWin(play: Play, { player, adjustments }: Doubt, { outcome, number }: Result): void {
  // They stay unconfirmed, should they come to matter again.
  if (outcome === "lapsed" && !goalMet(play, [player])) return;
  // Another vote may have settled some of them meanwhile.
  const open = unconfirmedAdjustments(play).filter((one) =>
    adjustments.some((voted) => keyOf(one) === keyOf(voted)),
  );
  if (outcome !== "passed")
    for (const adjustment of open) undo(play, adjustment, `adjustment undone, motion #${number}`);
  forget(play, open);
}
