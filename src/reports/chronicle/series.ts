/** Episodes that are alike, summed up as they come, so that a thousand take no more room than a few. */

import type { Game } from "../../engine/game.ts";
import { ROTATION, SEAT } from "./effects.ts";
import type { Episode } from "./episodes.ts";
import type { Kind } from "./facts.ts";
import { isPerson } from "./names.ts";
import { Outcome } from "./outcome.ts";

/** So many of anything with drama in it are still told one by one. */
const MOST_TOLD_APART = 3;

function hasRoll({ deed, rolls }: Episode): boolean {
  return rolls.length > 0 || deed?.isRoll === true;
}

function touchedBy(game: Game, { deed, effects, implied }: Episode): string[] {
  const subjects = [...effects, ...implied].flatMap(({ change, concerns }) => [
    ...(change.is === "words" ? [] : [change.subject]),
    ...(concerns === undefined ? [] : [concerns]),
  ]);
  return [...new Set([...(deed?.targets ?? []), ...subjects])].filter(
    (name) => name !== deed?.actor && isPerson(game, name),
  );
}

function kindOf({ deed, revisions, effects, rolls }: Episode): Kind {
  if (revisions.length > 0) return "rule";
  if (deed) return deed.kind;
  if (effects.length === 0) return "routine";
  if (effects.every(({ reason }) => reason === SEAT)) return "people";
  const isRegular = effects.every(
    ({ change, cause, reason }) =>
      reason === ROTATION || (change.is === "sum" && !cause?.startsWith("when ")),
  );
  return isRegular && rolls.every(({ use }) => use === "amount") ? "routine" : "happening";
}

export class Series {
  readonly first: Episode;
  last: Episode;
  count = 0;
  hasRoll = false;
  /** Whether every deed in it has the words and the price of the first. */
  isUniform = true;
  readonly actors = new Map<string, number>();
  readonly touches = new Set<string>();
  readonly rules = new Set<number>();
  readonly outcome = new Outcome();
  /** The same with prices, and with all else that a single deed's words would say. */
  readonly wholeOutcome = new Outcome();
  kind: Kind;

  constructor(first: Episode) {
    this.first = first;
    this.last = first;
    this.kind = kindOf(first);
  }

  add(game: Game, episode: Episode): this {
    const { deed, effects, price, implied, rule } = episode;
    const terms = (one: Episode): string =>
      JSON.stringify([one.deed?.did, one.price.map(({ change }) => change.is === "sum" && change.count)]);
    this.last = episode;
    this.count += 1;
    this.hasRoll ||= hasRoll(episode);
    this.isUniform &&= terms(episode) === terms(this.first);
    if (deed?.actor) this.actors.set(deed.actor, (this.actors.get(deed.actor) ?? 0) + 1);
    for (const name of touchedBy(game, episode)) this.touches.add(name);
    for (const one of [rule, ...effects.map((effect) => effect.rule)]) if (one !== null) this.rules.add(one);
    for (const effect of effects) this.outcome.add(effect);
    for (const effect of [...price, ...implied, ...effects]) this.wholeOutcome.add(effect);
    return this;
  }
}

/** What an episode is summed up with, and how many such are told apart. Null if it always stands alone. */
function likeness(single: Series): { key: unknown[]; most: number; isPlain: boolean } | null {
  const { kind, touches, first } = single;
  const { deed, rule, effects, revisions } = first;
  if (revisions.length > 0 || (!deed && kind === "people" && rule === null)) return null;
  if (!deed)
    return {
      key: [kind, rule, effects.length > 0],
      most: kind === "routine" ? 1 : MOST_TOLD_APART,
      isPlain: false,
    };
  if (deed.habit === undefined) return null;
  const isPlain = kind === "move" && touches.size === 0 && effects.every(({ change }) => change.is === "sum");
  return {
    key: [kind, rule, deed.habit, isPlain || deed.actor],
    most: isPlain && !single.hasRoll ? 1 : MOST_TOLD_APART,
    isPlain,
  };
}

/** In order, where a series stands at its last episode. */
export function summedUp(game: Game, episodes: Iterable<Episode>): Series[] {
  const alone: Series[] = [];
  const runs = new Map<string, { all: Series; apart: Series[] }>();
  for (const episode of episodes) {
    const single = new Series(episode).add(game, episode);
    const like = likeness(single);
    if (!like) {
      alone.push(single);
      continue;
    }
    const key = JSON.stringify(like.key);
    const run = runs.get(key) ?? { all: new Series(episode), apart: [] };
    runs.set(key, run);
    run.all.add(game, episode);
    run.apart = run.all.count <= like.most ? [...run.apart, single] : [];
    if (like.isPlain) run.all.kind = "routine";
  }
  return [
    ...alone,
    ...[...runs.values()].flatMap(({ all, apart }) => (apart.length > 0 ? apart : [all])),
  ].toSorted((a, b) => a.last.at - b.last.at || a.last.place - b.last.place);
}
