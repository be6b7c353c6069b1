/** "When this rule takes effect, ...", which happens once however the rule is later amended or renumbered. */

import { z } from "zod";
import { defineOccasion, plainly } from "../../engine/exports.ts";
import { originOf } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import { defineSlice } from "../../engine/state.ts";
import { fireAlone } from "./occasions.ts";
import { cuedBy, type Trigger } from "../scene/trigger.ts";

const commencements = defineSlice("commencements", new Set<string>());

export const ruleCommenced = commencements.event({
  name: "rule-commenced",
  schema: z.object({ key: z.string() }),
  apply: (draft, { key }) => draft.add(key),
});

export const commencing = defineOccasion({
  name: "commencement",
  on: ruleCommenced,
  isPartOfMove: true,
  examples: ["When this rule takes effect, each player gains 5 points."],
  roles: {},
  happens: plainly("this rule [first] (takes effect|(comes|goes) into (effect|force)|is (enacted|adopted))"),
  says: () => "this rule takes effect",
  cast: () => ({}),
});

/** A paragraph that waits for a date of its own takes effect by itself. */
function keyOf(play: Play, { rule, clause }: Trigger): string {
  return `${rule === null ? "preamble" : originOf(play, rule)} ${clause.from ?? ""}`.trim();
}

export function commence(play: Play): void {
  const begun = play.get(commencements);
  for (const one of cuedBy(play.law, commencing.name)) {
    const data = { key: keyOf(play, one) };
    if (begun.has(data.key)) continue;
    if (!play.get(commencements).has(data.key)) play.record(ruleCommenced, data, one.rule);
    fireAlone(play, one, { type: ruleCommenced.name, at: play.at, rule: one.rule, data });
  }
}
