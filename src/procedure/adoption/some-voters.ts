/** Thresholds that count only some players' votes: "half of the Cursed players". */

import type { Game } from "../../engine/game.ts";
import type { ClauseType } from "../../engine/law/law.ts";
import { playerNames } from "../../engine/roster.ts";
import type { Parser } from "../../english/parser.ts";
import { around } from "../../english/phrase.ts";
import { checkHolders } from "../../language/check/statements.ts";
import { OTHER } from "../../language/grammar/kinds.ts";
import type { Grammar } from "../../language/grammar/index.ts";
import { sayKind } from "../../language/print/expressions.ts";
import { plainVoice } from "../../language/print/voice.ts";
import { allOf, isAmong, thoseWith } from "../../language/syntax/build.ts";
import { descriptionSchema } from "../../language/syntax/expressions.ts";
import { isSame } from "../../language/syntax/union.ts";
import type { Test } from "../ballots/ballot.ts";
import { barGrammar, type Bar, type Bars } from "../ballots/bar.ts";
import { asTest } from "../ballots/kind.ts";
import { OF_SOME, type Threshold } from "../ballots/threshold.ts";
import { isHolder } from "../../world/scene/holders.ts";

const ACTIVE = { kind: "fact", fact: "active" };

/** The words for a bar, in which any description may say whose votes count. */
export function barsOf({ words }: Grammar): Bars {
  return barGrammar(
    around("[the]", words.plural).map(({ trait }, { vocabulary }): Omit<Bar, "need"> | null => {
      const all = trait?.kind === "all" ? trait.traits : trait ? [trait] : [];
      const traits = all.filter((one) => !isSame(one, OTHER));
      if (traits.every((one) => isSame(one, ACTIVE))) return null;
      const { program, findings } = checkHolders(thoseWith(allOf(traits)), words.natives, vocabulary);
      if (findings.problems.length > 0) return null;
      const says = sayKind(isAmong(program), plainVoice(words.natives, vocabulary), true);
      const of = { who: descriptionSchema.parse(program), says };
      return { among: "players", othersOnly: traits.length < all.length, of };
    }),
  );
}

export function ofAnyVoters<T>(reads: (bars: Bars) => Parser<T>): (grammar: Grammar) => Parser<T> {
  return (grammar) => reads(barsOf(grammar));
}

/** The test with its voters as they are now, or nothing if it would count nobody's vote. */
export function withVoters(game: Game, test: Test, mayVote: (name: string) => boolean): Test | undefined {
  const { of } = test.bar;
  if (!of) return test;
  const voters = playerNames(game).filter((name) => mayVote(name) && isHolder(game, name, of.who));
  return voters.length > 0 ? { ...test, voters } : undefined;
}

/** A threshold of some players is an exception to the plain one, for as long as any of them can vote. */
export function testOfSome(
  game: Game,
  type: ClauseType<Threshold>,
  mayVote: (name: string, bar: Bar) => boolean,
): Test | undefined {
  const [narrow, plain] = [game.law.get(type, OF_SOME), game.law.get(type)];
  if (!narrow || (plain && game.law.overrules(plain, narrow))) return undefined;
  return withVoters(game, asTest(narrow), (name) => mayVote(name, narrow.value.bar));
}
