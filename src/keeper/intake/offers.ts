/** Asks the drafter for wordings. Each request waits by itself, so a slow model holds up nothing else. */

import type { Logger } from "pino";
import { z } from "zod";
import type { Desk } from "../../desk/desk.ts";
import type { Drafter } from "../../drafter/drafter.ts";
import { withoutSteps } from "../../drafting/experiment/trial.ts";
import { subjectFor } from "../../drafting/letter.ts";
import { showWhyNot, type Declined } from "../../drafting/offer.ts";
import { basisOf, byHand, howToTakeUp, howToUse, ownProposal, stampOfRules } from "../../drafting/take-up.ts";
import { excerpt, type Block, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isOver } from "../../engine/lifetime.ts";
import type { MailedDraft } from "../../engine/move.ts";
import { topicOf } from "../../procedure/ballots/ballot.ts";
import { spendDraft } from "../drafter-budget.ts";
import type { Keeper } from "../keeper.ts";
import { Errands, errandSchema, gameFor, MOST_CRASHES, waitingDrafts, type Errand } from "./errands.ts";
import { keepOffer, OFFER_TOPIC, subjectOfOffer, titleFor } from "./kept-offers.ts";

const causeSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["draft", "proposal"]) }),
  z.object({ kind: z.literal("change"), tag: z.string(), offer: z.string(), change: z.string() }),
]);
type Cause = z.infer<typeof causeSchema>;

const jobSchema = errandSchema.extend({ cause: causeSchema, basis: z.string().nullable() });
type Job = z.infer<typeof jobSchema>;

const waiting = new Errands("waiting-offers", jobSchema);

interface Found {
  readonly text: string;
  readonly blocks: readonly Block[];
  /** The stamp of the rules under which the blocks are true. */
  readonly rules: string;
}

function topicFor(game: Game, { author, name }: MailedDraft): string {
  const live = ownProposal(game, author, name);
  return live ? topicOf(live.ballot) : OFFER_TOPIC;
}

/** The answer to a change that was not made. It bears the earlier offer's tag, and so shows that wording again. */
export function unchanged(
  game: Game,
  draft: MailedDraft,
  earlier: { tag: string; offer: string },
  whyNot: readonly string[] = [],
): Notice {
  return {
    subject: subjectOfOffer(titleFor(draft.name), earlier.tag),
    topic: topicFor(game, draft),
    blocks: [
      ...showWhyNot(whyNot),
      `The bot could not make that change${whyNot.length > 0 ? "" : " just now"}. Its earlier wording stands:`,
      excerpt(earlier.offer),
      howToUse(game, draft.author, draft.name),
      `To change it yourself, ${byHand(game, draft.author, draft.name)}.`,
    ],
  };
}

export class Offers {
  readonly #keeper: Keeper;
  readonly #desk: Desk;
  readonly #drafter: Drafter | null;
  readonly #log: Logger;
  readonly #underWay = new Map<number, Promise<void>>();

  /** A replay has no `drafter`, whatever its config says. */
  constructor(keeper: Keeper, desk: Desk, drafter: Drafter | null, log: Logger) {
    this.#keeper = keeper;
    this.#desk = desk;
    this.#drafter = drafter;
    this.#log = log;
  }

  get areOn(): boolean {
    return this.#drafter !== null && this.#keeper.recovery === null;
  }

