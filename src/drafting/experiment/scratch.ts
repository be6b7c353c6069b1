/** A copy of the game to try things on. It has other dice and no secrets, its work is counted, and nothing of it is kept. */

import { Game } from "../../engine/game.ts";
import { listedArchive } from "../../engine/listed-archive.ts";
import { Play } from "../../engine/play.ts";
import { publicGame } from "../../engine/sight.ts";
import { defineSlice, isEvent, type EventType, type GameEvent, type Slice } from "../../engine/state.ts";
import { nextDeadline } from "../../engine/time/schedule.ts";
import { HOUR } from "../../english/durations.ts";
import { Exhaustion, type Failure } from "../../language/run/scene.ts";
import { liveBallots } from "../../procedure/ballots/ballot.ts";
import { voting } from "../../procedure/ballots/lifecycle.ts";
import { fingerprint } from "../../world/dice/fairness.ts";
import { things } from "../../world/state/things.ts";
import { workCounted } from "../../world/triggers/workload.ts";
import { publicState } from "./public-state.ts";

/** A look at the state costs 1. Work is counted and never timed, so that a replay says the same. */
const MOST_WORK = 750_000;
const EVENT = 120;
const DECISION = 400;
/** A rule that runs out of steps may have done so without a look. */
const EXHAUSTION = 125_000;
const RULE_STEPS_A_LOOK = 4;

export class OutOfWork extends Error {}

/** Shared by all the copies that serve one answer. */
class Work {
  #left = MOST_WORK;

  spend(steps: number): void {
    this.#left -= steps;
    if (this.#left < 0) throw new OutOfWork();
  }
}

class CountedPlay extends Play {
  readonly #work: Work;
  readonly #tallies: Map<string, number>;

  /** `tallies` has the steps that each sentence is known to have taken in an hour. */
  constructor(game: Game, at: number, work: Work, tallies: Map<string, number>) {
    super(game, { at, now: at });
    this.#tallies = tallies;
    this.#work = work;
    work.spend(DECISION + game.law.entries.length);
  }

  override get<S>(slice: Slice<S>): S {
    this.#work.spend(1);
    return super.get(slice);
  }

  override record<T>(type: EventType<T>, data: T, rule?: number | null): void {
    // Each change copies more, the more things there are.
    this.#work.spend(EVENT + (super.get(things).count >> 6));
    super.record(type, data, rule);
    const event = this.events.at(-1);
    if (event && isEvent(workCounted, event)) this.#countSteps(event.data);
  }

  override whole(work: () => void): Failure | undefined {
    const failure = super.whole(work);
    if (failure instanceof Exhaustion) this.#work.spend(EXHAUSTION);
    return failure;
  }

  #countSteps({ identity, steps }: { identity: string; steps: number }): void {
    const key = `${Math.floor(this.at / HOUR)} ${identity}`;
    this.#work.spend(Math.max(0, steps - (this.#tallies.get(key) ?? 0)) / RULE_STEPS_A_LOOK);
    this.#tallies.set(key, steps);
  }
}

const copied = defineSlice("scratch", false);

/** A proposal that is made on a copy gets no experiment of its own. */
export function isScratch(game: Game): boolean {
  return game.get(copied);
}

export class Scratch {
  #game: Game;
  readonly #work: Work;
  readonly #events: GameEvent[] = [];
  readonly #tallies = new Map<string, number>();
  /** Nobody votes on a copy, so the votes that were open stand still. */
  readonly #stilled: ReadonlySet<string>;

  private constructor({ registry, venue, state }: Game, work: Work) {
    this.#game = new Game(registry, { ...venue, archive: listedArchive(this.#events, venue.archive) }, state);
    this.#work = work;
    this.#stilled = new Set(liveBallots(this.#game).map(({ id }) => `${voting.name}:${id}`));
  }

  static of(real: Game, { isUnattended = false } = {}): Scratch {
    const { archive, timezone, digest, limits, addresses } = publicGame(real).venue;
    const secret = (label: string): string => fingerprint(`trial ${label}`);
    // A digest is costly to write, and none is written while the last is unsent.
    const venue = {
      archive,
      timezone,
      digest,
      limits,
      addresses,
      siteUrl: null,
      secret,
      isUnattended,
      isDigestUnsent: () => true,
    };
    return new Scratch(new Game(real.registry, venue, copied.supposing(publicState(real), true)), new Work());
  }

  get game(): Game {
    return this.#game;
  }

  /** Since it was copied or forked. */
  get events(): readonly GameEvent[] {
    return this.#events;
  }

  /** Another copy from here on. This one must then be left as it is, since it is the fork's past. */
  fork(): Scratch {
    return new Scratch(this.#game, this.#work);
  }

  /** Throws `OutOfWork`, and changes nothing, once the work is spent. */
  decide<T>(act: (play: Play) => T, at: number = this.#game.time): { result: T; play: Play } {
    const play = new CountedPlay(this.#game, at, this.#work, this.#tallies);
    const result = act(play);
    play.settle();
    for (const event of play.events) this.#events.push(event);
    this.#game = new Game(play.registry, play.venue, { ...play.state, time: play.at });
    return { result, play };
  }

  /** Lets time pass with nobody moving. */
  runUntil(until: number): void {
    const patience = { grace: 0, isUnannounced: (window: string) => this.#stilled.has(window) };
    const next = () => nextDeadline(this.#game, patience);
    for (let deadline = next(); deadline && deadline.at <= until; deadline = next())
      this.decide(deadline.run, deadline.at);
    this.decide(() => undefined, until);
  }
}
