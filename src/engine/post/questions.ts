/** What is worth saying of the part of a mail that will not be played. Ordinary discussion gets no mail. */

import { shorten } from "../../language/inflection.ts";
import { excerpt } from "../document.ts";
import type { Game } from "../game.ts";
import { defineHook } from "../hooks.ts";
import { isOver } from "../lifetime.ts";
import type { Play } from "../play.ts";
import { countWords, defers, disclaims, hedges, opensCondition } from "./cues.ts";
import { postFor } from "./guesses.ts";
import type { Setting } from "./hunch-model.ts";
import { hunchesIn, settingOf } from "./hunch.ts";
import {
  faintly,
  movesOf,
  TALK,
  unclear,
  type Hearing,
  type Hunch,
  type MoveType,
  type PlayerPost,
  type Post,
  type Remark,
  type Verdict,
} from "./move.ts";
import { isTooLate, rehearse } from "./play-move.ts";
import { readMoves } from "./read-moves.ts";

/** Below this, talk is not asked about even though it has the words of a move. */
const ODDS_TO_HEED = 0.3;
/** Above this, it is asked about even though it has none. It is lower where a move is likelier. */
const ODDS_TO_ASK: Record<Setting, number> = {
  vote: 0.5,
  voted: 0.4,
  own: 0.6,
  judge: 0.6,
  none: 0.72,
  after: 1,
};
/** Advice with no guess in it is of less use, and so needs more. */
const ODDS_TO_ADVISE = 0.7;
/** So short a reply, where a vote is awaited, is likely to be it. */
const MOST_WORDS_IN_AN_ANSWER = 8;
const MOST_HUNCHES = 3;

export function usageOf(type: MoveType, game: Game): readonly string[] {
  return [...new Set(type.usage?.(game) ?? type.examples)];
}

export function nearMiss({ game, post, talk }: Hearing, type: MoveType, { text }: Remark): Verdict {
  const usage = usageOf(type, game);
  if (usage.length === 0 || isTooLate(game, type) || (post.player === null && !type.decideForStranger))
    return TALK;
  const isPlan =
    hedges(text) || defers(text) || opensCondition(text) || talk.some((one) => disclaims(one.text));
  if (post.isPublic && isPlan) return TALK;
  const what = type.isPrivate ? "Your mail" : `"${shorten(text, 120)}"`;
  return {
    outcome: "unclear",
    isFaint: true,
    reason: `${what} looks like a move, but the bot cannot be sure of it, and so did nothing.`,
    advice: [
      `To ${type.purpose}, write it plainly and with no condition, like this:`,
      excerpt(usage.join("\n")),
    ],
  };
}

/** Nobody is asked to confirm what would then be refused. */
function vetted(play: Play, post: Post, doubt: Verdict): Verdict {
  if (doubt.outcome !== "unclear" || !doubt.guess) return doubt;
  const plain = postFor(doubt.guess, post, null);
  const { finds } = readMoves(play, plain);
  const bar =
    finds.length === 0 || post.player === null ? unclear(doubt.reason) : rehearse(play, finds, plain);
  if (!bar) return doubt;
  return doubt.isFaint ? TALK : bar;
}

/** A word for a player whose mail has no move, though its thread waits for one from them. */
export const nudgeHook = defineHook<(game: Game, post: PlayerPost) => Verdict | null>();

function nudges(game: Game, post: Post): Verdict[] {
  const { player } = post;
  if (player === null) return [];
  return game.registry.at(nudgeHook).flatMap((nudge) => nudge(game, { ...post, player }) ?? []);
}

/** What a hunch comes to: a guess at the move, or else how to make it. */
function voiced(hunch: Hunch, hearing: Hearing): Verdict[] {
  const { game, finds } = hearing;
  const type = movesOf(game.registry).all.find(({ hunches }) => hunches?.[hunch.intent]);
  // Beside a move, more talk of its kind is most likely its reason.
  if (!type || (!type.situate && finds.some((find) => find.type === type))) return [];
  const guesses = type.hunches?.[hunch.intent]?.(hunch, hearing);
  if (!guesses) return hunch.odds > ODDS_TO_ADVISE ? [nearMiss(hearing, type, hunch.remark)] : [];
  return guesses.map((guess) => faintly("That might be a move, or only talk.", guess));
}

export function isFaint(verdict: Verdict | null): boolean {
  return verdict?.outcome === "unclear" && verdict.isFaint === true;
}

function hasGuess(verdict: Verdict): boolean {
  return verdict.outcome !== "unclear" || verdict.guess !== undefined;
}

/** The part of a mail that will not be played. */
interface Remainder {
  /** Of the moves that were read or nearly read. */
  readonly doubts: readonly Verdict[];
  /** All that may be talk. */
  readonly unsure: readonly Remark[];
  /** The model knows the common moves only, so it is no judge of a mail that may hold another. */
  readonly isBeyondHunches: boolean;
  readonly hasMoves: boolean;
}

export function worthAsking(
  play: Play,
  hearing: Hearing,
  { doubts, unsure, isBeyondHunches, hasMoves }: Remainder,
): Verdict[] {
  const { post, talk } = hearing;
  const hunches = hunchesIn(unsure, hearing);
  // A question costs no letter beside a move, and a vote left standing against its voter's wish is a miscount.
  const setting = settingOf(hearing);
  const isFree = hasMoves || !post.isPublic || setting === "voted";
  const isShort = countWords(post.words) <= MOST_WORDS_IN_AN_ANSWER && !hearing.parts[0]?.isAnswer;
  // A ruling speaks of the case, where talk speaks of its judge.
  const isAwaited =
    (setting === "judge" && !/\b(I|me|you)\b/i.test(post.words)) || (setting === "vote" && isShort);
  const isHeeded = isFree || isAwaited || isBeyondHunches || (hunches[0]?.odds ?? 0) >= ODDS_TO_HEED;
  const sifted = (verdicts: readonly Verdict[]): Verdict[] =>
    verdicts
      .filter((verdict) => isHeeded || !isFaint(verdict))
      .map((verdict) => vetted(play, post, verdict))
      .filter(({ outcome }) => outcome !== "ignored");

  const overheard =
    talk.length === 0 ? [] : movesOf(play.registry).all.flatMap((type) => type.overhear?.(hearing) ?? []);
  const answers = overheard.filter(({ outcome }) => outcome === "answered");
  const stated = sifted([...doubts, ...overheard.filter((verdict) => !answers.includes(verdict))]);
  if (stated.some(hasGuess) || (hasMoves && answers.length > 0) || post.player === null || isOver(play))
    return [...answers, ...stated];
  const nudged = hasMoves || answers.length > 0 ? [] : sifted(nudges(play, post)).slice(0, 1);
  const suspected = hunches
    .filter(
      ({ odds }) => stated.every(isFaint) && odds > (stated.length > 0 ? ODDS_TO_HEED : ODDS_TO_ASK[setting]),
    )
    .slice(0, MOST_HUNCHES)
    .map((hunch) => sifted(voiced(hunch, hearing)));
  const options = [stated, nudged, ...suspected].filter(({ length }) => length > 0);
  return [...answers, ...(options.find((option) => option.some(hasGuess)) ?? options[0] ?? [])];
}
