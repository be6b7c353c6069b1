/** The rest of a line from its first character that is not plain ASCII. Most lines have none, and cost nothing. */
const UNUSUAL_TEXT = /[^\t\n -~][^\n]*/g;

const REPLACEMENTS: readonly (readonly [RegExp, string])[] = [
  [/[\r\u0085\u2028\u2029]/g, "\n"],
  // Nobody types these controls. They are bytes read in the wrong charset, and to drop them would hide the loss.
  // oxlint-disable-next-line no-control-regex
  [/[\u001B\u0080-\u009F]/gu, "\uFFFD"],
  [/[^\P{Cc}\t\n]|[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060-\u2069\uFEFF\uFFFC]/gu, ""],
  // Joiners matter only inside emoji and joined scripts.
  [/(?<![^\s!-~])[\u200C\u200D]|[\u200C\u200D](?![^\s!-~])/g, ""],
  [/[\u00A0\u1680\u2000-\u200A\u202F\u205F\u3000]/g, " "],
  [/[‘’‚‛]/g, "'"],
  [/[“”„‟]/g, '"'],
  [/[\u2010\u2011]/g, "-"],
  [/…/g, "..."],
  // NFC is quadratic in a run of combining marks, which Unicode's stream-safe format breaks up in this way.
  [/\p{M}{30}(?=\p{M})/gu, "$&\u034F"],
];

/** Undoes what clients do to typed text, leaving straight quotes, plain spaces, LF and NFC. */
export function normalise(text: string): string {
  if (text.search(UNUSUAL_TEXT) === -1) return text;
  return text.replaceAll("\r\n", "\n").replace(UNUSUAL_TEXT, respell).normalize("NFC");
}

function respell(text: string): string {
  let result = text;
  for (const [pattern, replacement] of REPLACEMENTS) result = result.replace(pattern, replacement);
  return result;
}
