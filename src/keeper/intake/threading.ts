/** What a mail's thread is about. */

import type { Game } from "../../engine/game.ts";
import type { Post } from "../../engine/move.ts";
import { readMoves } from "../../hearing/reading/read-moves.ts";
import { IN_CONFIDENCE, SECRET_TOPIC } from "../../engine/sight.ts";
import { isFunctionWord } from "../../english/coinage.ts";
import type { Message } from "../../mail/types.ts";
import { DIGEST_TOPIC } from "../../reports/asked/digest.ts";
import type { Store } from "../../store/store.ts";

/** The topic of a mail that has left its thread, so that replies to it are not about what is above it. */
const NOTHING = "";

function wordsOf(subject: string): string[] {
  const words = subject.replace(/[([]was\b.*/i, "").match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => word.toLowerCase()).filter((word) => word !== "re" && !isFunctionWord(word));
}

/** People begin a new talk by replying to any old mail. Lists and clients trim a subject, but leave some word of it. */
function changesSubject(game: Game, post: Post, above: string | null): boolean {
  const [words, earlier] = [wordsOf(post.subject), wordsOf(above ?? "")];
  if (words.length === 0 || earlier.length === 0 || words.some((word) => earlier.includes(word)))
    return false;
  const { stretches: _, ...unquoted } = post;
  return readMoves(game, { ...unquoted, words: post.subject, body: post.subject }).finds.length === 0;
}

export function placeInThread({ threads }: Store, game: Game, message: Message, post: Post): Post {
  const thread = threads.nearest(message.thread);
  if (thread?.topic === SECRET_TOPIC || (post.isReply && post.subject.startsWith(IN_CONFIDENCE)))
    return { ...post, topic: SECRET_TOPIC, repliesToLetterOf: thread?.writtenAt };
  if (!thread || thread.topic === NOTHING) return post;
  const { topic, writtenAt, subject } = thread;
  const reply = { ...post, repliesToLetterOf: writtenAt };
  if (topic === DIGEST_TOPIC) return { ...reply, answersLetterOf: writtenAt };
  return changesSubject(game, { ...reply, topic }, subject) ? reply : { ...reply, topic };
}

/** Notes what replies to this mail will be about. */
export function continueThread(
  { threads }: Store,
  { messageId, subject }: Message,
  { answersLetterOf, repliesToLetterOf }: Post,
  { topic, now }: { topic: string | null; now: number },
): void {
  if (messageId === null) return;
  if (topic !== null) threads.add({ messageId, subject, topic, writtenAt: now });
  // A reply to a digest stays one, so that the thread below it cannot reach a later ballot.
  else if (answersLetterOf !== null)
    threads.add({ messageId, topic: DIGEST_TOPIC, writtenAt: answersLetterOf });
  else if (repliesToLetterOf !== undefined) threads.add({ messageId, topic: NOTHING, writtenAt: now });
}
