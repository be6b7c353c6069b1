/** What becomes of a sentence that cannot be carried out. */

import type { Entry } from "../../engine/law/law.ts";
import { clauseFailed, MOST_FAILURES, ruleset } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { capitalise, quantity, shorten } from "../../english/inflection.ts";
import type { Failure } from "../../language/run/scene.ts";
import { discreetly } from "../secrets/failures.ts";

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
