import { exportsOf } from "../../engine/exports.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { byName } from "../../language/natives.ts";
import type { Deed } from "../../language/syntax/statements.ts";
import { permission } from "../../world/actions/deed.ts";
import { changing } from "../../world/state/features.ts";
import { goal } from "../../world/goals/goals.ts";
import { giving } from "../../world/trade/gifts.ts";
import { offer } from "../../world/trade/purchases.ts";
import { powersTo } from "../../world/restrictions/powers.ts";

/** The sentences that allow a deed. */
export function grantsOf(law: Law, deed: Deed): readonly Entry[] {
  switch (deed.kind) {
    case "native":
      return deed.move === "win"
        ? law.all(goal)
        : [byName(exportsOf(law.registry).deeds, deed.move).grant?.(law) ?? powersTo(law, deed.move)].flat();
    case "trade":
      return law
        .all(offer)
        .filter(
          ({ value }) =>
            value.direction === deed.direction && (deed.resource ?? value.resource) === value.resource,
        );
    case "give":
      return law
        .all(giving)
        .filter(({ value }) => deed.resource === null || value.resources.includes(deed.resource));
    case "gain":
      return law.entries.filter(({ defines }) => defines.some(({ name }) => name === deed.resource));
    case "change":
      return law.all(changing).filter(({ value }) => value.attribute === deed.attribute);
    case "act":
      return law.all(permission).filter(({ value }) => value.name === deed.action);
  }
}
