/** How the other players hear of a mail, in as few letters as will do. */

import { type Block, excerpt, heading, type Notice } from "../../engine/document.ts";
import type { Letter, Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import type { PostResult } from "../../hearing/play-post.ts";
import { wantsLess } from "../../reports/asked/less-mail.ts";
import { renderText } from "../../reports/letters/text.ts";
import { noticeOf, type Report, tidingsOf } from "../../reports/telling/moves.ts";
import type { Message } from "../../mail/types.ts";
import { isKey } from "../../mail/keys.ts";
import type { Delivery } from "./delivery.ts";

const MOST_SUBJECTS = 3;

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

/** An author's own words, with no quote and no attachment. */
interface Saying {
  readonly subject: string;
  readonly words: string;
}

export function sayingOf(player: string, { subject, isReply, ownWords, hasAttachments }: Message): Saying {
  const attachment = hasAttachments ? `\n\n(The mail had an attachment. Ask ${player} for it.)` : "";
  return { subject: `${isReply ? "Re: " : ""}${subject}`, words: `${ownWords.trim()}${attachment}`.trim() };
}

function gistOf(play: Play, player: string, { subject, words }: Saying): Block[] {
  return [
    `${player}, on ${play.sayTime(play.at)}, under "${subject}":`,
    ...(words === "" ? [] : [excerpt(words)]),
  ];
}

/** What a reply quotes may be a letter that was for its author alone. */
function mayQuoteSecret({ message: { isReply, thread }, hasKey }: Delivery): boolean {
  return hasKey || thread.some(isKey) || (isReply && thread.length === 0);
}

/** Passes on a player's own words, or the `whole` mail that they are from. */
export function passOn(
  { keeper, play, message, stored }: Delivery,
  authorName: string,
  saying: Saying,
  { topic, isWhole }: { topic: string | null; isWhole: boolean },
): void {
  const thread = message.messageId === null ? [] : [message.messageId];
  keeper.postroom.relay(play, {
    mail: isWhole ? stored.id : { text: `${saying.words}\n`, thread },
    subject: saying.subject,
    authorName,
    topic,
    hasReached: message.recipients,
    gist: gistOf(play, authorName, saying),
  });
}

/** Adds the author's own words, unless the announcement has them all. */
function quoting(announcement: Notice, player: string, { isReply, body }: Message): Notice {
  const letters = (text: string): string => text.replace(/[^\p{L}\p{N}]/gu, "");
  return isReply ||
    announcement.hasAuthorsWords ||
    letters(renderText(announcement.blocks)).includes(letters(body))
    ? announcement
    : {
        ...announcement,
        blocks: [...announcement.blocks, heading(`As ${player} wrote it`), excerpt(body.trim())],
      };
}

/** Where the bot is the list, those who want a story at once. Its mover has the receipt, unless they asked for less. */
function readersOf(play: Play, mover: string | null, stories: readonly Report[]): string[] {
  const touched = new Set(stories.flatMap(({ touches }) => touches));
  return playerNames(play).filter((name) =>
    name === mover ? wantsLess(play, name) : touched.has(name) || !wantsLess(play, name),
  );
}

/** Mail programs thread by the subject as well as by the headers. */
function inThreadOf({ messageId, subject }: Message): Partial<Letter> {
  return {
    ...(messageId !== null && { follows: messageId }),
    ...(subject !== "" && { subject: `Re: ${subject}` }),
  };
}

export function spread(delivery: Delivery, result: PostResult, { isHasty }: { isHasty: boolean }): void {
  const { keeper, play, message, post } = delivery;
  const { config, postroom, budget } = keeper;
  const { news, topic, isPrivate, mightBeSecret, isOnlyMoves } = result;
  const author = config.site.list === null && !isPrivate && !mightBeSecret ? post.player : null;
  const { reports, told } = tidingsOf(play, news.moves, takeAnnouncements(play));
  const stories = reports.filter(({ isStory }) => isStory);
  const isLow = budget.isLow(play.now);
  const isPassedOn = author !== null && (!isOnlyMoves || message.hasAttachments);
  // An announcement stands for a mail that is only moves, and so must tell of them all.
  const isSpokenFor = author !== null && !isPassedOn && told.length + stories.length > 0;
  const isUnseen = author === null ? !message.isPublic : isSpokenFor;
  const owed = isUnseen ? reports : stories;
  const announcement = merge([...noticeOf(owed, news.topic), ...told]);

  if (isPassedOn && !isLow && !isHasty)
    passOn(delivery, author, sayingOf(author, message), { topic, isWhole: !mayQuoteSecret(delivery) });
  else if (author !== null && !isSpokenFor)
    postroom.gather(play, gistOf(play, author, sayingOf(author, message)));

  if (!announcement) return;
  const isOnlyStories = told.length === 0 && owed.length === stories.length;
  const canWait = isOnlyStories || (announcement.topic === undefined && !announcement.windows?.length);
  if (isLow && canWait) postroom.gather(play, announcement.blocks);
  else if (isOnlyStories)
    play.letters.push({
      ...announcement,
      ...(!isUnseen && inThreadOf(message)),
      readers: readersOf(play, post.player, stories),
      to: null,
    });
  else
    play.letters.push({ ...(isSpokenFor ? quoting(announcement, author, message) : announcement), to: null });
}
