/** What has happened since the last digest, in a memory that does not grow with the length of an outage. */

import type { Game } from "../../engine/game.ts";
import { ruleChanged } from "../../engine/law/rules.ts";
import { playerNames } from "../../engine/roster.ts";
import { publicGame } from "../../engine/sight.ts";
import { type EventType, isEvent } from "../../engine/state.ts";
import { joinWords, quantity } from "../../english/inflection.ts";
import { holdingChanged, type LedgerLine, sayLine } from "../../world/state/ledger.ts";

const MOST_LINES = 200;

/** All that one rule has paid or taken in one currency. */
interface Pay {
  readonly first: LedgerLine;
  readonly byPlayer: Map<string, number>;
  lines: number;
}

function sayPay(game: Game, rule: number, { first, byPlayer, lines }: Pay): string {
  if (lines === 1) return sayLine(first);
  const bySum = new Map<number, string[]>();
  for (const [player, sum] of byPlayer) if (sum !== 0) bySum.set(sum, [...(bySum.get(sum) ?? []), player]);
  const parts = [...bySum].map(([sum, names]) => {
    const isEveryone = names.length > 1 && playerNames(game).every((name) => names.includes(name));
    const who = isEveryone ? "everyone" : joinWords(names);
    return `${who} ${sum > 0 ? "gained" : "lost"} ${quantity(Math.abs(sum), first.resource)}${names.length > 1 && !isEveryone ? " each" : ""}`;
  });
  return `By rule ${rule}, ${parts.join("; ") || "gains and losses cancelled out"}.`;
}

export function newsSince(
  game: Game,
  last: EventType,
): { lines: string[]; changedRules: Set<number | null> } {
  const lines: string[] = [];
  const changedRules = new Set<number | null>();
  const pay = new Map<number, Map<string, Pay>>();
  let leftOut = 0;
  for (const event of publicGame(game).venue.archive.newsSince(last)) {
    const { type, rule, data } = event;
    const line = game.registry.events.get(type).news?.(data);
    if (!line) continue;
    if (isEvent(ruleChanged, event)) changedRules.add(event.data.rule.number);
    if (isEvent(holdingChanged, event) && rule !== null) {
      const { player, resource, change } = event.data;
      const byResource = pay.get(rule) ?? new Map<string, Pay>();
      const sum = byResource.get(resource) ?? {
        first: event.data,
        byPlayer: new Map<string, number>(),
        lines: 0,
      };
      sum.byPlayer.set(player, (sum.byPlayer.get(player) ?? 0) + change);
      sum.lines += 1;
      pay.set(rule, byResource.set(resource, sum));
    } else if (lines.push(line) > MOST_LINES) {
      lines.shift();
      leftOut += 1;
    }
  }
  const sums = [...pay].flatMap(([rule, byResource]) =>
    [...byResource.values()].map((sum) => sayPay(game, rule, sum)),
  );
  return {
    lines: [...(leftOut > 0 ? [`(${leftOut} earlier items are left out.)`] : []), ...lines, ...sums],
    changedRules,
  };
}
