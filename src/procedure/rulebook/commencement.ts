import type { Game } from "../../engine/game.ts";
import { dateAt, startOfDate } from "../../engine/law/commencement.ts";
import type { Entry, Law } from "../../engine/law/law.ts";
import { dateReached } from "../../engine/law/rules.ts";
import type { Play } from "../../engine/play.ts";
import type { Appointment } from "../../engine/time/schedule.ts";
import { sayDate } from "../../english/dates.ts";
import { capitalise, joinWords } from "../../english/inflection.ts";

function waitingFor({ waiting }: Law, date: string): Entry[] {
  return waiting.filter(({ clause }) => (clause.from ?? "") <= date);
}

function datesAwaited({ waiting }: Law): string[] {
  return [...new Set(waiting.flatMap(({ clause }) => clause.from ?? []))].toSorted();
}

function sayWaiting(entries: readonly Entry[]): string {
  return capitalise(joinWords([...new Set(entries.map(({ source }) => source))]));
}

/** For a rule whose date had come by the time that it was adopted. */
export function catchUpWithCalendar(play: Play): void {
  if (play.law.waiting.length === 0) return;
  const date = dateAt(play.at, play.venue.timezone);
  if (waitingFor(play.law, date).length > 0) play.record(dateReached, { date });
}

/** Just before midnight, so that what the rule does at the start of each day is done on its first. */
export function nextCommencement(game: Game): Appointment[] {
  return datesAwaited(game.law)
    .slice(0, 1)
    .map((date) => ({
      at: startOfDate(date, game.venue.timezone) - 1,
      run(play) {
        const rules = sayWaiting(waitingFor(play.law, date));
        play.announce({
          subject: `Now in effect: ${rules}`,
          blocks: [`${rules}: what was waiting for ${sayDate(date)} is now in effect.`],
        });
        play.record(dateReached, { date });
      },
    }));
}

export function sayCommencements({ law }: Game): string[] {
  return datesAwaited(law).map(
    (date) =>
      `${sayWaiting(law.waiting.filter(({ clause }) => clause.from === date))}: waiting until ${sayDate(date)}.`,
  );
}
