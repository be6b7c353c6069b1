import type { Game } from "../../engine/game.ts";
import type { Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import { holds } from "../../language/run/evaluate.ts";
import { orElse } from "../../language/run/scene.ts";
import { DOER, inRole } from "../../language/syntax/build.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { isSame, type Member } from "../../language/syntax/union.ts";
import { balanceOf } from "../state/ledger.ts";
import { saySum, type Sum } from "../state/sums.ts";
import { by } from "../scene/rights.ts";
import { contextOf } from "../scene/scene.ts";
import { isForbidden } from "../restrictions/gate.ts";
import { claims } from "./claims.ts";

type Goal = Member<Statement, "goal">;

export interface Win {
  readonly winners: string[];
  readonly reason: string;
  readonly rule: number | null;
}

/** What it takes, if the goal is a plain race for one resource. */
export function markOf({ condition }: Goal): Sum | undefined {
  if (condition.kind !== "about" || !isSame(condition.who, inRole(DOER)) || condition.trait.kind !== "has")
    return undefined;
  const { gauge, comparison, value } = condition.trait;
  const isRace =
    gauge.kind === "resource" &&
    value.kind === "number" &&
    (comparison === "at least" || comparison === "more than");
  return isRace
    ? { resource: gauge.resource, count: value.number + Number(comparison === "more than") }
    : undefined;
}

export const goal = defineStatement("goal", {
  examples: [
    "The first player to reach 100 Doubloons wins.",
    "The game ends when a player has 50 points or more, and that player wins.",
    "A player who has at least 3 hats and is not Cursed wins.",
  ],
  key: (statement) => markOf(statement)?.resource ?? JSON.stringify(statement.condition),
  note: (statement) =>
    `The game then ends; if several do at once, ${markOf(statement) ? "whoever has most wins" : "they all win"}.`,
});

function winUnder(game: Game, provision: Provision<Goal>, among: readonly string[]): Win | null {
  const { value, rule, source, sentence } = provision;
  const context = contextOf(game);
  const reached = among.filter(
    (who) =>
      orElse(false, () => holds(value.condition, { ...context, bindings: by(who) })) &&
      !isForbidden(game, who, "win", provision),
  );
  const mark = markOf(value);
  if (reached.length === 0) return null;
  if (!mark) return { winners: reached, reason: `So says ${source}: "${sentence?.text}"`, rule };
  const best = Math.max(...reached.map((who) => balanceOf(game, who, mark.resource)));
  const reason = `They have ${saySum({ ...mark, count: best })}, and it takes ${mark.count} (${source}).`;
  return { winners: reached.filter((who) => balanceOf(game, who, mark.resource) === best), reason, rule };
}

/** Who would win now, if only these players could. It must change nothing, since it is asked of supposed games too. */
export function goalMet(game: Game, among: readonly string[]): Win | null {
  for (const provision of game.law.all(goal)) {
    const win = winUnder(game, provision, among);
    if (win) return win;
  }
  const awarded = game
    .get(claims)
    .filter(({ player }) => among.includes(player) && !isForbidden(game, player, "win"));
  const [first] = awarded;
  return first
    ? { winners: [...new Set(awarded.map(({ player }) => player))], reason: first.reason, rule: first.rule }
    : null;
}
