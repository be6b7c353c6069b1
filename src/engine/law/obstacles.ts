import { defineHook } from "../hooks.ts";
import type { Entry, Law } from "./law.ts";

/**
 * Why a clause of any mechanic cannot hold beside the other rules. It is asked while standings are being worked out,
 * so it may look at the law's entries and terms, but not at what is enforced.
 */
export const obstacleHook = defineHook<(entry: Entry, law: Law) => string | null>();

export function obstacleTo(entry: Entry, law: Law): string | null {
  for (const find of law.registry.at(obstacleHook)) {
    const obstacle = find(entry, law);
    if (obstacle) return obstacle;
  }
  return null;
}
