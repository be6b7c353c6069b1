/** A new sentence that loses to an old one on the same matter is meant to take its place. */

import type { Game } from "../../engine/game.ts";
import { inPlainWords } from "../../english/everyday.ts";
import { capitalise, withFullStop } from "../../english/inflection.ts";
import { compile, type Draft } from "../../procedure/proposals/compile.ts";

/** The amendment for a draft of one sentence, if neither that nor its rival says anything else. */
export function replacementFor(
  { law, outcome, orders, strays, vocabulary }: Draft,
  game: Game,
): string | undefined {
  const [sentence, ...others] = outcome.revisions.flatMap(({ rule }) => rule.sentences);
  const [clause, second] = sentence?.clauses ?? [];
  if (!sentence || !clause || second || others.length + orders.length + strays.length > 0) return undefined;
  const standing = law.standingOf(clause);
  if (standing.status !== "overridden") return undefined;
  const { rule, sentence: old, clause: rival } = standing.by;
  const isLikeForLike = rival.type === clause.type && !rival.when && !clause.when;
  const isNew = game.law.says(rival) !== law.says(clause);
  const wording = withFullStop(capitalise(inPlainWords(sentence.text, vocabulary)));
  if (!isLikeForLike || !isNew || rule === null || old?.clauses.length !== 1) return undefined;
  const amendment = `Amend rule ${rule} by replacing "${old.text}" with "${wording}"`;
  // The old sentence may be all that names a currency, and under another spelling nobody holds any.
  const kept = compile(game, amendment, "").law.namesOf("resource");
  return game.law.namesOf("resource").every((name) => kept.includes(name)) ? amendment : undefined;
}
