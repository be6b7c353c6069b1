/** What is worth saying of the part of a mail that will not be played. Ordinary discussion gets no mail. */

import { z } from "zod";
import { shorten } from "../english/inflection.ts";
import { excerpt } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { defineHook } from "../engine/hooks.ts";
import { isOver } from "../engine/lifetime.ts";
import type { Play } from "../engine/play.ts";
import { sealed } from "../engine/sight.ts";
import { defineEvent } from "../engine/state.ts";
import { defers, disclaims, hasLink, hedges, opensCondition } from "./cues.ts";
import { postFor } from "./guesses.ts";
import {
  movesOf,
  TALK,
  unclear,
  type Hearing,
  type MoveType,
  type PlayerPost,
  type Post,
  type Remark,
  type Verdict,
} from "../engine/move.ts";
import { isTooLate, rehearse } from "./play-move.ts";
import { readMoves } from "./read-moves.ts";

export function usageOf(type: MoveType, game: Game): readonly string[] {
  return [...new Set(type.usage?.(game) ?? type.examples)];
}

export function nearMiss({ game, post, talk }: Hearing, type: MoveType, { text, part }: Remark): Verdict {
  const usage = usageOf(type, game);
  if (usage.length === 0 || isTooLate(game, type) || (post.player === null && !type.decideForStranger))
    return TALK;
  const isPlan =
    hedges(text) || defers(text) || opensCondition(text) || talk.some((one) => disclaims(one.text));
  if (post.isPublic && (isPlan || (hasLink(part.text) && !/^I\b/.test(text)))) return TALK;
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

export const talkQueried = defineEvent({
  name: "talk-queried",
  schema: z.object({ topic: z.string(), player: z.string() }),
  key: ({ topic, player }) => `${topic} ${player}`,
  unsealed: sealed,
});

/** Notes which of the questions that are being put to a player are about mere talk. */
export function noteQueriedTalk(play: Play, { player }: Post, doubts: readonly Verdict[]): void {
  const topics = doubts.flatMap((doubt) => (doubt.outcome === "unclear" && doubt.talkOn) || []);
  if (player !== null) for (const topic of new Set(topics)) play.record(talkQueried, { topic, player });
}

function wasQueried({ world }: Game, topic: string, { player }: Post): boolean {
  return world.archive.find(talkQueried, { key: `${topic} ${player}`, limit: 1 }).length > 0;
}

/** Nobody is asked twice about their talk, or asked to confirm what would then be refused. */
function vetted(play: Play, post: Post, doubt: Verdict): Verdict {
  if (doubt.outcome === "unclear" && doubt.talkOn && wasQueried(play, doubt.talkOn, post)) return TALK;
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

function hasGuess(verdict: Verdict): boolean {
  return verdict.outcome !== "unclear" || verdict.guess !== undefined;
}

/** `doubts` are of the moves that were read or nearly read. */
export function worthAsking(
  play: Play,
  hearing: Hearing,
  doubts: readonly Verdict[],
  hasMoves: boolean,
): Verdict[] {
  const { post, talk } = hearing;
  const sifted = (verdicts: readonly Verdict[]): Verdict[] =>
    verdicts.map((verdict) => vetted(play, post, verdict)).filter(({ outcome }) => outcome !== "ignored");

  const overheard =
    talk.length === 0 ? [] : movesOf(play.registry).all.flatMap((type) => type.overhear?.(hearing) ?? []);
  const answers = overheard.filter(({ outcome }) => outcome === "answered");
  const stated = sifted([...doubts, ...overheard.filter((verdict) => !answers.includes(verdict))]);
  if (stated.some(hasGuess) || hasMoves || answers.length > 0 || isOver(play)) return [...answers, ...stated];
  const nudged = sifted(nudges(play, post)).slice(0, 1);
  return stated.length === 0 || nudged.some(hasGuess) ? nudged : stated;
}
