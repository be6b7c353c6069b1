export interface Token {
  /** In lower case. */
  readonly word: string;
  readonly start: number;
  readonly end: number;
  /** People scatter commas freely, so they are no tokens; a grammar that needs one asks here. */
  readonly afterComma: boolean;
}

const TOKEN = new RegExp(
  [
    String.raw`\d{1,3}(?:,\d{3}){1,9}(?!\d)`,
    String.raw`\d{1,30}[./:]\d+`,
    String.raw`(?<=[\p{L}\p{N}])'(?:s|m|t|d|ll|re|ve)\b`,
    String.raw`[\p{L}\p{N}\p{M}]+`,
    String.raw`\S`,
  ].join("|"),
  "giu",
);
const EMPHASIS = new Set(["*", "_"]);
const LETTER = /\p{L}/u;

function isHyphenWithinWord(text: string, index: number): boolean {
  return text[index] === "-" && LETTER.test(text[index - 1] ?? "") && LETTER.test(text[index + 1] ?? "");
}

/** Splits text into words, numbers and marks, stopping after `most` of them. */
export function tokenize(text: string, most: number = Infinity): Token[] {
  const tokens: Token[] = [];
  let afterComma = false;
  for (const { 0: found, index } of text.matchAll(TOKEN)) {
    if (tokens.length >= most) break;
    if (found === ",") afterComma = true;
    else if (!EMPHASIS.has(found) && !isHyphenWithinWord(text, index)) {
      tokens.push({ word: found.toLowerCase(), start: index, end: index + found.length, afterComma });
      afterComma = false;
    }
  }
  return tokens;
}

/** Names compare without regard to case, spacing or punctuation. */
export function nameKey(name: string): string {
  const lower = name.normalize("NFKC").toLowerCase();
  return lower.replace(/[^\p{L}\p{N}\p{M}]/gu, "") || lower.replace(/\s/g, "");
}
