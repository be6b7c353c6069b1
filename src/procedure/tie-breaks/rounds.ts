import { list, type Block, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { defineSetting } from "../../engine/law/setting.ts";
import * as slot from "../../engine/law/slots.ts";
import type { Play } from "../../engine/play.ts";
import { defineWindow, type WindowType } from "../../engine/time/windows.ts";
import { capitalise, joinWords } from "../../english/inflection.ts";
import { MAY_NOT } from "../../english/words.ts";
import { findBallot, isOpen, sayBallot, type OpenBallot } from "../ballots/ballot.ts";
import { countVotes, sideOf } from "../ballots/count.ts";
import { abandonBallot, breakTie } from "../ballots/lifecycle.ts";
import { subjectOf, tallyTable } from "../ballots/wording.ts";
import { pickAtRandom } from "../../world/dice/cup.ts";
import { holderOf } from "../../world/state/seats.ts";
import {
  beats,
  commit,
  contestEnded,
  contests,
  roundBegan,
  saltFor,
  SHAPES,
  throwsRevealed,
  topicOfContest,
  type Contest,
  type Shape,
  type Side,
} from "./contest.ts";

export const barredChampion = defineSetting({
  name: "barred-champion",
  slots: { position: slot.position },
  wordings: [`the {position} ((${MAY_NOT}) be|is never) a champion`],
  examples: ["The Treasurer cannot be a champion."],
  says: "The {position} does not throw in a tie-break.",
  addsUp: true,
});

export function tiedBallot(game: Game, id: number): OpenBallot | undefined {
  const ballot = findBallot(game, id);
  return ballot && isOpen(ballot) && ballot.tie ? ballot : undefined;
}

function saySide(side: string): string {
  return side === "for" || side === "against" ? side.toUpperCase() : side;
}

/** "Bo or Cy (AGAINST)"; a candidate who is their own champion is named once. */
export function sayThrowers(side: string, players: readonly string[]): string {
  const who = joinWords(players, "or") || "the bot's dice";
  if (who === side) return who;
  return `${who} (${saySide(side) === side ? `for ${side}` : saySide(side)})`;
}

function call(game: Game, ballot: OpenBallot, blocks: Block[]): Notice {
  const subject = subjectOf("Tie-break", ballot);
  const replies = SHAPES.map((shape) => ({
    label: capitalise(shape),
    subject: `Re: ${subject}`,
    body: `I throw ${shape}.`,
    isPrivate: true,
  }));
  const how = `Send "I throw rock.", "I throw paper." or "I throw scissors." to ${game.venue.addresses.bot} alone, ${throwing.sayDeadline(game, String(ballot.id))}. The first to throw for a side is its champion, and the bot's dice throw for a side that is silent.`;
  return {
    topic: topicOfContest({ ballot: ballot.id }),
    subject,
    wantsPrivateReplies: true,
    blocks: [...blocks, how, { kind: "replies", replies }],
  };
}

export const throwing: WindowType = defineWindow({
  name: "throwing",
  abandon: abandonBallot,
  expire(play, key) {
    const contest = play.get(contests).get(Number(key));
    if (contest) showHands(play, contest);
  },
  remind(play, key) {
    const [contest, ballot] = [play.get(contests).get(Number(key)), tiedBallot(play, Number(key))];
    if (!contest || !ballot) return;
    for (const player of contest.sides.flatMap(({ sealed, eligible }) => (sealed ? [] : eligible))) {
      const notice = call(play, ballot, [
        `Your side has not thrown in the tie-break of ${sayBallot(ballot)}.`,
      ]);
      play.tell({ player }, { ...notice, subject: subjectOf("Reminder to throw for", ballot) });
    }
  },
});

function beginRound(
  play: Play,
  ballot: OpenBallot,
  round: number,
  sides: Omit<Side, "sealed">[],
  lead: Block[],
): void {
  play.record(roundBegan, { ballot: ballot.id, round, sides }, ballot.procedure.tieBreak?.rule ?? null);
  if (sides.every(({ eligible }) => eligible.length === 0)) return;
  const window = throwing.open(play, String(ballot.id), ballot.procedure.length);
  const champions = sides.map(({ side, eligible }) => capitalise(sayThrowers(side, eligible)));
  play.announce({ ...call(play, ballot, [...lead, "To throw:", ...list(champions)]), windows: [window] });
}

export function beginTieBreak(play: Play, { id, sides }: { id: number; sides: string[] }): void {
  const ballot = tiedBallot(play, id);
  const terms = ballot?.procedure.tieBreak;
  if (!ballot || !terms) return;
  if (terms.method === "dice") {
    const winner = pickAtRandom(play, sides, "a tie-break", terms.rule) ?? "";
    return breakTie(
      play,
      ballot,
      winner,
      `The vote was tied, and the bot's dice chose ${saySide(winner)} (${terms.source}).`,
    );
  }
  const barred = play.law.all(barredChampion).map(({ value }) => holderOf(play, value.position));
  const votes = countVotes(ballot);
  const teams = sides.map((side) => ({
    side,
    eligible: votes.flatMap((vote) =>
      sideOf(vote) === side && !barred.includes(vote.player) ? [vote.player] : [],
    ),
  }));
  // A tie that a leaver has left standing starts afresh, but a round's salts must never serve twice.
  const round = (play.get(contests).get(id)?.round ?? 0) + 1;
  beginRound(play, ballot, round, teams, [
    `${capitalise(sayBallot(ballot))} is tied, and goes to Rock Paper Scissors (${terms.source}).`,
    tallyTable(ballot, votes, true),
  ]);
}

function handOf(
  play: Play,
  contest: Contest,
  { side, sealed }: Side,
): { side: string; player: string | null; shape: Shape; salt: string | null } {
  const salt = sealed && saltFor(play, contest, sealed.player);
  const thrown = SHAPES.find((shape) => salt !== null && commit(salt, shape) === sealed?.commitment);
  return {
    side,
    player: sealed?.player ?? null,
    salt,
    shape: thrown ?? pickAtRandom(play, SHAPES, `a throw for ${saySide(side)}`, null) ?? "rock",
  };
}

export function endContest(play: Play, id: number): void {
  throwing.close(play, String(id));
  play.record(contestEnded, { ballot: id });
}

/** With all three shapes thrown each is beaten, so that too is a draw. */
export function showHands(play: Play, contest: Contest): void {
  const ballot = tiedBallot(play, contest.ballot);
  if (!ballot) return;
  const throws = contest.sides.map((side) => handOf(play, contest, side));
  play.record(throwsRevealed, { ballot: ballot.id, throws });
  const unbeaten = throws.filter(({ shape }) => !throws.some((other) => beats(other.shape, shape)));
  const left = unbeaten.length === 0 ? throws : unbeaten;
  const hands = joinWords(
    throws.map(
      ({ side, player, shape }) => `${sayThrowers(side, player === null ? [] : [player])} threw ${shape}`,
    ),
  );
  const [winner, rival] = left;
  if (winner && !rival) {
    endContest(play, ballot.id);
    return breakTie(
      play,
      ballot,
      winner.side,
      `The vote was tied. In the tie-break (${ballot.procedure.tieBreak?.source}), ${hands}.`,
    );
  }
  throwing.close(play, String(ballot.id));
  const sides = left.map(({ side, player }) => ({ side, eligible: player === null ? [] : [player] }));
  beginRound(play, ballot, contest.round + 1, sides, [
    `No winner yet in the tie-break of ${sayBallot(ballot)}: ${hands}. Throw again.`,
  ]);
}
