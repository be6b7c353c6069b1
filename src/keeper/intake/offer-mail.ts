/** The mail that calls on the drafter: a proposal that would not run whole, and a reply to an offer. */

import { isEnforcedInFull } from "../../drafting/fresh-sentences.ts";
import { basisOf, isTaken, LOST_OFFER, whyOvertaken } from "../../drafting/take-up.ts";
import type { Notice } from "../../engine/document.ts";
import type { MailedDraft, Post } from "../../engine/move.ts";
import { isEvent } from "../../engine/state.ts";
import { isCourtesy } from "../../english/courtesy.ts";
import { isFindOf } from "../../hearing/finds/find.ts";
import { givesAwaySecret, type PostResult } from "../../hearing/play-post.ts";
import { readMoves } from "../../hearing/reading/read-moves.ts";
import { weigh } from "../../hearing/weigh.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { propose } from "../../procedure/proposals/propose.ts";
import { revise } from "../../procedure/proposals/revise.ts";
import { tooLong, undecoded } from "../../procedure/proposals/submission.ts";
import { proposalRecorded } from "../../procedure/table/proposal.ts";
import type { Disposal } from "../../store/inbox.ts";
import type { Delivery } from "./delivery.ts";
import { errandFor } from "./errands.ts";
import { noteIdleMail } from "./floods.ts";
import { OFFER_TOPIC, type KeptOffer } from "./kept-offers.ts";
import { unchanged, type Offers } from "./offers.ts";

/** Said to an offer, it answers the offer, and must never be taken for a vote on the proposal. */
const YES_OR_NO =
  /^\s*(?:yes|yeah|yep|ok|okay|sure|no|nope|nah)(?: please| thanks)?[ \t]*(?:[,.!;:–—-]+|$)\s*/im;
const NOTHING_CHANGED =
  'Nothing has changed. To take the wording, reply "Use that." For a different one, say what to change.';

function recordedBy({ play, post }: Delivery): MailedDraft | undefined {
  const version = play.events.findLast((event) => isEvent(proposalRecorded, event))?.data;
  if (version?.proponent !== post.player) return undefined;
  const { name, text, proponent: author } = version;
  return isEnforcedInFull(compile(play, text, author)) ? undefined : { name, text, author };
}

/** Where proposals go straight to the vote, one that the bot cannot follow is refused. */
function refusedAsWritten(delivery: Delivery): MailedDraft | undefined {
  const { play, author } = delivery;
  const find = delivery.read().finds.find((one) => isFindOf(propose, one) || isFindOf(revise, one));
  if (!find || undecoded(find.data) || tooLong(play, find.data.text)) return undefined;
  const { name, text } = find.data;
  const isApt = (find.type === propose) === (basisOf(play, author, name) === null);
  return isApt && compile(play, text, author).problems.length > 0 ? { name, text, author } : undefined;
}

/** Call once the mail has been played. */
export function seekOffer(delivery: Delivery, { outcome, topic }: PostResult, offers: Offers): void {
  if (!offers.areOn || delivery.post.player === null) return;
  const draft = outcome === "refused" ? refusedAsWritten(delivery) : recordedBy(delivery);
  if (draft) offers.request(delivery.play, errandFor(delivery, draft, topic), { kind: "proposal" });
}

function withoutCourtesies({ words, player, displayName }: Post): string {
  const isSaying = (line: string): boolean => !isCourtesy(line.trim(), [player ?? "", displayName]);
  return words.split("\n").filter(isSaying).join("\n");
}

/** A reply to an offer, as the game is to see it. */
export function replyToOffer(post: Post, offer: KeptOffer | "lost"): Post {
  const reply = { ...post, offer, topic: post.topic === OFFER_TOPIC ? null : post.topic };
  const said = withoutCourtesies(post);
  if (post.isPublic || YES_OR_NO.exec(said)?.index !== 0) return reply;
  const { stretches: _, ...unquoted } = reply;
  const words = said.replace(YES_OR_NO, "");
  return { ...unquoted, words, body: words };
}

/** What is played or asked about, and what the model must not be sent. */
function isForTheGame({ play }: Delivery, reply: Post): boolean {
  const read = readMoves(play, reply);
  if (reply.isPublic || givesAwaySecret(play, reply, read)) return true;
  const { moves, doubts } = weigh(play, reply, read);
  const mayBeVote = doubts.some((doubt) => doubt.outcome === "unclear" && doubt.guess?.holdsOpen === true);
  return moves.length > 0 || (read.finds.length > 0 && mayBeVote);
}

function whyNoChange({ play, author }: Delivery, reply: Post, offer: KeptOffer): string | null {
  const fault = tooLong(play, reply.words);
  if (fault && "reason" in fault) return fault.reason;
  const overtaken = whyOvertaken(play, author, offer);
  if (withoutCourtesies(reply) === "") return overtaken ?? NOTHING_CHANGED;
  return isTaken(play, author, offer) ? null : overtaken;
}

function noteOf({ post }: Delivery, line: string): Notice {
  return { subject: `Re: ${post.subject}`, blocks: [line] };
}

/** Gives the answer, or null if the drafter has been asked and so will bring it. */
function askForChange(delivery: Delivery, reply: Post, offer: KeptOffer, offers: Offers): Notice | null {
  const obstacle = whyNoChange(delivery, reply, offer);
  if (obstacle !== null) return noteOf(delivery, obstacle);
  const { play, post, author } = delivery;
  const draft = { name: offer.name, text: offer.original, author };
  const earlier = { tag: offer.tag, offer: offer.text, change: withoutCourtesies(post) };
  const isAsked = offers.request(play, errandFor(delivery, draft, reply.topic), {
    kind: "change",
    ...earlier,
  });
  return isAsked ? null : unchanged(play, draft, earlier);
}

/** Deals with a private reply to an offer that has no move in it, or returns null for any other. */
export function hearChange(
  delivery: Delivery,
  { reply, offer }: { reply: Post; offer: KeptOffer | "lost" },
  offers: Offers,
): Disposal | null {
  if (isForTheGame(delivery, reply)) return null;
  const answer =
    offer === "lost" ? noteOf(delivery, LOST_OFFER) : askForChange(delivery, reply, offer, offers);
  // Answering every one could keep up an endless exchange with an autoresponder.
  const isHasty = noteIdleMail(delivery);
  if (answer && !isHasty) delivery.answer(answer);
  const { message, author } = delivery;
  return {
    outcome: "answered",
    reason: "It replies to an offer.",
    duplicateKey: message.duplicateKey,
    author,
  };
}
