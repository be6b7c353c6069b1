/** Rules that say what happens in place of a gain or a loss. */

import type { Entry } from "../../engine/law/law.ts";
import { filedBy } from "../../engine/law/filing.ts";
import type { Play } from "../../engine/play.ts";
import { holds } from "../../language/run/evaluate.ts";
import { Meter, under } from "../../language/run/scene.ts";
import { DOER } from "../../language/syntax/build.ts";
import type { Terms } from "../holdings/payments.ts";
import type { Sum } from "../state/sums.ts";
import { trigger } from "../scene/trigger.ts";
import { contextOf } from "../scene/scene.ts";
import { runSteps } from "./stage.ts";

const insteadOf = filedBy(trigger, ({ value: { cue } }) => (cue.kind === "would" ? cue.resource : undefined));

/** Each rule that says what happens instead of a gain or a loss has one say in it, in the order of the rules. */
export function doInstead(play: Play, player: string, sum: Sum, terms: Terms): Entry | null {
  const { grounds, applied = [], losses = [], meter = new Meter() } = terms;
  const bindings = { roles: { [DOER]: [player] }, amounts: [Math.abs(sum.count)] };
  const way = sum.count > 0 ? "gain" : "lose";
  const instead = insteadOf(play.law, sum.resource).find((one) => {
    const { cue } = one.value;
    if (cue.kind !== "would" || cue.way !== way) return false;
    const { provided } = cue;
    return (
      !applied.includes(one) &&
      (!provided || under(one, () => holds(provided, contextOf(play, bindings, meter))))
    );
  });
  if (!instead) return null;
  const both = { ...grounds, reason: `${grounds.reason}, as changed by ${instead.source}` };
  runSteps(
    play,
    instead.value.steps,
    bindings,
    { entry: instead, grounds: both, applied: [...applied, instead], losses: way === "lose" ? losses : [] },
    meter,
  );
  return instead;
}
