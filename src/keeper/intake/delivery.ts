import { z } from "zod";
import type { Notice } from "../../engine/document.ts";
import type { Play } from "../../engine/play.ts";
import { findHeldMail } from "../../hearing/held-mail.ts";
import type { Post } from "../../engine/move.ts";
import { type ReadMail, readMoves } from "../../hearing/reading/read-moves.ts";
import { playerAt } from "../../engine/roster.ts";
import { DAY } from "../../english/durations.ts";
import type { Message } from "../../mail/types.ts";
import { isAdmitted } from "../../procedure/players/joining.ts";
import type { MailRecord } from "../../store/inbox.ts";
import type { Keeper } from "../keeper.ts";
import type { Alias } from "./aliases.ts";
import { placeInThread } from "./threading.ts";

/** From all addresses together, so that made-up ones cannot spend the mailbox's allowance or its good name. */
const ANSWERS_TO_STRANGERS_A_DAY = 30;
/** One who has been admitted has often had the day's answer already, on asking to join. */
const ANSWERS_TO_A_NEWCOMER_A_DAY = 5;

export interface Arrival {
  readonly keeper: Keeper;
  readonly play: Play;
  readonly stored: MailRecord;
  /** With no key left in its own words. */
  readonly message: Message;
  /** It held a key or a code, in its own words or elsewhere. */
  readonly hasKey: boolean;
}

/** One person's mail on its way into the game. */
export class Delivery implements Arrival {
  readonly keeper: Keeper;
  readonly play: Play;
  readonly stored: MailRecord;
  readonly message: Message;
  readonly hasKey: boolean;
  readonly alias: Alias | null;
  readonly post: Post;

  constructor({ keeper, play, stored, message, hasKey }: Arrival, alias: Alias | null) {
    const address = alias?.onFile ?? message.author.address;
    this.keeper = keeper;
    this.play = play;
    this.stored = stored;
    this.message = message;
    this.hasKey = hasKey;
    this.alias = alias;
    this.post = placeInThread(keeper.store, play, message, {
      player: playerAt(play, address)?.name ?? null,
      address,
      displayName: message.author.name,
      subject: message.subject,
      isReply: message.isReply,
      words: message.ownWords,
      stretches: message.stretches,
      body: message.body,
      isPublic: message.isPublic,
      topic: null,
      answersLetterOf: null,
      held:
        stored.openTopics === null
          ? null
          : {
              since: stored.receivedAt,
              openTopics: z.array(z.string()).parse(JSON.parse(stored.openTopics)),
              releasedAt: findHeldMail(play, stored.id)?.releasedAt,
            },
    });
  }

  /** The player's name, or a stranger's address. */
  get author(): string {
    return this.post.player ?? this.post.address;
  }

  read(): ReadMail {
    return readMoves(this.play, this.post);
  }

  /** To the author's own address, never to Reply-To. A stranger gets one a day, but no played move goes unreceipted. */
  answer(notice: Notice, { isReceipt = false }: { isReceipt?: boolean } = {}): void {
    const { keeper, play, post } = this;
    if (post.player === null) {
      const { facts } = keeper.store;
      const isFirstToday = facts.claimNotice(`stranger ${post.address}`, play.at, DAY);
      const isBeingWelcomed = playerAt(play, post.address) !== undefined;
      const isOwedMore = (): boolean =>
        isAdmitted(play, post.address) &&
        facts.claimOneOf(ANSWERS_TO_A_NEWCOMER_A_DAY, `newcomer ${post.address}`, play.at, DAY);
      if (isBeingWelcomed || !(isFirstToday || isReceipt || isOwedMore())) return;
      if (!facts.claimOneOf(ANSWERS_TO_STRANGERS_A_DAY, "strangers", play.at, DAY)) return;
    }
    keeper.postroom.answer(play, post.address, notice, this.message);
  }
}
