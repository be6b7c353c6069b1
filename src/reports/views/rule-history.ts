import { Game } from "../../engine/game.ts";
import { fallbacksChanged, historyImported, numbersReserved, ruleChanged } from "../../engine/law/rules.ts";
import { firstNumberOf, originOf, ruleset, type Rule } from "../../engine/law/rules.ts";
import { BEFORE_FOUNDING } from "../../engine/state.ts";
import type { Archive } from "../../engine/venue.ts";
import { historyOf, type Version } from "../asked/history.ts";
import { lastEvent, paged, type Paged } from "./paging.ts";

const BATCH = 200;

export interface Step extends Version {
  readonly previous: Version | null;
}

/** A rule's latest versions, newest first, read without its earlier ones. */
export function latestVersions(game: Game, number: number, limit: number): Version[] {
  const { archive } = game.venue;
  const recent: Archive = {
    ...archive,
    find: (type, query) => archive.find(type, { ...query, newestFirst: true, limit }).toReversed(),
  };
  const view = new Game(game.registry, { ...game.venue, archive: recent }, game.state);
  return historyOf(view, number).toReversed().slice(0, limit);
}

export function stepsOf(game: Game, number: number, page: number): Paged<Step> {
  return paged(page, 20, (offset, limit) =>
    latestVersions(game, number, offset + limit)
      .slice(offset)
      .map((version, index, versions) => ({ ...version, previous: versions[index + 1] ?? null })),
  );
}

/** One version of a rule, from this game's own time. */
export function ruleAtVersion(game: Game, number: number, version: number): Rule | undefined {
  const key = originOf(game, number);
  const nth = (offset: number): Rule | undefined =>
    game.venue.archive.find(ruleChanged, { key, offset, limit: 1 })[0]?.data.rule;
  return nth(version - (nth(0)?.version ?? 1));
}

function firstNewNumber(game: Game): number {
  return game.venue.archive.find(numbersReserved, { limit: 1 })[0]?.data.nextNumber ?? 1;
}

function foundingNumbers({ venue: { archive } }: Game): number[] {
  const numbers = new Set(archive.find(historyImported).map(({ data }) => data.number));
  for (let offset = 0, isDone = false; !isDone; offset += BATCH) {
    const founding = archive
      .find(ruleChanged, { offset, limit: BATCH })
      .filter(({ data }) => data.cause.kind === "founding");
    for (const { data } of founding) if (data.rule.number !== null) numbers.add(data.rule.number);
    isDone = founding.length < BATCH;
  }
  return [...numbers];
}

/** The number with which each rule began, highest first. Where rules take their proposals' numbers, there are gaps. */
export function* numbersUsed(game: Game): Generator<number> {
  const first = firstNewNumber(game);
  for (let number = game.get(ruleset).nextNumber - 1; number >= first; number--)
    if (game.venue.archive.count(ruleChanged, number) > 0) yield number;
  yield* foundingNumbers(game).toSorted((a, b) => b - a);
}

export function graveyard(game: Game, page: number): Paged<Version & { number: number }> {
  const inForce = new Set(game.get(ruleset).rules.map(firstNumberOf));
  return paged(page, 25, (offset, limit) => {
    const repealed: number[] = [];
    for (const number of numbersUsed(game)) {
      if (!inForce.has(number) && repealed.push(number) === offset + limit) break;
    }
    return repealed
      .slice(offset)
      .flatMap((number) => latestVersions(game, number, 1).map((version) => ({ ...version, number })));
  });
}

/** The numbers that a proposal's new rules were given. Numbers rise with time, so they are found by halving. */
export function rulesEnactedBy(game: Game, proposal: number, closedAt: number): number[] {
  const birthOf = (key: number) => game.venue.archive.find(ruleChanged, { key, limit: 1 })[0];
  const own = birthOf(proposal)?.data.cause;
  let [low, high] = [firstNewNumber(game), game.get(ruleset).nextNumber];
  if (own?.kind === "proposal" && own.number === proposal && birthOf(proposal - 1)?.at !== closedAt)
    [low, high] = [proposal, proposal];
  while (low < high) {
    const middle = Math.floor((low + high) / 2);
    if ((birthOf(middle)?.at ?? Infinity) < closedAt) low = middle + 1;
    else high = middle;
  }
  const numbers: number[] = [];
  for (let birth = birthOf(low); birth?.at === closedAt; birth = birthOf(++low)) {
    const { cause } = birth.data;
    if (cause.kind === "proposal" && cause.number === proposal) numbers.push(low);
  }
  return numbers;
}

export function lastChangedAt(game: Game): number {
  return lastEvent(game, ruleChanged)?.at ?? game.state.time;
}

/** A game that has only its rules, as they stood at a time. */
export function rulesAsOf({ registry, venue }: Game, time: number): Game {
  const state = [...venue.archive.find(ruleChanged), ...venue.archive.find(fallbacksChanged)]
    .filter(({ at }) => at <= time)
    .reduce((soFar, event) => registry.evolve(soFar, event), BEFORE_FOUNDING);
  return new Game(registry, venue, state);
}
