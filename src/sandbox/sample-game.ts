import type { Logger } from "pino";
import { Intake } from "../keeper/intake/intake.ts";
import { offerUnder } from "../keeper/intake/kept-offers.ts";
import { Keeper, REPLAYED } from "../keeper/keeper.ts";
import { Sender, type Carrier } from "../bot/sender.ts";
import { siteDrafter } from "../bot/site.ts";
import type { DrafterConfig } from "../config/drafter.ts";
import { sharedDesk } from "../desk/desk.ts";
import type { SiteDrafter } from "../web/desk/asking.ts";
import type { Game } from "../engine/game.ts";
import { isOver } from "../engine/lifetime.ts";
import type { Post } from "../engine/move.ts";
import { players } from "../engine/roster.ts";
import { windows } from "../engine/time/windows.ts";
import { DAY } from "../english/durations.ts";
import { registry } from "../mechanics/registry.ts";
import { IN_MEMORY, Store } from "../store/store.ts";
import { ALICE, BOT, configFor, LIST, type GameName, type Person } from "./cast.ts";
import type { Draft } from "./mail-client.ts";
import { Mailboxes, type Delivered, type Routing } from "./mailboxes.ts";
import type { Arrival } from "./smtp-listener.ts";

/** A rule can put a deadline centuries away, and each day on the way there has a digest. */
const LONGEST_SKIP = 30 * DAY;

export interface Surroundings {
  log: Logger;
  /** Real time, to which the sandbox adds what has been skipped. */
  now: () => number;
  seed?: string;
  siteUrl: string;
  drafter?: DrafterConfig | null;
  onMail: (mail: Delivered) => void;
}

/** The real bot, with its store and its mail in memory. Await each call before making the next. */
export class SampleGame {
  readonly name: GameName;
  readonly mailboxes = new Mailboxes();
  readonly drafting: SiteDrafter | null;
  readonly #surroundings: Surroundings;
  readonly #keeper: Keeper;
  readonly #intake: Intake;
  readonly #sender: Sender;
  readonly #closing = new AbortController();
  #skipped = 0;

  constructor(name: GameName, surroundings: Surroundings) {
    const { log, seed, siteUrl, drafter } = surroundings;
    const send: Carrier["send"] = async (_, recipients, raw) => {
      for (const to of recipients) await this.#deliver(raw, to, null);
      return { accepted: [...recipients], deferred: [], rejected: [] };
    };
    this.name = name;
    this.#surroundings = surroundings;
    // Timed as a replay is, so that each deadline within a skip falls at its own time and not after an outage.
    this.#keeper = new Keeper(
      configFor(name, siteUrl, drafter),
      Store.openToWrite(IN_MEMORY, registry),
      REPLAYED,
      seed,
    );
    const drafting = siteDrafter(this.#keeper, log);
    this.#intake = new Intake(this.#keeper, log, sharedDesk, drafting?.drafter);
    this.#sender = new Sender(this.#keeper, { send }, log);
    this.drafting = drafting && { ...drafting, guest: ALICE.name };
    this.#keeper.found(this.now);
  }

  get game(): Game {
    return this.#keeper.game;
  }

  get now(): number {
    return Math.max(this.#surroundings.now() + this.#skipped, this.game.state.time);
  }

  /** The players, and then anyone else who has written. Alice is always there, since the page opens on her. */
  get people(): Person[] {
    const seated = players(this.game).flatMap(({ name, addresses }) =>
      addresses.slice(0, 1).map((address) => ({ name, address })),
    );
    const writers = this.mailboxes.all.flatMap(({ from, fate }) => (fate && from.address ? [from] : []));
    return [...seated, ...writers, ALICE].filter(
      (person, index, all) => all.findIndex(({ address }) => address === person.address) === index,
    );
  }

  /** When the time for a vote, a turn or the like next runs out; failing that, when anything next happens. */
  get nextDeadline(): number | null {
    if (isOver(this.game)) return this.#keeper.nextDeadline()?.at ?? null;
    const running = [...this.game.get(windows).open.values()].filter(
      ({ stoppedBy }) => stoppedBy.length === 0,
    );
    const next =
      running.length > 0
        ? Math.min(...running.map(({ closesAt }) => closesAt))
        : this.#keeper.nextDeadline()?.at;
    return next === undefined ? null : Math.min(next, this.now + LONGEST_SKIP);
  }

  /** What the bot has stored of the letter that a player's mail answers: its topic, and the wording that it offered. */
  contextOf({ from, subject, inReplyTo }: Draft): Pick<Post, "topic" | "repliesToLetterOf" | "offer"> {
    const { threads, facts } = this.#keeper.store;
    const letter = threads.nearest(inReplyTo === undefined ? [] : [inReplyTo]);
    const offer = offerUnder(facts, from.name, subject);
    return { topic: letter?.topic ?? null, repliesToLetterOf: letter?.writtenAt, ...(offer && { offer }) };
  }

  async receive({ raw, isPublic }: Arrival): Promise<void> {
    const { inbox } = this.#keeper.store;
    await this.catchUp();
    const id = inbox.add({ raw, receivedAt: this.now });
    await this.#intake.playPending();
    const { outcome, reason } = inbox.get(id) ?? {};
    await this.#deliver(raw, isPublic ? LIST : BOT, { outcome: outcome ?? "failed", reason: reason ?? "" });
    await this.#answer();
  }

  skipTo(time: number): Promise<void> {
    this.#skipped += Math.max(0, time - this.now);
    return this.catchUp();
  }

  /** Fires the deadlines that have passed, and delivers the letters that are waiting. */
  async catchUp(): Promise<void> {
    this.#keeper.advanceTo(this.now);
    await this.#answer();
  }

  /** It does not wait for the drafter, whose letters a later call delivers. */
  async #answer(): Promise<void> {
    await this.#intake.drafts.answerAll();
    this.#intake.offers.begin(this.#closing.signal);
    await this.#sender.sendDue();
  }

  async #deliver(raw: Buffer, to: string, fate: Routing["fate"]): Promise<void> {
    const readers = to === LIST ? players(this.game).flatMap(({ addresses }) => addresses) : [to];
    this.#surroundings.onMail(await this.mailboxes.deliver(raw, { to, readers, fate }, this.now));
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.#intake.offers.settled();
    this.#keeper.store.close();
  }
}
