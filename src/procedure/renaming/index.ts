import type { Clause } from "../../engine/law/clause.ts";
import { beforeEnactingHook, type Outcome } from "../../engine/law/enactment.ts";
import { entriesOf } from "../../engine/law/entries.ts";
import { lawOf } from "../../engine/law/in-force.ts";
import { pastRenamings, renamed, renamedIn, rewritten, type Renaming } from "../../engine/law/renaming.ts";
import type { Mechanic } from "../../engine/mechanic.ts";
import type { Play } from "../../engine/play.ts";
import { isThing } from "../../language/syntax/things.ts";
import { isSame } from "../../language/syntax/union.ts";
import { fundChanged, funds } from "../../world/state/funds.ts";
import { holdingChanged, holdings } from "../../world/state/ledger.ts";
import { labelOf } from "../../world/state/things.ts";
import { nameChanged } from "./name-changed.ts";

/** Each holding is closed under its old name and opened under the new. Nobody gains or loses, so no rule has a say. */
function moveHoldings(play: Play, renaming: Renaming): void {
  const why = { reason: `"${renaming.from}" was renamed "${renaming.to}"`, isOpening: true };
  const now = (name: string): string => renamedIn("name", name, renaming);
  for (const [player, held] of play.get(holdings).balances)
    for (const [resource, count] of held) {
      if (count === 0 || now(resource) === resource) continue;
      const balance = count + (held.get(now(resource)) ?? 0);
      play.record(holdingChanged, { player, resource, change: -count, balance: 0, ...why });
      play.record(holdingChanged, { player, resource: now(resource), change: count, balance, ...why });
    }
  for (const [fund, held] of play.get(funds))
    for (const [resource, count] of held) {
      if (count === 0 || (now(resource) === resource && now(fund) === fund)) continue;
      const balance = count + (play.get(funds).get(now(fund))?.get(now(resource)) ?? 0);
      const line = {
        ...why,
        ...(isThing(fund) && { label: labelOf(play, fund) }),
      };
      play.record(fundChanged, { fund, resource, change: -count, balance: 0, ...line });
      play.record(fundChanged, { fund: now(fund), resource: now(resource), change: count, balance, ...line });
    }
}

/** Quoted words may have the name in them in any form. */
function withoutWords(clause: Clause): Clause {
  return rewritten(clause, { text: (field, text) => (field === "text" || field === "words" ? "" : text) });
}

function identitiesIn(
  { registry }: Play,
  { revisions }: Outcome,
  all: readonly Renaming[],
): [string, string][] {
  return revisions.flatMap(({ rule, previous }) => {
    const unclaimed = [...entriesOf(rule, registry)];
    return (previous ? entriesOf(previous, registry) : []).flatMap(
      ({ clause, identity }): [string, string][] => {
        const wanted = withoutWords(renamed(clause, all));
        const place = unclaimed.findIndex((entry) => isSame(withoutWords(entry.clause), wanted));
        const [heir] = place === -1 ? [] : unclaimed.splice(place, 1);
        return heir && heir.identity !== identity ? [[identity, heir.identity]] : [];
      },
    );
  });
}

/** A void brings back the rules as they were before a renaming, and what they count must go back with them. */
function undoneBy(play: Play, outcome: Outcome): Renaming[] {
  const past = play.get(pastRenamings);
  if (past.length === 0) return [];
  const after = lawOf(outcome, play.registry);
  const defined = new Set(play.law.terms.map(({ kind, name }) => `${kind} ${name}`));
  return past.toReversed().flatMap(({ kind, from, to }) => {
    const isGone = defined.has(`${kind} ${to}`) && !after.defines(kind, to);
    if (!isGone || defined.has(`${kind} ${from}`) || !after.defines(kind, from)) return [];
    defined.delete(`${kind} ${to}`);
    return [{ kind, from: to, to: from }];
  });
}

export function carryAcross(play: Play, outcome: Outcome, renamings: readonly Renaming[]): void {
  for (const [place, renaming] of renamings.entries()) {
    moveHoldings(play, renaming);
    play.record(nameChanged, {
      ...renaming,
      identities: place === 0 ? identitiesIn(play, outcome, renamings) : [],
    });
  }
}

export const renamingMechanic: Mechanic = {
  name: "Renaming",
  events: [nameChanged],
  hooks: [
    beforeEnactingHook((play, outcome, { kind }) =>
      carryAcross(play, outcome, kind === "correction" ? undoneBy(play, outcome) : (outcome.renamings ?? [])),
    ),
  ],
};
