/** A new sentence that loses to an old one on the same matter is meant to take its place. */

import type { Game } from "../../engine/game.ts";
import { inPlainWords } from "../../english/everyday.ts";
import { capitalise, withFullStop } from "../../english/inflection.ts";
import type { Draft } from "../../procedure/proposals/compile.ts";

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
  return isLikeForLike && isNew && rule !== null && old?.clauses.length === 1
    ? `Amend rule ${rule} by replacing "${old.text}" with "${wording}"`
    : undefined;
}
