import { DateTime } from "luxon";
import { z } from "zod";
import { aside, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { lifetime } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { defineEvent, defineSlice } from "../../engine/state.ts";
import { nextOnCalendar } from "../../engine/time/calendar.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { gameName } from "../../procedure/renaming/game-name.ts";
import { reveal } from "../../world/dice/proof.ts";
import { renderText } from "../letters/text.ts";
import { newsSince } from "./digest/changes.ts";
import { rulesInDigest } from "./digest/rules.ts";
import { briefStandings } from "./digest/standings.ts";
import { story, wordsIn } from "./digest/story.ts";
import { toDo } from "./digest/to-do.ts";
import { siteLink } from "./secrecy.ts";

export const DIGEST_TOPIC = "digest";

/** A minute's reading, less the story's own heading and footnote. */
const MOST_WORDS = 290;
const LEAST_ROOM_FOR_STORY = 70;

const schedule = defineSlice("digest", { lastDue: 0 });

/** The digest's hour has come, whether or not one went out. */
export const digestFell = schedule.event({
  name: "digest-fell",
  schema: z.object({ due: z.number() }),
  apply: (draft, { due }) => (draft.lastDue = due),
});

export const digestIssued = defineEvent({ name: "digest-issued", schema: z.object({}) });

function nextDue(game: Game, after: number): number {
  return nextOnCalendar({ every: "day", minute: game.venue.digest.minute }, after, game);
}

/** Whether a Monday has come since the last digest. */
function isFirstOfWeek(game: Game, due: number): boolean {
  const { archive, timezone } = game.venue;
  const [last] = archive.find(digestIssued, { newestFirst: true, limit: 1 });
  const monday = DateTime.fromMillis(due, { zone: timezone }).startOf("week").toMillis();
  return (last?.at ?? game.get(lifetime).foundedAt ?? 0) < monday;
}

/** The story has the words that the rest leaves it. What is only for reference is not counted. */
function compose(play: Play, due: number): Block[] {
  const { entries, changes } = newsSince(play, digestIssued);
  const { changed, reference } = rulesInDigest(play, changes, isFirstOfWeek(play, due));
  const opening = toDo(play);
  const standings = briefStandings(play, changes);
  const closing = [
    aside('For more, write "status", "ledger" or "rules".'),
    ...siteLink(play, null),
    ...section("Dice", reveal(play)),
  ];
  const others = [...opening, ...standings, ...changed, ...closing];
  const room = MOST_WORDS - wordsIn(renderText(others));
  return [
    ...opening,
    ...story(entries, Math.max(room, LEAST_ROOM_FOR_STORY)),
    ...standings,
    ...changed,
    ...reference,
    ...closing,
  ];
}

function issue(play: Play, due: number): void {
  play.record(digestFell, { due });
  // After an outage, only one digest goes out. The next has the news of those that are missed.
  const isOvertaken = nextDue(play, due) <= play.now || play.venue.isDigestUnsent?.();
  if (isOvertaken || (play.venue.digest.skipQuietDays && !play.venue.archive.hasMoveSince(digestIssued)))
    return;
  const blocks = compose(play, due);
  play.record(digestIssued, {});
  play.announce({
    topic: DIGEST_TOPIC,
    subject: `${gameName(play)}: the digest of ${play.sayDate(due)}`,
    blocks,
  });
}

export function nextDigest(game: Game): Appointment[] {
  const due = nextDue(game, game.get(schedule).lastDue);
  return [
    {
      at: due,
      what: "the digest",
      run: (play) => issue(play, due),
      abandon: (play) => play.record(digestFell, { due }),
    },
  ];
}
