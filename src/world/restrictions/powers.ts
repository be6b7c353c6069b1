/** Built-in moves that nobody has until a sentence grants them. */

import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Guide } from "../../engine/wording.ts";
import type { Law, Provision } from "../../engine/law/law.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { isVerdict, type Verdict } from "../../engine/move.ts";
import type { Wording } from "../../engine/wording.ts";
import { byName } from "../../language/natives.ts";
import { DOER, literal, TARGET } from "../../language/syntax/build.ts";
import { partsOf, priceOf, type Statement } from "../../language/syntax/statements.ts";
import type { Member } from "../../language/syntax/union.ts";
import { entitlingMostNarrowly } from "../scene/rights.ts";
import { exercise, sayGuide } from "./exercise.ts";
import { forbidding, type Attempt } from "./gate.ts";

type Power = Provision<Member<Statement, "power">>;

export const power = defineStatement("power", {
  examples: [
    "The Treasurer may veto a proposal once a week.",
    "Players may make deals.",
    "A player may buy extra votes for 1 hat each.",
  ],
  key: ({ move, who, provided }) => JSON.stringify([move, who, provided]),
});

export function powersTo(law: Law, move: string): Power[] {
  return law.all(power).filter(({ value }) => value.move === move);
}

/** The `usage` and the `guide` of a move that takes a power. */
export function needing(move: string, wording: string): Pick<Wording, "rank" | "usage" | "guide"> {
  return {
    rank: "optional",
    usage: ({ law }: Game): string[] => (powersTo(law, move).length > 0 ? [wording] : []),
    guide: (game: Game): Guide[] =>
      powersTo(game.law, move).map((right) =>
        sayGuide(game, wording, right, right.value.cost, { kind: "native", move }),
      ),
  };
}

interface Wielding {
  readonly player: string;
  readonly move: string;
  readonly partner?: string | null;
}

function attemptAt({ player, move, partner }: Wielding): Attempt {
  const roles = { [DOER]: [player], [TARGET]: partner ? [partner] : [] };
  return { player, deed: { kind: "native", move }, bindings: { roles } };
}

function rightTo(game: Game, wielding: Wielding): Power | Verdict {
  const { says } = byName(exportsOf(game.registry).deeds, wielding.move);
  const attempt = attemptAt(wielding);
  const rights = entitlingMostNarrowly(game, attempt.bindings, powersTo(game.law, wielding.move), says);
  return isVerdict(rights) ? rights : rights[0];
}

/** The sentence under which a player could use a power, or why they could not. It spends nothing. */
export function powerOf(game: Game, wielding: Wielding): Power | Verdict {
  const right = rightTo(game, wielding);
  return isVerdict(right) ? right : (forbidding(game, attemptAt(wielding), right) ?? right);
}

/** Uses a power, paying its cost so many times over. */
export function wield(play: Play, wielding: Wielding, times: number = 1): Power | Verdict {
  const right = rightTo(play, wielding);
  if (isVerdict(right)) return right;
  const { cost: each } = right.value;
  const cost = priceOf(
    (each ? partsOf(each) : []).map(({ resource, value }) => ({
      resource,
      value: { kind: "arithmetic", operator: "times", left: value, right: literal(times) },
    })),
  );
  const deed = byName(exportsOf(play.registry).deeds, wielding.move).says;
  return exercise(play, attemptAt(wielding), right, { deed, cost, uses: times }) ?? right;
}
