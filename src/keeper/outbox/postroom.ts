import type { Block, Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Letter } from "../../engine/play.ts";
import { ownerOfName, players } from "../../engine/roster.ts";
import { shorten } from "../../english/inflection.ts";
import { layOut, type Part } from "../../reports/letters/parts.ts";
import { renderText } from "../../reports/letters/text.ts";
import { isKey } from "../../mail/keys.ts";
import type { Message } from "../../mail/types.ts";
import { DIGEST_TOPIC } from "../../reports/asked/digest.ts";
import { wantsLess } from "../../reports/asked/less-mail.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import type { NewLetter } from "../../store/outbox.ts";
import type { Store } from "../../store/store.ts";
import type { Config } from "../../config/schema.ts";
import { addToGathering, type Audience, GATHER_FOR, openGathering } from "./gathering.ts";
import { MessageIds } from "./message-ids.ts";
import { noteReminder } from "./reminders.ts";

const LONGEST_SUBJECT = 200;

/** A game at the moment of writing. */
type Writing = Game & { readonly now: number };

interface Relay {
  /** The stored mail, or its author's own words where the rest of it is not for others. */
  readonly mail: number | { readonly text: string; readonly thread: string[] };
  readonly subject: string;
  readonly authorName: string;
  readonly topic: string | null;
  /** Those who have it already, from a reply-all. */
  readonly hasReached: readonly string[];
  /** The mail in short, for those who take it gathered. */
  readonly gist: readonly Block[];
}

interface Addressing {
  readonly kind: NewLetter["kind"];
  readonly recipients: string[];
  readonly to: string;
  readonly replyTo: string | null;
  readonly isAnswer: boolean;
  readonly thread: string[];
}

/** Addresses, threads and lays out what the game has to say, and puts it in the outbox. */
export class Postroom {
  readonly messageIds = new MessageIds();
  readonly #config: Config;
  readonly #store: Store;

  constructor(config: Config, store: Store) {
    this.#config = config;
    this.#store = store;
  }

