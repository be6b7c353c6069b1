/** Which effects and rolls belong to which deed. The log has no such link, so it is found from their order and causes. */

import type { Game } from "../../engine/game.ts";
import { isSecret } from "../../engine/sight.ts";
import type { GameEvent } from "../../engine/state.ts";
import { EFFECTS } from "./effects.ts";
import type { Deed, Effect, Fact, Revision, Roll } from "./facts.ts";
import { MOVES } from "./moves.ts";
import { otherNews, PROCEEDINGS } from "./proceedings.ts";

/** One deed, or one firing of a rule by itself, with all that came of it. */
export interface Episode {
  readonly at: number;
  /** Its place among those of its instant. */
  readonly place: number;
  readonly deed: Deed | null;
  readonly rule: number | null;
  cause: string | undefined;
  readonly rolls: Roll[];
  readonly price: Effect[];
  /** The effects that the deed's own words say. */
  readonly implied: Effect[];
  readonly effects: Effect[];
  readonly revisions: Revision[];
}

const TELLERS = new Map([...EFFECTS, ...MOVES, ...PROCEEDINGS]);

/** The reason on the lines of a conversion, which is a move with no event of its own. */
const CONVERTED = "converted";

function isPrice({ reason, cause, change }: Effect): boolean {
  return cause === undefined && reason.startsWith("to ") && change.is === "sum" && change.count < 0;
}

/** An order's dice look like a player's own, but for the line that they settle. */
function withoutOrdersDice(facts: readonly Fact[]): Fact[] {
  return facts.filter((fact, index) => {
    const next = facts[index + 1];
    return !(
      fact.form === "deed" &&
      fact.isRoll &&
      next?.form === "effect" &&
      next.reason.includes("; rolled ")
    );
  });
}

/** A deed is recorded after it is paid for and before its consequences, so some effects are the next deed's. */
function foreruns(facts: readonly Fact[]): Map<Effect, Deed> {
  const owners = new Map<Effect, Deed>();
  let next: Deed | undefined;
  for (const fact of facts.toReversed())
    if (fact.form === "deed") next = fact;
    else if (fact.form === "effect" && next && (next.implies?.(fact) || (next.hasPrice && isPrice(fact))))
      owners.set(fact, next);
  return owners;
}

class Instant {
  readonly episodes: Episode[] = [];
  readonly #at: number;
  /** An effect with no cause may then be a secret move's, and to pin it on a public one would name its maker. */
  readonly #mayHideMoves: boolean;
  readonly #byCause = new Map<string, Episode>();
  readonly #byRule = new Map<number | null, Episode>();
  /** The deed whose consequences are being recorded, until the clock sets something else off. */
  #current: Episode | undefined;
  /** Dice that belong with the next effect. */
  #cast: Roll[] = [];

  constructor(at: number, facts: readonly Fact[], mayHideMoves: boolean) {
    this.#at = at;
    this.#mayHideMoves = mayHideMoves;
    const owners = foreruns(facts);
    let early: Effect[] = [];
    for (const fact of facts)
      if (fact.form === "deed") {
        this.#begin(fact, early);
        early = [];
      } else if (fact.form === "roll") this.#roll(fact);
      else if (fact.form === "revision") this.#revise(fact);
      else if (owners.has(fact)) early.push(fact);
      else this.#affect(fact);
  }

  #open(deed: Deed | null, rule: number | null, cause: string | undefined): Episode {
    const lists = { rolls: [], price: [], implied: [], effects: [], revisions: [] };
    const episode: Episode = { at: this.#at, place: this.episodes.length, deed, rule, cause, ...lists };
    this.episodes.push(episode);
    return episode;
  }

  #begin(deed: Deed, early: readonly Effect[]): void {
    const episode = this.#open(deed, deed.rule ?? null, deed.cause);
    for (const effect of early) (deed.implies?.(effect) ? episode.implied : episode.price).push(effect);
    if (deed.cause !== undefined) this.#byCause.set(deed.cause, episode);
    // A bare piece of news, such as a sentence's failure, may come between a deed and what it led to.
    if (deed.kind !== "happening" || deed.implies) this.#current = episode;
  }

  /** The deed that something follows from, if any does. */
  #deedBehind(rule: number | null, cause: string | undefined): Episode | undefined {
    const current = this.#current;
    if (cause === undefined) {
      const isItsOwn = rule !== null && current?.deed?.kind === "move" && !this.#mayHideMoves;
      return isItsOwn || current?.deed?.ballot ? current : undefined;
    }
    if (cause.startsWith("when ")) return this.#byCause.get(cause) ?? current;
    this.#current = undefined;
    return undefined;
  }

  #firingOf(rule: number | null, cause: string | undefined, isFresh: boolean): Episode {
    const last = this.#byRule.get(rule);
    const isSame = last && (cause === undefined || last.cause === undefined || isAlike(last.cause, cause));
    const episode = isSame && !isFresh ? last : this.#open(null, rule, cause);
    episode.cause ??= cause;
    this.#byRule.set(rule, episode);
    return episode;
  }

  #roll(roll: Roll): void {
    if (typeof roll.use === "string") return void this.#cast.push(roll);
    // Where a rule touches a secret, or an order rolls, the dice name only their source.
    const cause = /^(rule|proposal) /.test(roll.use.cause) ? undefined : roll.use.cause;
    const followsPay = this.#byRule.get(roll.rule)?.rolls.length === 0;
    (this.#deedBehind(roll.rule, cause) ?? this.#firingOf(roll.rule, cause, followsPay)).rolls.push(roll);
  }

  #revise(revision: Revision): void {
    const { number, by } = revision;
    const own = this.episodes.findLast(({ deed, revisions }) =>
      deed ? number !== undefined && deed.ballot?.number === number : revisions[0]?.by === by,
    );
    (own ?? this.#open(null, null, undefined)).revisions.push(revision);
  }

  #affect(effect: Effect): void {
    const { rule, cause } = effect;
    const current = this.#current;
    if (current?.deed?.implies?.(effect)) return void current.implied.push(effect);
    const isOwnMove = effect.reason === CONVERTED;
    const episode =
      (isOwnMove ? undefined : this.#deedBehind(rule, cause)) ?? this.#firingOf(rule, cause, false);
    episode.rolls.push(...this.#cast.filter((roll) => roll.use === "pick" || roll.rule === rule));
    this.#cast = [];
    episode.effects.push(effect);
  }
}

/** One rule's watcher fires for each player in turn, under a cause that names them. */
function isAlike(one: string, other: string): boolean {
  return one === other || (one.startsWith("when ") && other.startsWith("when "));
}

export function* episodesOf(game: Game, events: Iterable<GameEvent>): Generator<Episode> {
  const mayHideMoves = isSecret(game.law, [...game.law.namesOf("action")]);
  let [at, facts]: [number, Fact[]] = [0, []];
  for (const event of events) {
    if (event.at !== at) {
      yield* new Instant(at, withoutOrdersDice(facts), mayHideMoves).episodes;
      [at, facts] = [event.at, []];
    }
    const fact = (TELLERS.get(event.type) ?? otherNews)(event, game);
    if (fact) facts.push(fact);
  }
  yield* new Instant(at, withoutOrdersDice(facts), mayHideMoves).episodes;
}
