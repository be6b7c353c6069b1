import type { Game } from "../../engine/game.ts";
import { startOfDate } from "../../engine/law/commencement.ts";
import type { Law } from "../../engine/law/law.ts";
import { dateReached, ruleChanged } from "../../engine/law/rules.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import { on, type Appointment, type Mechanic, type Routine } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { END_OF_DAY } from "../../language/recurrence.ts";
import { sayCue } from "../../program/print/triggers.ts";
import { Meter } from "../../program/run/scene.ts";
import { effectsOrder } from "../programs/orders.ts";
import { runSteps, warrantOf } from "../programs/stage.ts";
import { cancelOrphans, timers, timersEnded, timerSet } from "../programs/timers.ts";
import { beginWatching } from "./cascades.ts";
import { fireOn } from "./occasions.ts";
import { safely, trigger } from "./trigger.ts";

function schedules(law: Law): Routine[] {
  return law.all(trigger).flatMap((one): Routine[] => {
    const { cue, steps } = one.value;
    if (cue.kind !== "schedule") return [];
    const { from } = one.clause;
    const run = (play: Play): void => {
      const isClosing = "minute" in cue.when && cue.when.minute === END_OF_DAY;
      // The midnight at which a rule takes effect ends a day that it did not cover.
      if (isClosing && from !== undefined && play.at <= startOfDate(from, play.world.timezone)) return;
      const warrant = { ...warrantOf(one, sayCue(cue, voiceOf(law))[0]), isClosing };
      safely(play, one, () => runSteps(play, steps, { roles: {} }, warrant, new Meter()));
    };
    return [{ when: cue.when, anchor: one.enactedAt, run }];
  });
}

function nextTimer(game: Game): Appointment[] {
  const [timer] = game.get(timers).waiting;
  if (!timer) return [];
  const end = (play: Play): void => play.record(timersEnded, { ids: [timer.id] });
  const run = (play: Play): void => {
    end(play);
    const one = play.law.all(trigger).find(({ identity }) => identity === timer.identity);
    if (one)
      safely(play, one, () =>
        runSteps(play, timer.steps, timer.bindings, warrantOf(one, timer.cause), new Meter()),
      );
  };
  return [{ at: timer.at, run, what: "a rule's delayed step", abandon: end }];
}

export const triggersMechanic: Mechanic = {
  name: "Rewards, penalties and pay",
  clauses: [trigger],
  orders: [effectsOrder],
  events: [timerSet, timersEnded],
  reactions: [
    on(ruleChanged, cancelOrphans),
    on(ruleChanged, beginWatching),
    on(dateReached, beginWatching),
    { event: null, run: fireOn },
  ],
  routines: schedules,
  appointments: nextTimer,
};
