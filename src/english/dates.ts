import { DateTime } from "luxon";
import { oneOf, token, type Parser, type Sentence } from "./parser.ts";
import { around, phrase } from "./phrase.ts";
import type { Name, Vocabulary } from "./vocabulary.ts";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

const month = token(
  (word) => MONTHS.findIndex((name) => name === word || name.slice(0, 3) === word) + 1 || null,
);
export const ordinal = token((word) => (/^\d{1,2}(st|nd|rd|th)?$/.test(word) ? parseInt(word) : null));
const year = token((word) => (/^2\d{3}$/.test(word) ? Number(word) : null));

/** As YYYY-MM-DD. "1/3/2026" is left unread, since the world cannot agree on what it means. */
export const date: Parser<string> = oneOf(
  phrase`[the] ${ordinal} [of] ${month} ${year}`.map(([day, of, within]) => ({
    day,
    month: of,
    year: within,
  })),
  phrase`${month} [the] ${ordinal} ${year}`.map(([of, day, within]) => ({ day, month: of, year: within })),
  phrase`${year} - ${ordinal} - ${ordinal}`.map(([within, of, day]) => ({ day, month: of, year: within })),
)
  .map((parts) => DateTime.fromObject(parts, { zone: "UTC" }).toISODate())
  .labelled('a date, such as "1 March 2030"');

const TODAY = "today";

/**
 * With this in its vocabulary, a sentence can name a day that is to come, and is read with that day's date.
 * As it is a name like any other, caches of readings need not know the day.
 */
export function readOn(today: string): Name {
  return { kind: TODAY, name: today, spellings: [] };
}

export function todayIn(vocabulary: Vocabulary): DateTime | undefined {
  const [today] = vocabulary.namesOf(TODAY);
  return today === undefined ? undefined : DateTime.fromISO(today, { zone: "UTC" });
}

/** So many years hold a 29 February. */
const YEARS_AHEAD = 8;

function firstAfterToday([day, of]: readonly [number, number], { vocabulary }: Sentence): string | null {
  const today = todayIn(vocabulary);
  for (let ahead = 0; today && ahead <= YEARS_AHEAD; ahead++) {
    const next = DateTime.utc(today.year + ahead, of, day);
    if (next > today) return next.toISODate();
  }
  return null;
}

/** "27/1" and "1/27" can each be only one day, and "1/3" cannot. */
const figures = token((word) => {
  const [low = 0, high = 0] = /^\d\d?\/\d\d?$/.test(word)
    ? word
        .split("/")
        .map(Number)
        .toSorted((a, b) => a - b)
    : [];
  return high > 12 ? ([high, low] as const) : null;
});

/** A date with no year. */
export const comingDate: Parser<string> = oneOf<readonly [number, number]>(
  phrase`[the] ${ordinal} [of] ${month}`,
  phrase`${month} [.] [the] ${ordinal}`.map(([of, day]) => [day, of] as const),
  figures,
).map(firstAfterToday);

/** The first day of a month. In "from May", a player of that name comes first. */
export const comingMonth: Parser<string> = month.map((of, sentence) => {
  const isName = sentence.vocabulary.spellingsFrom(MONTHS[of - 1] ?? "").length > 0;
  return isName ? null : firstAfterToday([1, of], sentence);
});

/** "the 27th". */
export const dayOfMonth: Parser<number> = around(
  "[the]",
  token((word) => (/^([1-9]|[12]\d|3[01])(st|nd|rd|th)$/.test(word) ? parseInt(word) : null)),
);

export function sayOrdinal(day: number): string {
  const ending = day >= 11 && day <= 13 ? undefined : ["th", "st", "nd", "rd"][day % 10];
  return `${day}${ending ?? "th"}`;
}

export function sayDate(iso: string): string {
  return DateTime.fromISO(iso, { zone: "UTC", locale: "en-US" }).toFormat("d LLLL yyyy");
}
