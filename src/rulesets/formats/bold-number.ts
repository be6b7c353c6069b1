const OPENS_IN_BOLD = /^(?:[*+-] )?(\*\*|__)(\d{1,9})((?:\\?[.:)]| [-–—])?)(.*?)\1([.:)]| [-–—](?= )|)(.*)/;

/** The number and the words of a line like `**12** Text`, `- **12.** Text` or `**12: Hats** Text`. */
export function readBoldNumber(text: string): { number: number; words: string } | null {
  const [, mark, number, stopInside, title = "", stopOutside, rest = ""] = OPENS_IN_BOLD.exec(text) ?? [];
  if (number === undefined) return null;
  // Bold type also stresses an amount: "**2.5** points", "**10 points** go to the Bank", "**10** points are lost".
  if (title !== "" && (stopInside === "" || /^\d/.test(title))) return null;
  if (stopInside === "" && stopOutside === "" && !/^ (?!\p{Ll})/u.test(rest)) return null;
  const words = title === "" ? rest : `${mark}${title.trim()}${mark}${stopOutside}${rest}`;
  return { number: Number(number), words: words.trim() };
}
