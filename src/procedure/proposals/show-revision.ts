import { excerpt, heading, type Block } from "../../engine/document.ts";
import type { Revision } from "../../engine/law/enactment.ts";
import { laidOut } from "../../engine/law/lines.ts";
import { sayRule } from "../../engine/law/rules.ts";

export function showRevision({ change, rule, previous }: Revision): Block[] {
  if (change === "enacted")
    return [heading(`New rule${rule.title ? `: ${rule.title}` : ""}`), excerpt(laidOut(rule))];
  if (change === "repealed")
    return [heading(`Repeal ${sayRule(rule).replace("Rule", "rule")}`), excerpt(laidOut(rule))];
  const name = sayRule(rule).replace("Rule", "rule");
  const isTransmuted = rule.isImmutable !== previous?.isImmutable;
  const transmuting = isTransmuted
    ? [heading(`Make ${name} ${rule.isImmutable ? "immutable" : "mutable"}`)]
    : [];
  if (isTransmuted && rule.text === previous?.text) return [...transmuting, excerpt(laidOut(rule))];
  return [
    ...transmuting,
    heading(`Amend ${name}`),
    ...showChange(previous ? laidOut(previous) : "", laidOut(rule)),
  ];
}

/** A diff of two texts that have little in common is harder to read than the texts. */
function isRewritten(before: string, after: string): boolean {
  const [old, fresh] = [new Set(before.split(/\s+/)), new Set(after.split(/\s+/))];
  const shared = [...fresh].filter((word) => old.has(word)).length;
  return shared < 0.6 * Math.min(old.size, fresh.size);
}

function showChange(before: string, after: string): Block[] {
  return isRewritten(before, after)
    ? ["It reads:", excerpt(before), "It would read:", excerpt(after)]
    : [{ kind: "diff", before, after }];
}

/** Where a mail program breaks its lines is no difference. */
function piecesOf(text: string): string[] {
  return text
    .trim()
    .split(/(?<=[.!?:])\s+|\n\s*\n/)
    .map((piece) => piece.replace(/\s+/g, " "));
}

function sharedAtStart(one: readonly string[], other: readonly string[]): number {
  const parting = one.findIndex((piece, index) => piece !== other[index]);
  return parting === -1 ? one.length : parting;
}

/** How one version of a proposal differs from the last, from the first sentence that changed to the last. */
export function showRewording(before: string, after: string): Block[] {
  const [old, fresh] = [piecesOf(before), piecesOf(after)];
  if (old.join(" ") === fresh.join(" ")) return ["Its words are the same as before."];
  if (isRewritten(before, after)) return ["It now reads:", excerpt(after)];
  const head = sharedAtStart(old, fresh);
  const tail = sharedAtStart(old.slice(head).toReversed(), fresh.slice(head).toReversed());
  const changed = (pieces: readonly string[]): string =>
    [head > 0 ? "…" : [], pieces.slice(head, pieces.length - tail), tail > 0 ? "…" : []].flat().join(" ");
  return ["What has changed:", { kind: "diff", before: changed(old), after: changed(fresh) }];
}
