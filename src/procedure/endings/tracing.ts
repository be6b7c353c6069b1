/** An adjustment follows the value that it made, so that passing it on does not launder it. */

import type { Play } from "../../engine/play.ts";
import type { Flow } from "../../world/holdings/flows.ts";
import { adjustedIn, noteTraced } from "./unconfirmed.ts";

/** The part of an outgoing that its payer could not have afforded without adjustments. */
function doubtfulPart(play: Play, { account, resource, count, balance }: Flow): number {
  return Math.max(0, Math.min(-count, adjustedIn(play, account, resource) - Math.max(0, balance)));
}

/** Gains are in doubt in the same proportion as what paid for them. */
export function traceAdjustments(play: Play, flows: readonly Flow[]): void {
  const gains = flows.filter(({ count }) => count > 0);
  const spent = flows
    .map((flow) => ({ flow, part: doubtfulPart(play, flow) }))
    .filter(({ part }) => part > 0);
  if (gains.length === 0 || spent.length === 0) return;
  for (const { flow, part } of spent) noteTraced(play, flow.account, { ...flow, count: -part });
  for (const gain of gains) {
    const shares = spent.map(({ flow, part }) => Math.ceil((gain.count * part) / -flow.count));
    noteTraced(play, gain.account, { ...gain, count: Math.max(...shares) });
  }
}
