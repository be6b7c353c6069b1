const SEPARATOR_TIME =
  / (?<month>[A-Z][a-z]{2}) {1,2}(?<day>\d\d?) (?<clock>\d\d?:\d\d(?::\d\d)?) (?:(?<zone>[A-Z]{1,5}|[-+]\d{4}) )?(?<year>\d{4})(?: (?<lateZone>[A-Z]{1,5}\b|[-+]\d{4}))?/;
const ZONE = /(?:\d ?[-+]\d\d:?\d\d|\b(?:UTC?|GMT|[ECMP][SD]T)\b|\dZ)/;

/** The time in an mbox's "From " line, which is UTC unless it names a zone. */
export function timeOfSeparator(line: string): number | null {
  const parts = SEPARATOR_TIME.exec(line)?.groups;
  if (!parts) return null;
  const { day, month, year, clock, zone, lateZone } = parts;
  const local = [day, month, year, clock].join(" ");
  return parse(`${local} ${zone ?? lateZone ?? "UTC"}`) ?? parse(`${local} UTC`);
}

export function timeOfDateHeader(value: string): number | null {
  const date = value
    .slice(0, 200)
    .replace(/\(.*\)/, "")
    .trim();
  if (!/\d:\d\d/.test(date)) return null;
  // Without a zone, Date.parse would use this machine's.
  return parse(ZONE.test(date) ? date : `${date.replace(/(?<=\d)T(?=\d)/, " ")} UTC`);
}

function parse(text: string): number | null {
  const time = Date.parse(text);
  return Number.isNaN(time) ? null : time;
}
