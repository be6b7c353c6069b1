import { z } from "zod";
import { heading, list, section } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import type { Play } from "../../engine/play.ts";
import { publicGame } from "../../engine/sight.ts";
import { defineEvent, defineSlice } from "../../engine/state.ts";
import { nextOnCalendar } from "../../engine/time/calendar.ts";
import type { Appointment } from "../../engine/mechanic.ts";
import { reveal } from "../dice/proof.ts";
import { gameName } from "../rulebook/name.ts";
import { inventory } from "../things/listing.ts";
import { agenda, fallbackWarning, rulesInForce, standings } from "./listings.ts";
import { siteLink } from "./secrecy.ts";

export const DIGEST_TOPIC = "digest";
const MOST_NEWS = 200;

const schedule = defineSlice("digest", { lastDue: 0 });

/** The digest's hour has come, whether or not one went out. */
export const digestFell = schedule.event({
  name: "digest-fell",
  schema: z.object({ due: z.number() }),
  apply: (draft, { due }) => (draft.lastDue = due),
});

export const digestIssued = defineEvent({ name: "digest-issued", schema: z.object({}) });

function nextDue(game: Game, after: number): number {
  return nextOnCalendar({ every: "day", minute: game.world.digest.minute }, after, game.world.timezone);
}

function news(play: Play): string[] {
  const lines = publicGame(play)
    .world.archive.newsSince(digestIssued)
    .flatMap(({ type, data }) => play.registry.events.get(type).news?.(data) ?? []);
  const left = lines.length - MOST_NEWS;
  return left > 0 ? [`(${left} earlier items are left out.)`, ...lines.slice(left)] : lines;
}

function issue(play: Play, due: number): void {
  play.record(digestFell, { due });
  // After an outage, only the latest of the missed digests goes out.
  const isOvertaken = nextDue(play, due) <= play.now;
  if (isOvertaken || (play.world.digest.skipQuietDays && !play.world.archive.hasMoveSince(digestIssued)))
    return;
  const changes = news(play);
  const blocks = [
    heading("Open now"),
    ...agenda(play),
    heading("What changed"),
    ...(changes.length > 0 ? list(changes) : ["Nothing."]),
    heading("Standings"),
    ...standings(play),
    ...inventory(play),
    ...siteLink(play, null),
    ...fallbackWarning(play.law),
    heading("The rules in force"),
    ...rulesInForce(play),
    ...section("Dice", reveal(play)),
  ];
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
