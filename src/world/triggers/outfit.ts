import type { Play } from "../../engine/play.ts";
import { playerNames } from "../../engine/roster.ts";
import { Meter } from "../../language/run/scene.ts";
import { DOER, inRole } from "../../language/syntax/build.ts";
import { doing, type Effect } from "../../language/syntax/effects.ts";
import { partsOf } from "../../language/syntax/statements.ts";
import { appliesTo, start } from "../holdings/starts.ts";
import { by } from "../scene/rights.ts";
import { runSteps } from "../stage/stage.ts";
import { isEndowed, playerEndowed } from "../things/changes.ts";

/** Gives players the starts that have come to apply to them. */
export function outfit(play: Play): void {
  for (const entry of play.law.all(start)) {
    const { value, rule, source, key = "" } = entry;
    const who = inRole(DOER);
    const effects = partsOf(value.goods).map((part): Effect =>
      value.isOfThings
        ? { kind: "make", who, sort: part.resource, count: part.value }
        : { kind: "gain", who, amount: { kind: "sum", ...part, per: null } },
    );
    const warrant = { entry, grounds: { reason: `to start with, ${source}`, rule } };
    for (const player of playerNames(play)) {
      if (isEndowed(play, player, key) || !appliesTo(play, player, value)) continue;
      play.record(playerEndowed, { player, sort: key }, rule);
      const failure = play.whole(() => runSteps(play, [doing(effects)], by(player), warrant, new Meter()));
      if (failure) play.remark(`${player} goes without the start of ${source}, since ${failure.message}.`);
    }
  }
}
