/** Which release wrote a game, and so which can open it. */

import { z } from "zod";
import { storedNamesOf } from "../engine/mechanic.ts";
import type { Registry } from "../engine/registry.ts";
import { packageVersion } from "../package-files.ts";
import { defineFact, type Facts } from "./facts.ts";

/** The version of today's shapes. A release raises it if it reshapes or drops anything that the one before stored. */
export const SHAPES = 2;

const STORED_SHAPES = defineFact("shapes", z.int());
/** Every name that the last release to write this game could have stored in it. */
const STORED_NAMES = defineFact("stored-names", z.array(z.string()));
const RELEASE = defineFact("release", z.string());

function shapesOf(facts: Facts): number {
  return facts.get(STORED_SHAPES) ?? 1;
}

export function hasOlderShapes(facts: Facts): boolean {
  return shapesOf(facts) < SHAPES;
}

/** Among older shapes, an unknown name is one that has since been dropped. */
export function isOfLaterRelease(facts: Facts, registry: Registry): boolean {
  if (shapesOf(facts) !== SHAPES) return shapesOf(facts) > SHAPES;
  const known = new Set(storedNamesOf(registry));
  return facts.get(STORED_NAMES)?.some((name) => !known.has(name)) ?? false;
}

/** If not, the release that wrote it may refuse it once this one has. */
export function isOfThisRelease(facts: Facts, registry: Registry): boolean {
  const stored = new Set(facts.get(STORED_NAMES));
  return facts.get(RELEASE) === packageVersion() && storedNamesOf(registry).every((name) => stored.has(name));
}

export function stampRelease(facts: Facts, registry: Registry): void {
  facts.set(STORED_SHAPES, SHAPES);
  facts.set(STORED_NAMES, storedNamesOf(registry));
  facts.set(RELEASE, packageVersion());
}
