/** What there is to take care over in the sums that a new rule hands out or takes. */

import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import { isSecret } from "../../engine/sight.ts";
import { cap } from "../../world/holdings/caps.ts";
import { limit } from "../../world/scene/limits.ts";
import { trigger, type Trigger } from "../../world/scene/trigger.ts";
import { hasPartLike } from "../../language/syntax/union.ts";
import { quoted } from "./overlaps.ts";

function hasEffect({ value }: Trigger, kinds: readonly string[], resource?: string): boolean {
  const isOfResource = (part: object): boolean =>
    "resource" in part && (resource ?? part.resource) === part.resource;
  return hasPartLike(
    value.steps,
    (part) => "kind" in part && kinds.includes(String(part.kind)) && hasPartLike(part, isOfResource),
  );
}

export function ofPayouts({ law }: Game, isNew: (entry: Entry) => boolean): string[] {
  const ceilings = [
    ...law
      .all(cap)
      .flatMap((entry) => (entry.value.who.kind === "fund" ? [] : { entry, resource: entry.value.resource })),
    ...law
      .all(limit)
      .flatMap((entry) =>
        entry.value.deed.kind === "gain" ? { entry, resource: entry.value.deed.resource } : [],
      ),
  ];
  return law
    .all(trigger)
    .filter(isNew)
    .flatMap((one) => [
      ...(isSecret(law, one) && hasEffect(one, ["gain", "lose", "pay", "divide"])
        ? [`${quoted(one)} depends on a secret, which the ledger could give away.`]
        : []),
      ...ceilings
        .filter(({ entry, resource }) => !isNew(entry) && hasEffect(one, ["gain", "pay", "divide"], resource))
        .map(
          ({ entry }) =>
            `What it gives would stop at the limit of ${entry.source}, which says: ${quoted(entry)}`,
        ),
    ]);
}
