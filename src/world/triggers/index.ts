import type { Game } from "../../engine/game.ts";
import { startOfDate } from "../../engine/law/commencement.ts";
import type { Law } from "../../engine/law/law.ts";
import { dateReached, ruleChanged } from "../../engine/law/rules.ts";
import { voiceOf } from "../../engine/law/statements.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import { on, upkeepHook, upon, type Play } from "../../engine/play.ts";
import { objectionsHook } from "../../engine/move.ts";
import type { GameEvent } from "../../engine/state.ts";
import { beatsHook } from "../../engine/time/beats.ts";
import {
  appointmentsHook,
  routinesHook,
  type Appointment,
  type Routine,
} from "../../engine/time/schedule.ts";
import { beatSchema, type Beat } from "../../english/beats.ts";
import { END_OF_DAY } from "../../english/moments.ts";
import { sayCue } from "../../language/print/triggers.ts";
import { countDownStatuses } from "../attributes/changes.ts";
import { insteadHook } from "../holdings/payments.ts";
import { effectsOrder } from "../stage/orders.ts";
import { announced } from "../stage/messages.ts";
import { doInstead } from "../stage/instead.ts";
import { ruleActed, runSteps, warrantOf, wentWithout } from "../stage/stage.ts";
import { beatCounted, cancelOrphans, timers, timersEnded, timerSet } from "../stage/timers.ts";
import { questionClosed } from "../questions/question.ts";
import { outfit } from "./outfit.ts";
import { actionConcluded, concluding, perishing } from "../stage/aftermath.ts";
import { beginWatching } from "./cascades.ts";
import { commence, commencing, ruleCommenced } from "./commencements.ts";
import { moveMade, moving, noteMove } from "./moves.ts";
import { fireOn, resume } from "./occasions.ts";
import { trigger } from "../scene/trigger.ts";
import { withinShare } from "./workload.ts";

function schedules(law: Law): Routine[] {
  return law.all(trigger).flatMap((one): Routine[] => {
    const { cue, steps } = one.value;
    if (cue.kind !== "schedule") return [];
    const { from } = one.clause;
    const isClosing = "minute" in cue.when && cue.when.minute === END_OF_DAY;
    let cause: string | undefined;
    const run = (play: Play): void => {
      // The midnight at which a rule takes effect ends a day that it did not cover.
      if (isClosing && from !== undefined && play.at <= startOfDate(from, play.venue.timezone)) return;
      cause ??= sayCue(cue, voiceOf(law))[0];
      const warrant = { isClosing, ...warrantOf(one, cause) };
      withinShare(play, one, (meter) => runSteps(play, steps, { roles: {} }, warrant, meter));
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
    resume(play, timer);
  };
  return [{ at: timer.at, run, what: "a rule's delayed step", abandon: end }];
}

function count(play: Play, beat: Beat): void {
  countDownStatuses(play, beat);
  if (!play.get(timers).counting.some((timer) => timer.beat === beat)) return;
  play.record(beatCounted, { beat });
  const due = play.get(timers).counting.filter(({ at }) => at <= 0);
  if (due.length > 0) play.record(timersEnded, { ids: due.map(({ id }) => id) });
  for (const timer of due) resume(play, timer);
}

function countIfBeat(play: Play, { type }: GameEvent): void {
  const events = play.registry.at(beatsHook)[0]?.(play);
  const beat = beatSchema.options.find((one) => events?.[one].name === type);
  if (beat) count(play, beat);
}

export const triggersMechanic: Mechanic = {
  name: "Rewards, penalties and pay",
  clauses: [trigger],
  orders: [effectsOrder],
  exports: { occasions: [moving, commencing, concluding, perishing] },
  events: [
    timerSet,
    timersEnded,
    beatCounted,
    ruleActed,
    moveMade,
    ruleCommenced,
    actionConcluded,
    announced,
    wentWithout,
  ],
  reactions: [
    upon(ruleChanged, cancelOrphans),
    upon(ruleChanged, beginWatching),
    on(dateReached, beginWatching),
    { event: null, run: countIfBeat },
    { event: null, run: fireOn },
    on(questionClosed, resume),
  ],
  hooks: [
    objectionsHook([noteMove]),
    routinesHook((law) => law.registry.recall(schedules, law)),
    appointmentsHook(nextTimer),
    insteadHook(doInstead),
    upkeepHook({ after: null, run: outfit }),
    upkeepHook({ after: [ruleChanged], run: commence }),
  ],
};
