/** How the other players hear of a mail, in as few letters as will do. */

import { type Block, excerpt, heading, type Notice } from "../../engine/document.ts";
import type { Play } from "../../engine/play.ts";
import type { PostResult } from "../../engine/post/play-post.ts";
import { renderText } from "../../letters/text.ts";
import type { Message } from "../../mail/types.ts";
import type { Keeper } from "../keeper.ts";

const MOST_SUBJECTS = 3;

export interface Heard {
  readonly id: number;
  readonly message: Message;
  readonly player: string | null;
  readonly result: PostResult;
}

/** A reply is read as being about the letter's topic, so a letter that asks for two things has none. */
function merge(notices: readonly Notice[]): Notice | undefined {
  const [first, second] = notices;
  if (!first || !second) return first;
  const topicsOf = (some: readonly Notice[]): string[] => [
    ...new Set(some.flatMap(({ topic }) => topic ?? [])),
  ];
  const calls = topicsOf(notices.filter(({ windows }) => windows?.length));
  const [topic, rival] = calls.length > 0 ? calls : topicsOf(notices);
  const lead = notices.findLast((notice) => topic !== undefined && notice.topic === topic) ?? first;
  // A reply that has lost its thread is read by the beginning of its subject.
  const subjects = [...new Set([lead, ...notices].map(({ subject }) => subject))];
  const isListed = subjects.length <= MOST_SUBJECTS && rival === undefined;
  const summary =
    rival === undefined
      ? `${lead.subject}, and ${notices.length - 1} more`
      : `${notices.length} announcements`;
  return {
    subject: isListed ? subjects.join("; ") : summary,
    blocks: notices.flatMap(({ subject, blocks }) =>
      blocks.length > 1 ? [heading(subject), ...blocks] : blocks,
    ),
    windows: notices.flatMap(({ windows }) => windows ?? []),
    wantsPrivateReplies: notices.some(({ wantsPrivateReplies }) => wantsPrivateReplies),
    ...(topic !== undefined && rival === undefined && { topic }),
  };
}

function takeAnnouncements({ letters }: Play): Notice[] {
  const announcements = letters.filter(({ to }) => to === null);
  letters.splice(0, Infinity, ...letters.filter(({ to }) => to !== null));
  return announcements;
}

function gistOf(
  play: Play,
  player: string,
  { subject, isReply, ownWords, hasAttachments }: Message,
): Block[] {
  return [
    `${player}, on ${play.sayTime(play.at)}, under "${isReply ? "Re: " : ""}${subject}":`,
    ...(ownWords.trim() === "" ? [] : [excerpt(ownWords.trim())]),
    ...(hasAttachments ? [`(The mail had an attachment. Ask ${player} for it.)`] : []),
  ];
}

/** Adds the author's own words, unless the announcement has them all. */
function quoting(announcement: Notice, player: string, { isReply, body }: Message): Notice {
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");
  return isReply || letters(renderText(announcement.blocks)).includes(letters(body))
    ? announcement
    : {
        ...announcement,
        blocks: [...announcement.blocks, heading(`As ${player} wrote it`), excerpt(body.trim())],
      };
}

export function spread(
  { config, postroom, budget }: Keeper,
  play: Play,
  { id, message, player, result }: Heard,
): void {
  const { news, topic, isPrivate, isOnlyMoves } = result;
  const author = config.site.list === null && !isPrivate ? player : null;
  const told = takeAnnouncements(play);
  const isLow = budget.isLow(play.now);
  const isPassedOn = author !== null && (!isOnlyMoves || message.hasAttachments);
  // An announcement stands for a mail that is only moves, and so must tell of them all.
  const isSpokenFor = author !== null && !isPassedOn && told.length > 0;
  const isUnseen = author === null ? !message.isPublic : isSpokenFor;
  const announcement = merge([...(news && isUnseen ? [news] : []), ...told]);

  if (isPassedOn && !isLow)
    postroom.relay(play, {
      id,
      authorName: author,
      topic,
      hasReached: message.recipients,
      gist: gistOf(play, author, message),
    });
  else if (author !== null && !isSpokenFor) postroom.gather(play, gistOf(play, author, message));

  if (!announcement) return;
  const canWait = announcement.topic === undefined && !announcement.windows?.length;
  if (isLow && canWait) postroom.gather(play, announcement.blocks);
  else
    play.letters.push({ ...(isSpokenFor ? quoting(announcement, author, message) : announcement), to: null });
}
