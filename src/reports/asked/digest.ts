import { DateTime } from "luxon";
import { z } from "zod";
import { aside, heading, list, section, type Block } from "../../engine/document.ts";
import type { Game } from "../../engine/game.ts";
import { ruleset } from "../../engine/law/rules.ts";
import { lifetime } from "../../engine/lifetime.ts";
import type { Play } from "../../engine/play.ts";
import { defineEvent, defineSlice } from "../../engine/state.ts";
import { nextOnCalendar } from "../../engine/time/calendar.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { agenda } from "../../procedure/ballots/agenda.ts";
import { fallbackWarning, ruleInFull, rulesInForce } from "../../procedure/rulebook/listing.ts";
import { reveal } from "../../world/dice/proof.ts";
import { gameName } from "../../procedure/rulebook/name.ts";
import { inventory } from "../../world/in-view/things.ts";
import { standings } from "./listings.ts";
import { newsSince } from "./news.ts";
import { siteLink } from "./secrecy.ts";

export const DIGEST_TOPIC = "digest";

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

/** The whole ruleset if a Monday has come since the last digest, and otherwise the rules that have changed. */
function rules(play: Play, due: number, changed: ReadonlySet<number | null>): Block[] {
  const { digest, archive, timezone } = play.venue;
  const [last] = archive.find(digestIssued, { newestFirst: true, limit: 1 });
  const monday = DateTime.fromMillis(due, { zone: timezone }).startOf("week").toMillis();
  if (digest.hasRulesDaily || (last?.at ?? play.get(lifetime).foundedAt ?? 0) < monday)
    return [...fallbackWarning(play.law), heading("The rules in force"), ...rulesInForce(play)];
  return [
    ...section(
      "New and amended rules",
      play.get(ruleset).rules.flatMap((rule) => (changed.has(rule.number) ? ruleInFull(rule, play.law) : [])),
    ),
    ...(changed.size > 0 ? fallbackWarning(play.law) : []),
    aside('The whole ruleset comes on Mondays. For it now, write "rules".'),
  ];
}

function issue(play: Play, due: number): void {
  play.record(digestFell, { due });
  // After an outage, only one digest goes out. The next has the news of those that are missed.
  const isOvertaken = nextDue(play, due) <= play.now || play.venue.isDigestUnsent?.();
  if (isOvertaken || (play.venue.digest.skipQuietDays && !play.venue.archive.hasMoveSince(digestIssued)))
    return;
  const { lines: changes, changedRules } = newsSince(play, digestIssued);
  const blocks = [
    heading("Open now"),
    ...agenda(play),
    heading("What changed"),
    ...(changes.length > 0 ? list(changes) : ["Nothing."]),
    heading("Standings"),
    ...standings(play),
    ...inventory(play),
    ...siteLink(play, null),
    ...rules(play, due, changedRules),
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
