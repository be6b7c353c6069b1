import { z } from "zod";
import type { Notice } from "../../engine/document.ts";
import type { Play } from "../../engine/play.ts";
import type { Post } from "../../engine/post/move.ts";
import { givesAwaySecret, playPost, wouldBeHeard } from "../../engine/post/play-post.ts";
import { readMoves } from "../../engine/post/read-moves.ts";
import { playerAt } from "../../engine/roster.ts";
import { DAY, HOUR } from "../../language/durations.ts";
import type { Message, Reading } from "../../mail/types.ts";
import { DIGEST_TOPIC } from "../../mechanics/reports/digest.ts";
import { wantsLess } from "../../mechanics/reports/less-mail.ts";
import type { Disposal, MailRecord } from "../../store/inbox.ts";
import { notePostReturned } from "../health.ts";
import type { Keeper } from "../keeper.ts";
import { asFromPlayer } from "./aliases.ts";
import {
  askToConfirm,
  DISOWNED,
  disowns,
  floodNotice,
  openTopicsOf,
  SPENT_TOKEN,
  tokenFor,
  tokenIn,
} from "./holds.ts";
import { spread } from "./spread.ts";
import { disposeOfUnreadable } from "./unplayable.ts";

/** Enough for a player who is making moves, and a brake on a forger who is flooding them. */
const CONFIRMATIONS_AN_HOUR = 20;
/** From all addresses together, so that made-up ones cannot spend the mailbox's allowance or its good name. */
const ANSWERS_TO_STRANGERS_A_DAY = 30;

const NOT_RELAYED: Notice = {
  subject: "Your mail was not passed on",
  blocks: [
    "It has no move in it, and might give away a secret, so the other players have not been sent it. To reach them, write a new mail, and not a reply, that names no throw or other secret.",
  ],
};

/** One person's mail on its way into the game. */
class Delivery {
  readonly #keeper: Keeper;
  readonly #play: Play;
  readonly #stored: MailRecord;
  readonly #message: Message;
  readonly #post: Post;

