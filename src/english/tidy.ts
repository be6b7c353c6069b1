const LINE_BREAK = /\r\n?|[\n\v\f\u0085\u2028\u2029]/u;
/** Control characters, with any terminal colour code that they begin, and zero-width formatting. */
const INVISIBLE =
  /(?!\s)\p{Cc}(?:\[[\d;]*m)?|[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
// Bounded, because Unicode normalisation is quadratic in the length of a run of marks.
const ACCENTED_LETTER = /\p{L}\p{M}{1,8}(?!\p{M})/gu;

/** The line that starts the exact part of a rule. */
export const FOR_THE_BOT = /^[*_]{0,2}for the bot[*_]{0,2} ?:[*_]{0,2}$/i;
/** Quotations, table rows, Markdown headings and dividers are never joined to a neighbour. */
const STANDS_ALONE = /^(?:[>|]|#{1,6} |[-=_*]{3,}$)/;
const ENDS_CLAUSE = /[.:;!?]["')\]]?$/;
const BULLET = /^([-*+•]) /;
const ORDINAL = /^\(?(\d{1,4}|[a-z]|[ivx]{2,4})[.)] /i;
const ROMAN_NUMERALS = ["i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii"];

/**
 * The one spelling of a text, however it was wrapped or typed: a blank line between paragraphs, a line for
 * each list item, straight quotes and single spaces. Tidying twice changes nothing more.
 */
export function tidy(text: string): string {
  return splitLines(text)
    .map(tidyLine)
    .join("\n")
    .trim()
    .split(/\n{2,}/)
    .map((paragraph) => unwrap(paragraph.split("\n")))
    .join("\n\n");
}

export function splitLines(text: string): string[] {
  return text.split(LINE_BREAK);
}

/** Tidies the characters of a single line, such as a title. */
export function tidyLine(line: string): string {
  return line
    .replace(INVISIBLE, "")
    .replace(ACCENTED_LETTER, (letter) => letter.normalize("NFC"))
    .replace(/[‘’‚‛]/g, "'")
    .replace(/[“”„‟]/g, '"')
    .replace(/\s+/g, " ")
    .trim();
}

function unwrap(lines: readonly string[]): string {
  const markers = lines.map(listMarker);
  const markerCounts = new Map<string, number>();
  for (const marker of markers) {
    if (marker !== null) markerCounts.set(marker, (markerCounts.get(marker) ?? 0) + 1);
  }

  return lines
    .map((line, index) => {
      const previous = lines[index - 1];
      if (previous === undefined) return line;
      // Wrapping can leave "12." or a dash at the start of a line. A real item follows a stop or has company.
      const marker = markers[index] ?? null;
      const isItem = marker !== null && (ENDS_CLAUSE.test(previous) || hasSibling(marker, markerCounts));
      const isApart = [line, previous].some((one) => STANDS_ALONE.test(one) || FOR_THE_BOT.test(one));
      return (isItem || isApart ? "\n" : " ") + line;
    })
    .join("");
}

function listMarker(line: string): string | null {
  return (BULLET.exec(line) ?? ORDINAL.exec(line))?.[1]?.toLowerCase() ?? null;
}

function hasSibling(marker: string, markerCounts: ReadonlyMap<string, number>): boolean {
  if (BULLET.test(`${marker} `)) return (markerCounts.get(marker) ?? 0) > 1;
  return neighboursOf(marker).some((neighbour) => markerCounts.has(neighbour));
}

/** The markers just before and after this one. "i" counts both as a letter and as a numeral. */
function neighboursOf(marker: string): string[] {
  return [-1, 1].flatMap((step) => {
    if (/^[1-9]\d*$/.test(marker)) return Number(marker) + step > 0 ? [String(Number(marker) + step)] : [];
    const letter = /^[a-z]$/.test(marker) ? String.fromCharCode(marker.charCodeAt(0) + step) : undefined;
    const place = ROMAN_NUMERALS.indexOf(marker);
    const numeral = place >= 0 ? ROMAN_NUMERALS[place + step] : undefined;
    return [letter, numeral].filter((neighbour) => neighbour !== undefined);
  });
}
