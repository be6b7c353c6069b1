/** What the other players are told of a mail's moves. */

import { type Block, list, type Notice } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { isEvent } from "../../engine/state.ts";
import { shorten } from "../../english/inflection.ts";
import type { News } from "../../hearing/receipts.ts";
import { announced } from "../../world/stage/messages.ts";
import { chronicleOf, type Entry } from "../chronicle/chronicle.ts";

const LONGEST_SUBJECT = 80;

export interface Report {
  readonly headline: string;
  readonly details: readonly Block[];
  /** It touched another player or rolled dice, so even those who saw the mail do not know what came of it. */
  readonly isStory: boolean;
  readonly touches: readonly string[];
}

function isWorthWatching({ kind, hasRoll, touches }: Entry): boolean {
  return (kind === "move" || kind === "happening") && (hasRoll || touches.length > 0);
}

function reportOf(game: Game, { line, remarks, events }: News): Report {
  const entries = chronicleOf(
    game,
    events.filter((event) => !isEvent(announced, event)),
  );
  if (!entries.some(isWorthWatching))
    return { headline: line, details: list(remarks), isStory: false, touches: [] };
  const [headline = line, ...details] = entries.map(({ text }) => text);
  return { headline, details, isStory: true, touches: entries.flatMap(({ touches }) => touches) };
}

/** Parts the moves still to be told from the announcements. What a rule proclaims in a story ends that story, in full. */
export function tidingsOf(
  game: Game,
  moves: readonly News[],
  told: readonly Notice[],
): { reports: Report[]; told: readonly Notice[] } {
  const isOnlyProclaimed = told.every(({ isProclamation }) => isProclamation);
  const all = moves
    .filter(({ wasAnnounced }) => isOnlyProclaimed || !wasAnnounced)
    .map((move) => ({ ...reportOf(game, move), wasAnnounced: move.wasAnnounced }));
  const host = all.findLast(({ wasAnnounced, isStory }) => wasAnnounced && isStory);
  if (!host) return { reports: all.filter(({ wasAnnounced }) => !wasAnnounced), told };
  const words = told.flatMap(({ blocks }) => blocks.filter((block) => typeof block === "string"));
  return {
    reports: all.map((one) => (one === host ? { ...one, details: [...one.details, ...words] } : one)),
    told: [],
  };
}

/** One notice for all of them, or none if there are none. */
export function noticeOf(reports: readonly Report[], topic: string | null): Notice[] {
  return reports.slice(0, 1).map((first) => ({
    subject: shorten(first.headline.replace(/\.$/, ""), LONGEST_SUBJECT),
    blocks: reports.flatMap(({ headline, details }) => [headline, ...details]),
    ...(topic !== null && { topic }),
  }));
}
