/** Whether a new rule could do anything at the close of the vote that adopts it. If in doubt, it could. */

import { exportsOf } from "../../engine/exports.ts";
import type { Game } from "../../engine/game.ts";
import type { Entry } from "../../engine/law/law.ts";
import type { GameEvent } from "../../engine/state.ts";
import { ACTION } from "../../language/syntax/build.ts";
import { proposalEnded } from "../../procedure/table/proposal.ts";
import { permission, RECEIVED } from "../../world/actions/deed.ts";
import { trigger, type Trigger } from "../../world/scene/trigger.ts";

/** An adoption with everyone in favour. */
interface Adoption {
  readonly after: Game;
  readonly events: readonly GameEvent[];
}

/** No time passes as a vote closes, and nobody moves. */
function staysIdle({ value: { cue } }: Trigger, { after, events }: Adoption, hasRivals: boolean): boolean {
  if (cue.kind === "schedule") return !("beats" in cue.when);
  if (cue.kind !== "occasion") return false;
  if (cue.occasion === ACTION || cue.occasion === RECEIVED) return true;
  const occasion = exportsOf(after.registry).occasions.find(({ name }) => name === cue.occasion);
  // Whatever is so of a proposal that passes with a dissent is so of one that passes with none.
  return (
    occasion?.event === proposalEnded.name &&
    !hasRivals &&
    events.every((event) => occasion.happenedIn(event, cue.particulars) === null)
  );
}

/** `fresh` are the new triggers. With `hasRivals`, another proposal is open, and could end along with this one. */
export function mayHeedDissent(fresh: readonly Trigger[], adoption: Adoption, hasRivals: boolean): boolean {
  const { law } = adoption.after;
  const rules = new Set(fresh.flatMap(({ rule, value }) => (value.cue.kind === "occasion" ? [rule] : [])));
  const idle = new Set<Entry>([
    ...law.all(permission),
    ...law.all(trigger).filter((one) => rules.has(one.rule) && staysIdle(one, adoption, hasRivals)),
  ]);
  return law.entries.some((entry) => rules.has(entry.rule) && !entry.type.isDefinition && !idle.has(entry));
}
