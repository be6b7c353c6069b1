/** From the settings that have a bar to the tests that a ballot must pass. */

import { Game } from "../../engine/game.ts";
import type { Authority } from "../../engine/law/clause.ts";
import type { Provision, ClauseType } from "../../engine/law/law.ts";
import { playerNames } from "../../engine/roster.ts";
import { isHolder } from "../../world/scene/holders.ts";
import { workingOf } from "../../world/scene/settings.ts";
import type { Test } from "./ballot.ts";
import { bar, type StatedBar, type Bar } from "./bar.ts";

interface Threshold {
  readonly bar: StatedBar;
  readonly atOnce?: boolean | undefined;
  readonly position?: string | undefined;
}

type Stating = Pick<Provision<Threshold>, "value" | "uses" | keyof Authority>;

export function asTest(game: Game, stating: Stating): Test {
  const {
    value: { atOnce, position, ...value },
    rule,
    source,
  } = stating;
  return {
    bar: bar.work(value.bar, workingOf(game, stating)),
    ...(atOnce && { atOnce }),
    ...(position !== undefined && { position }),
    rule,
    source,
  };
}

/** The test with its voters as they are now, or nothing if it would count nobody's vote. */
export function withVoters(game: Game, test: Test, mayVote: (name: string) => boolean): Test | undefined {
  const { of } = test.bar;
  if (!of || test.voters) return test;
  const voters = playerNames(game).filter((name) => mayVote(name) && isHolder(game, name, of.who));
  return voters.length > 0 ? { ...test, voters } : undefined;
}

const OF_SOME = "of some";

/** For a row in which a bar of some players is an exception to the plain one, and does not override it. */
export function keyOfThreshold({ bar: { of } }: Threshold): string {
  return of ? OF_SOME : "";
}

export function sayIfNone({ bar: { of } }: Threshold): string {
  return of ? " While none of them can vote, the usual test holds." : "";
}

/** That exception, for as long as any of those players can vote. */
export function testOfSome(
  game: Game,
  type: ClauseType<Threshold>,
  mayVote: (name: string, bar: Bar) => boolean,
): Test | undefined {
  const [narrow, plain] = [game.law.get(type, OF_SOME), game.law.get(type)];
  if (!narrow || (plain && game.law.overrules(plain, narrow))) return undefined;
  const test = asTest(game, narrow);
  return withVoters(game, test, (name) => mayVote(name, test.bar));
}