  constructor(keeper: Keeper, play: Play, stored: MailRecord, message: Message) {
    const thread = keeper.store.threads.nearest(message.thread);
    const isDigest = thread?.topic === DIGEST_TOPIC;
    this.#keeper = keeper;
    this.#play = play;
    this.#stored = stored;
    this.#message = message;
    this.#post = {
      player: playerAt(play, message.author.address)?.name ?? null,
      address: message.author.address,
      displayName: message.author.name,
      subject: message.subject,
      isReply: message.isReply,
      words: message.ownWords,
      stretches: message.stretches,
      body: message.body,
      isPublic: message.isPublic,
      topic: isDigest ? null : (thread?.topic ?? null),
      answersLetterOf: isDigest ? thread.writtenAt : null,
      repliesToLetterOf: thread?.writtenAt,
      held:
        stored.openTopics === null
          ? null
          : {
              since: stored.receivedAt,
              openTopics: z.array(z.string()).parse(JSON.parse(stored.openTopics)),
            },
    };
  }

  /** The first of these to have an answer decides. A mail that was held and released has passed the guards. */
  dispose(): Disposal {
    const guarded = (): Disposal | null => this.#confirmation() ?? this.#doubt() ?? this.#flood();
    return this.#duplicate() ?? (this.#stored.isReleased ? null : guarded()) ?? this.#played();
  }

  asksToJoin(): boolean {
    return readMoves(this.#play, this.#post).finds.some(
      ({ type }) => type.decideForStranger && !type.isQuestion,
    );
  }

  #duplicate(): Disposal | null {
    return this.#keeper.store.inbox.isDuplicate(this.#message.duplicateKey)
      ? { outcome: "ignored", reason: "It is a second copy of a mail already dealt with." }
      : null;
  }

  /** Its words are never read as moves: a "yes" here must not become a vote in the held mail's thread. */
  #confirmation(): Disposal | null {
    const { inbox, facts } = this.#keeper.store;
    const { duplicateKey } = this.#message;
    const token = tokenIn(this.#message);
    if (token === undefined) return null;
    const held = inbox.heldWith(token);
    if (!held) {
      if (this.#post.player !== null && facts.claimNotice(`spent ${this.#author}`, this.#play.at, HOUR))
        this.#answer(SPENT_TOKEN);
      return { outcome: "ignored", reason: "Its confirmation code is unknown, or has been used." };
    }
    if (disowns(this.#message)) {
      inbox.dispose(held.id, {
        outcome: "held",
        reason: "Its supposed author disowned it.",
        messageId: held.messageId,
      });
      this.#answer(DISOWNED);
      return {
        outcome: "answered",
        reason: `It disowned held mail ${held.id}, which stays unplayed.`,
        duplicateKey,
      };
    }
    inbox.requeue(held.id, "[]");
    return {
      outcome: "played",
      reason: `It confirmed held mail ${held.id}.`,
      duplicateKey,
      hasReleased: true,
    };
  }

  #doubt(): Disposal | null {
    const { doubt } = this.#message;
    if (doubt === null) return null;
    const { player, address } = this.#post;
    const account = readMoves(this.#play, this.#post);
    const wouldBeRelayed = this.#keeper.config.site.list === null && player !== null;
    if (!wouldBeRelayed && !wouldBeHeard(this.#play, this.#post, account))
      return { outcome: "ignored", reason: "There is no move in it." };
    const token = tokenFor(this.#play, this.#stored.id);
    const most = player === null ? 1 : CONFIRMATIONS_AN_HOUR;
    if (this.#keeper.store.facts.claimOneOf(most, `confirmation ${address}`, this.#play.at, HOUR)) {
      this.#answer(
        askToConfirm(
          this.#message,
          token,
          player === null || givesAwaySecret(this.#play, this.#post, account),
        ),
      );
    }
    return { outcome: "held", reason: doubt, token, openTopics: openTopicsOf(this.#play) };
  }

  get #author(): string {
    return this.#post.player ?? this.#post.address;
  }

  #flood(): Disposal | null {
    const { store, config } = this.#keeper;
    const { receivedAt } = this.#stored;
    const limit = config.limits.mailsPerHour;
    if (store.inbox.countFrom(this.#author, receivedAt - HOUR) < limit) return null;
    if (store.facts.claimNotice(`flood ${this.#author}`, receivedAt, HOUR)) this.#answer(floodNotice(limit));
    return {
      outcome: "held",
      reason: `Its author is past the limit of ${limit} mails an hour.`,
      openTopics: openTopicsOf(this.#play),
    };
  }

  #played(): Disposal {
    const { store, config } = this.#keeper;
    const [play, { player }, { messageId, duplicateKey }] = [this.#play, this.#post, this.#message];
    const result = playPost(play, this.#post);
    const { outcome, reason, reply, topic, isShrug, isPrivate, isMereReceipt } = result;
    // Answering every reply could start an endless exchange with an autoresponder.
    if (isShrug && this.#post.isReply && !store.facts.claimNotice(`shrug ${this.#author}`, play.at, DAY))
      return { outcome: "ignored", reason: "There is no move in it.", duplicateKey, author: this.#author };
    // A reply to a digest stays one, so that the thread below it cannot reach a later ballot.
    const thread =
      topic === null
        ? this.#post.answersLetterOf === null
          ? null
          : { topic: DIGEST_TOPIC, writtenAt: this.#post.answersLetterOf }
        : { topic, writtenAt: play.now };
    if (messageId !== null && thread) store.threads.add({ messageId, ...thread });
    spread(this.#keeper, play, { id: this.#stored.id, message: this.#message, player, result });
    const answer = reply ?? (config.site.list === null && player !== null && isPrivate ? NOT_RELAYED : null);
    const isUnwanted = reply !== null && isMereReceipt && player !== null && wantsLess(play, player);
    if (answer && !isUnwanted)
      this.#answer({ ...(topic !== null && { topic }), ...answer }, { isReceipt: outcome === "played" });
    return { outcome, reason, duplicateKey, author: this.#author };
  }

  /** To the author's own address, never to Reply-To. A stranger gets one a day, but no played move goes unreceipted. */
  #answer(notice: Notice, { isReceipt = false }: { isReceipt?: boolean } = {}): void {
    const { player, address } = this.#post;
    if (player === null) {
      const { facts } = this.#keeper.store;
      const isFirstToday = facts.claimNotice(`stranger ${address}`, this.#play.at, DAY);
      const isBeingWelcomed = playerAt(this.#play, address) !== undefined;
      if (isBeingWelcomed || !(isFirstToday || isReceipt)) return;
      if (!facts.claimOneOf(ANSWERS_TO_STRANGERS_A_DAY, "strangers", this.#play.at, DAY)) return;
    }
    this.#keeper.postroom.answer(this.#play, address, notice, this.#message);
  }
}

/** Decides what becomes of a mail, playing its moves if it has any. */
export function dispose(keeper: Keeper, play: Play, stored: MailRecord, reading: Reading): Disposal {
  switch (reading.kind) {
    case "own":
      notePostReturned(keeper.store);
      return { outcome: "ignored", reason: "It is the bot's own post." };
    case "automatic":
      return { outcome: "ignored", reason: reading.reason, isBounce: reading.isBounce };
    case "unreadable":
      return disposeOfUnreadable(keeper, play, reading);
    case "message": {
      const delivery = new Delivery(keeper, play, stored, reading.message);
      const respelt = asFromPlayer(play, reading.message);
      // Two players may share a mailbox, each with a tag of their own.
      const isAsWritten = respelt === reading.message || delivery.asksToJoin();
      return (isAsWritten ? delivery : new Delivery(keeper, play, stored, respelt)).dispose();
    }
  }
}
