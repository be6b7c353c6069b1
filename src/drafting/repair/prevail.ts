/** What a new rule needs when an older one stands in its way. */

import type { Game } from "../../engine/game.ts";
import { clausesOf } from "../../engine/law/forms.ts";
import { isSetting } from "../../engine/law/setting.ts";
import { inPlainWords } from "../../english/everyday.ts";
import { capitalise, withFullStop } from "../../english/inflection.ts";
import { compile, type Draft } from "../../procedure/proposals/compile.ts";
import { replaced, type Mended } from "./mend.ts";

/** A lone setting is best put in place of the one that it contradicts, if neither sentence says anything else. */
function amendment(game: Game, { law, outcome, orders, strays, vocabulary }: Draft): string | undefined {
  const [sentence, ...others] = outcome.revisions.flatMap(({ rule }) => rule.sentences);
  const [clause, second] = sentence?.clauses ?? [];
  if (!sentence || !clause || second || others.length + orders.length + strays.length > 0) return undefined;
  const standing = law.standingOf(clause);
  if (standing.status !== "overridden") return undefined;
  const { rule, sentence: old, clause: rival } = standing.by;
  const isLikeForLike =
    isSetting(clausesOf(game.registry).meaningOf(clause).type) &&
    rival.type === clause.type &&
    !rival.when &&
    !clause.when;
  const wording = withFullStop(capitalise(inPlainWords(sentence.text, vocabulary)));
  return isLikeForLike && rule !== null && old?.clauses.length === 1
    ? `Amend rule ${rule} by replacing "${old.text}" with "${wording}"`
    : undefined;
}

/** The ways for a body's one new rule to beat its rivals, the best first. */
export function* prevailing(game: Game, { text: body, draft, differences }: Mended): Generator<Mended> {
  const [only, second] = draft.outcome.revisions;
  if (only?.change !== "enacted" || second) return;
  const rivals = only.rule.sentences
    .flatMap(({ clauses }) => clauses.map((clause) => draft.law.standingOf(clause)))
    .flatMap((standing) => (standing.status === "overridden" ? (standing.by.rule ?? []) : []));
  if (rivals.length === 0) return;
  const offer = (text: string, notes: readonly string[]): Mended => ({
    text,
    draft: compile(game, text, ""),
    differences: [...differences, ...notes],
  });

  const amending = amendment(game, draft);
  if (amending) yield offer(amending, [`It amends rule ${rivals[0]}, which would override a new rule.`]);

  const claims = [...new Set(rivals)].map((number) => `This rule takes precedence over rule ${number}.`);
  const stronger = replaced(body, only.rule.text, [withFullStop(only.rule.text), ...claims].join(" "));
  const added = claims.map((claim) => `It adds "${claim}"`);
  if (stronger) yield offer(stronger, added);
}
