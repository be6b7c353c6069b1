import { DateTime } from "luxon";
import { oneOf, token, type Parser } from "./parser.ts";
import { phrase } from "./phrase.ts";

const MONTHS = "january february march april may june july august september october november december".split(
  " ",
);

export const month = token(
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

export function sayOrdinal(day: number): string {
  const ending = day >= 11 && day <= 13 ? undefined : ["th", "st", "nd", "rd"][day % 10];
  return `${day}${ending ?? "th"}`;
}

export function sayDate(iso: string): string {
  return DateTime.fromISO(iso, { zone: "UTC", locale: "en-US" }).toFormat("d LLLL yyyy");
}
