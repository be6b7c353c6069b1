import { filedBy } from "../../engine/law/filing.ts";
import type { Entry, Law, Provision } from "../../engine/law/law.ts";
import { clauseFailed, MOST_FAILURES, ruleset } from "../../engine/law/rules.ts";
import { defineStatement } from "../../engine/law/statements.ts";
import type { Play } from "../../engine/play.ts";
import { capitalise, quantity, shorten } from "../../english/inflection.ts";
import type { Failure } from "../../language/run/scene.ts";
import type { Statement } from "../../language/syntax/statements.ts";
import { hasPart, type Member } from "../../language/syntax/union.ts";
import { discreetly } from "../secrets/failures.ts";

export type Trigger = Provision<Member<Statement, "trigger">>;

export const trigger = defineStatement("trigger", {
  examples: [
    "Whenever a proposal is rejected, its proponent pays 1 point to each player who voted against it.",
    "Each active player receives 1d6 Doubloons every Friday.",
    "At the start of each day, the player with the fewest points gains 3 points.",
    "At the end of each month, every player loses 10% of their Doubloons.",
    "Every 6 hours, a random player gains 1 point for each hat they own.",
  ],
  cautions: ({ value: { cue, steps } }) =>
    cue.kind === "schedule" &&
    "minute" in cue.when &&
    cue.when.minute === 0 &&
    hasPart(steps, { kind: "this", period: "day" })
      ? ['It runs as the day begins, when nobody has done anything today. Write "At the end of each day".']
      : [],
});

const onOccasion = filedBy(trigger, ({ value: { cue } }) =>
  cue.kind === "occasion" ? JSON.stringify([cue.occasion, cue.particulars.action]) : undefined,
);

export function cuedBy(law: Law, occasion: string, action?: string): readonly Trigger[] {
  return onOccasion(law, JSON.stringify([occasion, action]));
}

/** Whether any trigger in force hangs on the occasion, and for an action, on that action. */
export function isCued(law: Law, occasion: string, action?: string): boolean {
  return cuedBy(law, occasion, action).length > 0;
}

export function announceFailure(
  play: Play,
  { rule, identity, source, sentence }: Entry,
  { message: why }: Failure,
  soFar?: number,
): void {
  const count =
    (soFar ?? play.get(ruleset).failures.find((failure) => failure.identity === identity)?.count ?? 0) + 1;
  const next =
    count >= MOST_FAILURES
      ? "It is suspended until its rule changes."
      : `After ${quantity(MOST_FAILURES - count, "more failure")} it will be suspended until its rule changes.`;
  play.record(clauseFailed, { rule, identity, count, why }, rule);
  play.postscript({
    subject: `${capitalise(source)} could not be carried out`,
    blocks: [
      `The bot could not carry out this part of ${source}, since ${why}, and has undone all of it: "${shorten(sentence?.text ?? "", 300)}" ${next}`,
    ],
  });
}

/** Runs a trigger's work whole or not at all, so that its failure holds up nothing else. */
export function safely(play: Play, entry: Entry, work: () => void): void {
  if (!play.law.enforces(entry)) return;
  const failure = play.whole(() => discreetly(play, entry, work));
  if (failure) announceFailure(play, entry, failure);
}
