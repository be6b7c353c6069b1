import type { ClauseType, Law, Provision } from "./law.ts";

const NONE: readonly never[] = [];

/**
 * Makes a way to find the clauses in force that bear on one thing, in the order of the rules, at no cost for the others.
 * They are filed once for each law. A clause with no heading is left out.
 */
export function filedBy<T>(
  type: ClauseType<T>,
  headingOf: (provision: Provision<T>, law: Law) => string | undefined,
): (law: Law, heading: string) => readonly Provision<T>[] {
  const file = (law: Law): Map<string, Provision<T>[]> => {
    const files = new Map<string, Provision<T>[]>();
    for (const provision of law.all(type)) {
      const heading = headingOf(provision, law);
      if (heading !== undefined && !files.get(heading)?.push(provision)) files.set(heading, [provision]);
    }
    return files;
  };
  return (law, heading) => law.registry.recall(file, law).get(heading) ?? NONE;
}