  queue(game: Writing, letter: Letter): void {
    const { to, topic } = letter;
    const earliest = topic === undefined || topic === DIGEST_TOPIC ? [] : this.#store.threads.earliest(topic);
    const root = earliest.find((messageId) => !isKey(messageId));
    const common = {
      isAnswer: false,
      thread: [...new Set([letter.follows, root])].flatMap((id) => id ?? []),
    };
    if (to === null) {
      const { bot, list, isBotCopied } = game.venue.addresses;
      const kind = topic === DIGEST_TOPIC ? "digest" : "announcement";
      return this.#add(game, letter, {
        ...common,
        kind,
        recipients: this.#everyone(game, letter.readers),
        to: list,
        replyTo: letter.wantsPrivateReplies ? bot : [list, ...(isBotCopied ? [bot] : [])].join(", "),
      });
    }
    const address = "address" in to ? to.address : ownerOfName(game, to.player)?.addresses[0];
    if (letter.reminds && topic !== undefined) noteReminder(this.#store, topic, letter.reminds);
    if (address !== undefined)
      this.#add(game, letter, {
        ...common,
        kind: "private",
        recipients: [address],
        to: address,
        replyTo: null,
      });
  }

  /** The one private letter that a mail gets. */
  answer(game: Writing, address: string, notice: Notice, to: Pick<Message, "messageId" | "thread">): void {
    const thread = [...(to.messageId === null ? [] : [to.messageId]), ...to.thread.slice(0, 9)];
    this.#add(game, notice, {
      kind: "private",
      recipients: [address],
      to: address,
      replyTo: null,
      isAnswer: true,
      thread,
    });
  }

  /** Where the bot is the list, passes a player's mail on to the others. */
  relay(game: Writing, { mail, subject, authorName, topic, hasReached, gist }: Relay): void {
    const quiet = players(game).filter(({ name }) => wantsLess(game, name));
    if (quiet.some(({ name }) => name !== authorName))
      this.#gather(
        game,
        "those who want less",
        quiet.flatMap(({ addresses }) => addresses.slice(0, 1)),
        gist,
      );
    const recipients = players(game).flatMap(({ name, addresses }) =>
      name === authorName ||
      wantsLess(game, name) ||
      addresses.some((address) => hasReached.includes(address))
        ? []
        : addresses.slice(0, 1),
    );
    if (recipients.length === 0) return;
    const [sender, { list }] = [gameName(game), game.venue.addresses];
    const common = { to: list, replyTo: list, subject, html: null, isAnswer: false };
    this.#store.outbox.add({
      messageId: this.#nextMessageId(game, { topic, subject }),
      kind: "relay",
      recipients,
      queuedAt: game.now,
      content:
        typeof mail === "number"
          ? { sender, mailId: mail, authorName }
          : { ...common, ...mail, sender: `${authorName} via ${sender}` },
    });
  }

  /** Tells everyone within some hours, in one letter with whatever else can wait. */
  gather(game: Writing, blocks: readonly Block[]): void {
    this.#gather(game, "everyone", this.#everyone(game), blocks);
  }

  #gather(game: Writing, audience: Audience, recipients: string[], blocks: readonly Block[]): void {
    const [text, { now }, { list }] = [renderText(blocks), game, game.venue.addresses];
    const mostBytes = this.#config.limits.postBytes;
    if (
      recipients.length === 0 ||
      addToGathering(this.#store, audience, { text, recipients, now, mostBytes })
    )
      return;
    const sender = gameName(game);
    const subject = `${sender}: mail and moves since ${game.sayTime(now)}`;
    const content = {
      sender,
      to: list,
      replyTo: list,
      subject,
      text,
      html: null,
      thread: [],
      isAnswer: false,
    };
    openGathering(this.#store, audience);
    // As with a digest, a reply cannot be about anything that is newer than the letter.
    const messageId = this.#nextMessageId(game, { topic: DIGEST_TOPIC, subject });
    this.#store.outbox.add({
      messageId,
      kind: "relay",
      recipients,
      content,
      queuedAt: now,
      nextTryAt: now + GATHER_FOR,
    });
  }

  #everyone(game: Game, only?: readonly string[]): string[] {
    const { list } = this.#config.site;
    if (list !== null) return [list];
    return players(game)
      .filter(({ name }) => only?.includes(name) ?? true)
      .flatMap(({ addresses }) => addresses.slice(0, 1));
  }

  /** Fixed before sending, so that a letter sent twice is seen to be one. */
  #nextMessageId(
    game: Writing,
    { topic, subject }: { topic: string | null; subject: string },
    soleRecipient: string | null = null,
  ): string {
    const messageId = this.messageIds.make(game, this.#store.outbox.nextId(), soleRecipient);
    if (topic !== null) this.#store.threads.add({ messageId, topic, subject, writtenAt: game.now });
    return messageId;
  }

  #add(game: Writing, notice: Notice, { kind, recipients, ...headers }: Addressing): void {
    if (recipients.length === 0) return;
    const subject = shorten(notice.subject, LONGEST_SUBJECT);
    // A few sentences gain nothing from HTML.
    const isNote =
      kind === "private" &&
      notice.blocks.every((block) => typeof block === "string" || block.kind === "list");
    const mostBytes = kind === "private" ? Infinity : this.#config.limits.postBytes;
    const parts: Part[] = isNote
      ? [{ subject, text: renderText(notice.blocks), html: null }]
      : layOut(subject, notice.blocks, game.venue.addresses, mostBytes);
    const thread = [...headers.thread];
    for (const [index, part] of parts.entries()) {
      const about = { topic: notice.topic ?? null, subject };
      const messageId = this.#nextMessageId(game, about, kind === "private" ? headers.to : null);
      const content = { ...headers, ...part, thread: [...thread], sender: gameName(game) };
      this.#store.outbox.add(
        { messageId, kind, recipients, content, queuedAt: game.now },
        index === 0 ? notice.windows : [],
      );
      if (index === 0) thread.unshift(messageId);
    }
  }
}