  get areWaiting(): boolean {
    return waiting.in(this.#keeper.store.facts).length > 0;
  }

  /** Stores a request about `game` and spends its budget, or says that it cannot. Call within a transaction. */
  request(game: Game, errand: Errand, cause: Cause): boolean {
    const [keeper, { author, name }] = [this.#keeper, errand.draft];
    if (!this.areOn || isOver(game) || !spendDraft(keeper, author)) return false;
    const basis = basisOf(game, author, name);
    waiting.add(keeper.store.facts, { ...errand, tries: 0, cause, basis });
    return true;
  }

  /** Starts those that are not under way. One that the signal cuts short stays stored for the next start. */
  begin(signal?: AbortSignal, onAnswered: () => void = () => {}): void {
    if (this.#keeper.recovery !== null || signal?.aborted) return;
    for (const job of waiting.in(this.#keeper.store.facts)) {
      const { mail } = job;
      if (this.#underWay.has(mail)) continue;
      const work = this.#serve(job, signal)
        .then(onAnswered)
        .catch((err: unknown) => this.#log.error({ mail, err }, "An offer could not be stored"))
        .finally(() => this.#underWay.delete(mail));
      this.#underWay.set(mail, work);
    }
  }

  /** Resolves once all that have been begun are answered or cut short. */
  async settled(): Promise<void> {
    await Promise.all(this.#underWay.values());
  }

  async #serve(job: Job, signal: AbortSignal | undefined): Promise<void> {
    const keeper = this.#keeper;
    const { facts } = keeper.store;
    waiting.setTries(facts, job, job.tries + 1);
    const found = job.tries < MOST_CRASHES && this.#isCurrent(job) ? await this.#find(job, signal) : null;
    if (signal?.aborted) return waiting.setTries(facts, job, job.tries);
    keeper.atomically(() => {
      if (!waiting.strikeOff(facts, job)) return;
      if (!found || !this.#isCurrent(job)) this.#doWithout(job, []);
      else if ("whyNot" in found) this.#doWithout(job, found.whyNot);
      else this.#offer(job, found);
    });
  }

  #isCurrent({ draft, basis }: Job): boolean {
    return basisOf(this.#keeper.game, draft.author, draft.name) === basis;
  }

  async #find(job: Job, signal: AbortSignal | undefined): Promise<Found | Declined | null> {
    const { mail, draft, cause } = job;
    const request = {
      ...draft,
      text: withoutSteps(draft.text).text,
      ...(cause.kind === "change" && { earlier: { offer: cause.offer, change: cause.change } }),
    };
    try {
      const offer = await this.#drafter?.draft(gameFor(this.#keeper, job), request, signal);
      if (!offer || signal?.aborted) return null;
      if ("whyNot" in offer) return offer;
      const game = gameFor(this.#keeper, job);
      const blocks = await this.#desk.do(game, {
        kind: "offer-letter",
        draft,
        offer,
        isChange: cause.kind === "change",
      });
      return blocks ? { text: offer.text, blocks, rules: stampOfRules(game) } : null;
    } catch (error) {
      this.#log.error({ mail, err: error }, "An offer could not be read");
      return null;
    }
  }

  #offer(job: Job, { text, blocks, rules }: Found): void {
    const [{ store, game }, { draft, basis, cause }] = [this.#keeper, job];
    const { name, author } = draft;
    const tag = keepOffer(store.facts, author, { name, text, basis, rules, original: draft.text });
    this.#answer(job, {
      subject: subjectOfOffer(cause.kind === "draft" ? subjectFor(name) : titleFor(name), tag),
      topic: topicFor(game, draft),
      blocks: [...blocks, ...howToTakeUp(game, author, name)],
    });
  }

  /** A proposal has had its receipt, and is owed nothing more unless the model has said why not. */
  #doWithout(job: Job, whyNot: readonly string[]): void {
    const { store, game } = this.#keeper;
    const { cause, basis: _, ...errand } = job;
    if (cause.kind === "draft")
      waitingDrafts.add(store.facts, { ...errand, tries: 0, skipsDrafter: true, whyNot });
    if (cause.kind === "change") this.#answer(job, unchanged(game, job.draft, cause, whyNot));
    if (cause.kind === "proposal" && whyNot.length > 0)
      this.#answer(job, {
        subject: `No wording for ${job.draft.name}`,
        topic: topicFor(game, job.draft),
        blocks: [
          ...showWhyNot(whyNot),
          "Your proposal stands as you wrote it. What the bot cannot run is left to the players to enforce.",
        ],
      });
  }

  #answer({ mail, at, address, inReplyTo }: Job, notice: Notice): void {
    const keeper = this.#keeper;
    keeper.decide(at, (play) => keeper.postroom.answer(play, address, notice, inReplyTo), mail);
  }
}
