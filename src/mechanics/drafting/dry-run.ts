/** What a draft would do at once, as things stand. */

import type { Game } from "../../engine/game.ts";
import { isOver, lifetime } from "../../engine/lifetime.ts";
import { capitalise, joinWords, shorten } from "../../language/inflection.ts";
import { Meter } from "../../program/run/scene.ts";
import { isEvent } from "../../engine/state.ts";
import { diceRolled } from "../dice/cup.ts";
import { holdingChanged } from "../holdings/ledger.ts";
import { runSteps, warrantOf } from "../programs/stage.ts";
import type { Draft } from "../proposals/compile.ts";
import { trigger, type Trigger } from "../triggers/trigger.ts";
import { sayHoldingChanges } from "./changes-seen.ts";
import { hasSecrets, Scratch } from "./scratch.ts";

const MOST_TRIED = 3;

function fired(adopted: Game, one: Trigger, isNamed: boolean): string {
  const scratch = new Scratch(adopted);
  const { result: failure, play } = scratch.decide(adopted.time, (now) =>
    now.whole(() => runSteps(now, one.value.steps, { roles: {} }, warrantOf(one, ""), new Meter())),
  );
  const lead = `If ${isNamed ? `"${shorten(one.sentence?.text ?? "", 60)}"` : "this"} fired now`;
  if (failure) return `${lead}, it would fail, since ${failure.message}.`;
  const changes = sayHoldingChanges(adopted, scratch.game);
  const byChance = play.events.some((event) => isEvent(diceRolled, event))
    ? ", in a trial throw of the dice"
    : "";
  const ending = isOver(play) ? " The game would end." : "";
  if (changes.length > 0) return `${lead}${byChance}, ${changes.join("; ")}.${ending}`;
  const [remark] =
    hasSecrets(adopted) || play.events.some((event) => isEvent(holdingChanged, event))
      ? []
      : play.takeRemarks();
  return remark
    ? `${lead}${byChance}: ${remark}${ending}`
    : `${lead}, no player would gain or lose anything.${ending}`;
}

interface DryRun {
  readonly lines: readonly string[];
  /** Set if adopting it would end the game. */
  readonly warning?: string;
}

export function dryRun(game: Game, draft: Draft): DryRun {
  const known = new Set(game.law.entries.map(({ identity }) => identity));
  const isTelling = draft.orders.length > 0 || draft.law.entries.some(({ identity }) => !known.has(identity));
  if (!isTelling || isOver(game)) return { lines: [] };
  const scratch = new Scratch(game);
  const before = scratch.game;
  scratch.adopt(draft, "");
  const adopted = scratch.game;
  const { winners } = adopted.get(lifetime);
  if (winners)
    return {
      lines: [],
      warning: `As things stand, adopting this would end the game at once, won by ${joinWords(winners) || "nobody"}.`,
    };
  const scheduled = adopted.law
    .all(trigger)
    .filter(({ identity, value }) => !known.has(identity) && value.cue.kind === "schedule");
  const atOnce = sayHoldingChanges(before, adopted);
  return {
    lines: [
      ...(atOnce.length > 0 ? [capitalise(`on adoption, ${atOnce.join("; ")}.`)] : []),
      ...scheduled.slice(0, MOST_TRIED).map((one) => fired(adopted, one, scheduled.length > 1)),
    ],
  };
}
