/** What a new rule needs when an older one stands in its way. */

import type { Game } from "../../engine/game.ts";
import { withFullStop } from "../../english/inflection.ts";
import { compile } from "../../procedure/proposals/compile.ts";
import { replacementFor } from "../intents/rivals.ts";
import { replaced, type Mended } from "./mend.ts";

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

  const amending = replacementFor(draft, game);
  if (amending) yield offer(amending, [`It amends rule ${rivals[0]}, which would override a new rule.`]);

  const claims = [...new Set(rivals)].map((number) => `This rule takes precedence over rule ${number}.`);
  const stronger = replaced(body, only.rule.text, [withFullStop(only.rule.text), ...claims].join(" "));
  const added = claims.map((claim) => `It adds "${claim}"`);
  if (stronger) yield offer(stronger, added);
}
