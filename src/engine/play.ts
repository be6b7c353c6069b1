import { attempt as attemptRule, Failure } from "../language/run/scene.ts";
import { isSame } from "../language/syntax/union.ts";
import { heading, list, type Block, type Notice } from "./document.ts";
import { Game } from "./game.ts";
import { defineHook } from "./hooks.ts";
import { dateReached, ruleChanged } from "./law/rules.ts";
import { withRulesNamed } from "./law/titles.ts";
import { isOver, winVoided } from "./lifetime.ts";
import { Index, perRegistry, type Registry } from "./registry.ts";
import { IN_CONFIDENCE, markOf, SECRET_TOPIC, type Sight } from "./sight.ts";
import { isEvent, type EventType, type GameEvent, type State } from "./state.ts";
import type { Clock, Venue } from "./venue.ts";

/** Far more than any real chain of consequences; reaching it means that a mechanic never settles. */
const MOST_SETTLING_ROUNDS = 10_000;

const MOST_REMARKS = 300;

export interface Reaction {
  /** Null for every event. */
  readonly event: string | null;
  /** It goes by the state alone, so where it has found nothing to do it need not look again. */
  readonly isOfState?: boolean;
  run(play: Play, event: GameEvent): void;
}

export function on<T>(type: EventType<T>, react: (play: Play, data: T) => void): Reaction {
  return {
    event: type.name,
    run(play, event) {
      if (isEvent(type, event)) react(play, event.data);
    },
  };
}

/** A reaction that needs no more than the state. A founding has thousands of events for it, and work only at the first. */
export function upon(type: EventType, react: (play: Play) => void): Reaction {
  return { event: type.name, isOfState: true, run: react };
}

/** Puts right what some events may have left undone, such as a vacancy. It runs once all reactions to them have. */
interface Upkeep {
  /** Null for every event. */
  readonly after: readonly EventType[] | null;
  readonly run: (play: Play) => void;
}

export const reactionHook = defineHook<Reaction>();
export const upkeepHook = defineHook<Upkeep>();

/** What follows from each type of event, by its name. */
const sequelsOf = perRegistry((registry) => {
  const sequels = registry.events.all.map(({ name }) => {
    // A rule that takes effect needs as much put right as one that changes.
    const like = name === dateReached.name ? ruleChanged.name : name;
    // Nothing is put right while a game is over, so everything is owed when it resumes.
    const isOwed = ({ after }: Upkeep): boolean =>
      name === winVoided.name || (after?.some((type) => type.name === like) ?? true);
    return {
      name,
      reactions: registry.at(reactionHook).filter(({ event }) => event === name || event === null),
      upkeeps: registry.at(upkeepHook).filter(isOwed),
    };
  });
  return new Index(sequels);
});

export interface Letter extends Notice {
  /** Null for the list. */
  to: { player: string } | { address: string } | null;
  /** The Message-ID of a mail that all its readers have seen, and in whose thread it belongs. */
  follows?: string;
  /** Where the bot is the list, the only players who need it. */
  readers?: readonly string[];
  /** Its news is all told, so whatever is added to it is another piece. */
  isFinished?: boolean;
}

/** One decision in the making: the events so far, the state that they lead to, and what is to be said. */
export class Play extends Game implements Clock {
  readonly at: number;
  readonly now: number;
  readonly events: GameEvent[] = [];
  readonly letters: Letter[] = [];
  /** The events of each thing that was run `apart`, and that no letter tells of. */
  readonly unannounced: GameEvent[][] = [];
  readonly #remarksApart: string[] = [];
  #remarks: string[] = [];
  #reacted = 0;
  readonly #lastAnswered = new Map<Reaction, State>();
  #excuse: ((error: unknown) => void) | null = null;

  constructor(game: { registry: Registry; venue: Venue; state: State }, clock: Clock) {
    super(game.registry, game.venue, game.state);
    // Time never runs backwards, whatever the clocks say.
    this.at = Math.max(clock.at, game.state.time);
    this.now = Math.max(clock.now, this.at);
  }

  override get time(): number {
    return this.at;
  }

  record<T>(type: EventType<T>, given: T, rule: number | null = null): void {
    if (this.registry.events.get(type.name) !== type) throw new Error(`Unregistered event: ${type.name}`);
    const data = type.about
      ? type.schema.parse({ ...given, ...markOf(this.law, type.about(given, this)) })
      : given;
    this.events.push({ type: type.name, at: this.at, rule, data });
    this.current = type.evolve(this.current, data, this.at);
  }

  /** Tells the list. Notices on one topic become one letter, under the latest subject. */
  announce(notice: Notice): void {
    const last = this.#lastAnnouncement();
    if (last?.topic === undefined || last.topic !== notice.topic) return this.#send({ ...notice, to: null });
    this.#extend(last, notice);
    last.subject = notice.subject;
    if (notice.wantsPrivateReplies) last.wantsPrivateReplies = true;
  }

  /** Tells the list at the foot of this decision's last announcement, or in a letter of its own. */
  postscript(notice: Notice): void {
    const last = this.#lastAnnouncement();
    if (!last) return this.#send({ ...notice, to: null });
    if (last.isFinished) last.blocks = [...last.blocks, heading(notice.subject)];
    this.#extend(last, notice);
  }

