import type { Block } from "../../engine/document.ts";

/** Lays out a rule's block only once, since every welcome holds all of the rules. Other blocks are made afresh for each letter. */
export function onceForRules<Rest extends unknown[]>(
  layOut: (block: Block, ...rest: Rest) => string,
): (block: Block, ...rest: Rest) => string {
  const done = new WeakMap<object, string>();
  return (block, ...rest) => {
    if (typeof block === "string" || block.kind !== "rule") return layOut(block, ...rest);
    const result = done.get(block) ?? layOut(block, ...rest);
    done.set(block, result);
    return result;
  };
}
