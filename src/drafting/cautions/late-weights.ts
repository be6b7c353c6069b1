/** Weights are fixed as a vote opens, so what is meant to last for one vote comes too late for it. */

import type { Game } from "../../engine/game.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { hasPart, hasPartLike } from "../../language/syntax/union.ts";
import type { Use } from "../../language/terms.ts";
import { weight } from "../../procedure/adoption/voting-power.ts";
import { trigger } from "../../world/scene/trigger.ts";
import { quoted } from "./overlaps.ts";

const WITHIN_A_VOTE = /^proposal-(result|vote-)/;

/** Whether a step gives, ends or resets it. Earning and spending are left aside, since they build up for later votes. */
function isSwitchOf({ name }: Use, step: object): boolean {
  if (!("kind" in step)) return false;
  if ("status" in step) return (step.kind === "become" || step.kind === "cease") && step.status === name;
  if ("attribute" in step) return step.kind === "assign" && step.attribute === name;
  return (
    step.kind === "set" && "gauge" in step && hasPart(step.gauge, { kind: "attribute", attribute: name })
  );
}

function switchesOf(law: Law, use: Use): Entry[] {
  return law
    .all(trigger)
    .filter(
      ({ value: { cue, steps } }) =>
        cue.kind === "occasion" &&
        WITHIN_A_VOTE.test(cue.occasion) &&
        hasPartLike(steps, (step) => isSwitchOf(use, step)),
    );
}

export function ofLateWeights({ law }: Game, isNew: (entry: Entry) => boolean): string[] {
  const cautions = law.all(weight).flatMap((entry) =>
    entry.uses
      .filter((use) => switchesOf(law, use).some((one) => isNew(one) || isNew(entry)))
      .map(({ kind, name }) => {
        const change = kind === "attribute" ? `a change of ${name}` : `becoming ${name}`;
        return `${quoted(entry)} goes by how things stand as a vote opens, so ${change} during a vote would never count in it. Votes that are bought do count at once, under a rule that begins "A player may buy extra votes for".`;
      }),
  );
  return [...new Set(cautions)];
}
