const ABBREVIATION = /(?:^|[\s(])(?:e\.g|i\.e|mr|mrs|ms|dr|st|vs|a\.m|p\.m)\.$/i;
const MARKS = /[.!?]+|["\n]/g;

/** Where a quotation that opens at `index` closes, if it does within its line. */
function closingQuote(line: string, index: number): number {
  return /[\p{L}\p{N}]/u.test(line[index - 1] ?? "") ? -1 : line.indexOf('"', index + 1);
}

function endsSentence(line: string, end: number): boolean {
  return /\s/.test(line[end] ?? " ") && !ABBREVIATION.test(line.slice(Math.max(0, end - 8), end));
}

/**
 * Splits one line of text into sentences. A quotation stays within the sentence that quotes it,
 * as does any of `keptWhole`: names that have sentence marks in them.
 */
export function splitSentences(line: string, keptWhole: readonly string[] = []): string[] {
  const masked = keptWhole.reduce(maskMarks, line);
  const sentences: string[] = [];
  const marks = new RegExp(MARKS);
  let start = 0;
  for (let found = marks.exec(masked); found; found = marks.exec(masked)) {
    let end = marks.lastIndex;
    if (found[0] === '"') {
      const close = closingQuote(masked, found.index);
      if (close === -1) continue;
      end = marks.lastIndex = close + 1;
      if (!/^[.!?]" [^a-z]/.test(masked.slice(close - 1, close + 3))) continue;
    } else if (found[0] === "\n") continue;
    else if (/^[)\]*_]/.test(masked.slice(end, end + 1))) end += 1;
    if (!endsSentence(masked, end)) continue;
    sentences.push(line.slice(start, end).trim());
    start = end;
  }
  return [...sentences, line.slice(start).trim()].filter((sentence) => sentence !== "");
}

function maskMarks(line: string, name: string): string {
  const pattern = new RegExp(escapeRegExp(name).replaceAll(" ", "\\s"), "gi");
  return line.replace(pattern, (found) => found.replace(/[.!?"](?!$)/g, "x"));
}

export function escapeRegExp(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/** A list item without its bullet or number. */
export function withoutBullet(line: string): string {
  return line.replace(/^\s*(?:[-*•]|\(?(?:\d{1,3}|[a-z])\)|\d{1,3}\.)\s+/, "");
}
