import { excerpt, heading, type Block } from "../../engine/document.ts";
import type { Revision } from "../../engine/law/enactment.ts";
import { sayRule } from "../../engine/law/rules.ts";

export function showRevision({ change, rule, previous }: Revision): Block[] {
  if (change === "enacted")
    return [heading(`New rule${rule.title ? `: ${rule.title}` : ""}`), excerpt(rule.text)];
  if (change === "repealed")
    return [heading(`Repeal ${sayRule(rule).replace("Rule", "rule")}`), excerpt(rule.text)];
  const name = sayRule(rule).replace("Rule", "rule");
  const isTransmuted = rule.isImmutable !== previous?.isImmutable;
  const transmuting = isTransmuted
    ? [heading(`Make ${name} ${rule.isImmutable ? "immutable" : "mutable"}`)]
    : [];
  if (isTransmuted && rule.text === previous?.text) return [...transmuting, excerpt(rule.text)];
  return [...transmuting, heading(`Amend ${name}`), ...showChange(previous?.text ?? "", rule.text)];
}

/** A diff of two texts that have little in common is harder to read than the texts. */
function showChange(before: string, after: string): Block[] {
  const [old, fresh] = [new Set(before.split(/\s+/)), new Set(after.split(/\s+/))];
  const shared = [...fresh].filter((word) => old.has(word)).length;
  const isRewritten = shared < 0.6 * Math.min(old.size, fresh.size);
  return isRewritten
    ? ["It reads:", excerpt(before), "It would read:", excerpt(after)]
    : [{ kind: "diff", before, after }];
}
