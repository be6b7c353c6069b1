/** What is worth saying of the part of a mail that will not be played. Ordinary discussion gets no mail. */

import { z } from "zod";
import { excerpt } from "../engine/document.ts";
import type { Game } from "../engine/game.ts";
import { isOver } from "../engine/lifetime.ts";
import { TALK, unclear, type Post } from "../engine/move.ts";
import type { Play } from "../engine/play.ts";
import { sealed } from "../engine/sight.ts";
import { defineEvent } from "../engine/state.ts";
import { usageOf, type MoveEntry } from "../engine/wording.ts";
import { shorten } from "../english/inflection.ts";
import { nudgesFor } from "./doubts/nudges.ts";
import { overhearHook, type Doubt } from "./finds/doubt.ts";
import type { Hearing, Utterance } from "./finds/find.ts";
import { postFor } from "./finds/queries.ts";
import { isTooLate, rehearse } from "./play-move.ts";
import { readMoves } from "./reading/read-moves.ts";
import { defers, disclaims, hasLink, hedges, opensCondition } from "./text/markers.ts";
import { overhearVotes } from "./votes/talk.ts";

export function nearMiss({ game, post, talk }: Hearing, type: MoveEntry, { text, part }: Utterance): Doubt {
  const usage = usageOf(type, game);
  if (usage.length === 0 || isTooLate(game, type) || (post.player === null && !type.decideForStranger))
    return TALK;
  const isPlan =
    hedges(text) || defers(text) || opensCondition(text) || talk.some((one) => disclaims(one.text));
  if (post.isPublic && (isPlan || (hasLink(part.text) && !/^I\b/.test(text)))) return TALK;
  const what = type.wording.isPrivate ? "Your mail" : `"${shorten(text, 120)}"`;
  return {
    outcome: "unclear",
    isFaint: true,
    reason: `${what} looks like a move, but the bot cannot be sure of it, and so did nothing.`,
    advice: [
      `To ${type.wording.purpose}, write it plainly and with no condition, like this:`,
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

/** Notes which of the queries that are being put to a player are about mere talk. */
export function noteQueriedTalk(play: Play, { player }: Post, doubts: readonly Doubt[]): void {
  const topics = doubts.flatMap((doubt) => (doubt.outcome === "unclear" && doubt.talkOn) || []);
  if (player !== null) for (const topic of new Set(topics)) play.record(talkQueried, { topic, player });
}

function wasQueried({ venue }: Game, topic: string, { player }: Post): boolean {
  return venue.archive.find(talkQueried, { key: `${topic} ${player}`, limit: 1 }).length > 0;
}

/** Nobody is asked twice about their talk, or asked to confirm what would then be refused. */
function vetted(play: Play, post: Post, doubt: Doubt): Doubt {
  if (doubt.outcome === "unclear" && doubt.talkOn && wasQueried(play, doubt.talkOn, post)) return TALK;
  if (doubt.outcome !== "unclear" || !doubt.guess) return doubt;
  const plain = postFor(doubt.guess, post, null);
  const { finds } = readMoves(play, plain);
  const bar =
    finds.length === 0 || post.player === null ? unclear(doubt.reason) : rehearse(play, finds, plain);
  if (!bar) return doubt;
  return doubt.isFaint ? TALK : bar;
}

function hasGuess(doubt: Doubt): boolean {
  return doubt.outcome !== "unclear" || doubt.guess !== undefined;
}

/** `doubts` are of the moves that were read or nearly read. */
export function worthSaying(
  play: Play,
  hearing: Hearing,
  doubts: readonly Doubt[],
  hasMoves: boolean,
): Doubt[] {
  const { post, talk } = hearing;
  const sifted = (many: readonly Doubt[]): Doubt[] =>
    many.map((one) => vetted(play, post, one)).filter(({ outcome }) => outcome !== "ignored");

  const overheard =
    talk.length === 0 ? [] : [...overhearVotes(hearing), ...play.registry.gather(overhearHook, hearing)];
  const answers = overheard.filter(({ outcome }) => outcome === "answered");
  const stated = sifted([...doubts, ...overheard.filter((one) => !answers.includes(one))]);
  if (stated.some(hasGuess) || hasMoves || answers.length > 0 || isOver(play)) return [...answers, ...stated];
  const nudged = sifted(nudgesFor(play, post)).slice(0, 1);
  return stated.length === 0 || nudged.some(hasGuess) ? nudged : stated;
}
