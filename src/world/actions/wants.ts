/** A move is refused if its price cannot be paid, or buys nothing. */

import { isEvent } from "../../engine/state.ts";
import type { Play } from "../../engine/play.ts";
import { refused, type Verdict } from "../../engine/move.ts";
import { attributeChanged, secretChanged } from "../state/attributes.ts";
import { flowsSince } from "../holdings/flows.ts";
import { wentWithout } from "../stage/stage.ts";

const NOTHING_TO_GET =
  "You would pay and get nothing, since there is none to be had or you may have no more.";

/** `mark` is where the move's events begin, and `hasPaid` is whether it had a cost. */
export function barToBargain(play: Play, player: string, mark: number, hasPaid: boolean): Verdict | null {
  const events = play.events.slice(mark);
  const wants = events.flatMap((event) => (isEvent(wentWithout, event) ? event.data.want : []));
  if (wants.includes("price")) return refused("You cannot pay for that.");
  if (wants.includes("purchase")) return refused(NOTHING_TO_GET);
  if (!hasPaid || !wants.includes("goods")) return null;
  const hasGot =
    events.some((event) => isEvent(attributeChanged, event) || isEvent(secretChanged, event)) ||
    flowsSince(play, mark).some(
      ({ account, count }) => count > 0 && account.kind === "player" && account.player === player,
    );
  return hasGot ? null : refused(NOTHING_TO_GET);
}