  #extend(letter: Letter, { blocks, windows = [], isProclamation }: Notice): void {
    letter.blocks = [...letter.blocks, ...list(this.#remarks.splice(0)), ...blocks];
    letter.windows = [...(letter.windows ?? []), ...windows];
    letter.isFinished = false;
    if (!isProclamation) letter.isProclamation = false;
  }

  /** What happens from now on is no part of what has been announced so far. */
  finishNews(): void {
    this.#appendRemarks();
    const last = this.#lastAnnouncement();
    if (last) last.isFinished = true;
  }

  /** Runs one of several things that merely fall at the same moment, so that no other's letter carries its remarks. */
  apart(work: () => void): void {
    const first = this.events.length;
    work();
    if (!this.#openAnnouncement()) {
      this.unannounced.push(this.events.slice(first));
      this.#remarksApart.push(...this.#remarks.splice(0));
    }
    this.finishNews();
  }

  tell(to: NonNullable<Letter["to"]>, notice: Notice): void {
    this.letters.push({ ...notice, to });
  }

  /** An announcement if it is public, and otherwise a private letter to each who may see it. */
  notify(sight: Sight, notice: Notice): void {
    if (sight === null) return this.announce(notice);
    for (const player of sight)
      this.tell({ player }, { ...notice, topic: SECRET_TOPIC, wantsPrivateReplies: true });
  }

  /** A consequence that deserves a line in the letter that tells of its cause, but no letter of its own. */
  remark(text: string): void {
    if (this.#remarks.length < MOST_REMARKS) this.#remarks.push(withRulesNamed(this, text));
    else this.#remarks[MOST_REMARKS] = "There is more than one letter can hold. The ledger has the rest.";
  }

  /** A remark if it is public, and otherwise a line in a private letter to each who may see it. */
  disclose(sight: Sight, text: string): void {
    if (sight === null) return this.remark(text);
    const line = withRulesNamed(this, text);
    for (const player of new Set(sight)) {
      const letter = this.letters.find(
        ({ to, subject }) => subject === IN_CONFIDENCE && isSame(to, { player }),
      );
      if (!letter)
        this.tell(
          { player },
          { subject: IN_CONFIDENCE, topic: SECRET_TOPIC, wantsPrivateReplies: true, blocks: [line] },
        );
      else if (letter.blocks.length < MOST_REMARKS) letter.blocks = [...letter.blocks, line];
    }
  }

  /** The remarks that no announcement has carried. */
  takeRemarks(): string[] {
    return [...this.#remarksApart.splice(0), ...this.#remarks.splice(0)];
  }

  /** Plays out all that follows from the events so far, until the game is at rest. */
  settle(): void {
    const owed = new Set<Upkeep>();
    for (let round = 0; ; round++) {
      const isRestless = round > MOST_SETTLING_ROUNDS;
      if (isRestless && !this.#excuse) throw new Error("The game does not come to rest");
      this.#react(owed);
      const upkeep = this.registry.at(upkeepHook).find((candidate) => owed.has(candidate));
      if (!upkeep || isRestless || isOver(this)) break;
      owed.delete(upkeep);
      this.step(() => upkeep.run(this));
    }
    this.#appendRemarks();
  }

  /** Reactions wait their turn, so that all of a proposal's changes are made before any reward is paid. */
  #react(owed: Set<Upkeep>): void {
    for (let event = this.events[this.#reacted]; event; event = this.events[this.#reacted]) {
      this.#reacted += 1;
      const { reactions, upkeeps } = sequelsOf(this.registry).get(event.type);
      for (const reaction of reactions) this.#answer(reaction, event);
      for (const upkeep of upkeeps) owed.add(upkeep);
    }
  }

  #answer(reaction: Reaction, event: GameEvent): void {
    if (reaction.isOfState) {
      if (this.#lastAnswered.get(reaction) === this.current) return;
      this.#lastAnswered.set(reaction, this.current);
    }
    this.step(() => reaction.run(this, event));
  }

  /** From now on a step that throws is undone and left out, unless `excuse` throws in its turn. */
  forgive(excuse: (error: unknown) => void): void {
    this.#excuse = excuse;
  }

  /** Runs a reaction, an upkeep, a routine or the like: a part that the rest of a decision can do without. */
  step(work: () => void): void {
    const [excuse, first] = [this.#excuse, this.events.length];
    if (!excuse) return work();
    const attempt = (): boolean => {
      try {
        work();
        // Otherwise an event that cannot be stored would fail the whole decision later.
        for (const { type, data } of this.events.slice(first))
          this.registry.events.get(type).schema.parse(data);
        return true;
      } catch (error) {
        excuse(error);
        return false;
      }
    };
    this.tentatively(attempt, (hasWorked) => hasWorked);
  }

  #lastAnnouncement(): Letter | undefined {
    return this.letters.findLast(({ to }) => to === null);
  }

  #openAnnouncement(): Letter | undefined {
    const last = this.#lastAnnouncement();
    return last?.isFinished ? undefined : last;
  }

  #send(letter: Letter): void {
    this.#appendRemarks();
    this.letters.push(letter);
  }

  #appendRemarks(): void {
    const last = this.#openAnnouncement();
    const blocks: Block[] = last ? list(this.#remarks.splice(0)) : [];
    if (last) last.blocks = [...last.blocks, ...blocks];
  }

  /** Does all of the work, or else none of it and gives the failure of the rule that stopped it. */
  whole(work: () => void): Failure | undefined {
    const result = this.tentatively(
      () => attemptRule(work),
      (outcome) => !(outcome instanceof Failure),
    );
    return result instanceof Failure ? result : undefined;
  }

  /** Runs `attempt`, and undoes all that it did unless `keeps` its result. */
  tentatively<T>(attempt: () => T, keeps: (result: T) => boolean): T {
    const [state, events, remarks] = [this.current, this.events.length, [...this.#remarks]];
    const letters = this.letters.map((letter) => ({ ...letter }));
    const result = attempt();
    if (!keeps(result)) {
      this.current = state;
      this.events.length = events;
      this.letters.splice(0, Infinity, ...letters);
      this.#remarks = remarks;
    }
    return result;
  }
}
