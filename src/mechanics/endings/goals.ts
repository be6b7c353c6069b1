import type { Game } from "../../engine/game.ts";
import { balanceOf } from "../holdings/ledger.ts";
import { saySum } from "../holdings/sums.ts";
import { goal } from "./clauses.ts";

export interface Win {
  readonly winners: string[];
  readonly reason: string;
  readonly rule: number | null;
}

/** Who would win now, if only these players could. It must change nothing, since it is asked of supposed games too. */
export function goalMet(game: Game, among: readonly string[]): Win | null {
  for (const { value, rule, source } of game.law.all(goal)) {
    const scoreOf = (who: string): number => balanceOf(game, who, value.resource);
    const best = Math.max(...among.map(scoreOf));
    if (best >= value.count) {
      const reason = `They have ${saySum({ ...value, count: best })}, and it takes ${value.count} (${source}).`;
      return { winners: among.filter((who) => scoreOf(who) === best), reason, rule };
    }
  }
  return null;
}
